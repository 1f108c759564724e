package describe

import (
	"cmp"
	"slices"

	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/headcount"
)

// noticeableShare is the least difference that shows in whole percentages.
const noticeableShare = 0.005

// decisiveFirst begins with the figure by which to choose: the model's target,
// or else those lost or left inside. Where some are never served, the target counts them.
func (c comparison) decisiveFirst() []gauge {
	trials := append([]result.Trial{c.base}, c.scenarios...)
	gauges := slices.Clone(c.gauges)
	for i, g := range gauges {
		all := c.gauge(g.path.OfAll())
		if slices.ContainsFunc(trials, func(t result.Trial) bool { return g.in(t.Result).Mean-all.in(t.Result).Mean > noticeableShare }) {
			gauges[i] = all
		}
	}
	if inside := c.gauge(figure.OfSystem(result.PresentAtEnd)); c.leavesMany(inside) {
		gauges = append(gauges, inside)
	}
	precedence := func(g gauge) int {
		return slices.Index([]result.Measure{result.PresentAtEnd, result.Lost, result.WithinTarget, result.WithinTargetOfAll}, result.Measure(g.path.Measure))
	}
	slices.SortStableFunc(gauges, func(a, b gauge) int { return precedence(b) - precedence(a) })
	return gauges
}

// leavesMany reports whether a scenario leaves so many more inside that its times may flatter it.
func (c comparison) leavesMany(inside gauge) bool {
	const many = 0.05 // of the arrivals
	arrivals := headcount.Begun(c.base.Result.System)
	return slices.ContainsFunc(c.scenarios, func(t result.Trial) bool { return -c.difference(t, inside).gain() > many*arrivals })
}

// byMerit puts the best first, by the first figure that tells two scenarios
// apart. Those whose figures are missing or cannot be trusted come last.
func (c comparison) byMerit(a, b result.Trial) int {
	trusted := func(t result.Trial) bool { return t.Difference != nil && !deadlocked(t) }
	if trusted(a) != trusted(b) {
		if trusted(a) {
			return -1
		}
		return +1
	}
	for _, g := range c.gauges {
		if order := cmp.Compare(c.difference(b, g).gain(), c.difference(a, g).gain()); order != 0 {
			return order
		}
	}
	return 0
}
