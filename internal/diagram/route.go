package diagram

import (
	"math"
	"slices"

	"sluice/engine/model"
)

// The distances that a route keeps, and what its faults cost as extra length.
const (
	clearance = 3  // from every node, always
	comfort   = 12 // from other nodes, if it can
	standOff  = 22 // from its own nodes, where it turns
	leastStub = 8  // straight out of a node, and into one

	bendCost      = 30
	crossingCost  = 45
	closenessCost = 2 // for each unit of length
	confusionCost = 8 // for each unit of length
)

// router finds right-angled routes round the nodes of a layout. It tries the
// simple forms that suit nearly every link, and searches only if none is clear.
type router struct {
	layout    *Layout
	tracks    tracks
	outs, ins []int // the numbers of links, by node
	effort    int   // the steps of search still allowed

	link     *link // the link in hand, with the best route so far
	best     []Point
	bestCost float64
}

func newRouter(l *Layout, effort int) *router {
	r := &router{layout: l, tracks: tracks{}, effort: effort, outs: make([]int, len(l.shapes)), ins: make([]int, len(l.shapes))}
	for i := range l.links {
		if k := &l.links[i]; k.from != noOwner && k.role == model.Ordinary {
			r.outs[k.from]++
			r.ins[k.to]++
		}
	}
	return r
}

// route always gives a route. It passes under nodes only if they wall an end in,
// or if the effort is spent.
func (r *router) route(k *link) []Point {
	r.link, r.best, r.bestCost = k, nil, math.Inf(1)
	exits, entrances := r.layout.shapes[k.from].exits(k.role), r.layout.shapes[k.to].entrances()
	for _, try := range []func(from, to end){r.tryAcross, r.tryRound} {
		for _, from := range exits {
			for _, to := range entrances {
				try(from, to)
			}
		}
	}
	for _, from := range exits {
		for _, to := range entrances {
			if r.best == nil {
				r.best = r.detour(from, to)
			}
		}
	}
	if r.best == nil {
		return elbow(exits[0], entrances[0])
	}
	return r.best
}

// sideSteps are the offsets at which a run is tried when its track is taken.
var sideSteps = []float64{0, trackWidth, -trackWidth, 2 * trackWidth, -2 * trackWidth}

// tryAcross tries routes with one vertical run between the nodes. A fork is
// made early and a join late, which leaves each link a stretch for its label.
func (r *router) tryAcross(from, to end) {
	a, b := r.turningPoints(from, to)
	middle := math.Round((a.X + b.X) / 2)
	xs := [...]float64{middle, a.X, b.X}
	if r.outs[r.link.from] > 1 {
		xs = [...]float64{a.X, middle, b.X}
	} else if r.ins[r.link.to] > 1 {
		xs = [...]float64{b.X, middle, a.X}
	}
	for i, aside := range sideSteps {
		for j, x := range xs {
			r.consider(from, to, float64(i+j*2)+2*math.Abs(aside), a, Point{x + aside, a.Y}, Point{x + aside, b.Y}, b)
		}
	}
}

// tryRound tries routes with one horizontal run between, above or below the nodes.
func (r *router) tryRound(from, to end) {
	if r.bestCost <= from.at.distance(to.at)+2*bendCost+from.cost+to.cost {
		return
	}
	a, b := r.turningPoints(from, to)
	source, target := r.layout.shapes[r.link.from].extent(), r.layout.shapes[r.link.to].extent()
	between := math.Round((min(source.Max.Y, target.Max.Y) + max(source.Min.Y, target.Min.Y)) / 2)
	ys := [...]float64{between, target.Min.Y - standOff, source.Max.Y + comfort, target.Max.Y + comfort, source.Min.Y - standOff}
	for i, aside := range sideSteps {
		for j, y := range ys {
			for _, out := range sideSteps[:3] {
				for _, in := range sideSteps[:3] {
					p, q := a.step(from.away, out), b.step(to.away, in)
					rank := float64(10+i+j*2) + 5*(math.Abs(out)+math.Abs(in))
					r.consider(from, to, rank, p, Point{p.X, y + aside}, Point{q.X, y + aside}, q)
				}
			}
		}
	}
}

