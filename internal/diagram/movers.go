package diagram

import (
	"slices"
	"strconv"
	"strings"

	"sluice/engine/result"
	"sluice/internal/typeface"
)

const (
	moverWidth  = 22
	moverHeight = 14
	moverPitch  = moverWidth + 2
	mostBerths  = 4  // at a stop; any more who stand there are a number
	laneLift    = 17 // those who travel pass over those who stand
)

var moverStyle = typeface.Style{Size: 9, Bold: true}

// eachMover visits those who are drawn, each with its box, and returns how many stand at each site.
func (s *Scene) eachMover(visit func(m *result.Mover, box Rect)) (standing map[string]int) {
	if len(s.Snapshot.Movers) == 0 {
		return nil
	}
	standing = map[string]int{}
	for _, idle := range []bool{false, true} { // Those at work have the first berths.
		for i := range s.Snapshot.Movers {
			m := &s.Snapshot.Movers[i]
			from, hasFrom := s.Layout.stops[m.From]
			to, hasTo := s.Layout.stops[m.To]
			switch {
			case !hasFrom || !hasTo || (m.Duty == result.DutyIdle) != idle:
			case m.From != m.To:
				start := berth(from, 0)
				centre := start.step(berth(to, 0).Sub(start), m.Progress)
				centre.Y -= laneLift * min(1, 10*m.Progress, 10*(1-m.Progress))
				visit(m, rectAround(centre, moverWidth, moverHeight))
			default:
				if standing[m.To]++; standing[m.To] <= mostBerths {
					visit(m, rectAround(berth(to, standing[m.To]-1), moverWidth, moverHeight))
				}
			}
		}
	}
	return standing
}

func berth(stop Rect, i int) Point {
	return Point{stop.Max.X + 2 + (float64(i)+0.5)*moverPitch, stop.Centre().Y}
}

// movers draws the vehicles and those who walk, each in the colour of its duty and under its load.
func (d *drawing) movers() {
	standing := d.eachMover(func(m *result.Mover, box Rect) {
		if !box.Overlaps(d.view) {
			return
		}
		colour := d.Palette.Duty(m.Duty)
		if m.Duty == result.DutyIdle {
			d.panel(box, 4, d.Palette.Surface, d.Palette.Link)
			colour = d.Palette.Surface
		} else {
			d.box(box, 4, colour)
		}
		if m.Duty == result.DutyCarrying {
			load := Point{box.Centre().X, box.Min.Y - 4}
			d.dot(load, 5.5, d.Palette.Canvas)
			d.entity(d.loadType(m.Entity), load, 4.5)
		}
		if d.Story != nil && d.Story.Number == m.Entity {
			d.frame(box.Grow(3), 7, 2, d.Palette.Accent)
		}
		if d.detail == everything {
			d.write(initial(d.resourceName(m.Resource))+strconv.Itoa(m.Unit), box, moverStyle, centredAt, d.inkOn(colour))
		}
	})
	for site, count := range standing {
		if count > mostBerths && d.detail == everything {
			d.write(surplusText(count-mostBerths), rectAround(berth(d.Layout.stops[site], mostBerths), moverPitch, moverHeight), strongStyle, centredAt, d.Palette.Muted)
		}
	}
}

func initial(name string) string {
	for _, letter := range name {
		return strings.ToUpper(string(letter))
	}
	return ""
}

func (d *drawing) loadType(entity int64) string {
	for i := range d.Layout.shapes {
		if n := d.Layout.shapes[i].node; n.CarriesTo != "" {
			inside := d.Snapshot.Nodes[n.ID].Entities
			if at := slices.IndexFunc(inside, func(e result.EntityState) bool { return e.Number == entity }); at >= 0 {
				return inside[at].Type
			}
		}
	}
	return ""
}
