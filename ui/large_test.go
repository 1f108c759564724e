//go:build cgo || ci

package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/assets"
	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/uitest"
)

func exampleCalled(id string) *model.Model {
	all := assets.Examples()
	return all[slices.IndexFunc(all, func(e assets.Example) bool { return e.ID == id })].Model()
}

func (r *rig) search(command, text string) {
	r.menu(command)
	test.Type(r.On.Focused(), text)
	r.On.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func TestFindAndWhereUsed(t *testing.T) {
	m := uitest.Bank(t)
	m.Resources = []model.Resource{{ID: "clerks", Label: "Line clerks", Units: model.Capacity{Count: 2}}}
	m.Node("tellers").Needs = []model.Need{{Resource: "clerks", Units: 1}}
	r := rigOf(t, m)
	for _, step := range []struct {
		command, text string
		want          canvas.Selection
	}{
		{"Find…", "LINE", canvas.Selection{Nodes: []string{"line"}}},
		{"Where is this used…", "tellers", canvas.Selection{Links: []int{2}}},
		{"Find…", "cler lin", canvas.Selection{Resource: "clerks"}},
		{"Where is this used…", "", canvas.Selection{Nodes: []string{"tellers"}}},
	} {
		if r.search(step.command, step.text); !r.doc.Selection().Equal(step.want) {
			t.Fatalf("%s %q selects %+v", step.command, step.text, r.doc.Selection())
		}
	}
	if r.search("Find…", "add note"); len(r.doc.Model().Notes) != 1 {
		t.Error("the command was not given")
	}
	if r.Shows("The worst first") {
		t.Error("a small model's figures can be narrowed")
	}
	r.search("Find…", "zzz")
	r.Expect("Nothing has that name")
}

func TestALargeModelsFiguresNarrowToAGroup(t *testing.T) {
	m := exampleCalled("bicycle-plant")
	m.Run.Replications, m.Run.Warmup, m.Run.Length = 1, 0, new(200.0)
	r := rigOf(t, m)
	r.menu("Figures")
	r.await("Show the other")
	r.Pick("the whole model", "Order office")
	r.main.Until(func() bool { return !r.Shows("Show the other") })
	r.Expect("Order office")
}

// The time is from an edit in the whole window until it has figures of the edited model.
func BenchmarkEditToFirstFiguresInThePlant(b *testing.B) {
	r := rigOf(b, exampleCalled("bicycle-plant"))
	r.doc.Select(canvas.Selection{Nodes: []string{"curing_oven"}})
	best := time.Hour
	for b.Loop() {
		began := time.Now()
		r.doc.Edit("Slow the oven", func(m *model.Model) { m.Node("curing_oven").Time.Value += 0.001 })
		r.main.Until(func() bool { return r.runs.State().Current })
		best = min(best, time.Since(began))
	}
	b.ReportMetric(best.Seconds()*1000, "best-ms")
}

func TestAWorkbookOpensUntitled(t *testing.T) {
	r, path := rigOf(t, uitest.Bank(t)), filepath.Join(t.TempDir(), "bank.xlsx")
	exported := r.doc.Model()
	r.menu("Model as Excel workbook…")
	r.Enter(path)
	r.main.Until(func() bool { _, err := os.Stat(path); return err == nil })
	r.clerk.Open(path)
	if r.settle(); r.doc.Model() == exported || r.doc.Model().Behaviour() != exported.Behaviour() || r.project.Path() != "" {
		t.Errorf("the model differs, or would be saved to %q", r.project.Path())
	}
}
