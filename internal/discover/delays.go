package discover

import (
	"math/rand/v2"
	"slices"
	"sort"
)

// findDelays divides the gap before each step into a delay and a wait in line.
//
// A step that starts while a server is free has not queued, so its gap is its
// delay. Of any other, the delay is only known to have ended since a server was
// last free. It is drawn from what the steps between the same two places show.
func (r *record) findDelays() {
	const fewest = 30 // rarer pairs are pooled by the activity that they lead to
	type pair struct{ from, to place }
	var pairs []pair
	steps := map[pair][]*step{}
	r.eachGap(func(m move) {
		if p := (pair{m.from, m.to}); !m.step.opens {
			if steps[p] == nil {
				pairs = append(pairs, p)
			}
			steps[p] = append(steps[p], m.step)
		}
	})
	random, rare := rand.New(rand.NewPCG(1, 1)), make([][]*step, len(r.stations))
	for _, p := range pairs {
		if len(steps[p]) < fewest {
			rare[p.to.index] = append(rare[p.to.index], steps[p]...)
		} else {
			divideGaps(steps[p], random)
		}
	}
	for i := range r.stations {
		divideGaps(rare[i], random)
		r.stations[i].sumUpGaps()
	}
}

// delayBounds is the least and the most that a step's delay can have been.
func (s *step) delayBounds() stretch {
	if s.early {
		return stretch{0, s.Start - s.enabled}
	}
	return stretch{max(0, s.team.lastFree(s.Start)-s.enabled), s.Start - s.enabled}
}

func divideGaps(steps []*step, random *rand.Rand) {
	const mostSeen = 3000
	var seen []stretch
	for _, s := range thinned(steps, mostSeen) {
		seen = append(seen, s.delayBounds())
	}
	law := likeliestLaw(seen)
	for _, s := range steps {
		s.due = min(s.Start, s.enabled+law.drawWithin(s.delayBounds(), random))
	}
}

func (s *station) sumUpGaps() {
	var delays, waits []float64
	for _, step := range s.steps {
		if step.opens {
			step.due = step.Start
			continue
		}
		delays, waits = append(delays, step.due-step.enabled), append(waits, step.Start-step.due)
	}
	s.delay, s.queued = mean(delays), mean(waits)
}

// law is a distribution on some values.
type law struct {
	values []float64 // in order
	below  []float64 // the probability of those before each, and then of all
}

// likeliestLaw is Turnbull's estimate from values that are each known to lie in
// a stretch. Where the data cannot tell, it prefers no delay.
func likeliestLaw(seen []stretch) law {
	const rounds = 100
	l := law{values: []float64{0}}
	for _, s := range seen {
		if s.from > 0 {
			l.values = append(l.values, s.from)
		}
	}
	slices.Sort(l.values)
	l.values = slices.Compact(l.values)
	ranges := make([][2]int, len(seen))
	for i, s := range seen {
		ranges[i][0], ranges[i][1] = l.within(s)
	}
	n := len(l.values)
	l.below = make([]float64, n+1)
	for i := range n {
		l.below[i+1] = float64(n+i) / float64(2*n-1)
	}
	for range rounds {
		claims := make([]float64, n+1) // as differences from one value to the next
		for _, r := range ranges {
			claim := ratio(1, float64(len(seen))*(l.below[r[1]]-l.below[r[0]]))
			claims[r[0]], claims[r[1]] = claims[r[0]]+claim, claims[r[1]]-claim
		}
		claim, before := 0.0, 0.0
		for i := range n {
			claim += claims[i]
			mass := l.below[i+1] - before
			before, l.below[i+1] = l.below[i+1], l.below[i]+max(0, mass*claim)
		}
	}
	return l
}

// within gives the positions of the first value in a stretch, and the first after it.
func (l law) within(s stretch) (first, end int) {
	return sort.SearchFloat64s(l.values, s.from), sort.Search(len(l.values), func(i int) bool { return l.values[i] > s.to })
}

func (l law) drawWithin(s stretch, random *rand.Rand) float64 {
	first, end := l.within(s)
	if first >= end {
		return s.from
	}
	p := l.below[first] + random.Float64()*(l.below[end]-l.below[first])
	return l.values[first+sort.SearchFloat64s(l.below[first+1:end], p)]
}

func (r *record) waiting() (w Waiting) {
	for _, h := range r.whole {
		for _, s := range h.steps {
			closed := s.team.open.closedIn(s.due, s.Start)
			w.Delay += s.due - s.enabled
			w.OffShift += closed
			w.Queueing += s.Start - s.due - closed
		}
	}
	perCase := func(seconds float64) float64 { return r.inUnit(seconds / float64(len(r.whole))) }
	return Waiting{perCase(w.Queueing), perCase(w.OffShift), perCase(w.Delay)}
}
