package canvas

import (
	"fmt"
	"testing"

	"sluice/engine/model"
)

// drawn is a document whose nodes were added in it.
func drawn(kinds ...model.Kind) *Document {
	d := NewDocument(model.New())
	d.Edit("Draw", func(m *model.Model) { *m = *row(kinds...).Model().Clone() })
	return d
}

func rename(d *Document, id, label string) {
	d.Edit("Rename", func(m *model.Model) { m.Node(id).Label = label })
}

func TestTheFirstNameGivesTheID(t *testing.T) {
	d := drawn(model.Queue, model.Process)
	chain(d, "queue", "process")
	d.Select(Selection{Nodes: []string{"process"}})
	oneStep(t, d, func() { rename(d, "process", "X-ray") })
	wantValue(t, d, "queue.to.x_ray.to", `"x_ray"`)
	wantSelected(t, d, Selection{Nodes: []string{"x_ray"}})

	rename(d, "x_ray", "Scan")
	wantValue(t, d, "x_ray.label", `"Scan"`)
	d.Undo()
	d.Undo()
	rename(d, "process", "?")
	rename(d, "process", "Queue")
	wantValue(t, d, "queue_2.label", `"Queue"`)
}

func TestAHalfTypedNameGivesNoID(t *testing.T) {
	d := drawn(model.Process)
	oneStep(t, d, func() {
		for _, label := range []string{"T", "Tri", "Triage"} {
			d.EditField("name", "Rename", func(m *model.Model) { m.Node("process").Label = label })
		}
		d.EndField()
	})
	wantValue(t, d, "triage.label", `"Triage"`)
}

func TestAFilesIDsStay(t *testing.T) {
	d := open(t, `{"nodes": [{"id": "process_3", "kind": "process"}]}`)
	rename(d, "process_3", "Triage")
	wantValue(t, d, "process_3.label", `"Triage"`)
	d.Restore("Restore", row(model.Queue).Model())
	rename(d, "queue", "Line")
	wantValue(t, d, "queue.label", `"Line"`)
}

func TestScenariosFollowNewIDs(t *testing.T) {
	d := NewDocument(model.New())
	d.Edit("Build", func(m *model.Model) {
		*m = *open(t, `{"types": [{"id": "entity"}, {"id": "type_2"}], "resources": [{"id": "resource", "units": 1}],
		"nodes": [{"id": "a", "kind": "arrivals", "every": 1, "mix": {"entity": 1, "type_2": 1}},
			{"id": "q", "kind": "queue"}, {"id": "process", "kind": "process", "time": {"by_type": {"entity": 1, "type_2": 2}}}],
		"links": [{"from": "q", "to": "process"}],
		"scenarios": [{"id": "scenario_1", "set": {"a.mix.type_2": 3, "process.time.by_type.type_2": 5, "resource.units": 2,
			"q.to.process.become": "type_2", "process.needs": [{"resource": "resource", "units": 1}]}}]}`).Model()
	})
	rename(d, "process", "Desk")
	d.Edit("Rename", func(m *model.Model) { m.Types[1].Label = "Urgent" })
	d.Edit("Rename", func(m *model.Model) { m.Resources[0].Label = "Nurses" })
	d.Edit("Rename", func(m *model.Model) { m.Scenarios[0].Label = "Base" })
	s := d.Model().Scenarios[0]
	wantEqual(t, "the id", s.ID, "base_2")
	wantEqual(t, "the changes", fmt.Sprint(s.Changes()), `[{a.mix.urgent 3} {desk.needs [{"resource":"nurses","units":1}]} `+
		`{desk.time.by_type.urgent 5} {nurses.units 2} {q.to.desk.become "urgent"}]`)
}
