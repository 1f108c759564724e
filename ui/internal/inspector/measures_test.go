package inspector

import (
	"fmt"
	"testing"

	"sluice/canvas"
)

func TestAMeasureIsMadeFromTwoNodes(t *testing.T) {
	const id, key = "door_to_doctor", "measure door_to_doctor"
	u := openClinic(t, "doctor", "door")
	u.tap("measure")
	u.enter(key+".target", "1 h")
	u.tap(key + ".to/add")
	u.menu(3)
	u.has(id+".from", `"door"`)
	u.has(id+".to", `["doctor","xray"]`)
	u.has(id+".target", "60")
	u.choose(key+".from", "Arriving")
	u.tap(key + ".value/open")
	u.enter(key+".value", "age - 30")
	u.enter(key+".target", "-5")
	u.has(id+".value", `"age - 30"`)
	u.has(id+".target", "-5")
	u.canRun()

	u.tap("measures/add")
	u.menu(1)
	u.tap("measures/0/remove")
	if got := u.doc.Model().Measures; len(got) != 1 || got[0].Name() != "Arrival to room" {
		t.Errorf("the measures are %+v", got)
	}
}

func TestAGroupAndTheRunsLastExit(t *testing.T) {
	u := openClinic(t, "doctor", "xray")
	u.tap("group")
	u.enter("group group.label", "Care")
	u.tap("member doctor/remove")
	u.tap("members/add")
	u.menu(2)
	if got := u.doc.Model().Groups[0]; fmt.Sprint(got.Label, got.Nodes) != "Care[xray room]" {
		t.Errorf("the group is %+v", got)
	}
	u.doc.Select(canvas.Selection{})
	u.tap("run.exits/fold")
	u.enter("run.exits", "1,000")
	u.has("run.exits", "1000")
	u.canRun()
}
