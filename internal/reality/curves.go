package reality

import (
	"sort"

	"sluice/engine/result"
)

func (j judge) curve(points int, at func(i int) float64, read func(p *profile, i int) float64) (c Curve) {
	for i := range points {
		runs := sampleOf(j.runs, func(p *profile) float64 { return read(p, i) })
		c.At, c.Observed = append(c.At, at(i)), append(c.Observed, result.Number(read(j.observed, i)))
		c.Simulated, c.Spread = append(c.Simulated, result.Number(runs.mean())), append(c.Spread, result.Number(runs.reach(0.95)))
	}
	return c
}

func (j judge) finished() Curve {
	const points = 80
	longest := func(p *profile) float64 { return quantile(p.durations, 0.98) }
	step := max(longest(j.observed), sampleOf(j.runs, longest).mean(), 1) / points
	return j.curve(points+1, func(i int) float64 { return float64(i) * step / j.unit.Seconds() }, func(p *profile, i int) float64 {
		return float64(sort.SearchFloat64s(p.durations, float64(i)*step+tolerance)) / caseCount(p)
	})
}

func (j judge) present() Curve {
	middle := func(i int) float64 { return (float64(i) + 0.5) * j.stretch() / j.unit.Seconds() }
	return j.curve(stretches, middle, func(p *profile, i int) float64 { return p.present[i] })
}

func (j judge) arrivals() Curve {
	if !j.hasHours() {
		return Curve{}
	}
	return j.curve(24, func(i int) float64 { return float64(i) }, func(p *profile, i int) float64 { return p.arrivals[i] })
}
