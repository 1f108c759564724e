package gesture

import (
	"math"

	"sluice/internal/diagram"
	"sluice/internal/edit"
)

// tremor is how far the pointer may stray in a click, in pixels.
const tremor = 4

// pressing is a button that is down, before it is known to be a click or a drag.
type pressing struct {
	from        Pointer
	world       diagram.Point
	hit         diagram.Hit
	wasSelected bool
	entity      int64 // found at the press: by the release it may have moved on
}

// press selects at once, so that a drag takes the right things along. What a
// click takes out of the selection waits for the release.
func press(e *Editor, p Pointer) *pressing {
	g := &pressing{from: p, world: e.Camera.ToWorld(p.At), hit: e.hitAt(p.At)}
	if e.Scene.Snapshot != nil {
		g.entity, _ = e.Scene.EntityAt(g.world)
	}
	target, selected := e.selectionOf(g.hit), e.doc.Selection()
	switch g.wasSelected = holds(selected, target); {
	case g.wasSelected:
	case p.Add:
		e.doc.Select(edit.Union(selected, target))
	default:
		e.doc.Select(target)
	}
	return g
}

func (g *pressing) move(e *Editor, p Pointer) {
	if d := p.At.Sub(g.from.At); math.Hypot(d.X, d.Y) < tremor {
		return
	}
	switch g.hit.Part {
	case diagram.Nothing:
		e.state = newBoxing(e, g.world, g.from.Add)
	case diagram.OnPort:
		_, outs := e.ends(g.hit.Node)
		if len(outs) == 0 {
			return
		}
		e.state = newLinking(e.model, outs[0])
	case diagram.OnLink:
		e.state = newRelinking(e.model, g.hit.Index)
	default:
		e.state = newMoving(e, g.hit, g.world)
	}
	e.state.move(e, p)
}

func (g *pressing) finish(e *Editor) {
	switch target := e.selectionOf(g.hit); {
	case g.hit.Part == diagram.OnToggle && !g.from.Add:
		e.doc.Select(target)
		e.foldOrUnfold(g.hit.Node)
	case !g.from.Add:
		e.doc.Select(target)
	case g.wasSelected && !target.IsEmpty():
		e.doc.Select(edit.Without(e.doc.Selection(), target))
	}
	if e.Scene.Snapshot != nil {
		e.screen.EntityClicked(g.entity)
	}
}

func (*pressing) show(*diagram.Scene) {}

// boxing selects what is in a rectangle.
type boxing struct {
	corner       diagram.Point
	box          diagram.Rect
	kept, chosen edit.Selection
}

func newBoxing(e *Editor, corner diagram.Point, add bool) *boxing {
	g := &boxing{corner: corner}
	if add {
		g.kept = e.doc.Selection()
	}
	return g
}

func (g *boxing) move(e *Editor, p Pointer) {
	g.box = diagram.RectOf(g.corner, e.follow(p.At))
	in := e.Scene.Layout.Within(g.box)
	g.chosen = edit.Union(g.kept, edit.Selection{Nodes: in.Nodes, Links: in.Links, Notes: in.Notes})
}

func (g *boxing) finish(e *Editor) { e.doc.Select(g.chosen) }

func (g *boxing) show(s *diagram.Scene) {
	s.Overlay.Box, s.Overlay.Selection = new(g.box), drawn(g.chosen)
}
