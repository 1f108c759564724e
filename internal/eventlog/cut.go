package eventlog

import (
	"slices"

	"sluice/internal/phrase"
)

// markCut finds the cases that the log's period cuts off. Such a case is near
// an edge of the period, and has there an activity with which those far from
// that edge hardly ever begin or end.
func (c *cleaner) markCut() {
	cases := c.log.Cases
	from, to := c.log.Period()
	reach := longPause(cases)
	c.markEdge(func(one Case) (Step, bool) { return one.Steps[0], one.Steps[0].Start <= from+reach })
	c.markEdge(func(one Case) (Step, bool) {
		last := one.Steps[0]
		for _, s := range one.Steps {
			if s.End >= last.End {
				last = s
			}
		}
		return last, last.End >= to-reach
	})
	cut := 0
	for _, one := range cases {
		if one.Cut {
			cut++
		}
	}
	if cut > 0 {
		c.note("Cut off by the start or the end of the log, it seems: %s cases.", phrase.OutOf(cut, len(cases)))
	}
}

// markEdge is given each case's outermost step, and whether that is near the edge.
func (c *cleaner) markEdge(outermost func(Case) (Step, bool)) {
	const rarely = 0.02
	done, outer := make([]float64, len(c.log.Activities)), make([]float64, len(c.log.Activities))
	for _, one := range c.log.Cases {
		if step, near := outermost(one); !near {
			outer[step.Activity]++
			for _, s := range one.Steps {
				done[s.Activity]++
			}
		}
	}
	for i, one := range c.log.Cases {
		if step, near := outermost(one); near && outer[step.Activity]+1 < rarely*done[step.Activity] {
			c.log.Cases[i].Cut = true
		}
	}
}

// longPause is a time from one end to the next in a case that is seldom passed.
func longPause(cases []Case) float64 {
	var pauses []float64
	for _, one := range cases {
		for i, s := range one.Steps[1:] {
			pauses = append(pauses, s.End-one.Steps[i].End)
		}
	}
	if pauses == nil {
		return 0
	}
	slices.Sort(pauses)
	return pauses[len(pauses)*995/1000]
}
