package diagram

import (
	"image/color"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

// groupFrame draws an open group. Far out, where its edge could be taken for a link, it is a patch
// of colour instead, unless that would hide a floor plan.
func (d *drawing) groupFrame(f *frame) {
	switch tint := d.Palette.Line; {
	case !f.box.Overlaps(d.view):
		return
	case d.detail < names && d.Layout.model.FloorPlan == nil:
		d.box(f.box, frameRadius, tinted(d.Palette.Canvas, tint, [...]float64{1, 0.4, 0.85}[min(f.depth, 2)]))
	case f.depth == 0:
		d.box(rectAt(f.box.Min.X, f.box.Min.Y, f.box.Width(), frameHeader-3).Grow(-3), frameRadius-3, tint)
		fallthrough
	default:
		d.frame(f.box, frameRadius, 1, d.Palette.Border)
	}
	if d.detail != everything {
		return
	}
	d.arrow(f.toggle().Centre().Add(Point{0, 4}), downwards, stroke{colour: d.Palette.Muted})
	d.write(f.group.Name(), f.title(), nameStyle, startingAt, d.Palette.Text)
}

// groupFigures writes how an open group fares, in what is left of its heading.
func (d *drawing) groupFigures(f *frame, text func(*model.Group) string) {
	if d.detail != everything || !f.toggle().Union(Rect{f.box.Min, Point{f.box.Max.X, f.box.Min.Y}}).Overlaps(d.view) {
		return
	}
	rest := f.title()
	rest.Min.X, rest.Max.X = rest.Max.X+12, f.box.Max.X-framePadding
	if words := text(f.group); pillWidth(words) < rest.Width() {
		d.write(words, rest, smallStyle, startingAt, d.aged(d.Palette.Muted))
	}
}

func (d *drawing) groupSummary(g *model.Group) string {
	return joined(d.groupFigure("stay ", g, result.Stay), d.groupFigure("wait ", g, result.Wait))
}

func (d *drawing) groupContents(g *model.Group) string {
	return phrase.Number(float64(d.insideNow(g))) + " inside"
}

func (d *drawing) groupFigure(prefix string, g *model.Group, m result.Measure) string {
	if d.Result == nil || !d.Result.Groups[g.ID].Get(m).Mean.Known() {
		return ""
	}
	const least = 0.01
	mean := d.Result.Groups[g.ID].Mean(m)
	if mean > 0 && mean < least {
		prefix, mean = prefix+"<", least
	}
	return prefix + phrase.Duration(rough(mean), d.Result.TimeUnit)
}

// rough has few digits, for a figure with no room for its interval.
func rough(mean float64) float64 {
	if mean >= 10 {
		return math.Round(mean)
	}
	return phrase.Rounded(mean, 2)
}

func (d *drawing) insideNow(g *model.Group) (count int) {
	for _, id := range d.Layout.tree.Nodes(g.ID) {
		count += d.Snapshot.Nodes[id].Inside
	}
	return count
}

// foldedCard is a card with others behind it.
func (d *drawing) foldedCard(s *shape) {
	d.panel(s.body.moved(Point{5, -5}), s.radius(), d.Palette.Line, d.Palette.Border)
	d.panel(s.body, s.radius(), d.Palette.Surface, d.Palette.Link)
	if d.detail != everything {
		d.distantCard(s)
		return
	}
	d.box(s.cardIcon(), 7, d.Palette.Muted)
	d.arrow(s.cardIcon().Centre().Add(Point{5, 0}), rightwards, stroke{colour: d.Palette.Surface})
	d.writeName(s, s.title(), nameStyle, startingAt, d.Palette.Text)
	setting := phrase.Count(len(s.fold.nodes), "node", "nodes")
	if d.Snapshot == nil && d.Result != nil {
		if inside := d.Result.Groups[s.node.ID].Mean(result.Population); inside >= 0 {
			setting = joined(setting, "avg "+phrase.Number(roundCount(inside)))
		}
		if figures := d.workload(s); figures != nil {
			d.shareBar(rectAround(s.middleRow().Centre(), s.middleRow().Width(), 7), figures)
		}
		d.write(d.groupSummary(s.fold.group), s.bottomRow(), smallStyle, startingAt, d.aged(d.Palette.Text))
	}
	d.write(setting, s.settingRow(), smallStyle, startingAt, d.Palette.Muted)
	d.ports(s, d.Palette.Link)
}

// workload is the figures of a station, or of the busiest in a folded group. It may be nil.
func (d *drawing) workload(s *shape) (busiest result.Figures) {
	if s.fold == nil {
		return d.figures(s.node)
	}
	most := math.Inf(-1)
	for _, n := range s.fold.nodes {
		if busy := d.figures(n).Mean(result.Utilization); trait.IsStation(n) && busy > most {
			busiest, most = d.figures(n), busy
		}
	}
	return busiest
}

// watchFolded shows how many are inside a folded group, and the first few of them.
func (d *drawing) watchFolded(s *shape) {
	if d.detail == names {
		d.write(d.groupContents(s.fold.group), s.row(58), distantNameStyle, centredAt, d.Palette.Muted)
		return
	}
	row, blocked, down := s.middleRow(), 0, 0
	at := Point{row.Max.X - seatPitch/2, row.Centre().Y}
	for _, n := range s.fold.nodes {
		state := d.Snapshot.Nodes[n.ID]
		if state.Down {
			down++
		}
		for _, e := range state.Entities {
			colour := d.typeColour(e.Type)
			if e.Activity == result.Ready && n.Kind != model.Queue {
				colour, blocked = d.Palette.Blocked, blocked+1
			}
			if at.X > row.Min.X {
				d.dot(at, seatPitch*0.39, colour)
				at.X -= seatPitch
			}
		}
	}
	text := d.groupContents(s.fold.group)
	if blocked > 0 {
		text = joined(text, phrase.Number(float64(blocked))+" blocked")
	}
	d.write(text, s.bottomRow(), smallStyle, startingAt, d.Palette.Text)
	if down > 0 {
		d.flags = append(d.flags, flag{s, phrase.Number(float64(down)) + " " + reasonWords[result.Broken], d.Palette.Down})
	}
}

// outlineGroup marks a group, open or folded.
func (d *drawing) outlineGroup(id string, width float64, c color.NRGBA) {
	if s := d.shown(id); s != nil {
		d.outline(s, width, c)
	} else if f := d.Layout.frameOf(id); f != nil {
		d.frame(f.box, frameRadius, width*max(1, d.pixel), c)
	}
}

// stands reports whether a shape is a node that passes a test, or a card that stands for one.
func (s *shape) stands(passes func(*model.Node) bool) bool {
	if s.fold != nil {
		return slices.ContainsFunc(s.fold.nodes, passes)
	}
	return passes(s.node)
}
