package inspector

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"sluice/engine/model"
)

func TestALongNameEndsInAnEllipsisUntilItIsEdited(t *testing.T) {
	u := openClinic(t, "doctor")
	e := u.typeIn("doctor.label", strings.Repeat("Doctor on call ", 5)+"today")
	shortened := func() bool {
		return slices.ContainsFunc(test.LaidOutObjects(e), func(o object) bool {
			text, ok := o.(*fynecanvas.Text)
			return ok && strings.HasPrefix(text.Text, "Doctor") && strings.HasSuffix(text.Text, "…")
		})
	}
	if shortened() {
		t.Error("the name is shortened while it is typed")
	}
	u.canvas.Unfocus()
	if !shortened() {
		t.Error("the name overruns its box")
	}
}

func TestTypingAppliesAtOnceAndSaysWhatWasRead(t *testing.T) {
	u := openClinic(t, "doctor")
	before := u.doc.Model()
	e := u.typeIn("doctor.time.value", "1:30")
	u.has("doctor.time", "90")
	u.says("Read as 90 min")
	if u.canvas.Focused() != e || e.Text != "1:30" {
		t.Errorf("the refresh left %q, with the focus on %v", e.Text, u.canvas.Focused())
	}
	u.canvas.Unfocus()
	u.shows("doctor.time.value", "90 min")
	if u.doc.Undo(); u.doc.Model() != before {
		t.Error("the typing was more than one undo step")
	}
	u.shows("doctor.time.value", "4 min")
}

func TestAmbiguousNumberAsks(t *testing.T) {
	u := openClinic(t, "doctor")
	u.enter("doctor.time.value", "1,440")
	u.says("Which does 1,440 mean?")
	u.has("doctor.time", "4")
	u.tap("doctor.time.value/reading/0")
	u.has("doctor.time", "1440")
	u.shows("doctor.time.value", "1440 min")
}

func TestBadTextStaysWithItsErrorAndChangesNothing(t *testing.T) {
	for text, complaint := range map[string]string{
		"12 parsecs": "is not a time", "-3": "cannot be negative", "": "Type a value", "1e999": "is not a time", "NaN": "is not a time",
	} {
		u := openClinic(t, "doctor")
		before := u.doc.Model()
		u.enter("doctor.time.value", text)
		u.pick("xray")
		u.pick("doctor")
		u.shows("doctor.time.value", text)
		u.says(complaint)
		if u.doc.Model() != before {
			t.Errorf("%q changed the model", text)
		}
		control[interface {
			object
			fyne.Focusable
		}](u, "doctor.time.value").TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
		u.shows("doctor.time.value", "4 min")
	}
}

func TestHalfTypedTextSurvivesOtherEdits(t *testing.T) {
	u := openClinic(t, "doctor")
	u.typeFast()
	e := u.typeIn("doctor.time.value", "1.")
	u.doc.Edit("", func(m *model.Model) { m.Node("doctor").Label = "GP" })
	u.panel.SetProblems(model.Problems{{Message: "look here", Nodes: []string{"doctor"}}})
	u.says("Look here")
	u.shows("doctor.label", "GP")
	if u.canvas.Focused() != e || e.Text != "1." {
		t.Errorf("the refresh left %q, with the focus on %v", e.Text, u.canvas.Focused())
	}
}

func TestWordsAreAppliedWithoutWaitingForAPause(t *testing.T) {
	u := openClinic(t, "doctor")
	clock := u.typeFast()
	e := u.typeIn("doctor.label", "G")
	wait := clock.latest
	if e.TypedRune('P'); clock.latest != wait {
		t.Fatal("another letter put the wait off")
	}
	wait.Tick(1)
	u.has("doctor.label", `"GP"`)
}

func TestTextGoesToTheNodeThatItWasTypedFor(t *testing.T) {
	for name, leave := range map[string]func(*user){
		"a click elsewhere":   func(u *user) { u.canvas.Unfocus() },
		"saving":              func(u *user) { u.panel.Flush() },
		"another selection":   func(u *user) { u.pick("xray") },
		"a click on a button": func(u *user) { u.tap("doctor.breakdowns/fold") },
	} {
		t.Run(name, func(t *testing.T) {
			u := openClinic(t, "doctor")
			u.typeFast()
			u.typeIn("doctor.time.value", "25")
			u.has("doctor.time", "4")
			leave(u)
			u.has("doctor.time", "25")
			u.has("xray.time", "6")
		})
	}
}

