package watch

import (
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/ui/internal/player"
)

func TestTheStoryOfOneWhoGaveUp(t *testing.T) {
	m := model.New()
	m.Nodes = []model.Node{{ID: "walk", Label: "Way out", Kind: model.Path}}
	got := tell(m, player.Frame{
		Snapshot: &result.Snapshot{Time: 12}, Followed: 7,
		Story: &result.Story{Node: "walk", State: "pending", Created: 2, Entered: 11.5, Due: result.Null(), GaveUp: true},
	})
	if want := "In Way out for 30 s. It gave up waiting on its way here."; got.doing != want {
		t.Errorf("got %q, want %q", got.doing, want)
	}
}
