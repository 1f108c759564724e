package diagram

import (
	"image/color"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// vacancies counts the places of a node that hold nobody and can take nobody.
type vacancies struct{ broken, cleaning, offShift int }

func vacanciesOf(s *shape, state *result.NodeState) vacancies {
	v := vacancies{cleaning: state.Cleaning}
	if state.Broken > 0 {
		v.broken = state.Broken
		for _, e := range state.Entities {
			if e.Activity == result.Paused {
				v.broken--
			}
		}
		v.broken = max(0, min(v.broken, state.Capacity-placesTaken(state)-v.cleaning))
	}
	if places := s.node.Capacity; places != nil && places.Schedule != nil && state.Capacity >= 0 && !math.IsInf(places.Most(), 1) {
		v.offShift = max(0, int(places.Most())-max(state.Capacity, placesTaken(state)+v.cleaning))
	}
	return v
}

// emptySeats follows the seated with the places that are being cleaned, broken, reserved, free and off shift.
func (d *drawing) emptySeats(s *shape, state *result.NodeState, g seating, seated int) {
	v, next := vacanciesOf(s, state), seated
	each := func(count int, draw func(centre Point)) {
		for last := min(next+count, g.count); next < last; next++ {
			draw(g.seat(next, 0))
		}
	}
	ring := func(edge color.NRGBA) func(Point) {
		return func(centre Point) { d.ring(centre, g.radius, 1, edge) }
	}
	square := func(centre Point) Rect { return rectAround(centre, 2*g.radius-1, 2*g.radius-1) }
	each(v.cleaning, func(centre Point) { d.panel(square(centre), 2, d.Palette.Cleaning, d.Palette.Link) })
	each(v.broken, func(centre Point) {
		d.box(square(centre), 2, d.Palette.Down)
		d.box(rectAround(centre, g.radius, 1.5), 0, d.Palette.Surface)
	})
	each(min(state.Reserved, state.Capacity-next), ring(d.Palette.Reserved))
	each(state.Capacity-next, ring(d.Palette.Border))
	each(v.offShift, func(centre Point) { d.box(rectAround(centre, 1.5*g.radius, 1.5), 0, d.Palette.Border) })
}

// stoppagesText counts the places that are out of use while others may work on.
func stoppagesText(state *result.NodeState) string {
	var broken, cleaning string
	if state.Broken > 0 && !state.Down {
		broken = phrase.Number(float64(state.Broken)) + " down"
	}
	if state.Cleaning > 0 {
		cleaning = phrase.Number(float64(state.Cleaning)) + " in clean-up"
	}
	return joined(broken, cleaning)
}

// lackText says that an empty Process is not idle for want of work, if some wait outside for its staff.
func (d *drawing) lackText(n *model.Node) string {
	links := d.Layout.model.Links
	leadsHere := func(i int) bool { return within(links, i) && links[i].To == n.ID }
	switch {
	case !n.WaitOutside || len(n.Needs) == 0 || !slices.ContainsFunc(d.Snapshot.WaitedOn, leadsHere):
		return ""
	case len(n.Needs) == 1 && n.Needs[0].Any == nil:
		return "short of " + d.resourceName(n.Needs[0].Resource)
	}
	return "short of resources"
}
