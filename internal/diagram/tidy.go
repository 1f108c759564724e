package diagram

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/grouping"
	"sluice/internal/trait"
	"sluice/internal/typeface"
)

// usualView is the size of the canvas in a laptop's window.
var usualView = Point{950, 500}

// Tidy is [TidyFor] a usual view.
func Tidy(m *model.Model) { TidyFor(m, usualView) }

// TidyFor lays out the whole model from left to right, wrapping a long flow as text wraps
// so that it fills a view of this size. Each group stays together. Notes go in a row above.
func TidyFor(m *model.Model, view Point) {
	top, left := 0.0, 0.0
	for i := range m.Notes {
		m.Notes[i].X, m.Notes[i].Y = left, 0
		box := noteOf(m.Notes[i]).box
		left, top = roundUp(box.Max.X+blockGap), max(top, roundUp(box.Max.Y+blockGap))
	}
	if view.X < 1 || view.Y < 1 {
		view = usualView
	}
	arrange(m, slices.Repeat([]bool{true}, len(m.Nodes)), Point{0, top}, view)
}

// arrange lays out the chosen nodes below and to the right of a corner. How much room wrapping
// wastes is hard to foresee, so it tries several widths, for the whole and for its groups.
func arrange(m *model.Model, chosen []bool, corner, view Point) {
	whole := levelsOf(m, chosen)
	usual := max(leastWidth, math.Sqrt(whole.area()*view.X/view.Y))
	best, bestZoom := widths{}, 0.0
	for _, stretch := range []float64{1, 1.15, 0.87, 1.3, 0.75, 1.5, 1.8, 0.6, 2.2, 3} {
		for _, share := range []float64{1, 0.7, 0.5, 0.35, 0.25} {
			tried := widths{max(leastWidth, usual*stretch), max(leastWidth, usual*stretch*share)}
			whole.lay(tried)
			// A width must do clearly better than those before it, which are nearer the usual.
			if zoom := min(legibleZoom, view.X/whole.bounds.Width(), view.Y/whole.bounds.Height()); zoom > 1.03*bestZoom {
				best, bestZoom = tried, zoom
			}
			if len(m.Groups) == 0 {
				break
			}
		}
	}
	whole.lay(best)
	whole.moveNodes(corner)
}

// legibleZoom is as good as any larger one.
const legibleZoom = 0.75

// A piece is a node or a group, to be placed among the others of its level.
type piece struct {
	node   *model.Node // or else
	inner  *level
	folded bool

	size      Point   // with its centre halfway down
	left      float64 // from a group's centre to its edge
	centre    Point
	labelRoom float64 // for the links into it
}

// A level is the members of one group, or of the model.
type level struct {
	*flow
	pieces     []piece
	components [][][]int
	isTop      bool

	bounds  Rect // of what is drawn, as last laid
	centres Rect // of the nodes, at any depth
}

// levelsOf sorts the chosen nodes into their groups, and each link into the level where its ends part.
func levelsOf(m *model.Model, chosen []bool) *level {
	tree, byID := grouping.Of(m), positionsByID(m)
	levels, places := map[string]*level{grouping.Top: {isTop: true}}, map[string]int{}
	var add func(id string, p piece)
	add = func(id string, p piece) {
		outer := tree.Outer(id)
		if levels[outer] == nil {
			levels[outer] = &level{}
			add(outer, piece{inner: levels[outer], folded: tree.Group(outer).Folded})
		}
		places[id], levels[outer].pieces = len(levels[outer].pieces), append(levels[outer].pieces, p)
	}
	for i := range m.Nodes {
		if n := &m.Nodes[i]; chosen[i] {
			s := shapeOf(n, Point{})
			add(n.ID, piece{node: n, size: Point{2 * roundUp(s.extent().Width()/2), rowPitch}})
		}
	}
	links := map[*level][]link{}
	for _, k := range linksOf(m, byID) {
		if k.from == k.to || !chosen[k.from] || !chosen[k.to] {
			continue
		}
		from, to := m.Nodes[k.from].ID, m.Nodes[k.to].ID
		common := tree.Common(from, to)
		l := levels[common]
		k.from, k.to = places[tree.Within(common, from)], places[tree.Within(common, to)]
		if links[l] = append(links[l], k); k.text != "" && k.role == model.Ordinary {
			l.pieces[k.to].labelRoom = max(l.pieces[k.to].labelRoom, pillWidth(typeface.Shorten(k.text, smallStyle, widestLabel)))
		}
	}
	for _, l := range levels {
		admits := make([]bool, len(l.pieces))
		for i, p := range l.pieces {
			admits[i] = p.node != nil && trait.Of(p.node.Kind).Admits
		}
		l.flow = newFlow(admits, links[l])
		l.components = l.flow.components()
	}
	return levels[grouping.Top]
}

