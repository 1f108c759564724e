package discover

import (
	"cmp"
	"math"
	"slices"

	"sluice/internal/eventlog"
)

// worker is one of a log's resources.
type worker struct {
	id    int32
	does  map[int32]int // steps, by activity
	steps int

	first, last float64
	hours       [24]bool // in which a step started
}

// findTeams gives each station its servers: pools of those who do the same
// things or, where the log names nobody, places of its own.
func (r *record) findTeams() {
	poolOf := r.pool(r.workers())
	pools, ignored := r.teams, new(team)
	for i := range r.stations {
		s := &r.stations[i]
		if r.isStaffed(s) {
			s.staff(pools, poolOf)
			continue
		}
		if s.teams = []*team{ignored}; slices.Contains(r.common, int32(i)) {
			s.teams[0] = new(team)
			r.teams = append(r.teams, s.teams[0])
		}
		for _, step := range s.steps {
			step.team = s.teams[0]
		}
	}
	if !r.isTimed() {
		return
	}
	for _, s := range r.stations {
		for _, step := range s.steps {
			if !step.rides {
				step.team.steps = append(step.team.steps, step)
			}
		}
	}
	for _, t := range r.teams {
		if len(t.steps) > 0 {
			t.measure(r.to-r.from, r.grain)
		}
	}
}

func (r *record) isStaffed(s *station) bool {
	named := 0
	for _, step := range s.steps {
		if step.Resource != eventlog.None {
			named++
		}
	}
	return r.isTimed() && 2*named > len(s.steps)
}

// workers lists those who work at the staffed stations, the busiest first.
func (r *record) workers() []*worker {
	all := make([]*worker, len(r.log.Resources))
	for i := range r.stations {
		if !r.isStaffed(&r.stations[i]) {
			continue
		}
		for _, s := range r.stations[i].steps {
			if s.Resource == eventlog.None {
				continue
			}
			if all[s.Resource] == nil {
				all[s.Resource] = &worker{id: s.Resource, does: map[int32]int{}, first: s.Start}
			}
			w := all[s.Resource]
			w.does[s.Activity]++
			w.steps, w.first, w.last = w.steps+1, min(w.first, s.Start), max(w.last, s.Start)
			w.hours[slotOf(s.Start)%daySlots/2] = true
		}
	}
	all = slices.DeleteFunc(all, func(w *worker) bool { return w == nil })
	slices.SortStableFunc(all, func(a, b *worker) int { return b.steps - a.steps })
	return all
}

// pool puts each worker with those whose work is most alike, or else in a new pool.
func (r *record) pool(workers []*worker) (poolOf map[int32]*team) {
	const mostPools, alike, fewSteps = 40, 0.8, 20
	poolOf = map[int32]*team{}
	for _, w := range workers {
		var best *team
		likeness, activities := -1.0, commonestFirst(w.does)
		for _, t := range r.teams {
			overlap := 0.0 // Bhattacharyya's, of the two mixes of work
			for _, a := range activities {
				overlap += math.Sqrt(share(w.does[a], w.steps) * share(t.does[a], t.done))
			}
			if overlap > likeness {
				best, likeness = t, overlap
			}
		}
		// A few steps show only a part of what someone does.
		if joins := likeness >= alike || likeness > 0 && w.steps < fewSteps; !joins && len(r.teams) < mostPools {
			best = &team{does: map[int32]int{}}
			r.teams = append(r.teams, best)
		}
		best.members, best.done, poolOf[w.id] = append(best.members, w), best.done+w.steps, best
		for a, n := range w.does {
			best.does[a] += n
		}
	}
	return poolOf
}

// staff finds the pools that do a fair share of a station's work.
func (s *station) staff(pools []*team, poolOf map[int32]*team) {
	const leastShare = 0.05
	a := s.steps[0].Activity
	pools = slices.DeleteFunc(slices.Clone(pools), func(t *team) bool { return t.does[a] == 0 })
	slices.SortStableFunc(pools, func(t, u *team) int { return u.does[a] - t.does[a] })
	most := pools[0].does[a]
	s.teams = slices.DeleteFunc(pools, func(t *team) bool { return share(t.does[a], most) < leastShare })
	for _, step := range s.steps {
		step.team = cmp.Or(poolOf[step.Resource], s.teams[0])
	}
}

// presence is the share of a log's span for which the worker was on the staff.
func (w *worker) presence(span float64) float64 {
	// The first and last steps fall short of the true ends by about one gap each.
	return min(1, ratio((w.last-w.first)*float64(w.steps+1), span*float64(w.steps-1)))
}

// day says which hours are in the worker's day: all but the longest spell with
// no starts, if that is long, and there are steps enough to tell.
func (w *worker) day() (on [24]bool) {
	const fewestSteps, shortestRest = 30, 6
	from, longest := 0, 0
	for h := range on {
		on[h] = true
		rest := 0
		for !w.hours[(h+rest)%24] {
			rest++
		}
		if rest > longest {
			from, longest = h, rest
		}
	}
	if w.steps >= fewestSteps && longest >= shortestRest {
		for h := range longest {
			on[(from+h)%24] = false
		}
	}
	return on
}
