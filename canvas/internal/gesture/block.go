package gesture

import (
	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
)

// carryingBlock brings a block from the palette.
type carryingBlock struct {
	block   *model.Model
	outline diagram.Rect

	inside bool
	at     diagram.Point
	onLink *int
}

// CarryBlock starts the gesture of bringing a block from outside the canvas.
func (e *Editor) CarryBlock(m *model.Model) {
	block := edit.Block(m)
	e.state = &carryingBlock{block: block, outline: edit.Outline(block)}
}

func (g *carryingBlock) move(e *Editor, p Pointer) {
	g.inside, g.at, g.onLink = e.area().Contains(p.At), e.Camera.ToWorld(p.At), nil
	if link, ok := e.Scene.Layout.LinkAt(g.at, 2*e.reach()); ok && edit.BlockFitsOn(e.model, link, g.block) {
		g.onLink = &link
	}
}

func (g *carryingBlock) finish(e *Editor) {
	if g.inside {
		e.addBlock(g.block, g.at, g.onLink)
	}
}

func (g *carryingBlock) show(s *diagram.Scene) {
	if g.inside {
		s.Overlay.Box = new(diagram.RectOf(g.outline.Min.Add(g.at), g.outline.Max.Add(g.at)))
		s.Overlay.DropOn, s.Overlay.DropIn = g.onLink, s.Layout.GroupAt(g.at)
	}
}

// AddBlock adds a block under the diagram.
func (e *Editor) AddBlock(m *model.Model) {
	const gap = 4 * diagram.Grid
	block, all := edit.Block(m), e.Scene.Layout.Bounds()
	e.addBlock(block, diagram.Point{X: all.Min.X, Y: all.Max.Y + gap}.Sub(edit.Outline(block).Min), nil)
}

func (e *Editor) addBlock(block *model.Model, at diagram.Point, onLink *int) {
	if err := edit.HasRoomFor(e.model, block, 1); err != nil {
		e.screen.Notify("Cannot add " + block.Name + ": " + err.Error() + ".")
		return
	}
	e.doc.Apply("", "Add "+block.Name, func(d *edit.Draft) {
		if onLink != nil {
			d.AddBlockOnLink(*onLink, block, at)
		} else {
			d.AddBlock(block, at)
		}
	})
}
