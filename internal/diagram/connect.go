package diagram

import (
	"cmp"
	"math"
	"slices"

	"sluice/engine/model"
)

// fewLinks is the most links that are all routed afresh on every change. With
// more, a route that is still good is kept.
const fewLinks = 60

// connect completes a layout whose nodes and notes are in place: it routes and
// labels the links.
func (l *Layout) connect(before *Layout, effort int) {
	l.indexObstacles()
	l.addFrames()
	for _, f := range l.frames {
		l.obstacles.add(f.title().Union(f.toggle()), noOwner)
	}
	r := newRouter(l, effort)
	unrouted := l.keepRoutes(before, r)
	// Short links have the least choice, so they go first.
	span := func(k *link) float64 { return l.shapes[k.from].outPort().distance(l.shapes[k.to].inPort()) }
	slices.SortStableFunc(unrouted, func(a, b *link) int { return cmp.Compare(span(a), span(b)) })
	for _, k := range unrouted {
		k.route = r.route(k)
		k.givenUp = r.best == nil && r.effort <= 0 && effort == searchEffort
		r.tracks.add(k)
	}
	l.placeLabels(r.tracks)
}

// keepRoutes takes over each earlier route whose ends have moved together or
// not at all, and that is still clear or not worth a second search. It returns
// the other links.
func (l *Layout) keepRoutes(before *Layout, r *router) (unrouted []*link) {
	type ends struct {
		from, to string
		role     model.Role
	}
	endsOf := func(in *Layout, k *link) ends {
		return ends{in.shapes[k.from].node.ID, in.shapes[k.to].node.ID, k.role}
	}
	earlier := make(map[ends]*link, len(before.links))
	for i := range before.links {
		if k := &before.links[i]; k.route != nil && len(l.links) > fewLinks {
			earlier[endsOf(before, k)] = k
		}
	}
	for i := range l.links {
		k := &l.links[i]
		if k.from == noOwner {
			continue
		}
		if old := earlier[endsOf(l, k)]; old != nil {
			by := l.shapes[k.from].body.Min.Sub(before.shapes[old.from].body.Min)
			together := l.shapes[k.from].body == before.shapes[old.from].body.moved(by) &&
				l.shapes[k.to].body == before.shapes[old.to].body.moved(by)
			if k.route = shifted(old.route, by); together && (old.givenUp || r.isClear(k.route)) {
				k.givenUp = old.givenUp
				r.tracks.add(k)
				continue
			}
		}
		unrouted = append(unrouted, k)
	}
	return unrouted
}

func shifted(route []Point, by Point) []Point {
	if by == (Point{}) {
		return route
	}
	moved := make([]Point, len(route))
	for i, p := range route {
		moved[i] = p.Add(by)
	}
	return moved
}

func (l *Layout) indexObstacles() {
	for i := range l.shapes {
		s := &l.shapes[i]
		s.setWidthBeneath(s.wanted)
		l.obstacles.add(s.body, i)
		l.obstacles.add(s.beneath, i)
	}
	for i := range l.shapes {
		if s := &l.shapes[i]; s.form != card {
			s.setWidthBeneath(l.roomBeneath(i))
		}
	}
	for i := range l.shapes {
		l.obstacles.items[2*i+1].Rect = l.shapes[i].beneath // An item may shrink.
	}
	for _, n := range l.notes {
		l.obstacles.add(n.box, noOwner)
	}
}

// roomBeneath is how wide a node's words may be without running into a
// neighbour or its words. Two that both want more divide the gap equally.
func (l *Layout) roomBeneath(i int) float64 {
	s := &l.shapes[i]
	half := s.wanted / 2
	for o := range l.obstacles.overlapping(s.beneath) {
		if o.owner == i {
			continue
		}
		gap := math.Abs(o.Centre().X - s.body.Centre().X)
		room := gap - o.Width()/2
		if other := &l.shapes[o.owner]; other.form != card && o.Rect != other.body {
			room = max(room, gap/2)
		}
		half = min(half, math.Floor(room)-2)
	}
	return max(tileSize, 2*half)
}
