package discover

import (
	"math"
	"slices"
)

// way is the moves from one place to another.
type way struct {
	from, to place
	count    int
	cases    int
	byType   []float64 // counts
	delays   []float64 // with those of the ways that it stands in for

	kept bool
	flow float64 // its count, and its part of those left out

	lastCase int
}

// paths is the ways that a model of some detail has.
type paths struct {
	ways           []*way
	out, in        map[place][]*way
	covered        float64
	leftOut        []string // activities
	rare, overlaps int      // moves
}

// limits says what a detail from 0 to 1 keeps.
type limits struct {
	leastCases int // that have an activity or a way
	activities int
	extraWays  int // beyond those that join the activities up
}

func (r *record) limitsOf(detail float64) limits {
	all, rest := float64(len(r.whole)), 1-detail
	supported := rest * min(20, all/10) // a few cases say little, however short the log
	return limits{int(max(0.25*math.Pow(rest, 4)*all, supported)), int(10 * math.Pow(15, detail)), int(2 * math.Pow(200, detail))}
}

// findPaths leaves out the rare activities and ways, and makes up for them in the rest.
func (r *record) findPaths(detail float64) *paths {
	p, most := &paths{out: map[place][]*way{}, in: map[place][]*way{}}, r.limitsOf(detail)
	kept := make([]bool, len(r.stations))
	for rank, a := range r.common {
		kept[a] = rank == 0 || rank < most.activities && r.stations[a].cases >= most.leastCases
	}
	for a, s := range r.stations {
		if !kept[a] && len(s.steps) > 0 {
			p.leftOut = append(p.leftOut, s.name)
		}
	}
	w := r.newWalker(kept)
	all, between := p.countWays(r, w)
	connect(all, place{role: entrance}, func(w *way) (place, place) { return w.from, w.to })
	connect(all, place{role: exit}, func(w *way) (place, place) { return w.to, w.from })
	extra := 0
	for _, w := range all {
		if !w.kept && extra < most.extraWays && w.cases >= most.leastCases {
			w.kept, extra = true, extra+1
		}
		if w.kept {
			p.add(w)
		}
	}
	p.balance(all)
	p.bequeathDelays(all)

	covered := 0
	for _, h := range r.whole {
		has := !slices.ContainsFunc(h.steps, func(s step) bool { return !kept[s.Activity] })
		if has && p.rare > 0 {
			w.walk(h, func(m move) { has = has && between[[2]place{m.from, m.to}].kept })
		}
		if has {
			covered++
		}
	}
	p.covered = share(covered, len(r.whole))
	return p
}

func (p *paths) countWays(r *record, walker *walker) (all []*way, between map[[2]place]*way) {
	between = map[[2]place]*way{}
	for i, h := range r.whole {
		walker.walk(h, func(m move) {
			w := between[[2]place{m.from, m.to}]
			if w == nil {
				w = &way{from: m.from, to: m.to, byType: make([]float64, len(r.types))}
				all, between[[2]place{m.from, m.to}] = append(all, w), w
			}
			if w.lastCase <= i {
				w.cases, w.lastCase = w.cases+1, i+1
			}
			if m.step != nil && m.step.Start < m.at {
				p.overlaps++
			}
			w.count++
			w.byType[h.kind]++
			w.delays = append(w.delays, r.corrected(m))
		})
	}
	slices.SortStableFunc(all, func(a, b *way) int { return b.count - a.count })
	return all, between
}

// connect keeps the commonest ways by which every place is reached from a root.
func connect(all []*way, root place, ends func(*way) (near, far place)) {
	reached := map[place]bool{root: true}
	for {
		i := slices.IndexFunc(all, func(w *way) bool { near, far := ends(w); return reached[near] && !reached[far] })
		if i < 0 {
			return
		}
		_, far := ends(all[i])
		all[i].kept, reached[far] = true, true
	}
}

func (p *paths) add(w *way) {
	w.flow = float64(w.count)
	p.ways, p.out[w.from], p.in[w.to] = append(p.ways, w), append(p.out[w.from], w), append(p.in[w.to], w)
}

func flowOf(ways []*way) (flow float64) {
	for _, w := range ways {
		flow += w.flow
	}
	return flow
}

// sharesByType gives each type's shares of some ways out of one place, or nil if
// the types do not clearly differ.
func (p *paths) sharesByType(ways []*way) (shares [][]float64) {
	totals, all := make([]float64, len(ways[0].byType)), 0.0
	for _, w := range ways {
		for t, n := range w.byType {
			totals[t], all = totals[t]+n, all+n
		}
	}
	statistic, present := 0.0, 0
	for t, total := range totals {
		own, sum := make([]float64, len(ways)), 0.0
		for i, w := range ways {
			expected := total * float64(w.count) / all
			statistic += ratio((w.byType[t]-expected)*(w.byType[t]-expected), expected)
			own[i] = w.byType[t] * w.flow / float64(w.count)
			if total == 0 || p.rare > 0 { // Its own way on may have been left out.
				own[i] += w.flow / flowOf(ways) / 2
			}
			sum += own[i]
		}
		for i := range own {
			own[i] /= sum
		}
		if shares = append(shares, own); total > 0 {
			present++
		}
	}
	if !beyondChance(statistic, (present-1)*(len(ways)-1)) {
		return nil
	}
	return shares
}
