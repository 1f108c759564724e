//go:build cgo || ci

package ui

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"testing"

	"sluice/engine/model"
	"sluice/internal/table"
	"sluice/ui/internal/files"
	"sluice/ui/internal/uitest"
)

// faulty is a window with a model, which must still be there when the test ends.
// Any worker that reports its progress panics.
func faulty(t *testing.T, m *model.Model) *rig {
	r := newRigWith(t, func() {
		if bytes.Contains(debug.Stack(), []byte("(*crew).work")) {
			panic("no such row")
		}
	})
	r.settings.SetLive(false)
	r.project.Begin(m)
	before, logged := r.doc.Model(), log.Writer()
	log.SetOutput(io.Discard)
	t.Cleanup(func() {
		if log.SetOutput(logged); r.closed || r.doc.Model() != before {
			t.Error("the window or the model is gone")
		}
	})
	return r
}

func TestAPanicInARunIsReported(t *testing.T) {
	r := faulty(t, uitest.Bank(t))
	r.menu("Run")
	r.await("no such row")
	r.Expect("The run failed")
}

func TestAPanicInAStudyIsReported(t *testing.T) {
	r := faulty(t, uitest.With(t, uitest.Bank(t), "run.length", "100000000")) // a quick study reports no progress
	r.menu("Check how far to trust")
	r.Click("Warm-up")
	r.Click("Suggest a warm-up")
	r.await("no such row")
	r.Expect("The study did not run")
}

func TestAPanicInShowingAnAnswerIsToldOnce(t *testing.T) {
	r := faulty(t, uitest.Bank(t))
	for range 3 {
		r.loop(func() { panic("no such row") })
	}
	r.main.Drain()
	r.Expect("Something cannot be shown", "no such row")
	r.Click("Close")
	r.expectNoSheet()
}

func TestAPanicInPaintingTheDiagramIsTold(t *testing.T) {
	r := faulty(t, uitest.Bank(t))
	r.stage.View.OnFault(io.ErrUnexpectedEOF)
	r.await("Something cannot be shown")
}

func TestAPanicInAnExportLeavesTheOldFile(t *testing.T) {
	r, folder := faulty(t, uitest.Bank(t)), t.TempDir()
	path := filepath.Join(folder, "sweep.csv")
	must(t, os.WriteFile(path, []byte("old"), 0o644))
	r.export.Study(files.Study{Sheets: func() table.Study { panic("no such row") }})
	r.Enter(path)
	r.Click("Replace")
	r.await("sweep.csv was not written")
	r.Expect("no such row")
	left, _ := os.ReadDir(folder)
	if text, _ := os.ReadFile(path); string(text) != "old" || len(left) != 1 {
		t.Errorf("the file holds %.20q, among %v", text, left)
	}
}
