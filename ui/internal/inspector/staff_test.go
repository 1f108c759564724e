package inspector

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/form"
)

// need picks an item of the menu that adds a need.
func (u *user) need(id string, item int) {
	u.Helper()
	u.tap(id + ".needs/add")
	u.menu(item)
}

// answer presses a key in the dialog that is open.
func (u *user) answer(key fyne.KeyName) {
	form.TopDialog(u.canvas).TypedKey(&fyne.KeyEvent{Name: key})
}

// inOneStep checks that one undo takes an action back.
func (u *user) inOneStep(act func()) {
	u.Helper()
	before := u.doc.Model()
	act()
	after := u.doc.Model()
	if u.doc.Undo(); after == before || u.doc.Model() != before {
		u.Error("that was not one undo step")
	}
	u.doc.Redo()
}

func TestSkillsTable(t *testing.T) {
	u := openClinic(t, "triage")
	before := u.doc.Model()
	u.tap("skills")
	u.inOneStep(func() { u.choose("skill 0 0", "Yes") })
	u.has("triage.needs", `[{"resource":"nurses","units":1}]`)
	u.has("triage.wait_outside", "true")
	u.tap("add")
	u.enter("staff 1.label", "Medics")
	u.enter("staff 1.units", "2")
	u.inOneStep(func() { u.choose("skill 1 0", "1st choice") })
	u.has("triage.needs", `[{"any":["medics","nurses"],"units":1}]`)
	u.choose("skill 0 0", "–")
	u.has("triage.needs", `[{"resource":"medics","units":1}]`)

	u.inOneStep(func() { u.pasteTable("\tTriage\tXRAY\nnurses\t2\t\nPorters\t1\tx\n") })
	u.has("triage.needs", `[{"any":["porters","nurses"],"units":1}]`)
	u.has("xray.needs", `[{"resource":"porters","units":1}]`)
	pasted := u.doc.Model()
	u.pasteTable("\tTriage\tSurgery\nSurgeons\t1\t1\n")
	if u.says("“Surgery”"); u.doc.Model() != pasted {
		t.Error("a paste that was refused changed the model")
	}
	u.canRun()
	if u.answer(fyne.KeyEscape); u.doc.Model() != before {
		t.Error("Escape did not take everything back")
	}
}

func TestOneServerForManyStaffIsPointedOut(t *testing.T) {
	u := openClinic(t, "doctor")
	u.need("doctor", 0)
	u.says("more staff than servers at doctor")
	u.tap("unlimited servers")
	u.has("doctor.capacity", `"unlimited"`)
	u.tap("skills")
	u.enter("servers 1", "2")
	u.has("doctor.capacity", "2")
	u.canRun()
}

func TestSkillsStayOutOfASimpleModel(t *testing.T) {
	m := openClinic(t).doc.Model().Clone()
	m.Resources = nil
	u := open(t, m)
	u.pick("doctor")
	for _, key := range []string{"skills", "doctor.wait_outside", "doctor.priority/fold", "doctor.site/fold", "doctor.overtime/fold"} {
		if u.lookFor(key) != nil {
			t.Errorf("%s is shown", key)
		}
	}
}

func TestANeedHasStandInsAndAWrapUp(t *testing.T) {
	u := openClinic(t, "doctor")
	u.need("doctor", 0)
	u.tap("doctor.needs/nurses/or")
	u.menu(0)
	u.says("2nd choice")
	u.pick("doctor")
	u.tap("doctor.needs/nurses.same/on")
	u.tap("doctor.needs/nurses.cleanup/on")
	u.enter("doctor.needs/nurses.cleanup.value", "30 s")
	u.tap("doctor.needs/nurses/or/resource/up")
	u.has("doctor.needs", `[{"any":["resource","nurses"],"units":1,"same":true,"cleanup":0.5}]`)
	u.tap("doctor.needs/resource/remove")
	u.has("doctor.needs", `[{"resource":"nurses","units":1,"same":true,"cleanup":0.5}]`)
	u.tap("doctor.needs/nurses/remove")
	u.has("doctor.needs", "null")
	u.canRun()
}

