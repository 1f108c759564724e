package discover

import (
	"context"
	"math"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

// settle runs the model, and mends the stations whose queues are clearly unlike
// the log's. People are not the tireless, interchangeable servers of a model.
func (r *record) settle(ctx context.Context) error {
	const rounds, mostSteps = 4, 2_000_000
	if !r.isTimed() || len(r.cases) < fewestToTry || r.stepsIn(r.run()) > mostSteps {
		return nil
	}
	for range rounds {
		d, err := r.draw(Options{Detail: DefaultDetail})
		if err != nil {
			return err
		}
		waits, err := d.simulatedWaits(ctx)
		if err != nil {
			return ctx.Err() // The log's own figures stand.
		}
		changed, enlarged := false, map[*team]bool{}
		for a := range r.stations {
			if wait, isDrawn := waits[a]; isDrawn {
				changed = r.mend(&r.stations[a], wait, enlarged) || changed
			}
		}
		if !changed {
			break
		}
	}
	return nil
}

// mend makes the gap before a station as long as the log's, given the wait in
// the model's queue. It leaves alone what chance could explain, or matters little.
func (r *record) mend(s *station, w wait, enlarged map[*team]bool) (changed bool) {
	const byChance, slight, grave, dwarfs = 0.35, 0.005, 0.05, 4
	seen := 0
	for _, step := range s.steps {
		if !step.opens {
			seen++
		}
	}
	perCase, miss := share(seen, len(r.cases)), s.queued-w.all-s.correction
	// Where the delay dwarfs the queue, even a chance correction does it no harm.
	isChance := math.Abs(miss) <= byChance*max(w.all, s.queued) && s.delay < dwarfs*w.all
	switch gap := s.delay + s.queued; {
	case 2*seen < len(s.steps): // The log has few of its waits.
		return false
	case !s.teams[0].queues && s.batch == nil && w.onShift > 2*gap && perCase*(w.onShift-gap) > grave*r.meanCase:
		if t := s.teams[0]; !enlarged[t] {
			enlarged[t] = true
			t.enlarge()
		}
		return true
	case perCase*math.Abs(miss) <= slight*r.meanCase, isChance:
		return false
	}
	before := s.correction
	s.correction = max(s.queued-w.all, -s.delay)
	return s.correction != before
}

func (t *team) enlarge() {
	more := 1 + (t.peak+t.added)/5
	t.added += more
	for i, units := range t.units {
		if units > 0 {
			t.units[i] += float64(more)
		}
	}
}

// corrected is a move's delay with its part of its station's correction.
func (r *record) corrected(m move) float64 {
	if m.step == nil {
		return m.delay
	}
	switch s := &r.stations[m.step.Activity]; {
	case s.correction > 0:
		return m.delay + (m.step.Start-m.step.due)*s.correction/s.queued
	case s.correction < 0:
		return m.delay + (m.step.due-m.step.enabled)*s.correction/s.delay
	}
	return m.delay
}

// wait is the mean time before a station's work starts, and the part of that in working hours.
type wait struct{ all, onShift float64 }

// simulatedWaits gives the wait at each station that is drawn, by activity.
func (d *drawing) simulatedWaits(ctx context.Context) (map[int]wait, error) {
	const enoughSteps, mostRuns = 100_000, 20
	m, unit := d.model, d.unit.Seconds()
	m.Run.Replications = int(min(mostRuns, math.Ceil(enoughSteps/d.stepsIn(m.Run))))
	activityOf := map[string]int{}
	for at, ends := range d.doors {
		if at.role == activity {
			activityOf[ends.in], activityOf[ends.out] = int(at.index), int(at.index)
		}
	}
	sums, served := make([]wait, len(d.stations)), map[string]float64{}
	_, err := study.Run(ctx, m, study.Options{Visits: func(v result.Visit) error {
		a, isStation := activityOf[v.Node]
		if !isStation || v.Left.Units() < m.Run.Warmup {
			return nil
		}
		from, to := v.Entered.Units()*unit, (v.Started+v.Left-v.Ready).Units()*unit // in a Queue, until it leaves
		sums[a].all += to - from
		sums[a].onShift += to - from - d.stations[a].teams[0].open.closedIn(from, to)
		served[v.Node]++
		return nil
	}})
	waits := map[int]wait{}
	for at, ends := range d.doors {
		if n := served[ends.out]; n > 0 {
			waits[int(at.index)] = wait{sums[at.index].all / n, sums[at.index].onShift / n}
		}
	}
	return waits, err
}

// pace is how many steps are done in a second.
func (r *record) pace() float64 {
	return float64(r.steps) / max(r.cases[len(r.cases)-1].steps[0].Start-r.from, 1)
}

// stepsIn is about how many steps one replication does.
func (r *record) stepsIn(run model.Run) float64 {
	return r.pace() * (run.Warmup + *run.Length) * r.unit.Seconds()
}
