package phrase

import (
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
)

func TestOnlyAFeederIsSaidToStarveASet(t *testing.T) {
	m := &model.Model{
		Nodes: []model.Node{
			{ID: "mixing"}, {ID: "shaping", Needs: []model.Need{{Resource: "bakers"}}},
			{ID: "oven", Collect: &model.Collect{Rule: model.Batch}}, {ID: "cooling"},
		},
		Links: []model.Link{{From: "mixing", To: "shaping"}, {From: "shaping", To: "oven"}, {From: "oven", To: "cooling"}},
	}
	for id, want := range map[string]string{
		"mixing":  "Because of mixing, those in shaping wait 14 min for the batch for oven to fill.",
		"shaping": "", "bakers": "", "oven": "", "cooling": "",
	} {
		c := result.Cause{ID: id, Waiting: 2, In: map[string]float64{"shaping": 2}}
		if id == "cooling" {
			c.In["oven"] = 1
		}
		r := &result.Result{TimeUnit: model.Minute, Causes: []result.Cause{c}, Nodes: map[string]result.Figures{"shaping": {result.Wait: about(14, 0)}}}
		if got := StarvingSentence(m, r, c); got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}
