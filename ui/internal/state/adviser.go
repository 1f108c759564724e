package state

import (
	"context"
	"runtime"
	"slices"
	"time"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/describe"
	"sluice/ui/internal/background"
)

const (
	// adviceDelay spares the computer while edits follow one another.
	adviceDelay = 250 * time.Millisecond
	// mostUnasked is the most events in a run whose advice, which takes up to 20
	// times as long, is sought without being asked for.
	mostUnasked = 10_000_000
)

// Adviser follows a runner. Once the model's figures are whole it tries changes
// in the background, and an edit stops that.
type Adviser struct {
	Changed Signal
	Advise  func(context.Context, *model.Model, result.Aim, study.Options) (*result.Advice, error) // [study.Advise], unless replaced

	runs   *Runner
	worker *background.Worker
	state  Advice
	// The last run whose bottleneck the trials spoke against, and that run as revised.
	overruled Edition
	revised   *result.Result
}

// Advice is the adviser's news at one moment.
type Advice struct {
	Aim     result.Aim     // the user's choice; zero for the usual one
	Found   *result.Advice // about the model as it is, or nil
	Working bool
	Offered bool // it would take long, so it waits to be asked for
	Failure error

	edition Edition // of the run that it follows; zero while there is none
}

// NewAdviser returns an adviser for a runner.
func NewAdviser(loop background.Loop, runs *Runner) *Adviser {
	a := &Adviser{Advise: study.Advise, runs: runs, worker: background.NewWorker(loop)}
	runs.Changed.Listen(func() {
		if wholeEdition(runs.State()) != a.state.edition {
			a.restart()
		}
	})
	return a
}

func wholeEdition(s Run) Edition {
	if !s.Current || s.Partial() || !s.Runnable() {
		return Edition{}
	}
	return s.Edition
}

// State is what the panels show.
func (a *Adviser) State() Advice {
	s := a.state
	s.Working = a.worker.Busy()
	return s
}

// Run is the runner's state, with the bottleneck that the trials found.
func (a *Adviser) Run() Run {
	s := a.runs.State()
	if a.revised != nil && s.Edition == a.overruled {
		s.Result = a.revised
	}
	return s
}

// Choose says what to improve; the zero aim is the usual one.
func (a *Adviser) Choose(aim result.Aim) {
	if aim != a.state.Aim {
		a.state.Aim = aim
		a.restart()
	}
}

// Start seeks the advice that is Offered.
func (a *Adviser) Start() {
	if a.state.Offered {
		a.start()
		a.Changed.Emit()
	}
}

// Close ends the work and hears no more of it.
func (a *Adviser) Close() { a.worker.Abandon() }

func (a *Adviser) restart() {
	a.worker.Abandon()
	run := a.runs.State()
	a.state = Advice{Aim: a.state.Aim, edition: wholeEdition(run)}
	if a.state.edition != (Edition{}) {
		if a.state.Aim.Figure != "" && !slices.Contains(study.FigurePaths(run.Model), a.state.Aim.Figure) {
			a.state.Aim = result.Aim{}
		}
		if a.state.Offered = run.Result.Events > mostUnasked; !a.state.Offered {
			a.start()
		}
	}
	a.Changed.Emit()
}

func (a *Adviser) start() {
	a.state.Offered = false
	run, aim, advise := a.runs.State(), a.state.Aim, a.Advise
	var found *result.Advice
	a.worker.Start(func(ctx context.Context, _ background.Loop) (err error) {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(adviceDelay):
		}
		found, err = advise(ctx, run.Model, aim, study.Options{Workers: max(1, runtime.GOMAXPROCS(0)-1)})
		return err
	}, func(err error) {
		describe.StartFrom(run.Result, found)
		a.state.Found, a.state.Failure = found, err
		if revised := describe.Revised(run.Result, found); revised != run.Result {
			a.overruled, a.revised = run.Edition, revised
		}
		a.Changed.Emit()
	})
}

// For gives the advice for a report of a run, whose result is r. It seeks any
// that is still to come unasked, so it belongs in the background. It may be nil.
func (s Advice) For(ctx context.Context, run Run, r *result.Result) *result.Advice {
	switch {
	case s.Found != nil && s.edition == wholeEdition(run):
		return s.Found
	case r.Events > mostUnasked:
		return nil
	case !slices.Contains(study.FigurePaths(run.Model), s.Aim.Figure):
		s.Aim = result.Aim{}
	}
	found, _ := study.Advise(ctx, run.Model, s.Aim, study.Options{}) // The report is worth having without.
	describe.StartFrom(r, found)
	return found
}
