package watch

import (
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/ui/internal/state"
)

func TestTheStoryOfOneWhoGaveUp(t *testing.T) {
	m := model.New()
	m.Nodes = []model.Node{{ID: "walk", Label: "Way out", Kind: model.Path}}
	got := tell(m, state.Frame{
		Snapshot: &result.Snapshot{Time: 12}, Followed: 7,
		Story: &result.Story{Node: "walk", State: "pending", Created: 2, Entered: 11.5, Due: result.Null(), GaveUp: true},
	})
	if want := "In Way out for 30 s. It gave up waiting on its way."; got.doing != want {
		t.Errorf("got %q, want %q", got.doing, want)
	}
}

func TestTheStoryOfOneWhoHasLeft(t *testing.T) {
	m := model.New()
	m.Nodes = []model.Node{{ID: "out", Label: "Hung up", Kind: model.Exit}}
	got := tell(m, state.Frame{
		Snapshot: &result.Snapshot{Time: 60}, Followed: 7,
		Story: &result.Story{Node: "out", State: absent, Created: 2, Entered: 5, Due: result.Null(), GaveUp: true},
	})
	want := tale{
		title: "Entity 7", subtitle: "in the system for 3 min", state: absent,
		doing: "It left by Hung up at 00:05. It gave up waiting on its way.", journey: "00:02   Arrived\n00:05   Hung up",
	}
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAStoryTellsOfAnInterruption(t *testing.T) {
	for activity, want := range map[result.Activity]bool{result.Interrupted: true, result.Awaiting: false} {
		story := &result.Story{EntityState: result.EntityState{Activity: activity}}
		told := tell(model.New(), state.Frame{Snapshot: &result.Snapshot{}, Story: story})
		if strings.Contains(told.doing, "interrupted") != want {
			t.Errorf("activity %d is told as %q", activity, told.doing)
		}
	}
}

func TestAStoryTellsOfValuesTheRouteAndACondition(t *testing.T) {
	m := model.New()
	m.Nodes = []model.Node{{ID: "line", Label: "Line", Kind: model.Queue}, {ID: "saw", Label: "Saw", Kind: model.Process}}
	m.Links = []model.Link{{From: "line", To: "saw", While: "due < 2000"}}
	m.Attributes = []model.Attribute{{ID: "due", Label: "Due date"}}
	m.Types = []model.Type{{ID: "axle", Route: &[]model.RouteStep{{To: "line"}, {To: "saw"}, {To: "line"}}}}
	got := tell(m, state.Frame{Snapshot: &result.Snapshot{Time: 2}, Story: &result.Story{
		EntityState: result.EntityState{Type: "axle"}, Node: "line", Due: result.Null(), Step: 1,
		Values: []result.Value{{ID: "due", Value: 2040.256}, {ID: "priority", Value: -1}},
		Chain:  []result.Hold{{ID: "line", Reason: result.Unmet, Link: new(0)}},
	}})
	for _, c := range [][2]string{
		{got.doing, "In Line for 2 min.\nWaiting for the condition on the link to Saw. The condition is “Due date under 2000”."},
		{got.route, "Step 1 of 3: Line. Still to come: Saw and Line."},
		{got.values, "Due date: 2,040.26\nPriority: -1"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
