package flow

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/internal/modeltest"
)

// tills gives each lane of a fan its own shifts, on some of which it is closed.
func tills(t *rapid.T, lanes int) *model.Model {
	m := fan(lanes, model.LeastBusy, model.PullLongestWaiting, 30)
	m.Run.Drain = rapid.Bool().Draw(t, "drain")
	m.Node("split").ForwardExclusive = new(rapid.Bool().Draw(t, "forward exclusive"))
	for i := range lanes {
		shifts := &model.Schedule{Repeat: new(12.0)}
		for at, servers := range rapid.SliceOfN(rapid.IntRange(0, 2), 3, 3).Draw(t, "servers") {
			shifts.Steps = append(shifts.Steps, model.Step{At: float64(4 * at), Value: float64(servers)})
		}
		desk := m.Node(fmt.Sprint("desk", i))
		desk.Capacity, desk.Clears = &model.Capacity{Schedule: shifts}, rapid.Bool().Draw(t, "clears")
		if rapid.IntRange(0, 3).Draw(t, "room") == 0 {
			m.Node(fmt.Sprint("line", i)).Capacity = nil
		}
	}
	return m
}

func TestInvariantsHoldAsLanesOpenAndClose(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		audited(t, tills(t, rapid.IntRange(2, 3).Draw(t, "lanes")), func(*Sim) {})
	})
}

func TestTheIndexFollowsShifts(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		plan, err := Compile(tills(t, manyLinks+1))
		if err != nil {
			t.Fatal(err)
		}
		indexed, scanning := New(plan, 1, Observers{}), New(plan, 1, Observers{})
		for i := range scanning.nodes {
			scanning.nodes[i].indexes = indexes{}
		}
		want, _ := scanning.Run(t.Context())
		if got, _ := indexed.Run(t.Context()); fmt.Sprint(got.Values) != fmt.Sprint(want.Values) {
			t.Error("the index chooses other lanes than scanning does")
		}
	})
}

func TestALaneThatIsClosedForGoodIsNoWayOutOfADeadlock(t *testing.T) {
	for shifts, want := range map[string]string{
		`[{"at": 0, "value": 0}]`:                         "[{1 2 [desk sorter]}]",
		`[{"at": 0, "value": 0}, {"at": 50, "value": 1}]`: "[]",
	} {
		m := modeltest.Decode(t, `{"run": {"length": 10}, "nodes": [
			{"id": "in", "kind": "arrivals", "times": [0, 0]}, {"id": "door", "kind": "entry"}, {"id": "hall", "kind": "queue"}, {"id": "out", "kind": "exit"},
			{"id": "sorter", "kind": "process", "time": 1, "routing": "least_busy"}, {"id": "desk", "kind": "process", "time": 1},
			{"id": "line", "kind": "queue"}, {"id": "spare", "kind": "process", "time": 1, "capacity": {"steps": `+shifts+`}}],
		"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "hall"}, {"from": "hall", "to": "sorter"},
			 {"from": "sorter", "to": "desk"}, {"from": "desk", "to": "sorter"},
			{"from": "sorter", "to": "line"}, {"from": "line", "to": "spare"}, {"from": "spare", "to": "out"}]}`)
		plan, err := Compile(m)
		if err != nil {
			t.Fatal(err)
		}
		if found, _ := New(plan, 1, Observers{}).Run(t.Context()); fmt.Sprint(found.Deadlocks) != want {
			t.Errorf("with the shifts %s, got %v, want %s", shifts, found.Deadlocks, want)
		}
	}
}
