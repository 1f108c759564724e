package picture

import (
	"sluice/internal/chart"
	"sluice/internal/label"
	"sluice/internal/palette"
	"sluice/internal/typeface"
)

// field is the area within a plot's axes.
type field struct {
	box
	*chart.Plot
}

func (f field) place(x, y float64) (float64, float64) { return f.x(f.X, x), f.y(f.Y, y) }

func (f field) path(vertices []chart.Vertex) path {
	var p path
	p.MoveTo(f.place(vertices[0].X, vertices[0].Y))
	for _, v := range vertices[1:] {
		p.LineTo(f.place(v.X, v.Y))
	}
	return p
}

func (s *sheet) plot(p *chart.Plot, area box) {
	f := field{s.axesRoom(area, p.X.Label, p.Y.Label), p}
	levels := p.Y.Ticks(max(3, int(f.height()/22)))
	f.left += widest(levels, tickText, smallStyle) + gap
	for _, t := range levels {
		y := f.y(p.Y, t.At)
		s.rule(f.left, y, f.right, y, s.colours.Line)
		s.write(t.Text, f.left-gap, y, right, smallStyle, s.colours.Muted)
	}
	s.rule(f.left, f.bottom, f.right, f.bottom, s.colours.Border)
	s.axisUnder(f.box, p.X, ticksAlong(p.X, f.width()))
	for _, series := range p.Series {
		s.series(series, f)
	}
	for i, m := range p.Marks {
		s.mark(m, i, f)
	}
}

// axesRoom writes the label of the upright axis, above it, and returns the area
// that it and the level axis leave.
func (s *sheet) axesRoom(area box, xLabel, yLabel string) box {
	if yLabel != "" {
		s.write(label.Fit(yLabel, smallStyle, area.width()), area.left, area.top+3, left, smallStyle, s.colours.Muted)
		area.top += lineHeight
	}
	return box{area.left, area.top + 4, area.right - gap, area.bottom - axisHeight(true, xLabel)}
}

func (s *sheet) series(series chart.Series, f field) {
	if series.Shape == chart.Line || series.Shape == chart.Steps {
		s.curve(series, f)
		return
	}
	colour := series.Ink(s.colours)
	for _, p := range series.Points {
		if !chart.Known(p.Y) {
			continue
		}
		switch x, y := f.place(p.X, p.Y); series.Shape {
		case chart.Columns:
			if p.Y > 0 {
				s.rectangle(box{f.x(f.X, p.X-series.Width/2) + 1, min(y, f.bottom-1), f.x(f.X, p.X+series.Width/2), f.bottom}, 1.5, colour)
			}
		case chart.Crosses:
			const arm = 4
			s.stroke(append(segment(x-arm, y-arm, x+arm, y+arm), segment(x-arm, y+arm, x+arm, y-arm)...), 2, colour)
		case chart.Rings:
			s.stroke(circle(x, y, 7), 2.5, colour)
		default:
			s.fill(circle(x, y, 3.5), colour)
		}
	}
}

func (s *sheet) curve(series chart.Series, f field) {
	colour := series.Ink(s.colours)
	for _, stretch := range series.Stretches(f.Y) {
		if len(stretch.Band) > 0 {
			s.fill(f.path(stretch.Band), palette.Fade(colour, 0.18))
		}
		if series.Dashed {
			s.stroke(f.path(stretch.Line), 1.25, colour, 4, 3)
		} else {
			s.stroke(f.path(stretch.Line), 1.75, colour)
		}
	}
}

// mark draws the index-th mark. Each label hangs a line lower, so none covers another.
func (s *sheet) mark(m chart.Mark, index int, f field) {
	const offset = 5
	if m.Level {
		y := f.y(f.Y, m.At)
		s.rule(f.left, y, f.right, y, s.colours.Muted, 4, 3)
		s.write(m.Text, f.left+offset, y-lineHeight/2, left, smallStyle, s.colours.Text)
		return
	}
	x, y := f.x(f.X, m.At), f.top+(float64(index)+0.5)*lineHeight
	if m.Shaded {
		s.rectangle(box{f.left, f.top, x, f.bottom}, 0, palette.Fade(s.colours.Muted, 0.12))
	}
	s.rule(x, y-lineHeight/2, x, f.bottom, s.colours.Muted, 4, 3)
	width := typeface.Width(m.Text, smallStyle)
	start := x + offset
	if start+width > f.right {
		start = x - offset - width
	}
	s.rectangle(box{start - 2, y - 7, start + width + 2, y + 7}, 3, palette.Fade(s.colours.Surface, 0.8))
	s.write(m.Text, start, y, left, smallStyle, s.colours.Text)
}
