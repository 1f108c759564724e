package inspector

import (
	"testing"

	"sluice/canvas"
)

func TestAStepOfAProcessMayBeUnlimited(t *testing.T) {
	u := openShifts(t, "06:00")
	u.tap("add")
	u.enter(shifts+".steps.1.value", "Unlimited")
	u.has("triage.capacity.steps.1.value", `"unlimited"`)
	u.shows(shifts+".steps.1.value", "unlimited")
	u.says("Unlimited at times, every day")
	u.canRun()
	u.pasteTable("unlimited\n0")
	u.has("triage.capacity.steps", `[{"at":0,"value":"unlimited"},{"at":60,"value":0}]`)
}

func TestClearingAppearsWithShifts(t *testing.T) {
	u := openClinic(t)
	u.doc.Select(canvas.Selection{Resource: "nurses"})
	if u.lookFor("nurses.clears/fold") != nil {
		t.Error("clearing is offered without shifts")
	}
	u.tap("nurses.units/shifts/fold")
	u.tap("nurses.units/shifts/add")
	u.enter("nurses.units/shifts.steps.0.value", "unlimited")
	if u.doc.Model().Check().Err() != nil {
		t.Error("a resource took an unlimited step")
	}
	u.tap("nurses.clears/fold")
	u.tap("nurses.clears")
	u.has("nurses.clears", "true")
}

func TestATypeMayNeverGiveUp(t *testing.T) {
	u := openClinic(t, "room")
	u.tap("room.patience/fold")
	u.tap("room.patience/on")
	u.tap("room.patience.by_type")
	u.tap("room.patience.by_type.urgent/never")
	u.has("room.patience", `{"by_type":{"routine":{"dist":"exponential","mean":15}}}`)
	u.says("Never gives up")
	u.canRun()
	u.tap("room.patience.by_type.urgent/give")
	u.has("room.patience.by_type.urgent", "1")
}
