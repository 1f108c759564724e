//go:build cgo || ci

package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/charts"
	"sluice/ui/internal/look"
	"sluice/ui/internal/uitest"
)

const bankAdvice = "One more at Tellers: the time in system falls by"

// placeOf is where a text stands in the panel of results.
func (r *rig) placeOf(words string) fyne.Position {
	for _, o := range test.LaidOutObjects(r.results.Content) {
		if text, ok := o.(*look.Text); ok && text.Text == words {
			return fyne.CurrentApp().Driver().AbsolutePositionForObject(o)
		}
	}
	r.TB.Fatalf("%q is not among the results", words)
	return fyne.Position{}
}

func TestAdviceFollowsTheFiguresAndMovesNothing(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.adviser.Close() // so that the page is seen without advice, however slow its drawing
	whole := r.runs.State()
	for _, h := range charts.Highlights(whole.Source, whole.Result) {
		r.await(h.Value) // The page may still show the figures of a few replications.
	}
	r.Expect("Trying changes")
	before := r.placeOf("Throughput")
	r.adviser.Choose("system.time_in_system")
	r.await(bankAdvice)
	if after := r.placeOf("Throughput"); after != before {
		t.Errorf("the advice moved the figures from %v to %v", before, after)
	}
	r.Click("More advice")
	r.Expect("10% faster at Tellers")

	r.set("tellers.time.mean", "3")
	if r.Shows(bankAdvice) || r.adviser.State().Working {
		t.Error("the advice outlives an edit")
	}
	r.await(bankAdvice)
}

func TestAdviceIsTriedOrKeptInOneStep(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.await(bankAdvice)
	original := r.doc.Model()
	r.Click("Keep as a scenario")
	r.Click("Keep as a scenario")
	if kept := r.doc.Model().Scenarios; len(kept) != 1 || kept[0].Label != "One more at Tellers" || string(kept[0].Set["tellers.capacity"]) != `"+=1"` {
		t.Fatalf("the scenarios are %v", kept)
	}
	r.doc.Undo()
	r.Click("Try it")
	if got := r.doc.Model().Node("tellers").Places().Count; got != 3 {
		t.Errorf("there are %d tellers", got)
	}
	if r.doc.Undo(); r.doc.Model() != original {
		t.Error("one Undo does not take it back")
	}
}

func TestAdviceOnAnotherFigure(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.await(bankAdvice)
	r.Pick("Improve another figure", "Wait at", "Wait in Line")
	r.await("One more at Tellers: the wait in Line falls by")
}
