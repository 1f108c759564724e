package reality

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/eventlog"
	"sluice/internal/fault"
)

var (
	errNoCases = errors.New("in the period of the log, no simulated entity finishes at a node that is matched to an activity")
	errTooBusy = errors.New("the model does many times as much as the log shows: check its arrivals, and the unit of the log's times")
)

// simulate has the model write so many logs, and measures each.
func (t *trial) simulate(ctx context.Context, m *model.Model, count int, progress func(float64)) ([]*profile, error) {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	runs := make([]*profile, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	var reporting sync.Mutex
	done := 0
	for range min(count, cmp.Or(t.options.Workers, runtime.GOMAXPROCS(0))) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				if err := fault.Try(func() (err error) { runs[i], err = t.replicate(ctx, m, i); return err }); err != nil {
					fail(err)
				}
				reporting.Lock()
				if done++; progress != nil {
					progress(float64(done) / float64(count))
				}
				reporting.Unlock()
			}
		})
	}
	workers.Wait()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if !slices.ContainsFunc(runs, func(p *profile) bool { return len(p.durations) > 0 }) {
		return nil, errNoCases
	}
	return runs, nil
}

// replicate makes one simulated log. Each has a seed of its own, since a run that gives its visits uses one core.
func (t *trial) replicate(ctx context.Context, m *model.Model, number int) (*profile, error) {
	const apart = 1 << 32 // so that no two of a user's seeds share a run
	p, unit := t.period, m.TimeUnit.Seconds()
	once := *m
	once.Run = model.Run{Seed: m.Run.Seed + apart*uint64(number+1), Replications: len(p.origins), Start: m.Run.Start, Drain: true}
	switch {
	case p.daily:
		once.Run.Warmup, once.Run.Length, once.Run.Exits = m.Run.Warmup, m.Run.Length, m.Run.Exits
	case t.log.DatesOnly:
		once.Run.Length = new((p.lastStart + day - p.origins[0]) / unit)
	default:
		once.Run.Length = new((p.lastStart + 1e-3 - p.origins[0]) / unit)
	}
	s := scribe{trial: t, unit: unit, most: 30*t.steps() + 2_000_000}
	r, err := study.Run(ctx, &once, study.Options{Workers: 1, Visits: s.write})
	if s.most < 0 {
		return nil, errTooBusy
	} else if err != nil {
		return nil, err
	}
	found := t.measure(s.cases(), nil)
	found.deadlocked = len(r.Deadlocks) > 0
	return found, nil
}

// scribe writes down of a run what the real log could show.
type scribe struct {
	*trial
	unit  float64
	most  int // further steps
	steps []ownedStep
}

type ownedStep struct {
	eventlog.Step
	run    int
	entity int64
}

func (s *scribe) write(v result.Visit) error {
	station, matched := s.stations.ofNode[v.Node]
	if !matched || v.Ready == result.NotReached {
		return nil
	}
	if s.most--; s.most < 0 {
		return errTooBusy
	}
	origin := s.period.origins[v.Replication-1]
	step := eventlog.Step{Activity: station, Start: origin + v.Started.Units()*s.unit, End: origin + v.Ready.Units()*s.unit}
	if !s.log.HasStarts {
		step.Start = step.End
	}
	if s.log.DatesOnly {
		step.Start, step.End = day*math.Floor(step.Start/day), day*math.Floor(step.End/day)
	}
	if step.End <= s.period.closes+tolerance && (!s.period.warm || step.Start >= s.period.opens-tolerance) {
		s.steps = append(s.steps, ownedStep{step, v.Replication, cmp.Or(v.Original, v.Entity)})
	}
	return nil
}

// tolerance is the seconds within which two times are one.
const tolerance = 1e-4

// cases lists those that start in the period, in order.
func (s *scribe) cases() (cases []eventlog.Case) {
	slices.SortFunc(s.steps, func(a, b ownedStep) int {
		if a.run != b.run || a.entity != b.entity {
			return cmp.Or(cmp.Compare(a.run, b.run), cmp.Compare(a.entity, b.entity))
		}
		return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End), cmp.Compare(a.Activity, b.Activity))
	})
	s.steps = slices.Compact(s.steps) // each copy has a visit to the node that split it
	earliest := s.period.opens
	if s.options.From > 0 {
		earliest = s.period.from
	}
	steps, first := make([]eventlog.Step, len(s.steps)), 0
	for i, step := range s.steps {
		if steps[i] = step.Step; i+1 < len(steps) && s.steps[i+1].run == step.run && s.steps[i+1].entity == step.entity {
			continue
		}
		if steps[first].Start >= earliest-tolerance {
			cases = append(cases, eventlog.Case{Steps: steps[first : i+1]})
		}
		first = i + 1
	}
	slices.SortStableFunc(cases, func(a, b eventlog.Case) int { return cmp.Compare(a.Steps[0].Start, b.Steps[0].Start) })
	return cases
}
