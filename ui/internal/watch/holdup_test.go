package watch

import (
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/ui/internal/state"
)

func TestAStoryTellsOfStaffMachinesBeltsAndVehicles(t *testing.T) {
	m := model.New()
	m.Resources = []model.Resource{{ID: "doctor", Label: "Doctors"}, {ID: "truck", Label: "Truck"}}
	m.Nodes = []model.Node{
		{ID: "room", Kind: model.Process, Needs: []model.Need{{Resource: "doctor", Same: true}}},
		{ID: "belt", Kind: model.Queue, Conveyor: &model.Conveyor{}},
		{ID: "chain", Kind: model.Queue, Conveyor: &model.Conveyor{Accumulates: new(false)}},
	}
	for _, c := range []struct {
		node     string
		activity result.Activity
		trip     result.Duty
		want     string
	}{
		{"room", result.ChangingOver, "", "once the changeover is done"},
		{"room", result.Stranded, "", "The shift has ended"},
		{"room", result.Awaiting, "", "it waits for the same one"},
		{"room", result.Fetching, result.DutyTravelling, "On the way to it from Dock: Truck 2."},
		{"room", result.Working, result.DutyCarrying, "carried from Dock to Racks by Truck 2."},
		{"belt", result.Delayed, "", "stopped on the belt"},
		{"chain", result.Delayed, "", "The whole belt has stopped"},
	} {
		shot := new(result.Snapshot)
		if c.trip != "" {
			shot.Movers = []result.Mover{{Resource: "truck", Unit: 2, From: "Dock", To: "Racks", Duty: c.trip, Entity: 7}}
		}
		story := &result.Story{EntityState: result.EntityState{Number: 7, Activity: c.activity}, Node: c.node, Chain: []result.Hold{{ID: "doctor", Reason: result.Busy}}}
		if got := tell(m, state.Frame{Snapshot: shot, Story: story}).doing; !strings.Contains(got, c.want) {
			t.Errorf("%q lacks %q", got, c.want)
		}
	}
}
