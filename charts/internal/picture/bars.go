package picture

import (
	"math"
	"slices"

	"sluice/internal/chart"
	"sluice/internal/label"
	"sluice/internal/typeface"
)

const (
	shortestRow = 17.0
	tallestRow  = 31.0
)

func rowsThatFit(b *chart.Bars, height float64) int {
	room := height - axisHeight(false, b.Axis.Label)
	return min(len(b.Rows), max(1, int(room/shortestRow)))
}

// bars draws as many rows as fit, and returns the bottom of what it drew.
func (s *sheet) bars(b *chart.Bars, area box) float64 {
	rows := b.Rows[:rowsThatFit(b, area.height())]
	under := axisHeight(false, b.Axis.Label)
	pitch := math.Floor(min(tallestRow, max(shortestRow, (area.height()-under)/float64(len(rows)))))
	nameOf := func(r chart.Row) string { return r.Name }
	names := min(widest(rows, nameOf, nameStyle), area.width()/3)
	texts := min(widest(rows, func(r chart.Row) string { return r.Text }, nameStyle), area.width()/3)
	field := box{area.left + names + gap, area.top, area.right - texts - min(texts, gap), area.top + pitch*float64(len(rows))}

	if b.Axis.Label != "" {
		ticks := ticksAlong(b.Axis, field.width())
		for _, t := range ticks {
			x, colour := field.x(b.Axis, t.At), s.colours.Line
			if t.At == 0 {
				colour = s.colours.Link
			}
			s.rule(x, field.top, x, field.bottom, colour)
		}
		s.axisUnder(field, b.Axis, ticks)
	}
	short := fitAll(rows, nameOf, nameStyle, names)
	for i, row := range rows {
		top := field.top + float64(i)*pitch + math.Round(0.15*pitch)
		track := box{field.left, top, field.right, top + math.Round(0.72*pitch)}
		s.rows = append(s.rows, box{area.left, field.top + float64(i)*pitch, area.right, field.top + float64(i+1)*pitch})
		s.write(short[i], track.left-gap, track.middle(), right, nameStyle, s.colours.Text)
		s.write(label.Fit(row.Text, nameStyle, texts), area.right, track.middle(), right, nameStyle, s.colours.Text)
		s.stack(b, row, track)
		if low, high, ok := row.Interval(b.Axis); ok {
			s.whisker(track.x(b.Axis, low), track.x(b.Axis, high), track.middle())
		}
	}
	return field.bottom + under
}

// stack draws the parts from the last back to the first, each from 0, so that
// the bar has round ends and no seams.
func (s *sheet) stack(b *chart.Bars, row chart.Row, track box) {
	const padding, radius = 6, 3
	zero, end := track.x(b.Axis, 0), row.End()
	outermost := true
	for i, part := range slices.Backward(row.Parts) {
		if !chart.Known(part.Value) || part.Value == 0 {
			continue
		}
		from, to, colour := track.x(b.Axis, end-part.Value), track.x(b.Axis, end), b.Keys[i].Ink(s.colours)
		s.rectangle(box{min(zero, to), track.top, max(zero, to), track.bottom}, radius, colour)
		if !outermost {
			s.rectangle(box{max(zero+radius, to-radius), track.top, to, track.bottom}, 0, colour)
		}
		if room := to - from - typeface.Width(part.Text, insideStyle); room >= 4 {
			s.write(part.Text, from+min(padding, room/2), track.middle(), left, insideStyle, chart.TextOn(colour))
		}
		end, outermost = end-part.Value, outermost && to-from < radius
	}
}

func (s *sheet) whisker(from, to, y float64) {
	const reach = 3
	s.rule(from, y, to, y, s.colours.Text)
	s.rule(from, y-reach, from, y+reach, s.colours.Text)
	s.rule(to, y-reach, to, y+reach, s.colours.Text)
}
