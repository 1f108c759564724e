package diagram

import (
	"image/color"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/palette"
	"sluice/internal/phrase"
)

const beltHeight = 15

func (s *shape) isBelt() bool { return s.node.Kind == model.Queue && s.node.Conveyor != nil }

// belt is the outline of a conveyor's belt, on its card.
func (s *shape) belt() Rect {
	return rectAround(s.middleRow().Centre(), s.body.Width()-10, beltHeight)
}

// belt draws a loop round two rollers. In Watch, its riders take the place of the arrows.
func (d *drawing) belt(s *shape) {
	loop := s.belt()
	d.box(loop, beltHeight/2, d.Palette.Field)
	d.frame(loop, beltHeight/2, 1.5, d.Palette.Link)
	for _, x := range []float64{loop.Min.X + beltHeight/2, loop.Max.X - beltHeight/2} {
		d.ring(Point{x, loop.Centre().Y}, 3.5, 1.5, d.Palette.Border)
	}
	if d.Snapshot == nil {
		for _, x := range []float64{-32, -8, 16, 40} {
			d.arrow(loop.Centre().Add(Point{x, 0}), rightwards, stroke{colour: palette.Fade(d.Palette.Link, 0.4)})
		}
	}
}

// seatingOnBelt has room for one behind another to scale, so that a full belt looks full.
func seatingOnBelt(s *shape) seating {
	loop, c := s.belt(), s.node.Conveyor
	g := seating{first: Point{loop.Min.X + beltHeight/2, loop.Centre().Y}, count: result.MaxShown, radius: 4.5, journey: loop.Width() - beltHeight}
	if pitch := g.journey * c.Spacing / c.Length; pitch < 2*g.radius {
		g.radius = max(0.5, 0.4*pitch)
	}
	return g
}

// rider is upright, so that it can be seen however many the belt holds.
func (d *drawing) rider(g seating, centre Point, c color.NRGBA) {
	d.box(rectAround(centre, 2*g.radius, 9), 0, c)
}

func beltSetting(m *model.Model, n *model.Node) string {
	return joined("holds "+phrase.Number(n.Places().Most()), timeText(m, n.Stay()))
}

func beltContents(state *result.NodeState) string {
	standing := 0
	for _, e := range state.Entities {
		if e.Activity == result.Ready || e.Activity == result.Delayed {
			standing++
		}
	}
	text := phrase.Number(float64(state.Inside)) + " on it"
	switch {
	case standing == 0:
		return text
	case standing == state.Inside:
		return joined(text, "stopped")
	case standing == len(state.Entities): // There may be more, who are not listed.
		return joined(text, "backed up")
	}
	return joined(text, phrase.Number(float64(standing))+" stopped")
}
