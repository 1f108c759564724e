package state_test

import (
	"strings"
	"testing"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/ui/internal/state"
	"sluice/ui/internal/uitest"
)

type runnerRig struct {
	*state.Runner
	loop *uitest.Loop
}

func beginRunning(tb testing.TB, m *model.Model, live bool) runnerRig {
	loop := uitest.NewLoop(tb)
	r := runnerRig{state.NewRunner(loop.Post, live), loop}
	tb.Cleanup(r.Close)
	r.Load(m, nil, nil)
	return r
}

func (r runnerRig) until(holds func(state.Run) bool) state.Run {
	r.loop.Until(func() bool { return holds(r.State()) })
	return r.State()
}

func (r runnerRig) settle() state.Run { return r.until(func(s state.Run) bool { return !s.Running }) }

func TestLiveResultsAreThoseOfTheLastEdit(t *testing.T) {
	bank := uitest.Bank(t)
	r := beginRunning(t, bank, true)
	first := r.settle().Result
	for _, servers := range []string{"5", "4", "3"} {
		r.Edit(uitest.With(t, bank, "tellers.capacity", servers))
	}
	if s := r.State(); s.Current || s.Stale() || s.Result != first {
		t.Errorf("just after an edit the old figures must stay unmarked: current %v, stale %v", s.Current, s.Stale())
	}
	s := r.settle()
	uitest.ExpectFiguresOf(t, s.Model, s.Result)
	if s.Previous != first || !s.Current || s.Partial() {
		t.Errorf("previous is the first: %v, current %v, partial %v", s.Previous == first, s.Current, s.Partial())
	}
}

func TestMovingAndRenamingRerunNothing(t *testing.T) {
	bank := uitest.Bank(t)
	r := beginRunning(t, bank, true)
	first := r.settle().Result
	renamed := uitest.With(t, uitest.With(t, bank, "line.x", "300"), "line.label", "Lobby")
	r.Edit(renamed)
	if s := r.State(); s.Running || s.Result != first || !s.Current || s.Source != renamed {
		t.Errorf("running %v, same result %v, current %v", s.Running, s.Result == first, s.Current)
	}
}

func TestWarningsFollowANewLabel(t *testing.T) {
	overloaded := uitest.With(t, uitest.Bank(t), "tellers.time", "60")
	for _, c := range []struct{ live, afterTheRun bool }{{true, true}, {true, false}, {false, true}} {
		r := beginRunning(t, overloaded, c.live)
		if r.Run(); c.afterTheRun {
			r.settle()
		}
		r.Edit(uitest.With(t, overloaded, "tellers.label", "Counter"))
		if s := r.State(); s.Stale() {
			t.Error("the figures are marked as out of date")
		}
		if said := strings.Join(r.settle().Result.Warnings, " "); !strings.Contains(said, "Counter") || strings.Contains(said, "Tellers") {
			t.Errorf("the warnings are %q", said)
		}
	}
}

func TestWithLiveOffResultsGoStale(t *testing.T) {
	bank := uitest.Bank(t)
	r := beginRunning(t, bank, false)
	if r.State().Running {
		t.Fatal("it runs unasked")
	}
	r.Run()
	r.settle()
	more := uitest.With(t, bank, "tellers.capacity", "3")
	r.Edit(more)
	if s := r.State(); !s.Stale() || s.Running || s.Source != bank {
		t.Errorf("after an edit: stale %v, running %v", s.Stale(), s.Running)
	}
	if r.Edit(bank); r.State().Stale() {
		t.Error("undoing the edit left the results stale")
	}
	r.Edit(more)
	r.SetLive(true)
	uitest.ExpectFiguresOf(t, more, r.settle().Result)
}

func TestAnInvalidModelKeepsTheOldFiguresAsStale(t *testing.T) {
	bank := uitest.Bank(t)
	r := beginRunning(t, bank, true)
	r.settle()
	broken := bank.Clone()
	broken.Links = broken.Links[:3]
	r.Edit(broken)
	r.Run()
	if s := r.State(); s.Runnable() || s.Running || !s.Stale() || len(s.Problems) == 0 {
		t.Errorf("runnable %v, running %v, stale %v, problems %v", s.Runnable(), s.Running, s.Stale(), s.Problems)
	}
}

func TestAHeavyRunShowsProgressAndCanBeStopped(t *testing.T) {
	r := beginRunning(t, uitest.Endless(t), true)
	r.until(func(s state.Run) bool { return s.Slow && s.Result != nil && s.Progress.Fraction > 0 })
	r.Stop()
	if s := r.settle(); !s.Partial() || !s.Current || s.Slow || s.Failure != nil {
		t.Errorf("partial %v, current %v, slow %v, failure %v", s.Partial(), s.Current, s.Slow, s.Failure)
	}
}

func TestAFailedRunIsReported(t *testing.T) {
	flood := uitest.With(t, uitest.With(t, uitest.Bank(t), "people.group", "900000000"), "run.replications", "1")
	if s := beginRunning(t, flood, true).settle(); s.Failure == nil || s.Result != nil {
		t.Errorf("failure %v, result %v", s.Failure, s.Result)
	}
}

func TestSavedResultsAreNotRunAgain(t *testing.T) {
	bank := uitest.Bank(t)
	r := beginRunning(t, bank, true)
	saved := r.settle().Result
	if r.Load(bank, saved, nil); r.State().Running || !r.State().Current {
		t.Error("whole saved results were not taken as they are")
	}
	if r.Load(uitest.With(t, bank, "run.seed", "2"), saved, bank); !r.State().Running || r.State().Current {
		t.Error("saved results of another model were taken as current")
	}
}

func TestNoChangeIsShownAcrossTimeUnits(t *testing.T) {
	r := beginRunning(t, uitest.Bank(t), true)
	inHours := r.settle().Model.Clone()
	inHours.ConvertUnit(model.Hour)
	r.Edit(inHours)
	if r.settle().Previous != nil {
		t.Error("minutes would be compared with hours")
	}
}

// The time is from an edit until figures of the edited model are ready to show.
func BenchmarkEditToFirstFigures(b *testing.B) {
	for _, example := range assets.Examples() {
		b.Run(example.ID, func(b *testing.B) {
			m := example.Model()
			r := beginRunning(b, m, true)
			for b.Loop() {
				m = m.Clone()
				m.Run.Seed++
				r.Edit(m)
				r.until(func(s state.Run) bool { return s.Current })
			}
		})
	}
}

func TestWarningsStayUntilARunEnds(t *testing.T) {
	bank := uitest.Bank(t)
	r := beginRunning(t, bank, true)
	first := r.settle().Result
	r.Edit(uitest.Endless(t))
	if s := r.until(func(s state.Run) bool { return s.Current }); s.Warned != first {
		t.Error("with the first figures of a run, the warnings are not the old ones")
	}
	r.until(func(s state.Run) bool { return s.Slow })
	r.Stop()
	if s := r.settle(); s.Warned != s.Result {
		t.Error("a run that has ended lacks its own warnings")
	}
}
