package discover

import (
	"cmp"
	"math"
	"slices"
)

// balance makes up for the ways that are left out. It scales the flows of the
// rest until each place has its true visits, and takes back any way without which it cannot.
func (p *paths) balance(all []*way) {
	const mostRounds = 20
	if len(p.ways) == len(all) {
		return
	}
	leaving, coming := map[place]float64{}, map[place]float64{}
	for _, w := range all {
		leaving[w.from] += float64(w.count)
		coming[w.to] += float64(w.count)
	}
	p.scale(leaving, coming)
	for round := 0; round < mostRounds && p.takeBack(all, coming); round++ {
		p.scale(leaving, coming)
	}
}

// scale is iterative proportional fitting. It leaves what goes out of each place exact.
func (p *paths) scale(leaving, coming map[place]float64) {
	const rounds, leastPart = 100, 0.05
	fit := func(ways map[place][]*way, totals map[place]float64) {
		for at, list := range ways {
			factor := totals[at] / flowOf(list)
			for _, w := range list {
				w.flow = max(w.flow*factor, leastPart*float64(w.count))
			}
		}
	}
	for _, w := range p.ways {
		w.flow = float64(w.count)
	}
	for range rounds {
		fit(p.in, coming)
		fit(p.out, leaving)
	}
}

// takeBack keeps ways from the places that send too many elsewhere to those that
// get too few. It reports whether there were any.
func (p *paths) takeBack(all []*way, coming map[place]float64) (took bool) {
	const slight = 0.02 // of all the moves, or of those that end a case
	lack, spare := map[place]float64{}, map[place]float64{}
	allLack, mostLack := 0.0, 0.0
	for _, w := range p.ways {
		excess := w.flow * (1 - coming[w.to]/flowOf(p.in[w.to]))
		spare[w.from] += max(0, excess)
		lack[w.to] -= excess
		allLack, mostLack = allLack+max(0, -excess), max(mostLack, lack[w.to])
	}
	if end := (place{role: exit}); allLack < slight*flowOf(p.ways) && math.Abs(lack[end]) < slight*coming[end] {
		return false
	}
	for least := mostLack / 2; !took && least >= 0.5; least /= 2 {
		for _, w := range all {
			if gain := min(spare[w.from], lack[w.to]); !w.kept && gain >= least {
				spare[w.from] -= gain
				lack[w.to] -= gain
				w.kept, took = true, true
				p.add(w)
			}
		}
	}
	return took
}

// bequeathDelays gives those of each way that is left out to the most alike way into the same place.
func (p *paths) bequeathDelays(all []*way) {
	delay := map[*way]float64{}
	for _, w := range all {
		delay[w] = mean(w.delays)
	}
	for _, w := range all {
		if !w.kept {
			heir := slices.MinFunc(p.in[w.to], func(a, b *way) int {
				return cmp.Compare(math.Abs(delay[a]-delay[w]), math.Abs(delay[b]-delay[w]))
			})
			heir.delays, p.rare = append(heir.delays, w.delays...), p.rare+w.count
		}
	}
}
