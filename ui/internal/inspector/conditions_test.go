package inspector

import (
	"slices"
	"testing"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/look"
)

// openLink selects the clinic's link from the doctor to the ward, in a model with an attribute.
func openLink(t *testing.T) *user {
	u := openClinic(t)
	u.doc.Edit("", func(m *model.Model) { m.Attributes = []model.Attribute{{ID: "items"}} })
	u.doc.Select(canvas.Selection{Links: []int{6}})
	return u
}

func TestAConditionIsBuiltFromMenus(t *testing.T) {
	const key = "doctor.to.ward.if"
	u := openLink(t)
	u.tap(key + "/fold")
	u.choose(key+"/0/subject", "Items")
	u.enter(key+"/0/value", "10")
	u.has(key, `"items > 10"`)
	u.says("add one with no condition")

	u.tap(key + "/add")
	u.menu(0)
	u.choose(key+"/1/subject", "Type")
	u.choose(key+"/1/value", "urgent")
	u.choose(key+"/1/join", "or")
	u.choose(key+"/0/subject", "Time of day")
	u.choose(key+"/0/relation", "is before")
	u.enter(key+"/0/value", "2:30 pm")
	u.has(key, `"hour < 14.5 or type = urgent"`)
	u.shows(key+"/0/value", "14:30")
	u.canRun()

	u.enter(key+"/0/value", "8 +")
	u.has(key, `"hour < 14.5 or type = urgent"`)
	u.tap(key + "/0/remove")
	u.has(key, `"type = urgent"`)
	u.doc.Undo()
	u.shows(key+"/0/value", "14:30")
}

func TestAConditionTurnsIntoTextAndBack(t *testing.T) {
	const key = "doctor.to.ward.while"
	u := openLink(t)
	u.tap(key + "/fold")
	if subjects := control[*look.Select](u, key+"/0/subject").Options; slices.Contains(subjects, "Time of day") {
		t.Errorf("nothing can wait on the clock, but the menu has %q", subjects)
	}
	u.tap(key + "/text")
	u.enter(key, "not free(ward) < 2")
	u.tap(key + "/text")
	u.shows(key, "not free(ward) < 2")
	u.enter(key, "free(ward)>=items+1")
	u.tap(key + "/text")
	u.shows(key+"/0/value", "items+1")
	u.says("Free places in ward")
}

func TestBalkingTakesOneNumber(t *testing.T) {
	u := openClinic(t, "room")
	before := u.doc.Model()
	u.tap("room/balk/fold")
	u.enter("room/balk", "12")
	u.has("room.to.walked_away.if", `"count(room) > 12"`)
	u.canRun()
	if u.doc.Undo(); u.doc.Model() != before {
		t.Error("it was not one undo step")
	}
	u.doc.Redo()
	u.tap("what-if")
	u.choose("trial/which", "Leave if the line is longer than")
	u.enter("trial/value", "3")
	u.says("= 3 in a scenario")
	u.tap("room/balk/scenario scenario_1")

	u.doc.Select(canvas.Selection{Links: []int{10}})
	u.choose("room.to.walked_away.if/0/subject", "Priority")
	u.pick("room")
	u.says("If priority over 12")
	u.doc.Undo()
	u.pick("room")
	u.enter("room/balk", "")
	if u.doc.Model().Behaviour() != before.Behaviour() {
		t.Error("emptying the box did not give the first model back")
	}
}

func TestOrdersOfALine(t *testing.T) {
	u := openClinic(t, "room")
	u.choose("room.discipline", "Earliest due date")
	u.enter("room.order_by/due", "2 h")
	u.has("due.value", `"now + 120"`)
	u.choose("room.discipline", "Shortest job first")
	u.has("triage.time", `"work"`)
	u.tap("what-if")
	u.choose("trial/which", "Order of the line")
	u.choose("trial/option", "Last in, first out")
	u.tap("trial/make")
	u.says("Order of the line = Last in, first out")
	u.canRun()

	u.choose("room.discipline", "Lowest first")
	u.shows("room.order_by", "work")
	u.enter("room.order_by", "")
	u.has("room.order_by", `"work"`)
}

func TestALinkSetsANewValue(t *testing.T) {
	const key = "doctor.to.ward.set"
	u := openLink(t)
	u.tap(key + "/fold")
	u.tap(key + "/add")
	u.menu(3)
	u.enter(key+"/0/value", "variable + (items >= 2)")
	u.tap(key + "/add")
	u.menu(0)
	u.choose(key+"/1/what", "Priority")
	u.has(key, `["variable = variable + (items >= 2)","priority = items"]`)
	u.tap(key + "/0/remove")
	u.tap(key + "/0/remove")
	u.has(key, "null")
	u.canRun()
}
