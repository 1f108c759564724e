package diagram

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/palette"
	"sluice/internal/phrase"
	"sluice/internal/typeface"
)

// Far out, a station is a chip in the colour of its load, and a Queue a bead that grows
// with its line. Words keep their size on the screen, and are left out where they do not fit.

// Sizes on the screen.
const (
	chipText    = 9.5
	chipHeight  = 11 // the least that takes a name
	headingText = 11.5
	headingRoom = 15
)

const (
	usualBead   = 44
	largestBead = 72
	longLine    = 20  // which has the largest bead
	chipReach   = 110 // how far a chip may spread beyond its card
)

func (s *shape) isChip() bool { return s.form == card && s.node.Kind != model.Queue }

// onScreen is a style that is this many pixels high at any zoom.
func (d *drawing) onScreen(size float64, bold bool) typeface.Style {
	return typeface.Style{Size: size * d.pixel, Bold: bold}
}

// farNodes draws the nodes by their results, or as they are in the snapshot.
func (d *drawing) farNodes() {
	d.eachShown(func(s *shape) {
		switch {
		case s.form == road:
			d.box(s.body, s.radius(), d.Palette.Border)
		case s.form == tile:
			d.box(s.body.Grow(4), s.radius(), palette.Kind(s.node.Kind))
		case !s.isChip():
			d.bead(s)
		}
	})
	d.eachShown(func(s *shape) { // They spread over the strings of the beads.
		if s.isChip() {
			d.chip(s)
		}
	})
}

func (d *drawing) bead(s *shape) {
	inside := d.figures(s.node).Mean(result.Population)
	if d.Snapshot != nil {
		inside = float64(d.Snapshot.Nodes[s.node.ID].Inside)
	}
	d.line([]Point{s.inPort(), s.outPort()}, stroke{colour: d.Palette.Link, width: linkWidth})
	centre := s.body.Centre()
	if d.Result == nil && d.Snapshot == nil {
		d.dot(centre, usualBead/2, palette.Kind(s.node.Kind))
		return
	}
	if !(inside >= 0.5) {
		d.dot(centre, 13, d.Palette.Link)
		d.dot(centre, 13-min(6, d.pixel), d.Palette.Surface)
		return
	}
	radius := 14 + (largestBead/2-14)*math.Sqrt(min(1, inside/longLine))
	d.dot(centre, radius, d.aged(d.Palette.Waiting))
	text, style := phrase.Number(math.Round(inside)), d.onScreen(chipText, true)
	if d.detail == outlines && 2*radius >= style.Size*1.2 && typeface.Width(text, style) < 2.2*radius {
		d.text(text, Point{centre.X, baseline(centre.Y, style)}, style, centredAt, palette.Light.Text)
	}
}

func (d *drawing) chip(s *shape) {
	box, name, style := s.body, "", d.onScreen(chipText, s.fold != nil)
	if d.detail == outlines && box.Height() >= chipHeight*d.pixel {
		box, name = d.nameChip(s, style)
	}
	busy, blocked := d.load(s)
	// Cubed, so that the few that are nearly always busy stand out from the many that often are.
	fill := tinted(d.Palette.Surface, d.aged(d.Palette.Busy), busy*busy*busy)
	edge, radius := tinted(d.Palette.Border, d.Palette.Busy, busy*busy), 3*min(4, d.pixel)
	if d.Result == nil && d.Snapshot == nil {
		edge = palette.Kind(s.node.Kind)
		fill = tinted(d.Palette.Surface, edge, 0.2)
	}
	if s.fold != nil {
		d.panel(box.moved(Point{2, -2}.times(min(5, d.pixel))), radius, d.Palette.Line, d.Palette.Link)
	}
	d.panel(box, radius, fill, edge)
	if blocked >= 0.05 {
		d.box(Rect{Point{box.Min.X, box.Max.Y - 12}, Point{box.Min.X + box.Width()*blocked, box.Max.Y}}, 0, d.aged(d.Palette.Blocked))
	}
	if name != "" {
		d.text(name, Point{box.Centre().X, baseline(box.Centre().Y, style)}, style, centredAt, d.inkOn(fill))
	}
}

// load is the shares of a station's places that are busy and blocked.
func (d *drawing) load(s *shape) (busy, blocked float64) {
	if d.Snapshot == nil {
		figures := d.workload(s)
		if busy = figures.Mean(result.Utilization); math.IsNaN(busy) {
			return 0, 0
		}
		return min(1, busy), figures.Mean(result.Blocked)
	}
	state := d.Snapshot.Nodes[s.node.ID]
	for _, e := range state.Entities {
		if share := 1 / float64(max(state.Capacity, len(state.Entities))); e.Activity == result.Ready {
			blocked += share
		} else if e.Activity == result.Working {
			busy += share
		}
	}
	return 0.85 * busy, blocked // A moment at work is no overload, so it is paler.
}

// nameChip widens a card to hold its name, as far as its neighbours and its frame allow.
func (d *drawing) nameChip(s *shape, style typeface.Style) (box Rect, name string) {
	padding := 5 * d.pixel
	name, box = s.node.Name(), s.body
	if s.fold != nil && d.Snapshot != nil {
		name = phrase.Number(float64(d.insideNow(s.fold.group))) + " in " + name
	}
	free := d.Layout.roomBeside(s)
	if short := typeface.Shorten(name, style, free.Width()-padding); short != name {
		// Cut in its middle, a name keeps the number that tells it from its like.
		if name = cutKeepingEnd(name, style, free.Width()-padding); name == "" {
			return box, ""
		}
	}
	width := max(box.Width(), typeface.Width(name, style)+padding)
	box.Min.X = max(free.Min.X, min(free.Max.X-width, box.Centre().X-width/2))
	box.Max.X = box.Min.X + width
	return box, name
}

