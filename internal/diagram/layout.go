package diagram

import (
	"cmp"
	"image/color"
	"slices"

	"sluice/engine/model"
	"sluice/internal/grouping"
	"sluice/internal/palette"
)

// Layout is the geometry of one model. It never changes once made, and its
// model must not either.
type Layout struct {
	model   *model.Model
	tree    *grouping.Tree
	byID    map[string]int         // the shape of each node and folded group, or of the card that hides it
	colours map[string]color.NRGBA // of the entity types

	shapes    []shape // of the nodes and folded groups that show
	frames    []frame // the outer before the inner
	links     []link  // these two in the model's order
	notes     []note
	obstacles index // bodies and the room beneath them, notes, and the names of frames

	signs []signpost
	stops map[string]Rect // by site
}

// link is the geometry of a link. One with a missing end, or inside a folded group, has no route.
type link struct {
	from, to int // positions in Layout.shapes
	role     model.Role
	route    []Point
	givenUp  bool // the search ran out of effort, so the route passes under nodes
	bounds   Rect // of the route and the label
	text     string
	label    label

	conditional bool
}

// noOwner owns the obstacles that are notes.
const noOwner = -1

// NewLayout lays out a model. Nodes with no position are shown where [Place]
// would put them.
func NewLayout(m *model.Model) *Layout { return new(Layout).Update(m) }

// Update lays out an edited model, keeping what it can of this layout.
func (l *Layout) Update(m *model.Model) *Layout {
	if slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return !isPlaced(&n) }) {
		m = m.Clone()
		Place(m)
	}
	next := &Layout{model: m, tree: grouping.Of(m), colours: map[string]color.NRGBA{}}
	for _, t := range m.EntityTypes() {
		next.colours[t.ID] = palette.Type(m, t.ID)
	}
	next.addShapes()
	for _, n := range m.Notes {
		next.notes = append(next.notes, noteOf(n))
	}
	next.links = linksOf(m, next.byID)
	next.foldLinks()
	next.markDeadEnds()
	next.connect(l, searchEffort)
	return next
}

// Moved is the layout with some nodes and notes shifted, to show a drag.
func (l *Layout) Moved(nodes []string, notes []int, by Point) *Layout {
	by = bounded(by)
	next := &Layout{
		model: l.model, tree: l.tree, byID: l.byID, colours: l.colours,
		shapes: slices.Clone(l.shapes), links: slices.Clone(l.links), notes: slices.Clone(l.notes),
	}
	for _, id := range nodes {
		if i, ok := l.byID[id]; ok {
			next.shapes[i].body = l.shapes[i].body.moved(by)
		}
	}
	for _, i := range notes {
		if within(l.notes, i) {
			next.notes[i].box = l.notes[i].box.moved(by)
		}
	}
	next.connect(l, dragEffort)
	return next
}

// positionsByID finds each node; the first, where an id is used twice.
func positionsByID(m *model.Model) map[string]int {
	byID := make(map[string]int, len(m.Nodes))
	for i := range slices.Backward(m.Nodes) {
		byID[m.Nodes[i].ID] = i
	}
	return byID
}

func linksOf(m *model.Model, byID map[string]int) []link {
	links := make([]link, len(m.Links))
	for i, text := range linkTexts(m) {
		from, hasFrom := byID[m.Links[i].From]
		to, hasTo := byID[m.Links[i].To]
		if !hasFrom || !hasTo {
			from, to = noOwner, noOwner
		}
		links[i] = link{from: from, to: to, role: m.Links[i].Role, text: text, conditional: m.Links[i].If != "" || m.Links[i].While != ""}
	}
	return links
}

func (l *Layout) markDeadEnds() {
	for i := range l.shapes {
		l.shapes[i].deadEnd = l.shapes[i].node.Kind != model.Exit && l.shapes[i].fold == nil
	}
	for _, k := range l.links {
		if k.from != noOwner && k.role == model.Ordinary {
			l.shapes[k.from].deadEnd = false
		}
	}
}

// Bounds holds everything in the diagram. It is the zero Rect if that is empty.
func (l *Layout) Bounds() Rect {
	var bounds Rect
	for i, it := range l.obstacles.items {
		if i == 0 {
			bounds = it.Rect
		}
		bounds = bounds.Union(it.Rect)
	}
	for i := range l.links {
		if l.links[i].route != nil {
			bounds = bounds.Union(l.links[i].bounds)
		}
	}
	for _, s := range l.signs {
		bounds = bounds.Union(s.box)
	}
	for _, f := range l.frames {
		bounds = bounds.Union(f.box)
	}
	if plan, has := FloorPlan(l.model); has {
		bounds = cmp.Or(bounds, plan).Union(plan)
	}
	return bounds
}

// Node is the body of the node with this id, if there is one.
func (l *Layout) Node(id string) (Rect, bool) {
	if s := l.shape(id); s != nil {
		return s.body, true
	}
	return Rect{}, false
}

// Title is where a node's or a group's name is written.
func (l *Layout) Title(id string) Rect {
	if s := l.shape(id); s != nil {
		return s.title()
	}
	if f := l.frameOf(id); f != nil {
		return f.title()
	}
	return Rect{}
}

// Port is where ordinary links leave a node.
func (l *Layout) Port(id string) Point {
	if s := l.shape(id); s != nil {
		return s.outPort()
	}
	return Point{}
}

// Note is the outline of the note at this position in the model.
func (l *Layout) Note(i int) Rect {
	if !within(l.notes, i) {
		return Rect{}
	}
	return l.notes[i].box
}

// Route is the corners of the link at this position in the model, from its
// start to its arrowhead; nil if it lacks an end. It is read-only.
func (l *Layout) Route(i int) []Point {
	if !within(l.links, i) {
		return nil
	}
	return l.links[i].route
}

func (l *Layout) shape(id string) *shape {
	if i, ok := l.byID[id]; ok {
		return &l.shapes[i]
	}
	return nil
}

func within[T any](items []T, i int) bool { return 0 <= i && i < len(items) }
