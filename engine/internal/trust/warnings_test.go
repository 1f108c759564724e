package trust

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
		if got := isRandom(&model.Model{Nodes: []model.Node{c.node}}); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
