package diagram

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/grouping"
	"sluice/internal/typeface"
)

// frame is the room that an open group takes.
type frame struct {
	group *model.Group
	box   Rect
	depth int // how many groups are round it
}

// fold is what a folded group's card stands for.
type fold struct {
	group *model.Group
	nodes []*model.Node
}

const (
	framePadding = 14
	frameHeader  = 32
	frameRadius  = 12
	foldedWidth  = 170
	toggleSize   = 22
	toggleSlack  = 12 // a pointer's reach at the least zoom that shows a toggle
)

// addShapes gives a shape to each node that shows, and a card to each folded group that
// does. The nodes inside such a group are found at its card.
func (l *Layout) addShapes() {
	m := l.model
	l.byID = make(map[string]int, len(m.Nodes))
	folds := map[string]*fold{}
	for i := range m.Nodes {
		n := &m.Nodes[i]
		shown := l.tree.Shown(n.ID)
		if _, has := l.byID[shown]; !has {
			l.byID[shown] = len(l.shapes)
		}
		if shown == n.ID {
			l.shapes = append(l.shapes, shapeOf(n, centreOf(n)))
			continue
		}
		if folds[shown] == nil {
			folds[shown] = &fold{group: l.tree.Group(shown)}
			l.shapes = append(l.shapes, shape{})
		}
		folds[shown].nodes = append(folds[shown].nodes, n)
		l.byID[n.ID] = l.byID[shown]
	}
	for id, f := range folds {
		l.shapes[l.byID[id]] = f.card()
	}
}

// card is in the middle of the group's nodes, so that it moves as they do.
func (f *fold) card() shape {
	centres := Rect{centreOf(f.nodes[0]), centreOf(f.nodes[0])}
	for _, n := range f.nodes {
		centres = centres.Union(Rect{centreOf(n), centreOf(n)})
	}
	s := foldedShape(centres.middleOnGrid())
	s.node.ID, s.node.Label, s.fold = f.group.ID, f.group.Label, f
	return s
}

// middleOnGrid is about the centre, and on the grid if the corners are.
func (r Rect) middleOnGrid() Point { return r.Min.Add(r.Centre().Sub(r.Min).Snapped()) }

func foldedShape(centre Point) shape {
	s := shapeOf(&model.Node{Kind: model.Bag}, centre)
	s.body = rectAround(centre, foldedWidth, s.body.Height())
	return s
}

// foldLinks hides the links inside folded groups. Those that folding has made alike have one label.
func (l *Layout) foldLinks() {
	type likeness struct {
		from, to int
		role     model.Role
		text     string
	}
	alike := map[likeness][]*link{}
	for i := range l.links {
		switch k := &l.links[i]; {
		case k.from == noOwner || l.shapes[k.from].fold == nil && l.shapes[k.to].fold == nil:
		case k.from == k.to:
			k.from, k.to = noOwner, noOwner
		default:
			key := likeness{k.from, k.to, k.role, k.text}
			alike[key] = append(alike[key], k)
		}
	}
	for key, links := range alike {
		for _, k := range links[1:] {
			k.text = ""
		}
		if len(links) > 1 && strings.HasSuffix(key.text, "%") {
			links[0].text = strconv.Itoa(len(links)) + " × " + key.text
		}
	}
}

// addFrames draws each open group round its members, the outer before the inner.
func (l *Layout) addFrames() {
	if len(l.model.Groups) > 0 {
		l.frameMembers(grouping.Top, 0)
		slices.Reverse(l.frames)
	}
}

// frameMembers returns the room that a group's members take, unless it has no nodes.
func (l *Layout) frameMembers(group string, depth int) (all Rect, found bool) {
	for _, id := range l.tree.Members(group) {
		var taken Rect
		if s := l.shape(id); s != nil {
			taken = s.framed()
		} else if inner, ok := l.frameMembers(id, depth+1); ok {
			taken = frameRound(inner)
			l.frames = append(l.frames, frame{l.tree.Group(id), taken, depth})
		} else {
			continue
		}
		if !found {
			all, found = taken, true
		}
		all = all.Union(taken)
	}
	return all, found
}

// framed is what a frame goes round. The room beneath a node is partly padding already.
func (s *shape) framed() Rect {
	r := s.extent()
	r.Max.Y -= Grid
	return r
}

func frameRound(members Rect) Rect {
	r := members.Grow(framePadding)
	r.Min.Y = members.Min.Y - frameHeader
	return r
}

// toggle is the button that folds the group.
func (f *frame) toggle() Rect { return rectAt(f.box.Min.X+6, f.box.Min.Y+4, toggleSize, toggleSize) }

func (f *frame) title() Rect {
	width := math.Ceil(typeface.Width(typeface.Shorten(f.group.Name(), nameStyle, 2*longestName), nameStyle))
	return rectAt(f.toggle().Max.X+2, f.toggle().Min.Y, min(width, f.box.Width()-toggleSize-framePadding), toggleSize)
}

func (l *Layout) frameOf(id string) *frame {
	if i := slices.IndexFunc(l.frames, func(f frame) bool { return f.group.ID == id }); i >= 0 {
		return &l.frames[i]
	}
	return nil
}

// Outlines is the geometry of a model's nodes and groups, without its links. It is
// cheap to make, and answers [Layout.Room] and [Layout.GroupAt].
func Outlines(m *model.Model) *Layout {
	l := &Layout{model: m, tree: grouping.Of(m)}
	l.addShapes()
	l.addFrames()
	return l
}

// Groups tells what is inside what.
func (l *Layout) Groups() *grouping.Tree { return l.tree }

// Room is all that a node or group takes, if it or a card in its place is drawn.
func (l *Layout) Room(id string) (Rect, bool) {
	if s := l.shape(l.tree.Shown(id)); s != nil {
		return s.extent(), true
	}
	if f := l.frameOf(id); f != nil {
		return f.box, true
	}
	return Rect{}, false
}

// GroupAt is the innermost open group whose frame holds a point, or "".
func (l *Layout) GroupAt(p Point) string {
	for _, f := range slices.Backward(l.frames) {
		if f.box.Contains(p) {
			return f.group.ID
		}
	}
	return grouping.Top
}

// frameAt finds a frame's heading or edge.
func (l *Layout) frameAt(p Point, slack float64) Hit {
	for _, f := range slices.Backward(l.frames) {
		if heading := rectAt(f.box.Min.X, f.box.Min.Y, f.box.Width(), frameHeader); heading.Contains(p) {
			if f.toggle().Contains(p) && slack <= toggleSlack {
				return Hit{Part: OnToggle, Node: f.group.ID}
			}
			return Hit{Part: OnGroup, Node: f.group.ID}
		}
	}
	for _, f := range slices.Backward(l.frames) {
		if f.box.Grow(slack).Contains(p) && !f.box.Grow(-slack).Contains(p) {
			return Hit{Part: OnGroup, Node: f.group.ID}
		}
	}
	return Hit{}
}
