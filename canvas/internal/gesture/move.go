package gesture

import (
	"sluice/canvas/internal/edit"
	"sluice/engine/model"
	"sluice/internal/diagram"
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
	layout *diagram.Layout
}

func newMoving(e *Editor, hit diagram.Hit, grab diagram.Point) *moving {
	g := &moving{what: e.doc.Selection(), grab: grab, layout: e.Scene.Layout}
	if hit.Part == diagram.OnNote {
		g.anchor = e.Scene.Layout.Note(hit.Index).Min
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

func (g *moving) move(e *Editor, p Pointer) {
	pointer := e.follow(p.At)
	to := g.anchor.Add(pointer.Sub(g.grab))
	if g.guides = nil; !p.Free {
		to, g.guides = snap(to, g.neighbours, e.reach())
	}
	if g.loose != nil {
		g.onLink = e.linkFor(g.loose.Kind, to)
	}
	if by := to.Sub(g.anchor); by != g.by {
		g.by, g.layout = by, e.Scene.Layout.Moved(g.what.Nodes, g.what.Notes, by)
	}
}

func (g *moving) finish(e *Editor) {
	e.doc.Apply("", "Move", func(d *edit.Draft) {
		d.Move(g.what, g.by)
		if g.onLink != nil {
			d.Splice(*g.onLink, g.loose.ID)
		}
	})
}

func (g *moving) show(s *diagram.Scene) {
	s.Layout, s.Overlay.Guides, s.Overlay.DropOn = g.layout, g.guides, g.onLink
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
