package picture

import (
	"strings"

	"sluice/internal/chart"
	"sluice/internal/label"
	"sluice/internal/typeface"
)

const (
	margin     = 10.0
	lineHeight = 16.0
	gap        = 8.0
	plotHeight = 260.0 // what a plot or a heat map would like to have
	swatch     = 10.0
)

// Height is the height at which a chart in a frame of this width leaves nothing out.
func Height(c chart.Chart, f Frame) float64 {
	body := plotHeight
	switch {
	case c.Bars != nil:
		body = float64(len(c.Bars.Rows))*tallestRow + axisHeight(false, c.Bars.Axis.Label)
	case c.Grid != nil:
		body = min(max(body, float64(len(c.Grid.Rows)+3)*lineHeight), 2*plotHeight)
	}
	if f.Bare {
		return body
	}
	width := f.Width - 2*margin
	return headingHeight(noteLines(c, "", width)) + body + legendHeight(legend(c, width)) + 2*margin
}

// chart lays out the heading, the body and the legend, from the top.
func (s *sheet) chart(c chart.Chart, bare bool) {
	width, height := s.canvas.Size()
	if bare {
		s.body(c, box{right: width.Points(), bottom: height.Points()})
		return
	}
	area := box{margin, margin, width.Points() - margin, height.Points() - margin}
	entries := legend(c, area.width())
	area.bottom -= legendHeight(entries)
	aside := ""
	if c.Plot != nil && height.Points() < plotHeight { // A low picture cannot spare a line for the unit.
		plot := *c.Plot
		aside, plot.Y.Label, c.Plot = plot.Y.Label, "", &plot
	}
	s.title(c.Title, aside, area)
	area.top += s.note(c, area)
	bottom := s.body(c, area)
	for _, e := range entries {
		x, y := area.left+e.x, bottom+gap+(float64(e.line)+0.5)*lineHeight
		s.rectangle(box{x, y - swatch/2, x + swatch, y + swatch/2}, 2, e.Ink(s.colours))
		s.write(e.Name, x+swatch+5, y, left, smallStyle, s.colours.Muted)
	}
}

// body returns the bottom of what it drew, which is nothing in a sliver of room.
func (s *sheet) body(c chart.Chart, area box) float64 {
	switch {
	case area.width() < 120 || area.height() < 60 && c.Bars == nil:
	case c.Bars != nil:
		return s.bars(c.Bars, area)
	case c.Plot != nil:
		s.plot(c.Plot, area)
	case c.Grid != nil:
		s.grid(c.Grid, area)
	}
	return area.bottom
}

// title leaves the corner free, where the window has a button.
func (s *sheet) title(title, aside string, area box) {
	const corner = 20
	title = label.Fit(title, titleStyle, area.width()-corner-gap-typeface.Width(aside, smallStyle))
	s.write(title, area.left, area.top+lineHeight/2, left, titleStyle, s.colours.Text)
	s.write(aside, area.left+typeface.Width(title, titleStyle)+gap, area.top+lineHeight/2+1, left, smallStyle, s.colours.Muted)
}

// note writes under the title, and returns the height that both take.
func (s *sheet) note(c chart.Chart, area box) float64 {
	lines := noteLines(c, "", area.width())
	// Saying that rows are left out may itself take the room of one.
	for range 2 {
		if c.Bars != nil {
			lines = noteLines(c, c.Bars.Shortfall(rowsThatFit(c.Bars, area.height()-headingHeight(lines))), area.width())
		}
	}
	for i, line := range lines {
		s.write(line, area.left, area.top+(float64(i)+1.5)*lineHeight, left, smallStyle, s.colours.Muted)
	}
	return headingHeight(lines)
}

func noteLines(c chart.Chart, shortfall string, width float64) []string {
	const most = 3
	note := strings.TrimSpace(shortfall + " " + c.Note)
	if note == "" {
		return nil
	}
	lines := typeface.Wrap(note, smallStyle, width)
	return lines[:min(len(lines), most)]
}

func headingHeight(note []string) float64 { return float64(1+len(note))*lineHeight + gap }

// entry is a key with its place in the legend.
type entry struct {
	chart.Key
	x    float64
	line int
}

func legend(c chart.Chart, width float64) []entry {
	const spacing = 12
	var entries []entry
	var next entry
	keys := c.Legend()
	names := fitAll(keys, func(k chart.Key) string { return k.Name }, smallStyle, width/2-swatch-spacing)
	for i, key := range keys {
		key.Name = names[i]
		length := swatch + 5 + typeface.Width(key.Name, smallStyle)
		if next.x > 0 && next.x+length > width {
			next = entry{line: next.line + 1}
		}
		next.Key = key
		entries = append(entries, next)
		next.x += length + spacing
	}
	return entries
}

func legendHeight(entries []entry) float64 {
	if len(entries) == 0 {
		return 0
	}
	return gap + float64(entries[len(entries)-1].line+1)*lineHeight
}

// axisHeight is the room under a body for the ticks and the label of its axis.
func axisHeight(ticks bool, name string) float64 {
	switch {
	case name != "":
		return 2*lineHeight + 2
	case ticks:
		return lineHeight + 2
	}
	return 0
}

// ticksAlong picks as many ticks as have room for their text.
func ticksAlong(a chart.Axis, width float64) []chart.Tick {
	for most := int(width / 36); ; most-- {
		ticks := a.Ticks(most)
		if most <= 1 || float64(len(ticks)-1)*(widest(ticks, tickText, smallStyle)+14) <= width {
			return ticks
		}
	}
}

func tickText(t chart.Tick) string { return t.Text }

// axisUnder labels the lower edge of an area.
func (s *sheet) axisUnder(area box, a chart.Axis, ticks []chart.Tick) {
	width, _ := s.canvas.Size()
	for _, t := range ticks {
		half := typeface.Width(t.Text, smallStyle) / 2
		x := min(max(area.x(a, t.At), half+2), width.Points()-half-2)
		s.write(t.Text, x, area.bottom+2+lineHeight/2, centre, smallStyle, s.colours.Muted)
	}
	s.write(label.Fit(a.Label, smallStyle, area.width()), (area.left+area.right)/2, area.bottom+2+1.5*lineHeight, centre, smallStyle, s.colours.Muted)
}
