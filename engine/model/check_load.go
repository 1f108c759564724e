package model

import (
	"math"
	"slices"
	"sync"

	"sluice/engine/internal/traffic"
)

// loads estimates the flow through a sound model, from mean rates and
// times. Nobody overflows or gives up, but no node passes on more than it can
// serve, so an overload is named only where it is.
type loads struct {
	*journeys
	places []float64 // by node: those that are on shift, staffed and working, on average
	flow   []float64 // by stop, per time unit
	gated  []bool    // by node: it lets entities on at a pace that only a run can tell
	varies func() bool
}

// Stopping early can only leave a warning out, so a very large model gets fewer
// sweeps round its loops.
const (
	loopSweeps = 200
	loopVisits = 2_000_000 // to stops
)

func (c *checker) checkLoads(j *journeys) {
	l := loads{
		journeys: j, places: make([]float64, len(c.vertices)),
		flow: make([]float64, len(j.stops)), gated: c.gates(), varies: sync.OnceValue(c.model.hasRandomTimes),
	}
	for i, v := range c.vertices {
		l.places[i] = c.model.Run.extentOf(v.node.Places()).mean
		for _, need := range c.staffNeeds(v.node) {
			l.places[i] = min(l.places[i], c.units[need.Resource].mean/float64(need.Units))
		}
		for _, need := range v.node.Needs {
			if need.Any != nil && need.amount() == "" {
				l.places[i] = min(l.places[i], c.meanUnits(need.Options())/float64(need.Units))
			}
		}
		l.places[i] *= v.node.Breakdowns.uptime(c.model.Run.horizon())
		l.gated[i] = l.gated[i] || math.IsNaN(l.places[i]) ||
			slices.ContainsFunc(j.byNode[i], func(s int) bool { return math.IsNaN(j.stops[s].stay) })
		l.inject(i)
	}
	for s := range j.stops {
		l.divide(&j.stops[s])
	}
	traffic.Network{
		Links:   c.ordinaryLinks(func(*Node) bool { return true }),
		StopsOf: func(node int) []int { return j.byNode[node] },
		WaysOf:  func(s int) []traffic.Way { return j.stops[s].ways },
		Served:  l.served,
	}.Solve(l.flow, min(loopSweeps, 1+loopVisits/(1+len(j.stops))))
	l.checkGrowth()
}

func (c *checker) meanUnits(resources []string) (sum float64) {
	for _, id := range resources {
		sum += c.units[id].mean
	}
	return sum
}

// keepsOut reports whether those whom a node cannot yet serve stay in the nodes before it.
func (g *Graph) keepsOut(n *Node) bool { return n.WaitOutside || g.Exclusive(n.ID) }

// uptime is the share of the time for which a Process that always has work is
// not broken down. It starts up, so a failure that may never come does not count.
// It is NaN if only a run can tell.
func (b *Breakdowns) uptime(horizon *float64) float64 {
	downPerUp := 0.0
	for _, cause := range b.Causes() {
		switch up, repair := cause.Up.Average(), cause.Repair.Average(); {
		case cause.Clock == ServicesClock:
			return math.NaN()
		case horizon != nil && !(up+repair > *horizon):
			downPerUp += repair / up
		}
	}
	return 1 / (1 + downPerUp)
}

// losesTime reports whether a Process may be slower than its times say, by an amount that only a run can tell.
func (c *checker) losesTime(n *Node) bool {
	return n.Changeover != nil || c.moversFor(n.Needs) != nil || n.CarriesTo != "" || n.Conveyor != nil && n.Conveyor.Stops() ||
		slices.ContainsFunc(n.Needs, func(need Need) bool { return need.Same || need.Cleanup != nil }) ||
		slices.ContainsFunc(n.Breakdowns.Causes(), func(b Breakdowns) bool { return b.FinishFirst || b.Needs != nil }) ||
		c.OutWith(n.ID, Interrupted) != nil
}

// gates marks the nodes that ration what follows them: a Process whose units are
// kept further on, and a holding Bag that is woken a few at a time or can fill.
// So may one with a condition, or with needs that only a run can work out.
func (c *checker) gates() []bool {
	gated := make([]bool, len(c.vertices))
	for i, v := range c.vertices {
		n := v.node
		keeps := slices.ContainsFunc(n.Needs, func(need Need) bool { return need.Until != "" && need.Until != n.ID })
		gated[i] = gated[i] || keeps || n.Hold && !n.Places().Unlimited || v.conditional || len(c.staffNeeds(n)) < len(n.Needs) || c.losesTime(n)
		if n.Wakes != nil && n.Wakes.Count != nil {
			gated[c.index[n.Wakes.Bag]] = true
		}
	}
	return gated
}

func (l *loads) inject(node int) {
	n := l.vertices[node].node
	if n.Kind != Arrivals {
		return
	}
	rate, total := n.meanRate(l.model.Run.horizon()), 0.0
	if n.Group != nil {
		rate *= n.Group.Average()
	}
	if math.IsNaN(rate) { // A flow that is not known is left out, so the loads are the least that they can be.
		return
	}
	for _, s := range l.byNode[node] {
		total += l.mixWeight(n, l.stops[s].entity)
	}
	for _, s := range l.byNode[node] {
		l.flow[s] = rate * l.mixWeight(n, l.stops[s].entity) / total
	}
}

// divide turns the weights of a stop's ways into shares. Where entities take
// whichever way is free, each gets as many as it can serve or, if some way never
// closes, the least that it can expect.
func (l *loads) divide(s *stop) {
	rule, total := l.Routing(l.vertices[s.node].node.ID), 0.0
	for i, w := range s.ways {
		if rule != ByTable {
			s.ways[i].Share = l.speed(l.stops[w.To], rule == Shortest || rule == LeastBusy)
		}
		total += s.ways[i].Share
	}
	for i, w := range s.ways {
		open := !l.keepsOut(l.Destination(l.vertices[l.stops[w.To].node].node.ID))
		switch {
		case len(s.ways) == 1 || rule == ToAll || rule == FirstOpen && i == 0 && open:
			s.ways[i].Share = 1
		case total > 0 && !math.IsInf(total, 0):
			s.ways[i].Share /= total
		case open && rule != FirstOpen:
			s.ways[i].Share = 1 / float64(len(s.ways))
		default:
			s.ways[i].Share = 0
		}
		if yield := l.vertices[s.node].node.yield(); !math.IsNaN(yield) { // If it is not known, the node is gated.
			s.ways[i].Share *= yield
		}
	}
}

// speed is how many entities the way to a stop can take per time unit.
func (l *loads) speed(s stop, throughQueue bool) float64 {
	for n := l.vertices[s.node].node; len(s.ways) == 1; n = l.vertices[s.node].node {
		if n.Kind == Queue && (throughQueue || l.Exclusive(n.ID)) {
			s = l.stops[s.ways[0].To]
			break
		}
		if n.Kind != Path {
			break
		}
		s = l.stops[s.ways[0].To]
	}
	if !l.keepsOut(l.vertices[s.node].node) {
		return math.Inf(1)
	}
	return l.places[s.node] / s.stay
}

// served is the share of a node's flow that gets done.
func (l *loads) served(node int, inLoop bool) float64 {
	if l.gated[node] {
		return 0
	}
	work := 0.0 // the places that the flow would keep busy
	for _, s := range l.byNode[node] {
		work += l.flow[s] * l.stops[s].stay
	}
	if work > l.places[node] && (!inLoop || l.vertices[node].overflows) { // Rework counts in full.
		return l.places[node] / work
	}
	return 1
}
