//go:build cgo || ci

package ui

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"sluice/persist"
	"sluice/ui/internal/uitest"
)

// saved returns a window whose bank is saved in a new folder.
func saved(t *testing.T, name string) (*rig, string) {
	r, path := rigOf(t, uitest.Bank(t)), filepath.Join(t.TempDir(), name)
	r.menu("Save")
	r.Enter(path)
	r.settle()
	return r, path
}

func tellersIn(t *testing.T, path string) int {
	file, err := persist.Open(path)
	must(t, err)
	return file.Model.Node("tellers").Capacity.Count
}

func TestReopeningShowsTheSavedResultsWithoutARun(t *testing.T) {
	first, path := saved(t, "Bänk 1.sluice")
	r := newRig(t)
	r.menu("Open…")
	r.Enter(path)
	r.main.Until(func() bool { return !r.project.Busy() })
	if s := r.runs.State(); s.Running || !s.Current || r.project.Unsaved() {
		t.Fatalf("running %v, current %v, unsaved %v", s.Running, s.Current, r.project.Unsaved())
	}
	uitest.ExpectFiguresOf(t, first.doc.Model(), r.runs.State().Result)
	r.awaitHeadline()
	r.menu(path) // it is among the recent projects
}

func TestStaleResultsAreStillStaleWhenReopened(t *testing.T) {
	r, path := saved(t, "bank.sluice")
	r.Click("Live results")
	r.set("tellers.capacity", "3")
	r.menu("Save")
	r.settle()
	r.menu("New")
	r.menu(path)
	r.await("out of date")
}

func TestUnsavedWorkIsNotDroppedUnasked(t *testing.T) {
	r, path := saved(t, "bank.sluice")
	r.set("tellers.capacity", "3")
	for _, leave := range []string{"New", "Bank branch", path, "Quit"} {
		r.menu(leave)
		r.Expect("Save the changes to Bank?")
		r.Click("Cancel")
	}
	if r.doc.Undo(); r.project.Unsaved() {
		t.Error("undoing back to the saved model leaves it unsaved")
	}
	r.doc.Redo()
	r.menu("Quit")
	r.Click("Save")
	if r.settle(); !r.closed || tellersIn(t, path) != 3 {
		t.Errorf("closed %v, with %d tellers saved", r.closed, tellersIn(t, path))
	}
}

func TestOnlyNewResultsOfARunAreUnsaved(t *testing.T) {
	r, _ := saved(t, "bank.sluice")
	r.menu("Run")
	if r.settle(); r.project.Unsaved() {
		t.Error("the same figures again count as unsaved")
	}
	r.Click("Live results")
	r.set("tellers.capacity", "3")
	r.menu("Save")
	r.menu("Run")
	if r.settle(); !r.project.Unsaved() {
		t.Error("new figures count as saved")
	}
}

func TestAFailedSaveLeavesTheWorkUnsaved(t *testing.T) {
	r, path := saved(t, "bank.sluice")
	r.set("tellers.capacity", "3")
	must(t, os.RemoveAll(filepath.Dir(path)))
	r.menu("Quit")
	r.Click("Save")
	r.await("Your work is not saved")
	if r.closed || !strings.Contains(r.window.Title(), "unsaved") {
		t.Fatalf("closed %v, titled %q", r.closed, r.window.Title())
	}
	elsewhere := filepath.Join(t.TempDir(), "rescued.sluice")
	r.Click("Save as")
	r.Enter(elsewhere)
	if r.settle(); !r.closed || tellersIn(t, elsewhere) != 3 {
		t.Errorf("closed %v", r.closed)
	}
}

func TestAnEditDuringASaveStaysUnsaved(t *testing.T) {
	r, path := saved(t, "bank.sluice")
	r.menu("Save")
	r.set("tellers.capacity", "3")
	if r.settle(); !r.project.Unsaved() {
		t.Fatal("the edit counts as saved")
	}
	r.menu("Save")
	r.set("tellers.capacity", "4")
	r.menu("Save")
	if r.settle(); r.project.Unsaved() || tellersIn(t, path) != 4 {
		t.Errorf("after two saves in a row: unsaved %v, %d tellers", r.project.Unsaved(), tellersIn(t, path))
	}
}

func TestAFileChangedMeanwhileIsNotOverwrittenUnasked(t *testing.T) {
	r, path := saved(t, "bank.json")
	must(t, persist.Save(path, &persist.Project{Model: uitest.With(t, uitest.Bank(t), "tellers.capacity", "9")}))
	r.menu("Save")
	r.await("The file has changed")
	if tellersIn(t, path) != 9 {
		t.Fatal("their change is lost")
	}
	r.Click("Save over it")
	if r.settle(); tellersIn(t, path) != 2 {
		t.Error("it was not saved over")
	}
}

func TestABadFileGetsAMessageAndTheModelStays(t *testing.T) {
	r, path := saved(t, "bank.sluice")
	whole, err := os.ReadFile(path)
	must(t, err)
	before := r.doc.Model()
	for name, content := range map[string]string{"cut.sluice": string(whole[:len(whole)/4]), "text.sluice": "hello", "bad.json": `{"nodez": []}`} {
		bad := filepath.Join(t.TempDir(), name)
		must(t, os.WriteFile(bad, []byte(content), 0o644))
		r.clerk.Open(bad)
		r.await(name)
		r.Click("C") // Close or Cancel
		if r.doc.Model() != before || r.project.Path() != path {
			t.Errorf("%s displaced the project", name)
		}
	}
}

func TestNoDisplayPointsToTheCommandLine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this system always has a display")
	}
	t.Setenv("DISPLAY", "")
	if err := Run(""); err == nil || !strings.Contains(err.Error(), "sluice run") {
		t.Errorf("got %v", err)
	}
}
