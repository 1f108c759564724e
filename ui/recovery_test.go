//go:build cgo || ci

package ui

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/persist"
	"sluice/ui/internal/form"
	"sluice/ui/internal/uitest"
)

// desk is a user's computer, on which windows come and go.
type desk struct {
	t        *testing.T
	settings string
}

func newDesk(t *testing.T) desk {
	d := desk{t, t.TempDir()}
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, d.settings)
	}
	return d
}

// start opens a window that autosaves, as no other rig does.
func (d desk) start(path string) *rig {
	r := newRig(d.t)
	r.start(path)
	d.t.Cleanup(r.recovery.Close)
	r.settle()
	return r
}

// abandon ends a window that has an untitled bank, as SIGTERM would.
func (d desk) abandon(name string) {
	r := d.start("")
	if r.Shows("Restore your unsaved work?") {
		r.Click("Decide later")
	}
	r.project.Begin(uitest.Bank(d.t))
	r.doc.Edit("Rename", func(m *model.Model) { m.Name = name })
	r.recovery.Close()
}

func (r *rig) press(key fyne.KeyName) { form.TopDialog(r.On).TypedKey(&fyne.KeyEvent{Name: key}) }

func (r *rig) expectNoSheet() {
	r.TB.Helper()
	if form.TopDialog(r.On) != nil {
		r.TB.Fatalf("a sheet says %q", r.Texts())
	}
}

func (r *rig) tellers() int { return r.doc.Model().Node("tellers").Capacity.Count }

// savedBank is a project file with a version for each number of tellers.
func savedBank(t *testing.T, tellers ...string) string {
	path, file := filepath.Join(t.TempDir(), "bank.sluice"), &persist.Project{}
	for _, count := range tellers {
		file.Model = uitest.With(t, uitest.Bank(t), "tellers.capacity", count)
		must(t, persist.Save(path, file))
	}
	return path
}

func TestUnsavedEditsComeBackWithTheirFile(t *testing.T) {
	d, path := newDesk(t), savedBank(t, "2")
	first := d.start(path)
	first.set("tellers.capacity", "3")
	first.recovery.Close()

	r := d.start(path)
	r.Expect("Restore your unsaved work?", path)
	r.press(fyne.KeyReturn)
	r.settle()
	if r.expectNoSheet(); r.tellers() != 3 || !r.project.Unsaved() || tellersIn(t, path) != 2 {
		t.Fatalf("%d tellers, unsaved %v, and %d in the file", r.tellers(), r.project.Unsaved(), tellersIn(t, path))
	}
	r.menu("Save")
	if r.settle(); tellersIn(t, path) != 3 || len(r.project.Versions()) != 2 {
		t.Errorf("saved %d tellers, with %d versions", tellersIn(t, path), len(r.project.Versions()))
	}
	r.recovery.Close()
	d.start("").expectNoSheet()
}

func TestWorkThatWasGivenUpIsNotOffered(t *testing.T) {
	d, path := newDesk(t), savedBank(t, "2")
	for _, leave := range []string{"Quit", "New"} {
		r := d.start(path)
		r.expectNoSheet()
		r.set("tellers.capacity", "3")
		r.menu(leave)
		r.Click("Don't save")
		r.recovery.Close()
	}
	r := d.start("")
	r.expectNoSheet()
	r.menu("Recover unsaved work…")
	r.Expect("nothing to recover")
}

func TestEachOfSeveralIsRestoredDiscardedOrLeft(t *testing.T) {
	d, path := newDesk(t), savedBank(t, "5")
	for _, name := range []string{"North", "South", "West"} {
		d.abandon(name)
	}
	r := d.start(path)
	r.Click("South")
	r.Click("Discard")
	r.press(fyne.KeyEscape)
	r.Click("South")
	r.Click("Discard")
	r.Click("Discard")
	r.Expect("North", "West", "never saved")
	r.press(fyne.KeyEscape)
	if r.settle(); r.project.Path() != path {
		t.Fatal("the file that was asked for did not open")
	}

	r.set("tellers.capacity", "6")
	r.menu("Recover unsaved work…")
	r.press(fyne.KeyDown)
	r.Click("Restore")
	r.Expect("Save the changes to Bank?")
	r.Click("Save")
	if r.settle(); r.project.Name() != "North" || r.project.Path() != "" || tellersIn(t, path) != 6 {
		t.Fatalf("the window has %s, of the file %q", r.project.Name(), r.project.Path())
	}
	r.recovery.Close() // with North still unsaved
	r = d.start("")
	if r.Expect("North", "West"); r.Shows("South") || r.Shows("Bank") {
		t.Errorf("offered %q", r.Texts())
	}
}

func TestASalvagedModelComesBackWithoutItsDamagedFile(t *testing.T) {
	d, path := newDesk(t), savedBank(t, "2", "3")
	damaged, err := os.ReadFile(path)
	must(t, err)
	clear(damaged[:2048])
	must(t, os.WriteFile(path, damaged, 0o644))
	r := d.start(path)
	r.await("is damaged")
	r.Click("Open what is whole")
	r.recovery.Close()

	r = d.start("")
	r.Click("Restore")
	if r.tellers() != 3 || r.project.Path() != "" || len(r.project.Versions()) != 2 {
		t.Errorf("%d tellers, %d versions, and the file %q", r.tellers(), len(r.project.Versions()), r.project.Path())
	}
}

func TestASecondWindowIsToldAndDoesNotOverwriteUnasked(t *testing.T) {
	d, path := newDesk(t), savedBank(t, "2")
	first := d.start(path)
	first.expectNoSheet()
	second := d.start("")
	// The first window makes itself known with its next autosave.
	for limit := time.Now().Add(time.Minute); !second.Shows("open in another window"); time.Sleep(100 * time.Millisecond) {
		second.clerk.Open(path)
		if second.settle(); time.Now().After(limit) {
			t.Fatal("the second window is never told")
		}
	}
	second.Click("Continue")
	first.set("tellers.capacity", "3")
	first.menu("Save")
	first.settle()
	second.set("tellers.capacity", "4")
	second.menu("Save")
	if second.await("The file has changed"); tellersIn(t, path) != 3 {
		t.Error("the first window's save is lost")
	}
}

func TestTheWindowWorksWithoutAutosave(t *testing.T) {
	d, path := newDesk(t), savedBank(t, "2")
	must(t, os.Remove(d.settings))
	must(t, os.WriteFile(d.settings, nil, 0o644))
	r := d.start(path)
	r.press(fyne.KeyReturn) // meant for a field
	r.Expect("Autosave is not working")
	r.Click("Close")
	r.set("tellers.capacity", "3")
	r.expectNoSheet()
	r.menu("Quit")
	r.Click("Save")
	if r.settle(); !r.closed || tellersIn(t, path) != 3 {
		t.Errorf("closed %v", r.closed)
	}
}
