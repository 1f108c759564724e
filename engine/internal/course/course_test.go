package course

import (
	"testing"

	"sluice/engine/model"
	"sluice/internal/modeltest"
)

func TestAnyRandomTimeMakesReplicationsDiffer(t *testing.T) {
	fixed, random := model.Time{Value: 1}, *modeltest.Exponential(1)
	for name, c := range map[string]struct {
		node model.Node
		want bool
	}{
		"constant": {model.Node{Time: &fixed, Breakdowns: &model.Breakdowns{Up: fixed, Repair: fixed}}, false},
		"sequence": {model.Node{Time: &model.Time{Dist: model.Sequence, Values: []float64{1, 2}}}, false},
		"repair":   {model.Node{Time: &fixed, Breakdowns: &model.Breakdowns{Up: fixed, Repair: random}}, true},
		"one type": {model.Node{Patience: &model.Time{ByType: map[string]model.Time{"a": fixed, "b": random}}}, true},
		"no type":  {model.Node{Patience: &model.Time{ByType: map[string]model.Time{"a": fixed}}}, false},
	} {
		if got := IsRandom(&model.Model{Nodes: []model.Node{c.node}}); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestOnlyFormulasThatDrawMakeReplicationsDiffer(t *testing.T) {
	const random = `{"dist": "exponential", "mean": 1}`
	for parts, want := range map[string]bool{
		`"nodes": [{"id": "a", "kind": "process", "time": "1 + number / 9 + now + sequence(1, 2)"}]`:                           false,
		`"nodes": [{"id": "a", "kind": "process", "time": "step"}], "types": [{"id": "t", "route": [{"to": "a", "time": 2}]}]`: false,
		`"nodes": [{"id": "a", "kind": "process", "time": "1 + exponential(2)"}]`:                                              true,
		`"nodes": [{"id": "a", "kind": "queue", "order_by": "uniform(0, 1)"}]`:                                                 true,
		`"links": [{"from": "a", "to": "b", "if": "chance(0.5)"}]`:                                                             true,
		`"attributes": [{"id": "items", "value": ` + random + `}]`:                                                             true,
		`"types": [{"id": "t", "route": [{"to": "a", "time": ` + random + `}]}]`:                                               true,
		`"resources": [{"id": "fuel", "units": 1, "stock": {"lead": ` + random + `}}]`:                                         true,
	} {
		if got := IsRandom(modeltest.Decode(t, "{"+parts+"}")); got != want {
			t.Errorf("%s: got %v", parts, got)
		}
	}
}
