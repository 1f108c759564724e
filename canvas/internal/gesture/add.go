package gesture

import (
	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/preset"
)

// carrying brings a new node from the palette.
type carrying struct {
	preset     preset.Preset
	neighbours []diagram.Point

	inside bool
	at     diagram.Point
	guides []diagram.Guide
	onLink *int
}

// Carry starts the gesture of bringing a new node from outside the canvas.
func (e *Editor) Carry(p preset.Preset) {
	e.state = &carrying{preset: p, neighbours: centres(e.model, edit.Selection{})}
}

func (g *carrying) move(e *Editor, p Pointer) {
	g.inside, g.at, g.guides = e.area().Contains(p.At), e.Camera.ToWorld(p.At), nil
	g.onLink = e.linkFor(g.preset.Kind(), g.at)
	if !p.Free {
		g.at, g.guides = snap(g.at, g.neighbours, e.reach())
	}
}

func (g *carrying) finish(e *Editor) {
	switch {
	case !g.inside:
	case g.onLink != nil:
		e.Insert(*g.onLink, g.preset, e.Camera.ToScreen(g.at))
	default:
		e.add(g.preset, g.at)
	}
}

func (g *carrying) show(s *diagram.Scene) {
	if g.inside {
		s.Overlay.Ghost = &diagram.Ghost{Preset: g.preset, At: g.at}
		s.Overlay.Guides, s.Overlay.DropOn, s.Overlay.DropIn = g.guides, g.onLink, s.Layout.GroupAt(g.at)
	}
}

// linkFor finds the link that a node dropped at a point would be put on.
func (e *Editor) linkFor(kind model.Kind, at diagram.Point) *int {
	if link, ok := e.Scene.Layout.LinkAt(at, 2*e.reach()); ok && edit.FitsOn(e.model, link, kind) {
		return &link
	}
	return nil
}

// AddAt adds a node at a point of the screen.
func (e *Editor) AddAt(p preset.Preset, at diagram.Point) { e.add(p, e.snapped(at)) }

// Add adds a node to the right of the one selected, or else in sight.
func (e *Editor) Add(p preset.Preset) {
	at := e.snapped(diagram.Point{X: e.size.X / 6, Y: e.size.Y / 2})
	if s := e.doc.Selection(); len(s.Nodes) == 1 {
		at = edit.After(e.model.Node(s.Nodes[0]), p.Kind())
	}
	e.add(p, at)
}

// Insert puts a new node on a link, near a point of the screen.
func (e *Editor) Insert(link int, p preset.Preset, at diagram.Point) {
	centre := e.snapped(at)
	e.doc.Apply("", "Insert "+p.Label(), func(d *edit.Draft) { d.AddOnLink(link, p, centre) })
}

func (e *Editor) add(p preset.Preset, at diagram.Point) {
	e.doc.Apply("", "Add "+p.Label(), func(d *edit.Draft) { d.AddNode(p, at) })
}

func (e *Editor) snapped(onScreen diagram.Point) diagram.Point {
	at, _ := snap(e.Camera.ToWorld(onScreen), centres(e.model, edit.Selection{}), e.reach())
	return at
}

// DoubleClick edits the name, note or share that is there, and otherwise offers a
// new node.
func (e *Editor) DoubleClick(at diagram.Point) {
	switch hit := e.Aim(at); hit.Part {
	case diagram.Nothing:
		e.screen.Pick(at, preset.All(), func(p preset.Preset) { e.AddAt(p, at) })
	case diagram.OnLink:
		if presets := edit.PresetsOn(e.model, hit.Index); !e.WriteShare(hit.Index, at) && presets != nil {
			e.screen.Pick(at, presets, func(p preset.Preset) { e.Insert(hit.Index, p, at) })
		}
	case diagram.OnToggle: // Its clicks have done their work.
	default:
		e.doc.Select(e.selectionOf(hit))
		if g := e.Scene.Layout.Groups().Group(hit.Node); g != nil && g.Folded {
			e.foldOrUnfold(g.ID)
		} else {
			e.Rename()
		}
	}
}

func (e *Editor) foldOrUnfold(id string) {
	folded := !e.Scene.Layout.Groups().Group(id).Folded
	e.doc.Apply("", edit.FoldName(folded), func(d *edit.Draft) { d.Fold(id, folded) })
}
