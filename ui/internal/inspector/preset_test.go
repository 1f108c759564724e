package inspector

import (
	"testing"

	"sluice/canvas"
	"sluice/engine/model"
)

const gearboxes = `{
  "run": {"length": 480}, "parameters": [{"id": "teeth", "value": 3}],
  "attributes": [{"id": "colour", "label": "Colour", "value": 1}],
  "nodes": [
    {"id": "a", "kind": "arrivals", "every": 5}, {"id": "in", "kind": "entry", "routing": "all"},
    {"id": "housings", "label": "Housings", "kind": "queue"}, {"id": "gears", "label": "Gears", "kind": "queue"},
    {"id": "bolts", "label": "Bolts", "kind": "queue"},
    {"id": "fit", "kind": "process", "time": 4, "collect": {"rule": "assemble"}}, {"id": "out", "kind": "exit"}
  ],
  "links": [
    {"from": "a", "to": "in"}, {"from": "in", "to": "housings"}, {"from": "in", "to": "gears"}, {"from": "in", "to": "bolts"},
    {"from": "housings", "to": "fit"}, {"from": "gears", "to": "fit"}, {"from": "bolts", "to": "fit"}, {"from": "fit", "to": "out"}
  ]
}`

func openGearboxes(t *testing.T) *user {
	m, err := model.Decode([]byte(gearboxes))
	if err != nil {
		t.Fatal(err)
	}
	u := open(t, m)
	u.pick("fit")
	return u
}

func (u *user) setUp(id, preset string) {
	u.Helper()
	if u.lookFor(id+".preset") == nil {
		u.tap(id + ".preset/fold")
	}
	u.choose(id+".preset", preset)
}

func TestAnAssemblyHasACountForEachPart(t *testing.T) {
	u := openGearboxes(t)
	u.enter("gears.to.fit.take", "4")
	u.enter("bolts.to.fit.take", "all")
	u.says("Needs 1 from Housings, 4 from Gears and all from Bolts")
	u.enter("gears.to.fit.min", "0")
	u.enter("housings.to.fit.take", "teeth")
	u.has("housings.to.fit.take", `"teeth"`)
	u.says("Needs 3 from Housings, up to 4 from Gears")

	u.enter("housings.to.fit.min", "0")
	u.canRun()

	u.choose("fit/leader", "The one from Gears")
	u.says("Needs 1 from Gears, 3 from Housings and all from Bolts")
	u.canRun()

	u.choose("fit.collect.by/menu", "Colour")
	u.choose("fit.collect.then", "The first carries the rest")
	u.has("fit.collect", `{"rule":"assemble","by":"colour","then":"pack"}`)
	u.says("Process, as Pack")
	u.choose("fit.collect.by/menu", "Value of a formula")
	u.enter("fit.collect.by", "colour > 1")
	u.has("fit.collect.by", `"colour > 1"`)
}

func TestALinkIntoAnAssemblyHasItsCount(t *testing.T) {
	u := openGearboxes(t)
	u.doc.Select(canvas.Selection{Links: []int{5}})
	u.enter("gears.to.fit.take", "colour + 1")
	u.has("gears.to.fit.take", `"colour + 1"`)
	u.canRun()
	if u.doc.Select(canvas.Selection{Links: []int{7}}); u.lookFor("fit.to.out.take") != nil {
		t.Error("a link to an Exit has a count")
	}
}

func TestAnyPresetCanFollowAnyOther(t *testing.T) {
	u := openGearboxes(t)
	u.enter("gears.to.fit.take", "4")
	start, presets := u.doc.Model(), []string{"Each by itself", "Batch", "Assemble", "Split", "Rejoin", "Pack", "Unpack"}
	for _, first := range presets {
		u.setUp("fit", first)
		between := u.doc.Model()
		for _, second := range presets {
			u.setUp("fit", second)
			if err := u.doc.Model().Check().Err(); err != nil {
				t.Errorf("%s, then %s: %v", first, second, err)
			}
			u.doc.UndoTo(between)
		}
		u.doc.UndoTo(start)
	}
}

func TestWhoGetsOff(t *testing.T) {
	u := openGearboxes(t)
	u.setUp("fit", "Unpack")
	u.choose("fit.unpack/menu", "Those who meet a condition")
	u.has("fit.unpack", "true")
	u.choose("fit.unpack/0/subject", "Colour")
	u.says("Process, as Unpack")
	u.canRun()
	u.tap("fit.unpack/0/remove")
	u.has("fit.unpack", "true")
}