// area is about what a level takes if none is wasted.
func (l *level) area() (area float64) {
	for _, column := range slices.Concat(l.components...) {
		area += (l.widthOf(column) + l.gapBefore(column)) * (float64(len(column))*rowPitch + blockGap)
	}
	for _, p := range l.pieces {
		if p.inner != nil && !p.folded {
			area += p.inner.area()
		}
	}
	return area
}

// widths are about where a level wraps, and where the groups in it do.
type widths struct{ own, inner float64 }

// lay places a level's pieces.
func (l *level) lay(w widths) {
	for i := range l.pieces {
		if p := &l.pieces[i]; p.inner != nil {
			p.inner.lay(widths{w.inner, w.inner})
			r := p.drawn().moved(Point{}.Sub(p.centre))
			if l.isTop && !p.folded {
				r.Min.Y -= frameHeader // Far out, its name is higher than its heading.
			}
			p.left = roundUp(-r.Min.X)
			p.size = Point{p.left + roundUp(r.Max.X), max(rowPitch, 2*roundUp(max(-r.Min.Y, r.Max.Y)+Grid/2))}
		}
	}
	var at Point
	bottom := 0.0
	for _, columns := range l.components {
		size := l.wrap(columns, w.own)
		if at.X > 0 && at.X+size.X > w.own {
			at = Point{0, bottom}
		}
		for _, i := range slices.Concat(columns...) {
			l.pieces[i].centre = l.pieces[i].centre.Add(at)
		}
		at.X, bottom = at.X+size.X+2*columnGap, max(bottom, at.Y+size.Y)
	}
	for i := range l.pieces {
		p := &l.pieces[i]
		centres := Rect{p.centre, p.centre}
		if p.inner != nil {
			centres = p.inner.centres.moved(p.offset())
		}
		if i == 0 {
			l.bounds, l.centres = p.drawn(), centres
		}
		l.bounds, l.centres = l.bounds.Union(p.drawn()), l.centres.Union(centres)
	}
}

// offset is from a group's own level to the one that it is in.
func (p *piece) offset() Point { return p.centre.Sub(p.inner.centres.middleOnGrid()) }

func (p *piece) drawn() Rect {
	switch {
	case p.folded:
		s := foldedShape(p.centre)
		return s.framed()
	case p.inner != nil:
		return frameRound(p.inner.bounds).moved(p.offset())
	}
	return Body(p.node.Kind, p.centre).Union(rectAround(p.centre.Add(Point{0, Grid}), p.size.X, 80))
}

func (l *level) moveNodes(by Point) {
	for _, p := range l.pieces {
		if p.inner != nil {
			p.inner.moveNodes(by.Add(p.offset()))
		} else {
			moveTo(p.node, p.centre.Add(by))
		}
	}
}

func roundUp(length float64) float64 { return math.Ceil(length/Grid) * Grid }

func moveTo(n *model.Node, centre Point) { n.X, n.Y = &centre.X, &centre.Y }
