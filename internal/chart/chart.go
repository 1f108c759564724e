// Package chart says what a chart shows, and nothing of how it is drawn.
//
// A [Chart] has one of three bodies: [Bars], a [Plot] or a [Grid]. Its numbers
// are already in words, so the picture and the interactive chart cannot
// disagree. A value that does not exist is NaN, and is not drawn.
package chart

import (
	"image/color"
	"math"

	"sluice/internal/palette"
)

// Chart is the description of one chart. Exactly one of its bodies is set.
type Chart struct {
	Title, Note string

	Bars *Bars
	Plot *Plot
	Grid *Grid
}

// Section is one topic: its sentences, charts and tables.
type Section struct {
	Title, Lead string
	Notes       []string
	Findings    int // so many of the notes go on from the lead
	Charts      []Chart
	Tables      []Table
}

// Table is a table of text. The first cell of a row is its name.
type Table struct {
	Title  string
	Header []string
	Rows   [][]string
	Note   string

	// Only a large model's tables have these. Their rows are ranked, the worst first.
	IDs   []string // of the node, resource or group of each row
	Chief int      // so many rows are enough for most readers
}

// Highlight is one of the few figures that sum up a run.
type Highlight struct{ Label, Value string }

// Ink is a colour that depends on the theme.
type Ink func(*palette.Palette) color.NRGBA

// Key is an entry in a legend.
type Key struct {
	Name string
	Ink  Ink
}

// Tip is what the pointer reveals over one value.
type Tip struct{ Heading, Text string }

// Legend lists the named colours of the chart.
func (c Chart) Legend() []Key {
	var keys []Key
	switch {
	case c.Bars != nil:
		keys = c.Bars.Keys
	case c.Plot != nil:
		for _, s := range c.Plot.Series {
			keys = append(keys, s.Key)
		}
	}
	var named []Key
	for _, k := range keys {
		if k.Name != "" {
			named = append(named, k)
		}
	}
	return named
}

// Known reports whether a value can be drawn.
func Known(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// Blend mixes two opaque colours, from all of a at 0 to all of b at 1.
func Blend(a, b color.NRGBA, share float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
}

// TextOn is the colour of text that can be read on a background.
func TextOn(background color.NRGBA) color.NRGBA {
	const light = 150
	if color.GrayModel.Convert(background).(color.Gray).Y > light {
		return palette.Light.Text
	}
	return palette.Light.Surface
}
