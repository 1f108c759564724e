package diagram

import (
	"math"

	"sluice/engine/model"
	"sluice/engine/result"
)

const (
	seatPitch  = 11.0
	seatsInRow = 12
	fewServers = 7 // up to this many are drawn large, each with its progress
)

// seating is where a node's entities are drawn at one moment.
type seating struct {
	first   Point // the centre of the first seat
	step    Point // to the next seat in a row, and to the next row
	perRow  int
	count   int // of seats
	radius  float64
	journey float64 // on a road or a belt, how far an entity goes from the first seat
}

// seatingOf lines a Queue up from its way out, and fills other nodes from the left.
func seatingOf(s *shape, state *result.NodeState) seating {
	row, places := s.middleRow(), max(state.Capacity, placesTaken(state)+state.Reserved+state.Cleaning)
	left := Point{row.Min.X + 4.5, row.Centre().Y}
	switch {
	case s.form == tile:
		return seating{}
	case s.form == road:
		return seating{first: s.inPort().Add(Point{12, 0}), count: result.MaxShown, radius: 4.5, journey: s.body.Width() - 24}
	case s.isBelt():
		return seatingOnBelt(s)
	case s.node.Kind == model.Queue:
		count := seatsInRow
		if state.Inside > seatsInRow {
			count -= 3 // to leave room for the number of the rest
		}
		return seating{Point{row.Max.X - 4.5, left.Y}, Point{-seatPitch, 0}, count, count, 4.5, 0}
	case places <= fewServers:
		return seating{left.Add(Point{3, -1}), Point{19, 0}, fewServers, fewServers, 5.5, 0}
	case places <= seatsInRow:
		return seating{left, Point{seatPitch, 0}, seatsInRow, seatsInRow, 4.5, 0}
	}
	return seating{left.Add(Point{-1.5, -6}), Point{6.5, 6}, 20, 60, 2.5, 0}
}

func (g seating) seat(i int, progress float64) Point {
	if g.journey > 0 {
		return g.first.step(rightwards, g.journey*max(0, min(1, progress)))
	}
	return g.first.Add(Point{float64(i%g.perRow) * g.step.X, float64(i/g.perRow) * g.step.Y})
}

func (g seating) seated(state *result.NodeState) []party {
	parties := partiesIn(state)
	return parties[:min(len(parties), g.count)]
}

// EntityAt finds the number of the entity whose dot, or vehicle, is at a point or close by.
func (s *Scene) EntityAt(p Point) (number int64, ok bool) {
	if s.Snapshot == nil {
		return 0, false
	}
	s.eachMover(func(m *result.Mover, box Rect) {
		if m.Entity != 0 && box.Grow(4).Contains(p) {
			number, ok = m.Entity, true
		}
	})
	if ok {
		return number, true
	}
	for it := range s.Layout.obstacles.overlapping(Rect{p, p}) {
		if it.owner == noOwner {
			continue
		}
		node := &s.Layout.shapes[it.owner]
		state := s.Snapshot.Nodes[node.node.ID]
		g := seatingOf(node, &state)
		nearest := g.radius + 4
		for i, e := range g.seated(&state) {
			if gap := g.seat(i, e.Progress).Sub(p); math.Hypot(gap.X, gap.Y) < nearest {
				number, ok, nearest = e.Number, true, math.Hypot(gap.X, gap.Y)
			}
		}
	}
	return number, ok
}
