package gesture

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/grouping"
	"sluice/internal/preset"
)

// linking draws a link from a node, or gives a link another end.
type linking struct {
	wire    diagram.Wire
	presets []preset.Preset // the new nodes that it may go to
	name    string
	join    func(d *edit.Draft, to string)
	at      diagram.Point // the pointer, on the screen
	offPort bool
}

func newLinking(m *model.Model, from string) *linking {
	g := &linking{
		wire:    diagram.Wire{From: from, Refused: map[string]string{}},
		presets: edit.PresetsAfter(m, from),
		name:    "Link",
		join:    func(d *edit.Draft, to string) { d.Link(from, to) },
	}
	graph := m.Graph()
	for i := range m.Nodes {
		if why := edit.Refusal(m, graph, graph.Node(from), &m.Nodes[i]); why != "" && m.Nodes[i].ID != from {
			g.wire.Refused[m.Nodes[i].ID] = why
		}
	}
	return g
}

// newRelinking offers no new node, so that a slip on a link changes nothing.
func newRelinking(m *model.Model, link int) *linking {
	rest := *m
	moved := m.Links[link]
	// A link with a role may run beside an ordinary one.
	rest.Links = slices.DeleteFunc(slices.Clone(m.Links), func(l model.Link) bool {
		return l.From == moved.From && (l.To == moved.To || moved.Role != model.Ordinary)
	})
	g := newLinking(&rest, moved.From)
	g.presets, g.name = nil, "Move link"
	g.join = func(d *edit.Draft, to string) {
		d.Links[link].To = to
		d.Select = &edit.Selection{}
	}
	return g
}

func (g *linking) move(e *Editor, p Pointer) {
	g.wire.To, g.at = e.follow(p.At), p.At
	hit := e.hitAt(p.At)
	g.wire.Over, g.offPort = "", hit.Part != diagram.OnPort
	switch l := e.Scene.Layout; {
	case hit.Node == l.Groups().Shown(g.wire.From):
		g.wire.Over = g.wire.From
	case l.Groups().Group(hit.Node) == nil || l.Groups().Group(hit.Node).Folded:
		if ins, _ := e.ends(hit.Node); len(ins) > 0 {
			g.wire.Over = ins[0]
		}
	}
}

// ends is the nodes that take the links to and from a node, or a folded group.
func (e *Editor) ends(id string) (ins, outs []string) {
	if tree := e.Scene.Layout.Groups(); tree.Group(id) != nil {
		return grouping.Ends(e.model, tree.Nodes(id))
	}
	return []string{id}, []string{id}
}

func (g *linking) finish(e *Editor) {
	switch to := g.wire.Over; {
	case to == g.wire.From:
		if g.offPort {
			e.screen.Notify(edit.SelfLink + ".")
		}
	case g.wire.Refused[to] != "":
		e.screen.Notify(g.wire.Refused[to] + ".")
	case to != "":
		e.doc.Apply("", g.name, func(d *edit.Draft) { g.join(d, to) })
	case g.presets != nil && e.area().Contains(g.at):
		e.state = picking{g}
		e.screen.Pick(g.at, g.presets, func(p preset.Preset) { g.joinNew(e, p) })
	}
}

// joinNew adds a node whose left side is where the link was dropped.
func (g *linking) joinNew(e *Editor, p preset.Preset) {
	at := g.wire.To.Add(diagram.Point{X: diagram.Body(p.Kind(), diagram.Point{}).Width() / 2})
	at, _ = snap(at, centres(e.model, edit.Selection{}), 2*e.reach())
	e.doc.Apply("", "Add "+p.Label(), func(d *edit.Draft) { g.join(d, d.AddNode(p, at)) })
}

func (g *linking) show(s *diagram.Scene) { s.Overlay.Wire = new(g.wire) }

// picking keeps a dropped link in sight while the user chooses its new node.
type picking struct{ *linking }

func (picking) move(*Editor, Pointer) {}

func (g picking) finish(e *Editor) { e.state = g }
