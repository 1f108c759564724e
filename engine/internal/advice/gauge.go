package advice

import (
	"cmp"
	"math"
	"slices"

	"sluice/engine/internal/course"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/headcount"
	"sluice/internal/trait"
)

var (
	lost         = figure.OfSystem(result.Lost)
	leftInside   = figure.OfSystem(result.PresentAtEnd)
	timeInSystem = figure.OfSystem(result.TimeInSystem)
)

// gauge is a figure on which changes are judged.
type gauge struct {
	path figure.Path
	way  result.Way
	// full adds to those lost the ones left unserved, and the other way round.
	// Otherwise a change could gain by moving people from one to the other.
	full      bool
	tolerance float64 // a difference that nobody would notice
}

// The positions among the gauges. Those that follow are told beside the figure.
const (
	theFigure = iota
	theUnserved
	firstAside
)

// gaugesFor gives the figure, and all that a change must not spoil unseen.
func gaugesFor(m *model.Model, pilot *result.Result, aim result.Aim) []gauge {
	const mostTargets = 4
	targets := targetsOf(m, pilot)
	goal, ok := figure.Parse(aim.Figure)
	if !ok {
		goal, aim.Way = usualFigure(m, pilot, targets), ""
	}
	gauges := []gauge{{path: goal, way: aim.Way, full: true}, {path: lost, full: true}}
	for _, path := range append([]figure.Path{lost, leftInside, timeInSystem}, targets[:min(len(targets), mostTargets)]...) {
		gauges = append(gauges, gauge{path: path})
	}
	for i, g := range gauges {
		gauges[i].way, gauges[i].tolerance = cmp.Or(g.way, usualWay(g.path)), toleranceOf(g.path, pilot)
	}
	return gauges
}

func usualWay(path figure.Path) result.Way {
	if path.About().Better == figure.Higher {
		return result.Higher
	}
	return result.Lower
}

// targetsOf lists the shares within target: the measures' and then the Queues', each from the most misses.
func targetsOf(m *model.Model, pilot *result.Result) []figure.Path {
	var measured, queued []figure.Path
	misses := map[figure.Path]float64{}
	for _, measure := range m.Measures {
		if f, path := pilot.Measures[measure.ID], figure.Of(figure.Measured, measure.ID, result.WithinTarget); f.Get(result.WithinTarget).Mean.Known() {
			measured, misses[path] = append(measured, path), f.Mean(result.Counted)*(1-f.Mean(result.WithinTarget))
		}
	}
	for _, n := range m.Nodes {
		if f, path := pilot.Nodes[n.ID], figure.OfNode(n.ID, result.WithinTarget); n.Target != nil && f.Mean(result.Entered)+f.Mean(result.PresentAtEnd) > 0 {
			queued, misses[path] = append(queued, path), (f.Mean(result.Entered)+f.Mean(result.Overflowed))*(1-f.Mean(result.WithinTargetOfAll))
		}
	}
	for _, targets := range [][]figure.Path{measured, queued} {
		slices.SortStableFunc(targets, func(a, b figure.Path) int { return cmp.Compare(misses[b], misses[a]) })
	}
	return append(measured, queued...)
}

// flatters reports whether a Queue's share within target is plainly above the
// one that counts as misses those turned away and those still waiting.
func flatters(target figure.Path, pilot *result.Result) bool {
	plain, _ := pilot.Find(target.String())
	ofAll, _ := pilot.Find(target.OfAll().String())
	return float64(plain.Mean-ofAll.Mean) > toleranceOf(target, pilot)
}

func usualFigure(m *model.Model, pilot *result.Result, targets []figure.Path) figure.Path {
	const noticeable = 0.005 // of arrivals
	forLackOfRoom := 0.0     // Scrap is lost too, but no change that is tried would save it.
	for _, n := range m.Nodes {
		if trait.Of(n.Kind).Keeps {
			forLackOfRoom += pilot.Nodes[n.ID].Mean(result.Reneged) + pilot.Nodes[n.ID].Mean(result.Overflowed)
		}
	}
	switch {
	case len(targets) > 0 && flatters(targets[0], pilot):
		return targets[0].OfAll()
	case len(targets) > 0 && (targets[0].Section == figure.Nodes || !strands(m, pilot)): // A measure misses those left inside.
		return targets[0]
	case min(forLackOfRoom, pilot.System.Mean(result.Lost)) > noticeable*headcount.Begun(pilot.System):
		return lost
	case strands(m, pilot):
		return leftInside
	}
	return timeInSystem
}

// strands tells a backlog from the usual few who are under way at the end. It is
// large and mostly waiting, or it is still growing: one that grows evenly ends
// above its average by half of its growth.
func strands(m *model.Model, pilot *result.Result) bool {
	created, inside := headcount.Begun(pilot.System), pilot.System.Mean(result.PresentAtEnd)
	if course.Empties(m) || len(pilot.Deadlocks) > 0 {
		return inside > 0
	}
	growth, average, waiting := headcount.Gain(pilot.System), pilot.System.Mean(result.Population), 0.0
	for _, c := range pilot.Causes {
		waiting += c.Waiting
	}
	return growth > 0.15*created && waiting > average/2 || growth > 0.06*created && inside-average > 0.35*growth
}

func toleranceOf(path figure.Path, pilot *result.Result) float64 {
	const ofShare, ofArrivals, ofLevel = 0.01, 0.005, 0.02
	level, _ := pilot.Find(path.String())
	switch {
	case path.About().Unit == figure.Share:
		return ofShare
	case path == lost || path == leftInside:
		return ofArrivals * headcount.Begun(pilot.System)
	case !level.Mean.Known():
		return 0
	}
	return ofLevel * math.Abs(float64(level.Mean))
}

// reader takes a gauge's value from a replication.
type reader func(*outcome.Outcome) float64

func readers(gauges []gauge, plan *flow.Plan) []reader {
	all := make([]reader, len(gauges))
	for i, g := range gauges {
		all[i] = g.reader(plan)
	}
	return all
}

func (g gauge) reader(plan *flow.Plan) reader {
	plain := func(path figure.Path) reader {
		slot := slices.Index(plan.Slots, path)
		if slot < 0 {
			return func(*outcome.Outcome) float64 { return math.NaN() }
		}
		return func(o *outcome.Outcome) float64 { return o.Values[slot] }
	}
	own := plain(g.path)
	switch {
	case g.path != g.path.OfAll():
		return plain(g.path.OfAll())
	case g.full && g.path == lost: // Those inside at the start offset those inside at the end.
		created, exited := plain(figure.OfSystem(result.Created)), plain(figure.OfSystem(result.Exited))
		copied, merged := plain(figure.OfSystem(result.Copied)), plain(figure.OfSystem(result.Merged))
		return func(o *outcome.Outcome) float64 { return own(o) + created(o) + copied(o) - exited(o) - merged(o) }
	case g.full && g.path == leftInside:
		gone := plain(lost)
		return func(o *outcome.Outcome) float64 { return own(o) + gone(o) }
	}
	return own
}

// better is 1 if more is better, and -1 if less is.
func (g gauge) better() result.Number {
	if g.way == result.Higher {
		return 1
	}
	return -1
}

// possible keeps a level that was estimated within what the figure can be.
func (g gauge) possible(level result.Number) result.Number {
	switch g.path.About().Unit {
	case figure.Number, figure.Recorded:
		return level
	case figure.Share:
		return min(1, max(0, level))
	default:
		return max(0, level)
	}
}
