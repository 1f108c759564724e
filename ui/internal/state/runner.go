package state

import (
	"context"
	"errors"
	"time"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
	"sluice/ui/internal/background"
)

// Grace is how long a run may take before it shows progress and marks the old
// results stale. Quicker runs would only make those flicker.
const Grace = 150 * time.Millisecond

// patience is how long the old figures stay while a run's first replications are
// in. It spares a quick run's charts the jump to those and back.
const patience = 60 * time.Millisecond

// Runner is told of every edit. It checks the model and, if the edit changed what
// the model does, runs it again in the background.
type Runner struct {
	Changed Signal

	worker *background.Worker
	state  Run
	// The behaviour of the model, and the newest outcome and the one before it.
	behaviour     string
	shown, before outcome
	ended         *result.Result // of the last run that came to an end
}

// NewRunner returns a runner for an empty model.
func NewRunner(loop background.Loop, live bool) *Runner {
	return &Runner{worker: background.NewWorker(loop), state: Run{Model: model.New(), Live: live}}
}

// State is what the panels show.
func (r *Runner) State() Run {
	s := r.state
	s.Running = r.worker.Busy()
	s.Result, s.Source = r.shown.result, r.shown.model
	if s.Result == nil {
		return s
	}
	if s.Warned = s.Result; s.Running && r.ended != nil {
		s.Warned = r.ended
	}
	s.Edition, s.Current = Edition{r.shown.behaviour, s.Result.Replications}, r.shown.behaviour == r.behaviour
	if s.Current {
		s.Source = s.Model // which has the newest labels
	}
	if s.Current && r.before.result != nil && r.before.result.TimeUnit == s.Result.TimeUnit {
		s.Previous = r.before.result
	}
	if s.ShowsGrowth() {
		s.Problems = shownByRun(s.Model, s.Problems, s.Warned)
	}
	return s
}

// Load starts afresh with another project. Its saved result may be nil, and so
// may the source of that result if it is the same model.
func (r *Runner) Load(m *model.Model, saved *result.Result, source *model.Model) {
	r.behaviour = m.Behaviour()
	r.shown, r.before, r.ended = outcome{result: saved, model: m, worded: m, behaviour: r.behaviour}, outcome{}, saved
	if source != nil {
		r.shown = outcome{result: saved, model: source, worded: source, behaviour: source.Behaviour()}
	}
	r.state = Run{Model: m, Problems: problemsOf(m), Live: r.state.Live}
	r.restart()
}

// Edit follows a change to the model.
func (r *Runner) Edit(m *model.Model) {
	if m == r.state.Model {
		return
	}
	r.state.Model, r.state.Problems = m, problemsOf(m)
	behaviour := m.Behaviour()
	if r.shown.behaviour == behaviour {
		r.shown.model = m
	}
	if behaviour == r.behaviour {
		r.reword()
		r.Changed.Emit()
		return
	}
	r.behaviour = behaviour
	r.restart()
}

// isRenamed reports whether the result shown is of the present model, but for the labels in its warnings.
func (r *Runner) isRenamed() bool { return r.shown.behaviour == r.behaviour && r.shown.misnames() }

// reword runs the model again if its warnings have old labels. No figure changes,
// so it needs no live results, unless it would take a while.
func (r *Runner) reword() {
	r.state.Renamed = r.isRenamed()
	if r.state.Renamed && !r.worker.Busy() && r.state.Runnable() && (r.state.Live || r.shown.quickToRepeat()) {
		r.start(false)
	}
}

// SetLive says whether edits start runs.
func (r *Runner) SetLive(live bool) {
	r.state.Live = live
	if r.worker.Busy() && r.state.Asked {
		r.Changed.Emit()
		return
	}
	r.restart()
}

// Run runs the model because the user asked. It does nothing if it has errors.
func (r *Runner) Run() {
	if r.state.Runnable() {
		r.start(true)
		r.Changed.Emit()
	}
}

// Stop ends the run, and keeps the replications that have finished.
func (r *Runner) Stop() { r.worker.Stop() }

// Close ends the run and hears no more of it.
func (r *Runner) Close() { r.worker.Abandon() }

func (r *Runner) restart() {
	r.worker.Abandon()
	r.state.Failure, r.state.Renamed = nil, r.isRenamed()
	answered := r.shown.behaviour == r.behaviour && r.shown.whole()
	if r.state.Live && r.state.Runnable() && !answered {
		r.start(false) // and still Slow, if the run that it replaces was
	} else {
		r.state.Slow = false
	}
	r.Changed.Emit()
}

func (r *Runner) start(asked bool) {
	r.state.Asked, r.state.Failure = asked, nil
	r.state.Progress = study.Progress{Total: r.state.Model.Run.Replications}
	m := r.state.Model
	var final *result.Result
	r.worker.Start(func(ctx context.Context, report background.Loop) (err error) {
		update := func(change func()) {
			report(func() {
				change()
				r.Changed.Emit()
			})
		}
		slow := time.AfterFunc(Grace, func() { update(func() { r.state.Slow = true }) })
		defer slow.Stop()
		var early *result.Result // This and overdue belong to the main goroutine.
		overdue := false
		showEarly := func() {
			if overdue || r.shown.result == nil {
				r.show(m, early)
			}
		}
		due := time.AfterFunc(patience, func() { update(func() { overdue = true; showEarly() }) })
		defer due.Stop()
		final, err = study.Run(ctx, m, study.Options{
			Progress: func(p study.Progress) { update(func() { r.state.Progress = p }) },
			Partial:  func(partial *result.Result) { update(func() { early = partial; showEarly() }) },
		})
		return err
	}, func(err error) { r.finish(m, final, err) })
}

func (r *Runner) finish(of *model.Model, final *result.Result, err error) {
	r.state.Slow = false
	if err != nil && !errors.Is(err, context.Canceled) {
		r.state.Failure, r.state.FailedAt = Labelled(r.state.Model, err), phrase.FirstNamed(of, err.Error())
	}
	r.show(of, final)
	if r.ended = r.shown.result; err == nil {
		r.reword()
	}
	r.Changed.Emit()
}

// show takes figures of the present model, unless it has better ones already.
func (r *Runner) show(of *model.Model, figures *result.Result) {
	same := r.shown.result != nil && r.shown.behaviour == r.behaviour
	if figures == nil || same && figures.Replications < r.shown.result.Replications {
		return
	}
	if !same && r.shown.result != nil {
		r.before = r.shown
	}
	r.shown = outcome{result: figures, model: r.state.Model, worded: of, behaviour: r.behaviour}
}
