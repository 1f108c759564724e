package discover

import (
	"context"
	"math"

	"sluice/engine/result"
	"sluice/engine/study"
)

// settle runs the model, and mends the stations whose queues are clearly unlike
// the log's. People are not the tireless, interchangeable servers of a model.
func (r *record) settle(ctx context.Context) error {
	const rounds = 4
	if !r.isTimed() || len(r.cases) < fewestToTry {
		return nil
	}
	for range rounds {
		d, err := r.draw(Options{Detail: DefaultDetail})
		if err != nil {
			return err
		}
		waits, err := d.simulatedWaits(ctx)
		if err != nil {
			return err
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
func (r *record) mend(s *station, wait float64, enlarged map[*team]bool) (changed bool) {
	const byChance, slight, grave = 0.35, 0.005, 0.05
	seen := 0
	for _, step := range s.steps {
		if !step.opens {
			seen++
		}
	}
	perCase, miss := share(seen, len(r.cases)), s.queued-wait-s.correction
	switch gap := s.delay + s.queued; {
	case 2*seen < len(s.steps): // The log has few of its waits.
		return false
	case wait > 2*gap && perCase*(wait-gap) > grave*r.meanCase:
		if t := s.teams[0]; !enlarged[t] {
			enlarged[t] = true
			t.enlarge()
		}
		return true
	case perCase*math.Abs(miss) <= slight*r.meanCase, math.Abs(miss) <= byChance*max(wait, s.queued) && wait > s.delay:
		return false
	}
	before := s.correction
	s.correction = max(s.queued-wait, -s.delay)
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

// simulatedWaits is the mean wait at each station that is drawn, by activity.
func (d *drawing) simulatedWaits(ctx context.Context) (map[int]float64, error) {
	const enoughSteps = 100_000
	m := d.model
	m.Run.Replications = d.replicationsFor(enoughSteps, (m.Run.Warmup+*m.Run.Length)*d.unit.Seconds())
	byNode := map[string]*tally{}
	for _, n := range m.Nodes {
		byNode[n.ID] = new(tally)
	}
	_, err := study.Run(ctx, m, study.Options{Visits: func(v result.Visit) error {
		if v.Left.Units() >= m.Run.Warmup {
			t := byNode[v.Node]
			*t = t.plus(tally{(v.Started - v.Entered + v.Left - v.Ready).Units() * d.unit.Seconds(), 1})
		}
		return nil
	}})
	waits := map[int]float64{}
	for at, ends := range d.doors {
		if at.role != activity || byNode[ends.out].exposure == 0 {
			continue
		}
		if waits[int(at.index)] = byNode[ends.out].rate(); ends.in != ends.out {
			waits[int(at.index)] += byNode[ends.in].rate()
		}
	}
	return waits, err
}

// pace is how many steps are done in a second.
func (r *record) pace() float64 {
	steps := 0
	for _, s := range r.stations {
		steps += len(s.steps)
	}
	return float64(steps) / max(r.cases[len(r.cases)-1].steps[0].Start-r.from, 1)
}

// replicationsFor is how many runs of some length do about so many steps.
func (r *record) replicationsFor(steps, length float64) int {
	const most = 40
	return int(min(most, math.Ceil(steps/(r.pace()*length))))
}
