package inspector

import (
	"testing"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/internal/edit"
	"sluice/ui/internal/form"
)

func drag(d *form.Dial, shares ...float32) {
	for _, share := range shares {
		d.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(d.Slider.Size().Width*share, 0)}})
	}
}

func TestADragOfTheSliderIsOneStepOverValuesThatCanRun(t *testing.T) {
	u := withValues(t, "triage")
	u.enter("triage.capacity", "demand")
	u.doc.Select(canvas.Selection{Value: "demand"})
	u.says("Triage\ncapacity")
	before, dial := u.doc.Model(), control[*form.Dial](u, "demand/dial")
	for _, c := range []struct {
		share float32
		want  int
	}{{0.7, 3}, {1, 4}, {0.3, 1}, {0, 1}} {
		if drag(dial, c.share); u.doc.Model().Node("triage").Capacity.Count != c.want {
			t.Errorf("at %v the parameter is %v", c.share, u.doc.Model().Parameters[0].Value)
		}
	}
	dial.DragEnd()
	if u.doc.Undo(); u.doc.Model() != before {
		t.Error("the drag was more than one step")
	}
}

func TestEachSortOfValueCanBeMadeNamedAndSet(t *testing.T) {
	u := openClinic(t)
	u.doc.Do(edit.AddParameter)
	u.enter("parameter.label", "Offset")
	u.enter("offset.value", "-2,5")
	u.has("offset", "-2.5")

	u.doc.Do(edit.AddVariable)
	u.enter("variable.value.start", "offset * 2")
	u.tap("variable.value/schedule/add")
	u.tap("add")
	u.enter("variable.value/schedule.steps.1.value", "-1")
	u.has("variable.value.steps", `[{"at":0,"value":"offset * 2"},{"at":60,"value":-1}]`)
	u.panel.sheet.dialog.Close()

	u.doc.Do(edit.AddAttribute)
	u.choose("attribute.value.dist", "Uniform")
	u.enter("attribute.value.min", "-9")
	u.enter("attribute.value.max", "1")
	u.says("mean -4")
	u.tap("attribute.value.by_type")
	u.tap("attribute.value.by_type.urgent/never")
	u.has("attribute", `{"by_type":{"routine":{"dist":"uniform","min":-9,"max":1}}}`)

	u.doc.Do(edit.AddScore)
	press(u.typeIn("score score.value", "offset * nodes.triage.ut"), fyne.KeyTab, fyne.KeyReturn)
	if got := u.doc.Model().Scores[0].Value; got != "offset * nodes.triage.utilization" {
		t.Errorf("the score is %q", got)
	}
	u.canRun()
	u.enter("score score.value", "nodes.triage.utilisation")
	u.says(`There is no figure "nodes.triage.utilisation"`)
}

func TestAFormulaThatDrawsShowsItsMean(t *testing.T) {
	u := withValues(t, "doctor")
	u.enter("doctor.time.value", "demand + uniform(2.9, 3.1)")
	u.says("mean about 5 min")
	u.choose("doctor.time.dist", "Exponential")
	u.has("doctor.time.mean", "5")
	u.choose("doctor.time.dist", "Formula")
	u.enter("doctor.time.value", "1 + count(room)")
	u.says("depends on the run")
}