func TestTextForOneGroupOfNodesDoesNotReachAnother(t *testing.T) {
	u := openClinic(t, "triage", "doctor")
	u.typeFast()
	u.typeIn("triage+1.capacity", "8")
	u.pick("triage", "xray")
	u.panel.Flush()
	u.has("doctor.capacity", "8")
	u.has("xray.capacity", "1")
}

func TestTextIsNotCarriedIntoAnotherProject(t *testing.T) {
	u := openClinic(t, "doctor")
	other := u.doc.Model().Clone()
	u.typeFast()
	u.typeIn("doctor.time.value", "25")
	u.doc.Replace(other)
	u.panel.Flush()
	u.has("doctor.time", "4")
}

func TestRetypingACapacityKeepsTheOverflowLink(t *testing.T) {
	u := openClinic(t, "triage")
	u.doc.TurnAway("triage")
	u.enter("triage.capacity", "12")
	if u.doc.Model().Graph().Exclusive("triage") {
		t.Error("the moment with no text removed the link")
	}
}

func TestUndoAndArrowsInAnEntry(t *testing.T) {
	u := openClinic(t, "doctor")
	e := u.typeIn("doctor.capacity", "2")
	e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyUp})
	u.has("doctor.capacity", "3")
	e.TypedShortcut(&fyne.ShortcutUndo{})
	u.shows("doctor.capacity", "1")
	e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	u.shows("doctor.capacity", "1")
	e.TypedShortcut(&fyne.ShortcutRedo{})
	u.shows("doctor.capacity", "3")
}

func TestVisitingAValueKeepsAllItsDigits(t *testing.T) {
	u := openClinic(t)
	u.choose("the model.time_unit", "Hours")
	before := u.doc.Model()
	u.pick("doctor")
	u.shows("doctor.time.value", "0.06667 h")
	u.panel.form.Focus("doctor.time.value")
	if u.canvas.Unfocus(); u.doc.Model() != before {
		t.Error("looking at a value changed it")
	}
}

func TestListsReadAsPeopleTypeThem(t *testing.T) {
	read := listOrFormulas(duration(model.Minute, model.FromZero), (&page{model: model.New()}).scope(0)).read
	for text, want := range map[string][]float64{
		"1 2 3": {1, 2, 3}, "1,2,3": {1, 2, 3}, "1, 2, 3,": {1, 2, 3}, "1.5,2.5": {1.5, 2.5}, "1,5; 2,5": {1.5, 2.5},
		"100 200 300": {100, 200, 300}, "90 s 1h": {1.5, 60}, "Minutes\r\n1,5\r\n\r\n2\r\n": {1.5, 2}, "\ufeff1\t2": {1, 2},
	} {
		if got, err := read(text); err != nil || !slices.Equal(got.value, want) {
			t.Errorf("%q reads as %v (%v), want %v", text, got, err, want)
		}
	}
	if _, err := read("1 2 1,440"); err == nil || !strings.HasPrefix(err.Error(), "value 3:") {
		t.Errorf("an ambiguous item gives %v", err)
	}
}

func TestALongListIsPastedAndOnlySummarised(t *testing.T) {
	var column strings.Builder
	for i := range 50_000 {
		fmt.Fprintln(&column, i%100+1)
	}
	u := openClinic(t, "doctor")
	u.choose("doctor.time.dist", "Empirical")
	u.paste("doctor.time.values", column.String())
	u.says("50,000 values, from 1 min to 100 min")
	if u.lookFor("doctor.time.values") != nil {
		t.Error("the list is still in an entry")
	}
	clipboard().SetContent("1\n2\n?\n")
	u.tap("doctor.time.values/paste")
	u.says("Value 3:")
	u.says("50,000 values")
}

func TestAProblemThatTypingCausesDoesNotMoveTheEntry(t *testing.T) {
	u := openClinic(t, "triage")
	u.doc.OnChange(func() { u.panel.SetProblems(u.doc.Model().Check()) })
	position := fyne.CurrentApp().Driver().AbsolutePositionForObject
	before := position(u.lookFor("triage.time.min"))
	e := u.typeIn("triage.time.min", "20")
	u.says("above its max")
	if now := position(e); now != before {
		t.Errorf("the entry moved from %v to %v", before, now)
	}
}
