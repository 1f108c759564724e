package canvas

import (
	"slices"
	"testing"

	"sluice/engine/model"
)

const twoTills = `{"run": {"length": 480, "drain": true}, "types": [{"id": "usual"}, {"id": "keen"}],
	"resources": [{"id": "packer", "units": {"steps": [{"at": 0, "value": 1}, {"at": 480, "value": 0}], "repeat": 1440}}],
	"nodes": [
		{"id": "in", "kind": "arrivals", "every": 5, "mix": {"usual": 1, "keen": 1}}, {"id": "door", "kind": "entry", "routing": "shortest"},
		{"id": "a", "kind": "queue", "patience": {"by_type": {"usual": 9}}}, {"id": "b", "kind": "queue"},
		{"id": "till_a", "kind": "process", "time": 1, "needs": [{"resource": "packer"}]},
		{"id": "till_b", "kind": "process", "time": 1, "capacity": {"steps": [{"at": 0, "value": 2}, {"at": 480, "value": 0}]}},
		{"id": "why", "kind": "queue"}, {"id": "gone", "kind": "exit"}, {"id": "out", "kind": "exit"}],
	"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "a"}, {"from": "door", "to": "b"}, {"from": "a", "to": "till_a"},
		{"from": "b", "to": "till_b"}, {"from": "till_a", "to": "out"}, {"from": "till_b", "to": "out"},
		{"from": "a", "to": "why", "role": "renege"}, {"from": "why", "to": "gone"}]}`

func TestUnequalLanesClosingTimesAndLossesAreMendedInAClick(t *testing.T) {
	d := open(t, twoTills)
	for _, p := range d.Model().Check() {
		oneStep(t, d, func() { d.Mend(p) })
	}
	wantValue(t, d, "door.routing", `"least_busy"`)
	wantValue(t, d, "till_b.clears", "true")
	wantValue(t, d, "packer.clears", "true")
	wantValue(t, d, "gone.lost", "true")
	wantEqual(t, "warnings", len(d.Model().Check()), 0)
}

func TestThoseWhoNeverGiveUpStaySoAsTypesComeAndGo(t *testing.T) {
	d := open(t, twoTills)
	d.Edit("Add a type", func(m *model.Model) { m.Types = append(m.Types, model.Type{ID: "new"}) })
	wantValue(t, d, "a.patience", `{"by_type":{"usual":9}}`)
	d.Edit("Delete a type", func(m *model.Model) { m.Types = slices.Delete(m.Types, 0, 1) })
	wantValue(t, d, "a.patience", `{"by_type":{}}`)
	wantSound(t, d)
}
