package gesture

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
)

// moving drags the selection. The thing that was grabbed snaps, and the rest
// keep their distances from it.
type moving struct {
	what         edit.Selection
	grab, anchor diagram.Point
	neighbours   []diagram.Point
	loose        *model.Node // a lone node with no links, which may be dropped on one

	by     diagram.Point
	guides []diagram.Guide
	onLink *int
	into   string // the group that it is to join
	layout *diagram.Layout
}

func newMoving(e *Editor, hit diagram.Hit, grab diagram.Point) *moving {
	g := &moving{what: e.doc.Selection(), grab: grab, layout: e.Scene.Layout}
	if hit.Part == diagram.OnNote {
		g.anchor = e.Scene.Layout.Note(hit.Index).Min
		return g
	}
	if e.Scene.Layout.Groups().Group(hit.Node) != nil {
		g.anchor, g.neighbours = middleOf(e, hit.Node), centres(e.model, g.what)
		return g
	}
	graph := e.model.Graph()
	n := graph.Node(hit.Node)
	g.anchor, g.neighbours = edit.Centre(n), centres(e.model, g.what)
	if len(g.what.Nodes) == 1 && graph.In(n.ID) == nil && graph.Out(n.ID) == nil {
		g.loose = n
	}
	return g
}

// middleOf is the point of a group that snaps: the centre of its card, or of its first node.
func middleOf(e *Editor, group string) diagram.Point {
	l := e.Scene.Layout
	body, _ := l.Node(append(l.Groups().Nodes(group), group)[0])
	return body.Centre()
}

func (g *moving) move(e *Editor, p Pointer) {
	pointer := e.follow(p.At)
	to := g.anchor.Add(pointer.Sub(g.grab))
	if g.guides = nil; !p.Free {
		to, g.guides = snap(to, g.neighbours, e.reach())
	}
	if g.loose != nil {
		g.onLink = e.linkFor(g.loose.Kind, to)
	}
	g.into = g.joined(e, pointer)
	if by := to.Sub(g.anchor); by != g.by {
		g.by, g.layout = by, e.Scene.Layout.Moved(g.what.Nodes, g.what.Notes, by)
	}
}

// joined is the group whose frame the pointer has come into, unless that is moving too or holds it all already.
func (g *moving) joined(e *Editor, pointer diagram.Point) string {
	l := e.Scene.Layout
	into, tree := l.GroupAt(pointer), l.Groups()
	frame, _ := l.Room(into)
	members := g.what.Members(tree)
	if frame.Contains(g.grab) || slices.ContainsFunc(members, func(id string) bool { return tree.Holds(id, into) || tree.Holds(into, id) }) {
		return ""
	}
	return into
}

func (g *moving) finish(e *Editor) {
	e.doc.Apply("", "Move", func(d *edit.Draft) {
		if d.Move(g.what, g.by); g.into != "" {
			d.Join(g.into, g.what.Members(e.Scene.Layout.Groups())...)
		}
		if g.onLink != nil {
			d.Splice(*g.onLink, g.loose.ID)
		}
	})
}

func (g *moving) show(s *diagram.Scene) {
	s.Layout, s.Overlay.Guides, s.Overlay.DropOn, s.Overlay.DropIn = g.layout, g.guides, g.onLink, g.into
}

// Nudge moves the selection by steps of the grid, or pans if nothing that moves
// is selected. A run of nudges is one undo step.
func (e *Editor) Nudge(across, down float64) {
	const panSteps = 4
	s, by := e.doc.Selection(), diagram.Point{X: across * diagram.Grid, Y: down * diagram.Grid}
	if len(s.Nodes)+len(s.Notes) == 0 {
		e.Pan(diagram.Point{X: -by.X * panSteps, Y: -by.Y * panSteps})
		return
	}
	e.doc.Apply("nudge", "Move", func(d *edit.Draft) { d.Move(s, by) })
	if len(s.Nodes)+len(s.Notes) == 1 {
		e.Reveal(s)
	}
}