// turningPoints are where a link is far enough from each of its nodes to turn.
func (r *router) turningPoints(from, to end) (a, b Point) {
	beyond := func(e end, s *shape) Point {
		p, words := e.at.step(e.away, standOff), s.beneath.Grow(leastStub)
		switch e.away {
		case rightwards:
			p.X = max(p.X, words.Max.X)
		case leftwards:
			p.X = min(p.X, words.Min.X)
		}
		return p
	}
	return beyond(from, &r.layout.shapes[r.link.from]), beyond(to, &r.layout.shapes[r.link.to])
}

// consider keeps the route through four points if it is the best so far. The
// rank settles ties.
func (r *router) consider(from, to end, rank float64, a, b, c, d Point) {
	route := straighten([]Point{from.at, a, b, c, d, to.at})
	last := len(route) - 1
	if last == 0 || !leaves(from, route[1]) || !leaves(to, route[last-1]) {
		return
	}
	cost := rank + from.cost + to.cost + float64(last-1)*bendCost
	for i := range last {
		cost += route[i].distance(route[i+1])
	}
	for i := 0; i < last && cost < r.bestCost; i++ {
		cost += r.penalty(stretchOf(route, i))
	}
	if cost < r.bestCost {
		r.best, r.bestCost = slices.Clone(route), cost
	}
}

func leaves(e end, next Point) bool {
	return e.at.heading(next) == e.away && e.at.distance(next) >= leastStub
}

// stretchOf is one straight part of a route, less the tips that touch its nodes.
func stretchOf(route []Point, i int) Rect {
	a, b := route[i], route[i+1]
	heading := a.heading(b)
	if i == 0 {
		a = a.step(heading, clearance)
	}
	if i == len(route)-2 {
		b = b.step(heading, -clearance)
	}
	return RectOf(a, b)
}

// penalty is what a stretch costs beyond its length: infinite through a node.
func (r *router) penalty(stretch Rect) float64 {
	cost := 0.0
	for o := range r.layout.obstacles.overlapping(stretch.Grow(comfort)) {
		if o.blocks(stretch) {
			return math.Inf(1)
		}
		if o.owner != r.link.from && o.owner != r.link.to {
			cost += closenessCost * stretch.lengthIn(o.Grow(comfort))
		}
	}
	if len(r.layout.links) <= fewLinks { // In a large diagram, counting crossings costs more than it gains.
		cost += crossingCost * float64(r.tracks.crossings(r.link, stretch))
	}
	return cost + confusionCost*r.tracks.confusion(r.link, stretch)
}

func (o item) blocks(stretch Rect) bool {
	return o.owner != noOwner && o.Grow(clearance).Overlaps(stretch)
}

func (r *router) isClear(route []Point) bool {
	for i := range len(route) - 1 {
		stretch := stretchOf(route, i)
		for o := range r.layout.obstacles.overlapping(stretch.Grow(clearance)) {
			if o.blocks(stretch) {
				return false
			}
		}
	}
	return true
}

// elbow joins two ends with no regard for what lies between.
func elbow(from, to end) []Point {
	a, b := from.at.step(from.away, standOff), to.at.step(to.away, standOff)
	x, y := math.Round((a.X+b.X)/2), math.Round((a.Y+b.Y)/2)
	route := []Point{from.at, a, {a.X, y}, {b.X, y}, b, to.at}
	if from.at.X < to.at.X {
		route[2], route[3] = Point{x, a.Y}, Point{x, b.Y}
	}
	if route = straighten(route); len(route) < 2 {
		return []Point{a, to.at}
	}
	return route
}

// straighten removes, in place, the points at which a route does not turn.
func straighten(route []Point) []Point {
	kept := 1
	for _, p := range route[1:] {
		if kept > 1 {
			a, b := route[kept-2], route[kept-1]
			if a.X == b.X && b.X == p.X || a.Y == b.Y && b.Y == p.Y {
				kept--
			}
		}
		if p != route[kept-1] {
			route[kept] = p
			kept++
		}
	}
	return route[:kept]
}
