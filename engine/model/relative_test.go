package model_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"sluice/engine/model"
)

func TestRelativeChanges(t *testing.T) {
	const lunch = `staff.units={"steps":[{"at":0,"value":3},{"at":60,"value":0},{"at":90,"value":1}]} `
	for changes, want := range map[string]string{
		"desk.capacity=+=1":                    "4",
		`desk.capacity="-=2"`:                  "1",
		"desk.capacity=+1":                     "1",
		"desk.capacity=*=1.5":                  "5",
		"desk.capacity=*=0.01":                 "1",
		"desk.capacity=null desk.capacity=+=1": "2",
		"line.capacity=+=1":                    `"unlimited"`,
		"desk.needs.0.units=+=1":               "2",
		"run.length=*=2":                       "960",
		"run.warmup=0 run.warmup=+=5":          "5",
		"line.label=+=1":                       `"+=1"`,
		"desk.time.max=+=1":                    "10",
		"desk.time=*=0.9":                      `{"dist":"triangular","min":1.8,"mode":3.6,"max":8.1}`,
		"desk.time=+=1":                        `{"dist":"triangular","min":3,"mode":5,"max":10}`,
		"staff.units.steps.1.value=+=1":        "3",
		lunch + "staff.units=+=1":              `{"steps":[{"at":0,"value":4},{"at":60,"value":0},{"at":90,"value":2}]}`,
		lunch + "staff.units=-=2":              `{"steps":[{"at":0,"value":1},{"at":60,"value":0},{"at":90,"value":0}]}`,

		`desk.time={"dist":"erlang","mean":4,"k":2} desk.time=*=2`:       `{"dist":"erlang","mean":8,"k":2}`,
		`desk.time={"dist":"normal","mean":4,"sd":1} desk.time=+=2`:      `{"dist":"normal","mean":6,"sd":1}`,
		`desk.time={"dist":"weibull","shape":1,"scale":4} desk.time=+=2`: `{"dist":"weibull","shape":1,"scale":6}`,
		`desk.time={"by_type":{"red":1,"Blue":2}} desk.time=*=3`:         `{"by_type":{"Blue":6,"red":3}}`,
		`desk.time={"by_type":{"red":1}} desk.time.by_type.red=*=3`:      "3",
		`desk.to.out.weight={"red":1} desk.to.out.weight=*=3`:            `{"red":3}`,
		`in.rates={"steps":[{"at":0,"value":0.1}]} in.rates=*=1.1`:       `{"steps":[{"at":0,"value":0.11}]}`,
	} {
		each := strings.Fields(changes)
		path, _, _ := strings.Cut(each[len(each)-1], "=")
		if got := string(must(bank(each...).Get(path))); got != want {
			t.Errorf("%s gives %s, want %s", changes, got, want)
		}
	}
}

func TestRelativeChangesThatMakeNoSenseChangeNothing(t *testing.T) {
	for change, want := range map[string]string{
		"desk.capacity=+=0.5": "whole number", "desk.capacity=+=x": "write a relative change", "desk.time=*=-1": "write a relative change",
		"desk.cost=+=1": "it is not set", "desk.time.mean=*=2": "it is not set", "desk.needs=+=1": "name one of those",
		"desk.time=*=1e308": "too large", "desk.capacity=*=1e30": "too large",
	} {
		m := bank()
		path, value, _ := strings.Cut(change, "=")
		if wantError(t, m.Set(path, value), want); !reflect.DeepEqual(m, bank()) {
			t.Errorf("%s changed the model", change)
		}
	}
}

func TestARelativeScenarioStaysRelativeAndLeavesTheModelAlone(t *testing.T) {
	m := bank()
	m.Scenarios = []model.Scenario{{ID: "s", Set: map[string]json.RawMessage{
		"staff.units": []byte(`"+=1"`), "desk.time": []byte(`"*=0.9"`), "desk.time.max": []byte(`"+=30"`),
	}}}
	before := m.Clone()
	if m.Check() != nil || !reflect.DeepEqual(m, before) {
		t.Fatalf("checking found %v, or changed the model", m.Check())
	}
	m.ConvertUnit(model.Hour)
	if got := string(must(json.Marshal(m.Scenarios[0].Set))); got != `{"desk.time":"*=0.9","desk.time.max":"+=0.5","staff.units":"+=1"}` {
		t.Errorf("the scenario became %s", got)
	}
}