func TestCausesOfStopping(t *testing.T) {
	u := openClinic(t, "doctor")
	u.tap("doctor.breakdowns/fold")
	u.tap("doctor.breakdowns/on")
	u.enter("doctor.breakdowns.up.mean", "90")
	u.enter("doctor.breakdowns.repair.mean", "10")
	u.says("Available 90% of the time")
	u.tap("doctor.breakdowns/add")
	u.menu(1)
	u.choose("doctor.breakdowns/1.clock", "Services")
	u.shows("doctor.breakdowns/1.up.value", "90")
	u.enter("doctor.breakdowns/1.up.value", "30") // of 4 minutes each, so 1 / (1 + 10/90 + 30/120)
	u.says("Available 73.5% of the time, if always busy")
	u.says("By this cause alone: available 80% of the time")
	u.tap("doctor.breakdowns/1.needs/add")
	u.menu(0)
	u.canRun()
	u.tap("doctor.breakdowns/0/remove")
	u.has("doctor.breakdowns", `{"label":"Maintenance","up":30,"repair":30,"clock":"services","finish_first":true,"needs":[{"resource":"nurses","units":1}]}`)
	u.doc.Select(canvas.Selection{Resource: "nurses"})
	u.says("for repairs")
}

func TestAnUnlimitedProcessIsOfferedNothingThatNeedsServers(t *testing.T) {
	u := openClinic(t, "doctor")
	u.says("Breakdowns")
	u.enter("doctor.capacity", "unlimited")
	for _, name := range []string{"breakdowns", "changeover", "cleanup", "cost"} {
		if u.lookFor("doctor."+name+"/fold") != nil {
			t.Errorf("%s is offered", name)
		}
	}
}

func TestChangeoverTable(t *testing.T) {
	u := openClinic(t, "doctor")
	u.tap("doctor.changeover/fold")
	u.tap("doctor.changeover/on")
	u.choose("doctor.changeover.form", "A table, from type to type")
	u.tap("doctor.changeover/edit")
	u.enter("changeover 0 1", "uniform(30, 50)")
	u.enter("changeover 1 0", "")
	const typed = `{"table":{"routine":{"urgent":{"dist":"uniform","min":30,"max":50}}}}`
	u.has("doctor.changeover", typed)
	u.tap("copy")
	copied := clipboard().Content()
	u.inOneStep(func() { u.paste("changeover 0 1", "From;To;Time (h)\nUrgent;Routine;1,5\n") })
	u.has("doctor.changeover", `{"table":{"urgent":{"routine":90}}}`)
	u.pasteTable(copied)
	u.has("doctor.changeover", typed)
	u.canRun()
	for range 6 {
		u.doc.Undo()
	}
	if u.panel.board != nil || form.TopDialog(u.canvas) != nil {
		t.Error("the dialog has outlived its table")
	}
}

func TestDistances(t *testing.T) {
	u := openClinic(t, "doctor")
	u.inOneStep(func() { u.need("doctor", 3) })
	u.canRun()
	u.tap("distances")
	u.enter("distance 0 1", "40")
	u.enter("distance 1 0", "55")
	u.enter("site 1", "DOCTOR")
	u.says("is a site called “doctor” already")
	u.enter("site 1", "Wing")
	u.has("doctor.carries_to", `"Wing"`)
	want := []model.Distance{{From: "doctor", To: "Wing", Length: 40}, {From: "Wing", To: "doctor", Length: 55}}
	if got := u.doc.Model().Distances; !slices.Equal(got, want) {
		t.Errorf("typed %v", got)
	}
	u.pasteTable("wing,Doctor,12\n")
	if got := u.doc.Model().Distances; !slices.Equal(got, []model.Distance{{From: "Wing", To: "doctor", Length: 12}}) {
		t.Errorf("pasted %v", got)
	}
	u.doc.Edit("", func(m *model.Model) {
		m.Node("ward").X, m.Node("ward").Y = new(*m.Node("doctor").X+300), new(*m.Node("doctor").Y+400)
	})
	u.enter("scale", "3")
	u.inOneStep(func() { u.tap("from canvas") })
	if got := u.doc.Model().Distances; len(got) != 1 || got[0].Length != 15 {
		t.Errorf("from the canvas %v", got)
	}
	u.canRun()
}

func TestTheRoleForTheInterruptedNeedsPreemption(t *testing.T) {
	u := openClinic(t, "triage")
	offered := func() bool {
		return rolesFor(u.panel.pageIn(u.panel.form).links([]int{5})).Of(model.Interrupted).Value == model.Interrupted
	}
	if u.need("triage", 0); offered() {
		t.Error("it is offered though nothing pre-empts")
	}
	if u.doc.Edit("", func(m *model.Model) { m.Resources[0].Preempt, m.Resources[0].Discipline = true, model.ByPriority }); !offered() {
		t.Fatal("it is not offered")
	}
	u.doc.Select(canvas.Selection{Links: []int{5}})
	u.choose("triage.to.home.role", "When interrupted")
	u.canRun()
}
