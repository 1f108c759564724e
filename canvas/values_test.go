package canvas

import (
	"testing"

	"sluice/engine/model"
	"sluice/internal/edit"
)

const workshop = `{"run": {"length": 100},
	"types": [{"id": "axle", "label": "Axle", "priority": "rank"}, {"id": "gear", "label": "Gear"}],
	"parameters": [{"id": "pace", "label": "Pace", "value": 2}, {"id": "rank", "value": 1}, {"id": "crew", "value": 3}, {"id": "unused", "value": 0}],
	"variables": [{"id": "done"}],
	"attributes": [{"id": "size_kg", "label": "Weight", "value": {"by_type": {"axle": "uniform(1, 2 * pace)"}}}, {"id": "due", "value": "now + size_kg"}],
	"resources": [{"id": "staff", "units": "crew"}],
	"nodes": [
		{"id": "jobs", "kind": "arrivals", "times": [0, 1], "with": {"type": ["axle", "gear"], "due": [5, 6]}}, {"id": "door", "kind": "entry"},
		{"id": "line", "label": "Line", "kind": "queue", "order_by": "due"},
		{"id": "saw", "label": "Saw", "kind": "process", "capacity": "pace", "time": "pace + count(line)", "needs": [{"resource": "staff"}], "set": ["done = done + 1"]},
		{"id": "out", "kind": "exit"}],
	"links": [{"from": "jobs", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "saw"}, {"from": "saw", "to": "out"}],
	"measures": [{"id": "lead", "label": "Lead", "from": "line", "to": ["out"]}],
	"groups": [{"id": "cell", "label": "Cell", "nodes": ["line", "saw"]}, {"id": "plant", "nodes": ["cell"]}],
	"scores": [{"id": "gain", "label": "Gain", "value": "measures.lead.types.axle.average + groups.cell.stay + nodes.line.wait"}, {"id": "twice", "value": "2 * scores.gain"}],
	"scenarios": [{"id": "fast", "set": {"pace": 1, "size_kg.value.by_type.axle": "3 * pace"}}]}`

func TestANewNameGoesIntoFormulas(t *testing.T) {
	d := open(t, workshop)
	for _, label := range []func(*model.Model){
		func(m *model.Model) { m.Parameters[0].Label = "Now" },
		func(m *model.Model) { m.Attributes[1].Label = "2nd date" },
		func(m *model.Model) { m.Node("line").Label = "Back log" },
		func(m *model.Model) { m.Types[0].Label = "Shaft" },
		func(m *model.Model) { m.Measures[0].Label = "Flow" },
		func(m *model.Model) { m.Groups[0].Label = "Bay" },
		func(m *model.Model) { m.Scores[0].Label = "Profit" },
		func(m *model.Model) { m.Attributes[0].Label = "Mass" }, // Its id was never its name.
		func(m *model.Model) { m.Node("saw").Label = "Mill" },   // No formula reads it.
	} {
		oneStep(t, d, func() { d.Edit("Rename", label) })
		wantSound(t, d)
	}
	m := d.Model()
	wantValue(t, d, "saw.time", `"now_value+count(back_log)"`)
	wantValue(t, d, "jobs.with", `{"type":["shaft","gear"],"value_2nd_date":[5,6]}`)
	wantEqual(t, "scores", m.Scores[0].Value+"; "+m.Scores[1].Value, "measures.flow.types.shaft.average + groups.bay.stay + nodes.back_log.wait; 2 * scores.profit")
	wantEqual(t, "scenario", string(m.Scenarios[0].Set["now_value"])+string(m.Scenarios[0].Set["size_kg.value.by_type.shaft"]), `1"3 * now_value"`)
}

func TestDeletingSaysWhereAThingWasUsed(t *testing.T) {
	for said, s := range map[string]Selection{
		"Deleted Line, used by Saw (time), the score Gain (formula) and the measure Lead (from).": {Nodes: []string{"line"}},
		"Deleted Axle, used by the score Gain (formula) and jobs (types and attributes).":         {Type: "axle"},
		"Deleted due, used by Line (lowest first) and jobs (types and attributes).":               {Value: "due"},
		"Deleted Gain, used by the score twice (formula).":                                        {Score: "gain"},
	} {
		d := open(t, workshop)
		d.Select(s)
		wantSaid(t, oneStep(t, d, d.Delete), said)
		wantValue(t, d, "lead.from", `"line"`)
		if d.Model().Check().Err() == nil {
			t.Errorf("without %v the model runs, and means something else", s)
		}
	}
}

func TestADeletedParameterLeavesItsNumber(t *testing.T) {
	d := open(t, workshop)
	d.Select(Selection{Value: "pace"})
	wantSaid(t, oneStep(t, d, d.Delete), "Formulas now have its number.")
	wantValue(t, d, "saw.capacity", "2")
	wantValue(t, d, "saw.time", `"2+count(line)"`)
}

func TestPastingBringsTheValuesThatFormulasNeed(t *testing.T) {
	from := open(t, workshop)
	from.Select(Selection{Nodes: []string{"line", "saw"}})
	d := open(t, `{"parameters": [{"id": "pace", "label": "Pace", "value": 9}, {"id": "crew", "value": 3}],
		"nodes": [{"id": "line", "kind": "queue"}, {"id": "done", "kind": "exit"}]}`)
	for range 2 {
		oneStep(t, d, func() {
			if err := d.Paste(from.Copy()); err != nil {
				t.Fatal(err)
			}
		})
	}
	m := d.Model()
	wantEqual(t, "values", [3]int{len(m.Parameters), len(m.Variables), len(m.Attributes)}, [3]int{4, 1, 2})
	for path, want := range map[string]string{
		"pace": "9", "pace_2": "2", "pace_2.label": `"Pace2"`, "staff.units": `"crew"`, "axle.priority": `"rank"`,
		"saw.time": `"pace_2+count(line_2)"`, "saw_2.time": `"pace_2+count(line_3)"`, "saw_2.set": `["done_2=done_2+1"]`,
		"size_kg.value.by_type.axle": `"uniform(1,2*pace_2)"`,
	} {
		wantValue(t, d, path, want)
	}
}

func TestADuplicateReadsItsOwnNodesAndTheSameValues(t *testing.T) {
	d := open(t, workshop)
	d.Edit("Type", func(m *model.Model) { m.Node("line").OrderBy = "due +" })
	d.Select(Selection{Nodes: []string{"line", "saw"}})
	d.Duplicate()
	if err := d.Paste(d.Copy()); err != nil {
		t.Fatal(err)
	}
	wantValue(t, d, "saw_2.time", `"pace+count(line_2)"`)
	wantValue(t, d, "line_3.order_by", `"due+"`)
	wantEqual(t, "values", len(d.Model().Parameters)+len(d.Model().Variables)+len(d.Model().Attributes), 7)
}

func TestWeightsAndShiftsKeepTheirFormulas(t *testing.T) {
	d := open(t, workshop)
	set(t, d, "saw.to.out.weight", `{"axle": "pace", "gear": 1}`)
	set(t, d, "saw.capacity", `{"steps": [{"at": 0, "value": "pace"}, {"at": 600, "value": "crew"}], "repeat": 1440}`)
	d.AddType()
	d.Do(edit.StartClockAt("01:00"))
	wantValue(t, d, "saw.to.out.weight.type_3", `"pace"`)
	wantValue(t, d, "saw.capacity.steps", `[{"at":0,"value":"pace"},{"at":540,"value":"crew"},{"at":1380,"value":"pace"}]`)
}
