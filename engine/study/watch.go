package study

import (
	"context"
	"fmt"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/parking"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/rewind"
)

// Watcher steps through one replication. It stores no history: it goes back by
// running again, which gives the same events, from the start or from a run that
// was left at an earlier moment. A Watcher belongs to one goroutine.
type Watcher struct {
	rewindHandle
	plan        *flow.Plan
	replication int
	sim         *flow.Sim
	at          kernel.Time
	followed    int64
	departed    *departure // of the followed entity, once it has been seen to leave
	lot         *parking.Lot
}

type rewindHandle = rewind.Handle

// departure is the whole story of an entity that has left.
type departure struct {
	story result.Story
	at    kernel.Time
}

// Watch starts at time 0 of a replication, numbered from 1, before any event.
// If the model is invalid the error is [model.Problems].
func Watch(m *model.Model, replication int) (*Watcher, error) {
	if replication < 1 {
		return nil, fmt.Errorf("replications are numbered from 1, not %d", replication)
	}
	plan, err := flow.Compile(m)
	if err != nil {
		return nil, err
	}
	w := &Watcher{plan: plan, replication: replication}
	w.lot = parking.New(parking.Usual(), w.start)
	w.rewindHandle = rewind.By(w.lot)
	w.restart()
	return w, nil
}

func (w *Watcher) start() *flow.Sim {
	return flow.New(w.plan, w.replication, flow.Observers{Journeys: true})
}

func (w *Watcher) restart() { w.resume(parking.Parked{Sim: w.start()}) }

func (w *Watcher) resume(p parking.Parked) {
	w.sim, w.at = p.Sim, p.At
	w.sim.Follow(w.followed)
}

// Seek goes forwards or backwards to a time, after its events; or to the end,
// if that is earlier. After an error the Watcher is back at the start.
func (w *Watcher) Seek(ctx context.Context, time float64) error {
	to := kernel.FromUnits(max(0, time))
	w.approach(to)
	const stretch = 10_000 // events
	for {
		// A run that is cancelled in the middle of an event is lost, so it is stopped between two.
		most := w.sim.Events() + stretch
		if err := w.sim.RunAtMost(context.WithoutCancel(ctx), to, most); err != nil || w.sim.Events() < most {
			return w.arrive(to, err)
		}
		if err := ctx.Err(); err != nil {
			w.lot.Leave(parking.Parked{Sim: w.sim, At: w.sim.Now()})
			return w.arrive(to, err)
		}
	}
}

// approach changes to the run that has the least way to go to a time.
func (w *Watcher) approach(to kernel.Time) {
	left, done := parking.Parked{Sim: w.sim, At: w.at}, w.sim.Events()
	if to < w.at {
		done = 0
	}
	nearer := w.lot.Take(done, to, func(s *flow.Sim) bool { return w.followed == 0 || w.departed != nil || s.CanTell(w.followed) })
	switch {
	case nearer.Sim != nil:
		w.resume(nearer)
	case to < w.at:
		w.restart()
	default:
		return
	}
	w.lot.Leave(left)
}

// Step runs the next event or, if there is none, goes to the end.
func (w *Watcher) Step() error {
	err := w.sim.Step(context.Background())
	return w.arrive(max(w.at, w.sim.Now()), err)
}

func (w *Watcher) arrive(at kernel.Time, err error) error {
	if err != nil {
		w.restart()
		return err
	}
	w.at = at
	if o := w.sim.Outcome(); o != nil {
		w.at = min(at, o.End)
	}
	if story, left := w.sim.Departed(); story != nil && story.Number == w.followed && w.departed == nil {
		w.departed = &departure{*story, left}
	}
	w.lot.Reached(w.sim.Events())
	return nil
}

// Finished reports whether the Watcher is at the end of the replication.
func (w *Watcher) Finished() bool {
	o := w.sim.Outcome()
	return o != nil && w.at == o.End
}

// End is when the replication ends. If the model drains or counts its exits, finding out takes a run.
func (w *Watcher) End(ctx context.Context) (float64, error) {
	if run := w.plan.Model.Run; !run.Drains() && run.Exits == nil {
		return run.Warmup + *run.Length, nil
	}
	o, err := flow.New(w.plan, w.replication, flow.Observers{}).Run(ctx)
	if err != nil {
		return 0, err
	}
	return o.End.Units(), nil
}

// Snapshot describes the present moment. It holds no memory in common with the Watcher.
func (w *Watcher) Snapshot() *result.Snapshot { return w.sim.Snapshot(w.at) }

// Follow names the one entity whose Story is kept when a later move sees it leave.
func (w *Watcher) Follow(entity int64) {
	if entity != w.followed {
		w.followed, w.departed = entity, nil
	}
	w.sim.Follow(entity)
}

// Story tells about an entity that is present, or was followed as it left.
func (w *Watcher) Story(entity int64) (result.Story, bool) {
	story, known := w.sim.Story(entity, w.at)
	if d := w.departed; !known && d != nil && entity == w.followed && d.at <= w.at {
		return d.story, true
	}
	return story, known
}

// Duties tells what each server and member of staff did from one time to another,
// or as far as can be shown. It makes a run of its own, and may be called from any goroutine.
func (w *Watcher) Duties(ctx context.Context, from, to float64) (*result.Duties, error) {
	return flow.Duties(ctx, w.plan, w.replication, kernel.FromUnits(max(0, from)), min(kernel.MaxTime, kernel.FromUnits(max(0, from, to))))
}
