package discover

import (
	"cmp"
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
	ways           []*way // the commonest first
	places         []place
	out, in        map[place][]*way
	covered        float64
	leftOut        []string // activities
	rare, overlaps int      // moves
}

// limits says what a detail from 0 to 1 keeps.
type limits struct {
	leastShare float64 // of the cases
	activities int
	extraWays  int // beyond those that join the activities up
}

func limitsOf(detail float64) limits {
	return limits{0.25 * math.Pow(1-detail, 4), int(15 * math.Pow(10, detail)), int(2 * math.Pow(200, detail))}
}

// findPaths leaves out the rare activities and ways, and makes up for them in the rest.
func (r *record) findPaths(detail float64) *paths {
	p, most := &paths{out: map[place][]*way{}, in: map[place][]*way{}}, limitsOf(detail)
	kept := r.commonActivities(most)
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
		if !w.kept && extra < most.extraWays && share(w.cases, len(r.whole)) >= most.leastShare {
			w.kept, extra = true, extra+1
		}
		if w.kept {
			p.add(w)
		}
	}
	p.makeUpFor(all)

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

func (r *record) commonActivities(most limits) (kept []bool) {
	counts, lastCase := map[int32]int{}, make([]int, len(r.stations))
	for i, h := range r.whole {
		for _, s := range h.steps {
			if lastCase[s.Activity] <= i {
				counts[s.Activity]++
				lastCase[s.Activity] = i + 1
			}
		}
	}
	kept = make([]bool, len(r.stations))
	for rank, a := range commonestFirst(counts) {
		kept[a] = rank == 0 || rank < most.activities && share(counts[a], len(r.whole)) >= most.leastShare
	}
	return kept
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
	if p.out[w.from] == nil {
		p.places = append(p.places, w.from)
	}
	w.flow = float64(w.count)
	p.ways, p.out[w.from], p.in[w.to] = append(p.ways, w), append(p.out[w.from], w), append(p.in[w.to], w)
}

// makeUpFor the ways that are left out: their delays go to the most alike way into
// the same place, and the flows are scaled until each place has its true visits.
func (p *paths) makeUpFor(all []*way) {
	const rounds, leastPart = 200, 0.05
	leaving, coming, delay := map[place]float64{}, map[place]float64{}, map[*way]float64{}
	for _, w := range all {
		leaving[w.from] += float64(w.count)
		coming[w.to] += float64(w.count)
		delay[w] = mean(w.delays)
	}
	for _, w := range all {
		if !w.kept {
			nearer := func(a, b *way) int { return cmp.Compare(math.Abs(delay[a]-delay[w]), math.Abs(delay[b]-delay[w])) }
			heir := slices.MinFunc(p.in[w.to], nearer)
			heir.delays, p.rare = append(heir.delays, w.delays...), p.rare+w.count
		}
	}
	if p.rare == 0 {
		return
	}
	scale := func(ways map[place][]*way, totals map[place]float64) {
		for at, list := range ways {
			factor := totals[at] / flowOf(list)
			for _, w := range list {
				w.flow = max(w.flow*factor, leastPart*float64(w.count))
			}
		}
	}
	for range rounds {
		scale(p.in, coming)
		scale(p.out, leaving)
	}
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
