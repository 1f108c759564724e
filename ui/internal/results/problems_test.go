package results

import (
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/modeltest"
	"sluice/internal/warning"
	"sluice/ui/internal/state"
	"sluice/ui/internal/uitest"
)

// twoDesks has a second desk with 130% of the work that it can do, unless some give up before the first.
func twoDesks(patience float64) *model.Model {
	m := modeltest.Line(1, 1000,
		model.Node{ID: "first", Kind: model.Queue, Patience: &model.Time{Value: patience}},
		model.Node{ID: "a", Kind: model.Process, Time: modeltest.Exponential(0.9)},
		model.Node{ID: "second", Kind: model.Queue},
		model.Node{ID: "b", Kind: model.Process, Time: modeltest.Exponential(1.3)})
	m.Links, m.Run.Replications = append(m.Links, model.Link{From: "first", To: "out", Role: model.Renege}), 10
	return m
}

func beforeAndAfter(t *testing.T, m *model.Model) (before, after state.Run) {
	loop := uitest.NewLoop(t)
	runner := state.NewRunner(loop.Post, true)
	t.Cleanup(runner.Close)
	runner.Load(m, nil, nil)
	before = runner.State()
	loop.Until(func() bool { return !runner.State().Running })
	return before, runner.State()
}

func TestForecastOfGrowthGivesWayToTheRun(t *testing.T) {
	before, after := beforeAndAfter(t, twoDesks(0.1))
	if len(before.Problems) != 1 || len(after.Problems) != 0 || len(warningTexts(after)) != 0 {
		t.Errorf("before the run: %v; after it: %v and %q", before.Problems, after.Problems, warningTexts(after))
	}
}

func TestLineThatGrewHasOneProblemAndLeadsTheBanner(t *testing.T) {
	_, s := beforeAndAfter(t, twoDesks(1000))
	if len(s.Problems) != 1 || s.Problems[0].Nodes[0] != "second" {
		t.Errorf("the problems are %+v", s.Problems)
	}
	if all := strings.Join(warningTexts(s), "\n"); !strings.HasPrefix(all, "The line in second is still growing") || strings.Count(all, "grows for") != 1 {
		t.Errorf("the warnings are %s", all)
	}
}

func TestForecastOfANightInLineGivesWayToTheRunOrLeadsTheBanner(t *testing.T) {
	m := modeltest.Line(1, 480, model.Node{ID: "line", Kind: model.Queue}, model.Node{ID: "desk", Kind: model.Process, Time: &model.Time{Value: 5}})
	m = uitest.With(t, uitest.With(t, m, "run.drain", "true"), "desk.capacity", `{"steps":[{"at":0,"value":1},{"at":480,"value":0}],"repeat":1440}`)
	m.Nodes[0].Every, m.Nodes[0].Times = nil, []float64{10, 470}
	if before, after := beforeAndAfter(t, m); len(before.Problems) != 1 || len(after.Problems)+len(warningTexts(after)) != 0 {
		t.Errorf("with nobody in line at closing: before the run, %v; after it, %q", before.Problems, warningTexts(after))
	}
	m = m.Clone()
	m.Nodes[0].Times = []float64{478, 479}
	_, s := beforeAndAfter(t, m)
	warning.Add(s.Warned, result.Warning{Sort: result.WarnImprecise, Text: "Too few replications."})
	if all := warningTexts(s); len(all) != 2 || !strings.Contains(all[0], "waits overnight") {
		t.Errorf("the warnings are %q", all)
	}
}

func TestStoredResultWithOnlyWordsIsNotRepeated(t *testing.T) {
	m := twoDesks(1000)
	stored := &result.Result{
		Deadlocks: []result.Deadlock{{}},
		Warnings:  []string{m.Check()[0].String(), "A deadlock closed in 1 of 10 replications.", "Many are unfinished."},
	}
	if found := foundByRun(state.Run{Model: m, Problems: m.Check(), Result: stored, Warned: stored}); len(found) != 1 || found[0].Text != "Many are unfinished." {
		t.Errorf("got %+v", found)
	}
}

func warningTexts(s state.Run) (texts []string) {
	for _, c := range warningsOf(s) {
		texts = append(texts, c.text)
	}
	return texts
}
