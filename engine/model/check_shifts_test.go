package model_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
)

const (
	nineToFive = `{"steps":[{"at":0,"value":1},{"at":480,"value":0}],"repeat":1440}`
	greenLight = `{"steps":[{"at":0,"value":"unlimited"},{"at":5,"value":0},{"at":8,"value":2}],"repeat":10}`
)

func offers(changes string, mend model.Mend) (message string) {
	problems := rewired(changes).Check()
	if i := slices.IndexFunc(problems, func(p model.Problem) bool { return !p.Warning || p.Mend == mend }); i >= 0 {
		return problems[i].String()
	}
	return ""
}

func TestOnlyUnequalLanesAreOfferedLeastBusy(t *testing.T) {
	const lanes = "b:queue till:process till.time=1 door>b b>till till>out door.routing=shortest desk.capacity=2 "
	for changes, want := range map[string]bool{
		"till.capacity=6":             true,
		"till.capacity=" + nineToFive: true,
		"till.capacity=2":             false,
		`till.capacity={"steps":[{"at":0,"value":2},{"at":9,"value":2}],"repeat":60}`: false,
		"till.capacity=" + nineToFive + " desk.capacity=" + nineToFive:                false,
		"till.capacity=6 door.routing=least_busy":                                     false,
		`door.to.b.only=["Blue"] door.to.line.only=["red"]`:                           false, // Nobody has a choice.
		"door|b b|till line>till line.routing=shortest b>line":                        false, // A full Process is never chosen.
	} {
		if got := offers(lanes+changes, model.RouteToLeastBusy); strings.Contains(got, "least_busy") != want || !want && got != "" {
			t.Errorf("%s: got %q", changes, got)
		}
	}
}

func TestALineLeftAtClosingTimeIsOfferedClears(t *testing.T) {
	const day = "run.warmup=0 run.length=480 run.drain=true staff.units=1 desk.capacity=1 "
	const closing = "desk.capacity=" + nineToFive
	for changes, want := range map[string]string{
		closing:                     "overnight",
		"staff.units=" + nineToFive: "overnight",
		closing + " run.length=450": "overnight",
		`desk.capacity={"steps":[{"at":0,"value":0},{"at":960,"value":1}],"repeat":1440} run.length=1440`: "overnight",
		`desk.capacity={"steps":[{"at":0,"value":1},{"at":480,"value":0}]}`:                               "never served",

		closing + " desk.clears=true":                            "",
		closing + " run.drain=false":                             "",
		closing + " run.length=300":                              "", // They have three hours to finish.
		closing + " line.patience=20 line>out>renege":            "",
		closing + " late:process late.time=1 line>late late>out": "",
		"desk.capacity=" + greenLight:                            "",
		`desk.capacity={"steps":[{"at":0,"value":1},{"at":200,"value":0},{"at":260,"value":1}]}`: "", // lunch
	} {
		if got := offers(day+changes, model.ClearTheLine); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", changes, got, want)
		}
	}
}

func TestHangUpsThatCountAsServedAreOfferedLost(t *testing.T) {
	const hangUps = "line.patience=1 gone:exit "
	for changes, want := range map[string]bool{
		"why:queue line>why>renege why>gone":                        true,
		"why:queue line>why>renege why>gone gone.lost=true":         false,
		"why:queue line>why>renege why>gone desk>gone":              false,
		"line>gone>renege":                                          false,
		"away:path away.time=1 line>away>renege away>gone":          false,
		"why:queue line>why>renege ai:bag ai.time=1 why>ai ai>gone": false,
	} {
		if got := offers(hangUps+changes, model.CountAsLost); strings.Contains(got, `turn on "Counts as lost" (in a file, lost)`) != want || !want && got != "" {
			t.Errorf("%s: got %q", changes, got)
		}
	}
}

func TestOnlyAProcessHasUnlimitedSteps(t *testing.T) {
	for _, c := range []checkCase{
		{changes: "staff.units=" + greenLight, want: "units cannot be unlimited"},
		{changes: "in.every=null in.rates=" + greenLight, want: "rates cannot be unlimited"},
		{changes: "desk.cost=1 desk.capacity=" + greenLight, want: "its cost is per place"},
	} {
		c.expectIn(t, rewired(c.changes).Check().Errors())
	}
}

func TestAnUnlimitedStepStaysSo(t *testing.T) {
	m := bank("desk.capacity="+greenLight, "desk.capacity=+=1", "desk.capacity=*=2", "desk.capacity.steps.0.value=-=1")
	m.ConvertUnit(model.Second)
	want := []model.Step{{At: 0, Value: math.Inf(1)}, {At: 300, Value: 0}, {At: 480, Value: 6}}
	if got := must(model.Decode(must(m.Encode()))).Node("desk").Capacity.Schedule.Steps; !slices.Equal(got, want) {
		t.Errorf("the steps are %v", got)
	}
}
