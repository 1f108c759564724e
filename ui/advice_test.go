//go:build cgo || ci

package ui

import (
	"context"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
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
	r.adviser.Choose(result.Aim{Figure: "system.time_in_system"})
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

func TestAdviceOnEqualLanesIsGivenOnceAndTriedOnOne(t *testing.T) {
	m := uitest.With(t, uitest.Bank(t), "tellers.capacity", "1")
	twin := *m.Node("tellers")
	twin.ID, twin.Label = "twin", "Twin"
	m.Nodes, m.Links = append(m.Nodes, twin), append(m.Links, model.Link{From: "line", To: "twin"}, model.Link{From: "twin", To: "out"})
	r := rigOf(t, m)
	r.await("or a lane like it: the time in system falls")
	r.await("Tellers and Twin together are the bottleneck")
	r.Click("Try it")
	if now := r.doc.Model(); now.Node("tellers").Places().Count+now.Node("twin").Places().Count != 3 {
		t.Errorf("the lanes have %v and %v", now.Node("tellers").Places(), now.Node("twin").Places())
	}
}

func TestAdviceOnADeadlockIsAboutThoseWhomItStrands(t *testing.T) {
	r := rigOf(t, uitest.With(t, uitest.With(t, uitest.Ring(t), "oven.to.out.weight", "1"), "run.length", "100"))
	r.set("run.replications", "20")
	r.await("fewer go unserved every 100 min")
	r.Expect("Deadlock among")
	r.Click("Try it")
	if r.settle(); r.Shows("Deadlock among") {
		t.Error("the advice leaves the deadlock")
	}
}

func TestTheHeadlineGivesWayToTheTrialsUntilTheNextEdit(t *testing.T) {
	m := uitest.Bank(t)
	m.Resources = []model.Resource{{ID: "keys", Label: "Keys", Units: model.Capacity{Count: 2}}}
	m.Node("tellers").Needs = []model.Need{{Resource: "keys", Units: 1}}
	r := newRig(t)
	// Hardly any model has the wrong bottleneck, so the trials' finding is planted.
	r.adviser.Advise = func(context.Context, *model.Model, result.Aim, study.Options) (*result.Advice, error) {
		return &result.Advice{Figure: "system.time_in_system", Bottleneck: "keys"}, nil
	}
	r.project.Begin(m)
	r.await("The bottleneck is Keys")
	if own := r.runs.State().Result.Bottleneck; own != "tellers" {
		t.Errorf("the run's own bottleneck is %q", own)
	}
	r.adviser.Advise = study.Advise
	r.set("keys.units", "5")
	r.await("The bottleneck is Tellers")
}
