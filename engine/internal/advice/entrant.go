package advice

import (
	"sluice/engine/internal/crew"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
)

// A stage is a series of replications with random numbers of its own.
type stage int

const (
	screening stage = iota
	measuring
	stages
)

// number is far beyond the first replications, which spend time on causes.
func (s stage) number(position int) int { return int(s+1)*1_000_000 + position + 1 }

// entrant is the model with one change, or with none.
type entrant struct {
	result.Change
	plan    *flow.Plan
	readers []reader
	err     error
	laps    [stages][]lap
}

// lap is what is kept of one replication.
type lap struct {
	values     []float64 // by gauge
	deadlocked bool
}

func (a *adviser) enter(i idea) *entrant {
	e := &entrant{Change: i.Change}
	var changed *model.Model
	if changed, e.err = a.model.With(model.Scenario{Set: i.Set}); e.err == nil {
		e.plan, e.err = flow.Compile(changed)
	}
	if e.err == nil {
		e.readers = readers(a.gauges, e.plan)
	}
	return e
}

// latest is the stage whose figures count.
func (e *entrant) latest() stage {
	if len(e.laps[measuring]) > 0 {
		return measuring
	}
	return screening
}

func (e *entrant) failed() bool { return e.err != nil }

// extend runs a field and the base until each has so many laps. An entrant that
// fails is marked, and the others go on.
func (a *adviser) extend(field []*entrant, s stage, laps int) error {
	if len(field) == 0 {
		return nil
	}
	var whose []*entrant
	var jobs []crew.Job
	for _, e := range append([]*entrant{a.base}, field...) {
		for position := len(e.laps[s]); position < laps && !e.failed(); position++ {
			whose, jobs = append(whose, e), append(jobs, crew.Job{Plan: e.plan, Number: s.number(position)})
		}
	}
	return a.spend(crew.Work{
		Count: len(jobs),
		Job: func(position int) crew.Job {
			if whose[position].failed() {
				return crew.Job{}
			}
			return jobs[position]
		},
		Take: func(position int, found *outcome.Outcome, failure error) error {
			switch e := whose[position]; {
			case e.failed():
			case failure != nil:
				e.err = failure
			default:
				e.laps[s] = append(e.laps[s], e.read(found))
			}
			return a.base.err
		},
	})
}

func (e *entrant) read(o *outcome.Outcome) lap {
	l := lap{values: make([]float64, len(e.readers)), deadlocked: len(o.Deadlocks) > 0}
	for i, read := range e.readers {
		l.values[i] = read(o)
	}
	return l
}

// effect compares an entrant with another on a gauge, over the laps that both
// have in the first one's latest stage.
func (a *adviser) effect(e, other *entrant, gauge int) result.Effect {
	s := e.latest()
	var before, after, gains []result.Number
	for i := range min(len(e.laps[s]), len(other.laps[s])) {
		from, to := result.Number(other.laps[s][i].values[gauge]), result.Number(e.laps[s][i].values[gauge])
		if (to - from).Known() {
			before, after, gains = append(before, from), append(after, to), append(gains, (to-from)*a.gauges[gauge].better())
		}
	}
	gain := stats.Estimate(gains)
	return result.Effect{
		Before: stats.Estimate(before).Mean, After: stats.Estimate(after).Mean,
		Gain: result.Gain{Mean: gain.Mean + 0, HalfWidth: gain.HalfWidth}, // + 0 turns -0 into 0
	}
}

// gain is an entrant's over the base.
func (a *adviser) gain(e *entrant, gauge int) interval { return intervalOf(a.effect(e, a.base, gauge)) }

// interval is a gain with its bounds. All comparisons with one that is unknown are false.
type interval struct{ low, mean, high float64 }

func intervalOf(e result.Effect) interval {
	mean, halfWidth := float64(e.Gain.Mean), float64(e.Gain.HalfWidth)
	return interval{mean - halfWidth, mean, mean + halfWidth}
}
