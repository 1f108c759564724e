package studies

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"time"

	"sluice/engine/model"
	"sluice/engine/study"
	"sluice/internal/notation"
	"sluice/internal/words"
	"sluice/ui/internal/background"
	"sluice/ui/internal/state"
)

// A job is one page's work in the background.
type job struct {
	*Panel
	worker   *background.Worker
	progress study.Progress
	slow     bool  // it has lasted long enough to show its progress
	stopped  bool  // the last one did not reach its end
	failure  error // why the last one gave nothing
}

func (p *Panel) newJob() *job {
	j := &job{Panel: p, worker: background.NewWorker(p.window.Loop)}
	p.jobs = append(p.jobs, j)
	return j
}

// launch runs a study, and hands keep as much of it as was finished.
func launch[T any](j *job, run func(context.Context, study.Options) (*T, error), keep func(*T)) {
	j.slow, j.failure = false, nil
	var outcome *T
	begun := time.Now()
	j.worker.Start(func(ctx context.Context, report background.Loop) (err error) {
		outcome, err = run(ctx, study.Options{Progress: func(p study.Progress) {
			if time.Since(begun) > state.Grace {
				report(func() { j.advance(p) })
			}
		}})
		return err
	}, func(err error) {
		j.slow = false
		if stopped := errors.Is(err, context.Canceled); err != nil && !stopped {
			j.failure = state.Labelled(j.model(), err)
		} else if outcome != nil {
			j.stopped = stopped
			keep(outcome)
		}
		j.update()
	})
}

func (j *job) advance(p study.Progress) {
	first := !j.slow
	j.progress, j.slow = p, true
	if first {
		j.update()
	} else if j.footer.task.job == j {
		j.footer.show(j.footer.task)
	}
}

// A task is what a page's main button does. The zero value has no button.
type task struct {
	*job
	label string
	size  string // how much work it is
	err   error  // why it cannot start
	start func()
}

var errCannotRun = errors.New("the model cannot run yet; Problems says why")

// offer is a task, unless the model cannot run.
func (j *job) offer(t task) task {
	if t.job = j; !j.window.Runs.State().Runnable() {
		t.err = errCannotRun
	}
	t.start = j.changing(t.start)
	return t
}

// apply makes values the model's own, in one undo step.
func (p *Panel) apply(name string, set map[string]json.RawMessage, also func(*model.Model)) {
	p.window.Doc.Edit(name, func(m *model.Model) {
		changed, err := m.With(model.Scenario{Set: set})
		if err != nil {
			p.window.Notify("That cannot be applied. " + words.Capitalised(err.Error()))
			return
		}
		changed.Scenarios = m.Scenarios
		if *m = *changed; also != nil {
			also(m)
		}
	})
}

// absolute replaces relative changes by the values that they give a model, so
// that applying them twice does no more than once.
func absolute(m *model.Model, set map[string]json.RawMessage) map[string]json.RawMessage {
	changed, err := m.With(model.Scenario{Set: set})
	if err != nil {
		return set
	}
	set = maps.Clone(set)
	for path, value := range set {
		if own, err := changed.Get(path); err == nil && notation.IsChange(string(value)) {
			set[path] = own
		}
	}
	return set
}
