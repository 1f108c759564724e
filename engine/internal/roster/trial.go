package roster

import (
	"fmt"

	"sluice/engine/internal/crew"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// lab runs rosters, and remembers how they did.
type lab struct {
	model    *model.Model
	goal     result.RosterGoal
	post     post
	calendar *calendar
	do       func(crew.Work) error

	tried map[string]*trial
	runs  int
}

// trial is the replications that one roster has had so far.
type trial struct {
	shifts model.Capacity
	seed   uint64

	runs   int
	events int64
	came   []int64 // by period
	shares []stats.Ratio
}

func (l *lab) newTrial(shifts model.Capacity, seed uint64) *trial {
	count := len(l.calendar.periods)
	return &trial{shifts: shifts, seed: seed, came: make([]int64, count), shares: make([]stats.Ratio, count)}
}

// extend runs a trial's replications up to a number.
func (l *lab) extend(t *trial, runs int) error {
	if t.runs >= runs {
		return nil
	}
	m := l.model.Clone()
	m.Scenarios, m.Run.Seed = nil, t.seed
	l.post.fill(m, t.shifts)
	plan, err := flow.Compile(m)
	if err != nil {
		return err
	}
	plan.TallyPeriods(flow.Periods{
		Queue: l.goal.Queue, Target: kernel.FromUnits(min(*l.goal.Target, model.MaxRunTime)), Count: len(t.came), Of: l.calendar.periodOf,
	})
	return l.replicate(plan, t.runs, runs, t.add)
}

func (l *lab) replicate(plan *flow.Plan, done, runs int, take func(*outcome.Outcome)) error {
	plan.Charting.Replications = 0
	l.runs += runs - done
	return l.do(crew.Work{
		Count: runs - done,
		Job:   func(position int) crew.Job { return crew.Job{Plan: plan, Number: done + position + 1} },
		Take: func(_ int, found *outcome.Outcome, failure error) error {
			if failure == nil {
				take(found)
			}
			return failure
		},
	})
}

// endOfRun is when the run's length is up or, if it has none, the latest that a few runs end.
func (l *lab) endOfRun() (end float64, err error) {
	if run := l.model.Run; run.Length != nil {
		return run.Warmup + *run.Length, nil
	}
	plan, err := flow.Compile(l.model)
	if err == nil {
		err = l.replicate(plan, 0, fewestRuns, func(o *outcome.Outcome) { end = max(end, o.End.Units()) })
	}
	return end, err
}

func (t *trial) add(o *outcome.Outcome) {
	t.runs++
	t.events += o.Events
	for i, p := range o.Periods {
		t.came[i] += p.Came
		t.shares[i].Add(float64(p.Met), float64(p.Came))
	}
}

func (t *trial) share(period int) result.Estimate { return t.shares[period].Estimate() }
func (t *trial) arrivals(period int) float64      { return float64(t.came[period]) / float64(t.runs) }
func (t *trial) eventsEach() int                  { return 1 + int(t.events/int64(t.runs)) }

// verdict says how a period stands to the goal. A worse one is greater.
type verdict uint8

const (
	clearlyMeets verdict = iota
	seemsToMeet
	seemsToMiss
	clearlyMisses
)

func (v verdict) isClear() bool { return v == clearlyMeets || v == clearlyMisses }

// In half-widths of the 95% interval.
const (
	caution = 1.5 // makes a verdict clear; a search looks at many shares, and at each many times
	benefit = 0.5 // of the doubt goes to those who wait, so that a period right on the goal gets one more
)

func (t *trial) verdict(period int, goal float64) verdict {
	share := t.share(period)
	switch lead, doubt := float64(share.Mean)-goal, caution*float64(share.HalfWidth); {
	case !share.Mean.Known(), lead >= doubt:
		return clearlyMeets
	case lead >= benefit*float64(share.HalfWidth):
		return seemsToMeet
	case lead >= -doubt:
		return seemsToMiss
	}
	return clearlyMisses
}

// judge doubles a roster's replications until its verdicts settle a question, or it has had the most.
func (l *lab) judge(staff []int, most int, settled func([]verdict) bool) (*trial, []verdict, error) {
	key := fmt.Sprint(staff)
	if l.tried[key] == nil {
		l.tried[key] = l.newTrial(l.calendar.shifts(staff), l.model.Run.Seed)
	}
	t, verdicts := l.tried[key], make([]verdict, len(staff))
	for runs := max(t.runs, fewestRuns); ; runs = min(2*runs, most) {
		if err := l.extend(t, runs); err != nil {
			return nil, nil, err
		}
		for i := range verdicts {
			verdicts[i] = t.verdict(i, l.goal.Share)
		}
		if runs >= most || settled(verdicts) {
			return t, verdicts, nil
		}
	}
}
