package search

import (
	"math"
	"slices"

	"sluice/engine/internal/course"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/formula"
)

// A wait or a time covers only those who got through, so it improves when a
// design turns people away, drives them off or never serves them. A candidate
// whose figures leave out clearly more than the search could have served misses.

// How many more may go unserved, as shares of the arrivals.
const (
	spareIfBounded = 0.05
	spareIfSought  = 0.01 // A search for the lowest time would use all that it was allowed.
)

// neglect is those whom a replication failed, as shares of its arrivals.
type neglect struct {
	unserved  float64                              // lost, or still inside
	stranded  float64                              // still inside after a drain
	uncounted struct{ unserved, stranded float64 } // by any figure of the goal
}

// counting says whom a goal's figures count among the unserved.
type counting struct {
	matters      bool // the goal has a figure that neglect can improve
	spare        float64
	lost, inside []figure.Path
}

// isTime includes whatever a measure records, which also covers only those who got through.
func isTime(p figure.Path) bool {
	return p.About().Unit == figure.Duration || p.About().Unit == figure.Recorded
}

// flatterable reports whether failing people can improve a figure.
func flatterable(p figure.Path) bool {
	return isTime(p) || slices.Contains([]result.Measure{
		result.WithinTarget, result.WithinTargetOfAll, result.FilledAtOnce, result.Lost, result.Reneged, result.Overflowed,
	}, result.Measure(p.Measure))
}

func pathOf(text string) figure.Path {
	path, _ := figure.Parse(text) // The goal's paths have been resolved.
	return path
}

// behind lists some figures and, for each score among them, all that it reads.
func behind(m *model.Model, figures ...*string) (paths []figure.Path) {
	for _, text := range figures {
		paths = append(paths, pathOf(*text))
	}
	for _, score := range slices.Backward(m.Scores) { // A score reads only those before it.
		if term, err := formula.Parse(string(score.Value)); err == nil && slices.Contains(paths, figure.Path{Section: figure.Scores, ID: score.ID}) {
			for t := range term.All() {
				if t.Op == formula.Figure {
					paths = append(paths, pathOf(t.ID))
				}
			}
		}
	}
	return paths
}

func countingOf(m *model.Model, goal result.Goal) counting {
	c, seeksTime := counting{spare: spareIfBounded}, slices.ContainsFunc(behind(m, &goal.Figure), isTime)
	if seeksTime {
		c.spare = spareIfSought
	}
	for _, p := range behind(m, figuresOf(&goal)...) {
		c.matters = c.matters || flatterable(p)
		switch result.Measure(p.Measure) {
		case result.Throughput, result.Exited:
			return counting{} // The goal itself says how many are to be served.
		case result.Lost, result.Reneged, result.Overflowed:
			c.lost = append(c.lost, p)
		case result.PresentAtEnd:
			c.inside = append(c.inside, p)
		case result.WithinTargetOfAll:
			if !seeksTime {
				c.lost = append(c.lost, figure.OfNode(p.ID, result.Reneged), figure.OfNode(p.ID, result.Overflowed))
				c.inside = append(c.inside, figure.OfNode(p.ID, result.PresentAtEnd))
			}
		default:
		}
	}
	return c
}

// gaugeFor returns what reads the neglect from a plan's outcomes.
func (c counting) gaugeFor(plan *flow.Plan) func(*outcome.Outcome) neglect {
	summing := func(paths ...figure.Path) func(*outcome.Outcome) float64 {
		var slots []int
		for slot, path := range plan.Slots {
			if slices.Contains(paths, path) {
				slots = append(slots, slot)
			}
		}
		return func(o *outcome.Outcome) (sum float64) {
			for _, slot := range slots {
				sum += o.Values[slot]
			}
			return sum
		}
	}
	system := func(m result.Measure) func(*outcome.Outcome) float64 { return summing(figure.OfSystem(m)) }
	created := summing(figure.OfSystem(result.Created), figure.OfSystem(result.Copied))
	lost, inside, time := system(result.Lost), system(result.PresentAtEnd), system(result.TimeInSystem)
	countedLost, countedInside := summing(c.lost...), summing(c.inside...)
	drains, warmup := course.Empties(plan.Model), plan.Model.Run.Warmup

	return func(o *outcome.Outcome) (n neglect) {
		arrivals, left := max(1, created(o)), max(0, inside(o)-countedInside(o))
		if span := float64(o.End)/float64(kernel.Unit) - warmup; drains {
			n.stranded, n.uncounted.stranded = inside(o)/arrivals, left/arrivals
		} else if !math.IsNaN(time(o)) {
			left = min(left, inside(o)-created(o)/span*time(o)) // By Little's law, the others are on their way.
		}
		n.unserved = (lost(o) + inside(o)) / arrivals
		n.uncounted.unserved = (max(0, lost(o)-countedLost(o)) + left) / arrivals
		return n
	}
}

// share sums up one part of the neglect in a candidate's first stage.
func (c *candidate) share(part func(neglect) float64) sample {
	var values []result.Number
	for _, n := range c.neglect {
		values = append(values, result.Number(part(n)))
	}
	return sampleOf(values)
}

// standard is the least neglect that any candidate has shown to be possible.
type standard struct{ unserved, stranded float64 }

// standard leaves out those that miss a requirement, such as a limit on cost,
// which no neglect would help them to meet.
func (s *searcher) standard() standard {
	least := standard{1, 1}
	for _, c := range s.tried {
		barred := slices.ContainsFunc(s.goal.Require, func(r result.Requirement) bool {
			return !slices.ContainsFunc(behind(s.Model, &r.Figure), flatterable) && excess(r, sampleOf(c.values[r.Figure][:len(c.neglect)]).mean) > 0
		})
		if len(c.neglect) == firstStage && c.failure == "" && !barred {
			least.unserved = min(least.unserved, c.unserved())
			least.stranded = min(least.stranded, c.share(func(n neglect) float64 { return n.stranded }).mean)
		}
	}
	return least
}

func (c *candidate) unserved() float64 {
	return c.share(func(n neglect) float64 { return n.unserved }).mean
}

func (c *candidate) uncounted() sample {
	return c.share(func(n neglect) float64 { return n.uncounted.unserved })
}

// neglectBeyond is by how much a candidate clearly falls short of a standard, or 0.
func (c *candidate) neglectBeyond(least standard, spare float64) float64 {
	if len(c.neglect) < firstStage {
		return 0
	}
	beyond := func(s sample, allowed float64) float64 { return s.mean - s.margin(risk) - allowed - rounding }
	stranded := c.share(func(n neglect) float64 { return n.uncounted.stranded })
	return max(0, beyond(c.uncounted(), least.unserved+spare), beyond(stranded, least.stranded))
}

// reassess follows new runs. If they have raised the standard, that bears on all.
func (s *searcher) reassess(orders []order) {
	risk, news := risk/looks/float64(max(1, len(s.goal.Require))), false
	for _, o := range orders {
		o.assess(s.goal, risk)
		news = news || o.upTo == firstStage
	}
	if !s.counting.matters || !news {
		return
	}
	least := s.standard()
	for _, c := range s.tried {
		if beyond := c.neglectBeyond(least, s.counting.spare); beyond != c.neglects && !c.refuted {
			c.neglects = beyond
			c.assess(s.goal, risk)
		}
	}
}
