package canvas

import (
	"testing"

	"sluice/engine/model"
)

func TestAnEditThatChangesNothingIsNoStep(t *testing.T) {
	d := line()
	d.OnChange(func() { t.Error("a change was announced") })
	d.Edit("Nothing", func(m *model.Model) { m.Node("queue").Label = "Queue" })
	d.Delete()
	wantEqual(t, "a step", d.CanUndo(), false)
}

func TestTypingInOneFieldIsOneStep(t *testing.T) {
	d := line()
	name := func(texts ...string) {
		for _, text := range texts {
			d.EditField("name", "Rename", func(m *model.Model) { m.Name = text })
		}
	}
	oneStep(t, d, func() { name("B", "Ba", "Ban") })
	oneStep(t, d, func() { name("Bank", "Banks") })

	name("Banks!")
	d.EndField()
	saved := d.Model()
	name("Banks!?", "Banks!")
	wantEqual(t, "the model after typing and erasing", d.Model(), saved)
	oneStep(t, d, func() { name("Bank") })
}

func TestUndoBringsBackTheSelection(t *testing.T) {
	d := line()
	chosen := Selection{Nodes: []string{"queue"}, Links: []int{3}}
	d.Select(chosen)
	d.Delete()
	wantLinks(t, d, "arrivals>entry")
	wantEqual(t, "name", d.UndoName(), "Delete")
	d.Undo()
	wantSelected(t, d, chosen)
	wantEqual(t, "name", d.RedoName(), "Delete")
}

func TestSelectLeavesOutWhatIsNotThere(t *testing.T) {
	d := line()
	d.Select(Selection{Nodes: []string{"queue", "ghost"}, Links: []int{-1, 9}, Notes: []int{0}, Resource: "none"})
	wantSelected(t, d, Selection{Nodes: []string{"queue"}})
}

const ward = `{"time_unit": "hour", "run": {"length": 8},
	"types": [{"id": "routine"}, {"id": "urgent"}, {"id": "visitor"}],
	"resources": [{"id": "nurse", "units": 2}, {"id": "porter", "units": 1}],
	"nodes": [
		{"id": "in", "kind": "arrivals", "every": 1, "mix": {"routine": 3, "urgent": 1}},
		{"id": "door", "kind": "entry"},
		{"id": "hold", "kind": "bag", "hold": true},
		{"id": "care", "kind": "process", "time": {"by_type": {"routine": 0.5, "urgent": 1}},
		 "needs": [{"resource": "nurse", "until": "rest"}], "wakes": {"bag": "hold"}},
		{"id": "rest", "kind": "bag", "time": 2},
		{"id": "out", "kind": "exit"}],
	"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "hold"}, {"from": "hold", "to": "care"},
		{"from": "care", "to": "rest", "weight": {"routine": 1, "urgent": 4}, "become": "urgent"},
		{"from": "care", "to": "out", "weight": 1, "only": ["routine", "urgent"]}, {"from": "rest", "to": "out"}]}`

func TestDeletingCleansReferences(t *testing.T) {
	d := open(t, ward)
	remove := func(s Selection) {
		d.Select(s)
		oneStep(t, d, d.Delete)
	}
	remove(Selection{Type: "urgent"})
	wantValue(t, d, "in.mix", `{"routine":3}`)
	wantValue(t, d, "care.to.out.only", `["routine"]`)
	wantSound(t, d)
	remove(Selection{Type: "visitor"})
	remove(Selection{Type: "routine"})
	wantValue(t, d, "care.time", "0.5")
	wantSound(t, d)

	remove(Selection{Nodes: []string{"rest", "hold"}})
	wantLinks(t, d, "in>door care>out=1")
	wantEqual(t, "need", d.Model().Node("care").Needs[0], model.Need{Resource: "nurse", Units: 1})
	wantEqual(t, "wakes", d.Model().Node("care").Wakes, nil)
	remove(Selection{Resource: "nurse"})
	wantEqual(t, "needs", len(d.Model().Node("care").Needs), 0)
}

func TestANewTypeGetsTimesAndWeights(t *testing.T) {
	d := open(t, ward)
	d.AddType()
	wantSelected(t, d, Selection{Type: "type_4"})
	wantValue(t, d, "care.time", `{"by_type":{"routine":0.5,"type_4":0.5,"urgent":1}}`)
	wantValue(t, d, "care.to.rest.weight", `{"routine":1,"type_4":1,"urgent":4}`)
}

func TestPasteIntoAnotherProject(t *testing.T) {
	from, to := open(t, ward), line()
	from.Select(Selection{Nodes: []string{"care", "rest", "out"}})
	notices := oneStep(t, to, func() {
		if err := to.Paste(from.Copy()); err != nil {
			t.Fatal(err)
		}
	})
	wantSaid(t, notices, "minutes")
	wantSelected(t, to, Selection{Nodes: []string{"care", "rest", "out"}})
	wantLinks(t, to, lineLinks+` care>rest={"entity":1,"routine":1,"urgent":4} care>out=1 rest>out`)
	wantValue(t, to, "care.time", `{"by_type":{"entity":30,"routine":30,"urgent":60}}`)
	wantEqual(t, "types", len(to.Model().Types), 3)
	wantEqual(t, "resources", len(to.Model().Resources), 1)
	wantEqual(t, "wakes", to.Model().Node("care").Wakes, nil)
	wantSound(t, to)
}

func TestDuplicateReusesTypesAndResources(t *testing.T) {
	d := open(t, ward)
	d.Select(Selection{Nodes: []string{"care", "rest"}})
	oneStep(t, d, d.Duplicate)
	wantSelected(t, d, Selection{Nodes: []string{"care_2", "rest_2"}})
	care := d.Model().Node("care_2")
	wantEqual(t, "label", care.Label, "care 2")
	wantEqual(t, "need", care.Needs[0], model.Need{Resource: "nurse", Units: 1, Until: "rest_2"})
	wantEqual(t, "wakes", care.Wakes.Bag, "hold")
	wantValue(t, d, "care_2.to.rest_2.weight", `{"routine":1,"urgent":4}`)
	wantEqual(t, "types and resources", len(d.Model().Types)+len(d.Model().Resources), 5)
}

func TestPastingOtherTextChangesNothing(t *testing.T) {
	d := line()
	for _, text := range []string{"", "12\t14", "{}", `{"nodes": [{"id": "a", "kind": "quay"}]}`} {
		if err := d.Paste(text); err == nil || d.CanUndo() {
			t.Errorf("pasting %q gave the error %v", text, err)
		}
	}
}
