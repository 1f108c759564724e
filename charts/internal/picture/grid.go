package picture

import (
	"math"

	"sluice/internal/chart"
	"sluice/internal/label"
)

func (s *sheet) grid(g *chart.Grid, area box) {
	itself := func(text string) string { return text }
	f := s.axesRoom(area, g.XLabel, g.YLabel)
	names := min(widest(g.Rows, itself, smallStyle), area.width()/4)
	f.left += names + gap
	width, height := f.width()/float64(len(g.Columns)), f.height()/float64(len(g.Rows))

	// Where the labels are too close, only every few are written.
	rows := label.FitAll(g.Rows, smallStyle, names)
	for i := 0; i < len(g.Rows); i += int(math.Ceil(13 / height)) {
		s.write(rows[i], f.left-gap, f.bottom-(float64(i)+0.5)*height, right, smallStyle, s.colours.Muted)
	}
	var ticks []chart.Tick
	labels := min(widest(g.Columns, itself, smallStyle), max(width-gap, area.width()/6))
	columns := label.FitAll(g.Columns, smallStyle, labels)
	for i := 0; i < len(g.Columns); i += int(math.Ceil((labels + gap) / width)) {
		ticks = append(ticks, chart.Tick{At: float64(i) + 0.5, Text: columns[i]})
	}
	s.axisUnder(f, chart.Axis{Label: g.XLabel, Max: float64(len(g.Columns))}, ticks)

	labelled := height >= 12 && widest(g.Cells, func(c chart.Cell) string { return c.Text }, smallStyle)+2 <= width
	seam := math.Min(1, math.Floor(min(width, height)/6))
	for _, cell := range g.Cells {
		x, y, fill := f.left+float64(cell.Column)*width, f.bottom-float64(cell.Row)*height, g.Fill(cell, s.colours)
		s.rectangle(box{x, y - height + seam, x + width - seam, y}, 2*seam, fill)
		if labelled {
			s.write(cell.Text, x+width/2, y-height/2, centre, smallStyle, chart.TextOn(fill))
		}
	}
}
