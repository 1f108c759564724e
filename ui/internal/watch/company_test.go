package watch

import (
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/ui/internal/state"
)

func TestTheCardSaysWithWhomAnEntityGoes(t *testing.T) {
	m := &model.Model{TimeUnit: model.Minute, Links: []model.Link{{From: "housings", To: "fitting"}}, Nodes: []model.Node{
		{ID: "casting", Label: "Casting"}, {ID: "housings", Label: "Housings"}, {ID: "here", Label: "Bay"},
		{ID: "fitting", Label: "Fitting", Collect: &model.Collect{Rule: model.Assemble}},
	}}
	lacking := []result.Hold{{ID: "fitting", Reason: result.Missing, Link: new(0)}, {ID: "casting", Reason: result.Busy}}
	for want, s := range map[string]result.Story{
		"Riding with entity 5, now in Bay.":                       {EntityState: result.EntityState{Activity: result.Riding, Leader: 5}},
		"In Bay for 2 min. It is in the set that entity 5 leads.": {EntityState: result.EntityState{Activity: result.Accompanying, Leader: 5}},
		"In Bay for 2 min. It carries 6 others. It is piece 2 of 3.": {
			EntityState: result.EntityState{Riders: 6}, Piece: 2, Pieces: 3,
		},
		"In Bay for 2 min.\nWaiting for parts from Housings to reach Fitting, held up by Casting (busy).": {Chain: lacking},
	} {
		s.Node, s.Due = "here", result.Null()
		if got := tell(m, state.Frame{Snapshot: &result.Snapshot{Time: 2}, Story: &s}).doing; got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}
