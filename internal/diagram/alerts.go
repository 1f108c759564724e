package diagram

import (
	"image/color"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/lists"
)

// bottleneck marks the node that is the bottleneck, or that needs it.
func (d *drawing) bottleneck(s *shape) {
	if d.Result == nil || d.Result.Bottleneck == "" {
		return
	}
	id, text, colour := d.Result.Bottleneck, "bottleneck", d.Palette.Blocked
	if !s.stands(func(n *model.Node) bool { return n.ID == id || callsOn(n, id) || slices.Contains(d.Result.Lanes, n.ID) }) {
		return
	}
	if s.fold != nil || callsOn(s.node, id) {
		text += ": " + d.resourceName(id)
	}
	if d.Stale {
		colour = d.Palette.Link
	}
	centre := Point{s.body.Centre().X, s.extent().Max.Y - 8}
	switch {
	case d.detail != everything:
		d.farBottleneck(s, d.Layout.model.NameOf(id), colour)
	case s.form == card:
		d.tag(text, centre, colour)
	default:
		d.tag(text, centre.Add(Point{0, pillHeight}), colour)
	}
}

// callsOn reports whether a resource may serve in a node, or repair it.
func callsOn(n *model.Node, resource string) bool {
	names := func(need model.Need) bool { return need.Names(resource) }
	return slices.ContainsFunc(n.Needs, names) ||
		slices.ContainsFunc(n.Breakdowns.Causes(), func(cause model.Breakdowns) bool { return slices.ContainsFunc(cause.Needs, names) })
}

func (d *drawing) deadlock() {
	if len(d.Deadlock) == 0 {
		return
	}
	m, inRing := d.Layout.model, lists.Set(d.Deadlock)
	graph := m.Graph()
	for _, id := range d.Deadlock {
		for _, i := range graph.OutWith(id, model.Ordinary) {
			if !inRing[graph.Destination(m.Links[i].To).ID] {
				continue
			}
			for range m.Links { // onwards through any Paths
				d.pickOut(i, d.Palette.Error)
				if graph.Node(m.Links[i].To).Kind != model.Path || graph.Out(m.Links[i].To) == nil {
					break
				}
				i = graph.Out(m.Links[i].To)[0]
			}
		}
	}
	for _, id := range d.Deadlock {
		if s := d.shown(id); s != nil {
			d.outline(s, 2, d.Palette.Error)
			d.flagUnlessTold(s, result.Deadlocked, "deadlock", d.Palette.Error)
		}
	}
}

// eachProblem visits the warnings and then the errors, so that errors end on top.
func (d *drawing) eachProblem(visit func(*model.Problem, color.NRGBA)) {
	for i := range d.Problems {
		if p := &d.Problems[i]; p.Warning {
			visit(p, d.Palette.Warning)
		}
	}
	for i := range d.Problems {
		if p := &d.Problems[i]; !p.Warning {
			visit(p, d.Palette.Error)
		}
	}
}

func (d *drawing) problemLink(p *model.Problem, c color.NRGBA) {
	if p.Link != nil {
		d.pickOut(*p.Link, c)
	}
}

// problemBadge marks the chief node of a problem: solid for an error and hollow
// for a warning, so that colour is not all that tells them apart.
func (d *drawing) problemBadge(p *model.Problem, c color.NRGBA) {
	if len(p.Nodes) == 0 {
		return
	}
	s := d.shown(p.Nodes[0])
	if s == nil {
		return
	}
	if d.detail != everything {
		d.dot(s.badge(), max(2*badgeRadius, min(4*badgeRadius, 4*d.pixel)), c)
		return
	}
	badge, fill, ink := Rect{s.badge(), s.badge()}.Grow(badgeRadius), c, d.inkOn(c)
	if p.Warning {
		fill, ink = d.Palette.Surface, c
	}
	d.dot(s.badge(), badgeRadius+1.5, d.Palette.Canvas)
	d.dot(s.badge(), badgeRadius, fill)
	d.ring(s.badge(), badgeRadius, 1.5, c)
	d.write("!", badge, strongStyle, centredAt, ink)
}
