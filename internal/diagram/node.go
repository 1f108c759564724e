package diagram

import (
	"cmp"
	"image/color"
	"math"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/palette"
	"sluice/internal/trait"
	"sluice/internal/typeface"
)

var distantNameStyle = typeface.Style{Size: 22, Bold: true}

// The rows of a card beneath its name: the setting, a bar or dots, and the result.
func (s *shape) settingRow() Rect {
	return rectAt(s.title().Min.X, s.title().Min.Y+16, s.title().Width()-2, nameHeight)
}

func (s *shape) middleRow() Rect { return s.row(51) }
func (s *shape) bottomRow() Rect { return s.row(67.5) }

func (s *shape) cardIcon() Rect { return rectAt(s.body.Min.X+9, s.body.Min.Y+9, 28, 28) }

func (s *shape) row(centre float64) Rect {
	return rectAround(Point{s.body.Centre().X, s.body.Min.Y + centre}, s.body.Width()-2*cardPadding, lineHeight)
}

// lineBeneath is the i-th line under the name of a tile or a road.
func (s *shape) lineBeneath(i int) Rect {
	return rectAt(s.beneath.Min.X, s.title().Max.Y-1+float64(i)*lineHeight, s.beneath.Width(), lineHeight)
}

func (d *drawing) node(s *shape) {
	kind := s.node.Kind
	switch {
	case s.fold != nil:
		d.foldedCard(s)
		return
	case s.form == road:
		d.panel(s.body, s.radius(), d.Palette.Idle, d.Palette.Border)
	case s.form == tile:
		d.emblem(s, s.body)
	case d.detail == everything:
		d.panel(s.body, s.radius(), d.Palette.Surface, d.Palette.Border)
		d.emblem(s, s.cardIcon())
	default:
		d.panel(s.body, s.radius(), d.Palette.Surface, palette.Kind(kind))
	}
	if s.isBelt() {
		d.belt(s)
	}
	switch {
	case s.form == card && d.detail == everything:
		d.cardWords(s)
	case s.form == card:
		d.distantCard(s)
	case d.detail == everything:
		d.wordsBeneath(s)
	}
	d.ports(s, d.Palette.Link)
}

func (d *drawing) cardWords(s *shape) {
	c := d.caption(s.node)
	d.writeName(s, s.title(), nameStyle, startingAt, d.Palette.Text)
	d.write(c.setting, s.settingRow(), smallStyle, startingAt, d.Palette.Muted)
	if d.Snapshot != nil {
		return
	}
	figures := d.figures(s.node)
	switch {
	case s.isBelt():
	case c.leftOver != "":
		d.write(c.leftOver, s.middleRow(), smallStyle, startingAt, d.aged(d.Palette.Warning))
	case c.onTarget != "":
		d.write(c.onTarget, s.middleRow(), smallStyle, startingAt, d.aged(d.Palette.Text))
	case trait.IsStation(s.node):
		d.shareBar(rectAround(s.middleRow().Centre(), s.middleRow().Width(), 7), figures)
	default:
		d.averageLine(s, c.average, figures.Mean(result.Population))
	}
	if c.result == "" {
		d.write(c.extras, s.bottomRow(), smallStyle, startingAt, d.Palette.Muted)
	}
	d.write(c.result, s.bottomRow(), smallStyle, startingAt, d.resultInk(c, d.Palette.Text))
}

func (d *drawing) distantCard(s *shape) {
	d.writeName(s, rectAt(s.body.Min.X+6, s.body.Min.Y+8, s.body.Width()-12, 30), distantNameStyle, centredAt, d.Palette.Text)
	if d.Snapshot == nil && (s.fold != nil || trait.IsStation(s.node)) {
		d.shareBar(rectAround(s.row(58).Centre(), s.body.Width()-24, 14), d.workload(s))
	}
}

func (d *drawing) wordsBeneath(s *shape) {
	c := d.caption(s.node)
	d.writeName(s, s.title(), nameStyle, centredAt, d.Palette.Text)
	switch {
	case s.node.Kind == model.Exit && d.Snapshot == nil:
		d.write(cmp.Or(c.result, c.setting), s.lineBeneath(0), smallStyle, centredAt, d.resultInk(c, d.Palette.Muted))
		d.write(c.average, s.lineBeneath(1), smallStyle, centredAt, d.aged(d.Palette.Muted))
	case s.node.Kind != model.Exit:
		d.write(c.setting, s.lineBeneath(0), smallStyle, centredAt, d.Palette.Muted)
	}
	if s.form == road && d.Snapshot == nil {
		for _, x := range []float64{-14, 4, 22} {
			d.arrow(s.body.Centre().Add(Point{x, 0}), rightwards, stroke{colour: palette.Fade(d.Palette.Link, 0.4)})
		}
	}
}

// shareBar shows where the time of a node's places goes.
func (d *drawing) shareBar(bar Rect, figures result.Figures) {
	d.box(bar, 0, d.Palette.Idle)
	left := bar.Min.X
	for _, m := range palette.Shares {
		if width := figures.Mean(m) * bar.Width(); width > 0 && m != result.Idle {
			d.box(rectAt(left, bar.Min.Y, width, bar.Height()), 0, d.aged(d.Palette.Share(m)))
			left += width
		}
	}
}

// averageLine shows how many are inside on average: in words, and as dots
// among the node's places.
func (d *drawing) averageLine(s *shape, words string, average float64) {
	row := s.middleRow()
	if words != "" {
		d.write(words, row, smallStyle, startingAt, d.aged(d.Palette.Muted))
		row.Min.X += typeface.Width(words, smallStyle) + 5
	}
	const fadingSeats = 7 // stand for more places than can be drawn
	seats := s.node.Places().Most()
	if seats > seatsInRow {
		seats = 0
	}
	pitch := min(seatPitch, row.Width()/max(1, seats))
	for i := 0.0; (i+1)*pitch <= row.Width()+0.01; i++ {
		centre := Point{row.Max.X - (i+0.5)*pitch, row.Centre().Y}
		switch {
		case i < math.Round(average):
			d.dot(centre, pitch*0.39, d.aged(palette.Kind(s.node.Kind)))
		case i < seats:
			d.ring(centre, pitch*0.39, 1, d.Palette.Border)
		case seats == 0 && i < fadingSeats:
			d.ring(centre, pitch*0.39, 1, palette.Fade(d.Palette.Border, 1-i/fadingSeats))
		}
	}
}

func (d *drawing) resultInk(c *caption, usual color.NRGBA) color.NRGBA {
	if c.changed {
		usual = d.Palette.Accent
	}
	return d.aged(usual)
}

// aged fades the colour of a result that is stale.
func (d *drawing) aged(c color.NRGBA) color.NRGBA {
	if d.Stale {
		return palette.Fade(c, 0.4)
	}
	return c
}