// cutKeepingEnd gives "" if too little of the name would be left to know it by.
func cutKeepingEnd(name string, style typeface.Style, width float64) string {
	const fewestLetters = 4 // with the ellipsis
	stem := strings.TrimRight(name, "0123456789")
	number := name[len(stem):]
	if stem = typeface.Shorten(stem, style, width-typeface.Width(number, style)); utf8.RuneCountInString(stem) < fewestLetters {
		return ""
	}
	return stem + number
}

// roomBeside is a card's body, widened over what is free on each side of it when far out.
func (l *Layout) roomBeside(s *shape) Rect {
	const gap = 8
	free := Rect{s.body.Min.Sub(Point{chipReach, 0}), s.body.Max.Add(Point{chipReach, 0})}
	if f := l.frameOf(l.tree.Outer(s.node.ID)); f != nil {
		free.Min.X, free.Max.X = max(free.Min.X, f.box.Min.X-framePadding), min(free.Max.X, f.box.Max.X+framePadding)
	}
	for it := range l.obstacles.overlapping(Rect{s.body.Min.Sub(Point{2 * chipReach, 0}), s.body.Max.Add(Point{2 * chipReach, 0})}) {
		if it.owner == noOwner || it.Rect != l.shapes[it.owner].body || it.Rect == s.body {
			continue
		}
		left, right := it.Min.X, it.Max.X
		if other := &l.shapes[it.owner]; other.isChip() {
			left, right = (s.body.Max.X+left)/2, (s.body.Min.X+right)/2
		} else if other.form == card {
			left, right = it.Centre().X-usualBead/2, it.Centre().X+usualBead/2
		}
		if it.Centre().X > s.body.Centre().X {
			free.Max.X = min(free.Max.X, left-gap)
		} else {
			free.Min.X = max(free.Min.X, right+gap)
		}
	}
	return free.Union(s.body)
}

// farHeadings names the open groups, the outer first. One whose place is taken moves along its frame.
func (d *drawing) farHeadings() {
	frames := slices.Clone(d.Layout.frames)
	slices.SortStableFunc(frames, func(a, b frame) int { return a.depth - b.depth })
	var taken []Rect
	for _, f := range frames {
		style, ink, height := d.onScreen(chipText, false), d.Palette.Muted, chipHeight*d.pixel
		if f.depth == 0 {
			style, ink, height = d.onScreen(headingText, true), d.Palette.Surface, headingRoom*d.pixel
		}
		name := typeface.Shorten(f.group.Name(), style, longestName*d.pixel)
		// It ends where the heading does, so it covers none of the group's own nodes.
		box := rectAt(f.box.Min.X+frameRadius, f.box.Min.Y+frameHeader-2-height, typeface.Width(name, style)+height*0.6, height)
		for _, other := range taken {
			if other.Overlaps(box) {
				box = box.moved(Point{other.Max.X + 2*d.pixel - box.Min.X, 0})
			}
		}
		fits := box.Max.X <= f.box.Max.X && !slices.ContainsFunc(taken, box.Overlaps) && !d.Layout.coversNode(box)
		if box.Overlaps(d.view) && (fits || f.depth == 0 && !slices.ContainsFunc(taken, box.Overlaps)) {
			taken = append(taken, box)
			if f.depth == 0 {
				d.box(box, 3*d.pixel, d.Palette.Muted)
			}
			d.text(name, Point{box.Centre().X, baseline(box.Centre().Y, style)}, style, centredAt, ink)
		}
	}
}

func (l *Layout) coversNode(r Rect) bool {
	for it := range l.obstacles.overlapping(r) {
		if it.owner != noOwner && it.Rect == l.shapes[it.owner].body {
			return true
		}
	}
	return false
}

// farBottleneck rings a node and, if it is the first to be marked, names it.
func (d *drawing) farBottleneck(s *shape, name string, colour color.NRGBA) {
	box := s.body
	if d.detail == outlines && s.isChip() && box.Height() >= chipHeight*d.pixel {
		box, _ = d.nameChip(s, d.onScreen(chipText, s.fold != nil))
	}
	box = box.Grow(3.5 * d.pixel)
	d.frame(box, 6*d.pixel, 2.5*d.pixel, colour)
	if d.detail == specks || d.named {
		return
	}
	d.named = true
	style := d.onScreen(headingText, true)
	text := "Bottleneck: " + typeface.Shorten(name, style, longestName*d.pixel)
	tag := rectAround(Point{box.Centre().X, box.Max.Y + 10*d.pixel}, typeface.Width(text, style)+14*d.pixel, 18*d.pixel)
	d.box(tag, tag.Height()/2, colour)
	d.text(text, Point{tag.Centre().X, baseline(tag.Centre().Y, style)}, style, centredAt, d.inkOn(colour))
}

// tinted is an opaque colour with a share of another laid over it.
func tinted(under, over color.NRGBA, share float64) color.NRGBA {
	share *= float64(over.A) / math.MaxUint8
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*share)) }
	return color.NRGBA{mix(under.R, over.R), mix(under.G, over.G), mix(under.B, over.B), math.MaxUint8}
}
