package model

import (
	"math"
	"slices"
)

// loads estimates the flow through a sound model, from mean rates and
// times. Nobody overflows or gives up, but no node passes on more than it can
// serve, so an overload is named only where it is.
type loads struct {
	*journeys
	places       []float64 // by node: those that are on shift and staffed, on average
	work         []float64 // by node: the places that its flow would keep busy
	flow, passed []float64 // by stop, per time unit: what comes, and what has been sent on
}

// Flow round a loop converges like a geometric series; stopping early can only
// leave a warning out, so a very large model gets fewer sweeps.
const (
	loopSweeps = 200
	loopVisits = 2_000_000 // to stops
)

func (c *checker) checkLoads(j *journeys) {
	l := loads{
		journeys: j, places: make([]float64, len(c.vertices)), work: make([]float64, len(c.vertices)),
		flow: make([]float64, len(j.stops)), passed: make([]float64, len(j.stops)),
	}
	for i, v := range c.vertices {
		l.places[i] = c.model.Run.extentOf(v.node.Places()).mean
		for _, need := range v.node.Needs {
			l.places[i] = min(l.places[i], c.units[need.Resource].mean/float64(need.Units))
		}
		l.inject(i)
	}
	for s := range j.stops {
		l.share(&j.stops[s])
	}
	sweeps := min(loopSweeps, 1+loopVisits/(1+len(j.stops)))
	for _, nodes := range slices.Backward(c.ordinaryLinks(func(*Node) bool { return true }).components()) {
		for sweep, moved := 0, true; sweep < sweeps && moved; sweep++ {
			moved = false
			for _, node := range nodes {
				moved = l.passOn(node, len(nodes) > 1) || moved
			}
		}
	}
	for _, v := range c.vertices {
		if n := v.node; n.Kind == Queue && n.Places().Unlimited && n.Patience == nil {
			l.checkQueue(n)
		}
	}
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
	for _, s := range l.byNode[node] {
		total += l.mixWeight(n, l.stops[s].kind)
	}
	for _, s := range l.byNode[node] {
		l.flow[s] = rate * l.mixWeight(n, l.stops[s].kind) / total
	}
}

// share turns the weights of a stop's ways into shares. Where entities take
// whichever way is free, each gets as many as it can serve or, if some way never
// closes, the least that it can expect.
func (l *loads) share(s *stop) {
	rule, total := l.Routing(l.vertices[s.node].node.ID), 0.0
	for i, w := range s.ways {
		if rule != ByTable {
			s.ways[i].weight = l.speed(l.stops[w.to], rule == Shortest)
		}
		total += s.ways[i].weight
	}
	for i, w := range s.ways {
		open := !l.Exclusive(l.Destination(l.vertices[l.stops[w.to].node].node.ID).ID)
		switch {
		case len(s.ways) == 1 || rule == FirstOpen && i == 0 && open:
			s.ways[i].weight = 1
		case total > 0 && !math.IsInf(total, 0):
			s.ways[i].weight /= total
		case open && rule != FirstOpen:
			s.ways[i].weight = 1 / float64(len(s.ways))
		default:
			s.ways[i].weight = 0
		}
	}
}

// speed is how many entities the way to a stop can take per time unit.
func (l *loads) speed(s stop, lanes bool) float64 {
	for n := l.vertices[s.node].node; len(s.ways) == 1; n = l.vertices[s.node].node {
		if n.Kind == Queue && (lanes || l.Exclusive(n.ID)) {
			s = l.stops[s.ways[0].to]
			break
		}
		if n.Kind != Path {
			break
		}
		s = l.stops[s.ways[0].to]
	}
	if !l.Exclusive(l.vertices[s.node].node.ID) {
		return math.Inf(1)
	}
	return l.places[s.node] / s.stay
}

// passOn sends on what has come to a node, and reports whether that was much.
func (l *loads) passOn(node int, inLoop bool) (moved bool) {
	l.work[node] = 0
	for _, s := range l.byNode[node] {
		l.work[node] += l.flow[s] * l.stops[s].stay
	}
	served := 1.0
	if l.work[node] > l.places[node] && (!inLoop || l.vertices[node].overflows) { // Rework counts in full.
		served = l.places[node] / l.work[node]
	}
	for _, s := range l.byNode[node] {
		more := l.flow[s]*served - l.passed[s]
		l.passed[s] += more
		moved = moved || math.Abs(more) > 1e-12*l.passed[s]
		for _, w := range l.stops[s].ways {
			l.flow[w.to] += more * w.weight
		}
	}
	return moved
}

func (l *loads) checkQueue(n *Node) {
	var servers []int
	for _, i := range l.OutWith(n.ID, Ordinary) {
		server := l.Destination(l.model.Links[i].To)
		if !l.Exclusive(server.ID) {
			return
		}
		servers = append(servers, l.index[server.ID])
	}
	slices.Sort(servers)
	servers = slices.Compact(servers)
	var work, places float64
	for _, server := range servers {
		work, places = work+l.work[server], places+l.places[server]
	}
	if places > 0 && work/places >= 1-1e-9 {
		_, names := l.atNodes(servers)
		l.atNode(n).warn("the load on %s is %.0f%%, so this Queue grows for as long as the model runs; "+
			"add capacity, or shorten the time there", names, 100*work/places)
	}
}
