package chart

import (
	"image/color"

	"sluice/internal/palette"
)

// Grid is a heat map: a cell for each pair of a column and a row.
type Grid struct {
	XLabel, YLabel string
	Columns, Rows  []string // the first row is at the bottom
	Cells          []Cell
	Scale          Axis // of the cells' values
}

// Cell is one square of a heat map.
type Cell struct {
	Column, Row int
	Value       float64
	Flawed      bool // its value, if it has one, is not to be trusted
	Text        string
	Tip         Tip
}

// Fill is the colour of a cell: the greater its value, the stronger.
func (g *Grid) Fill(c Cell, p *palette.Palette) color.NRGBA {
	const palest = 0.08
	switch {
	case c.Flawed:
		return Blend(p.Surface, p.Error, 0.2)
	case !Known(c.Value):
		return p.Field
	}
	return Blend(p.Surface, p.Busy, palest+(1-palest)*g.Scale.Share(c.Value))
}
