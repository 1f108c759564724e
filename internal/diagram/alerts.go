package diagram

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/engine/result"
)

// flag is a word over a node.
type flag struct {
	over   *shape
	text   string
	colour color.NRGBA
}

// flagUnlessTold flags a node's state, unless a step of the story's chain does.
func (d *drawing) flagUnlessTold(s *shape, reason result.Reason, text string, colour color.NRGBA) {
	tells := func(hold result.Hold) bool { return hold.ID == s.node.ID && hold.Reason == reason }
	if d.Snapshot == nil || d.Story == nil || !slices.ContainsFunc(d.Story.Chain, tells) {
		d.flags = append(d.flags, flag{s, text, colour})
	}
}

// raiseFlags stacks the flags of each node.
func (d *drawing) raiseFlags() {
	raised := map[*shape]float64{}
	for _, f := range d.flags {
		lift := 3 + raised[f.over]*(pillHeight+1)
		if f.over.form != card {
			lift += 12
		}
		d.tag(f.text, Point{f.over.body.Centre().X, f.over.body.Min.Y - lift}, f.colour)
		raised[f.over]++
	}
}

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

var reasonWords = map[result.Reason]string{
	result.Full: "full", result.Stuck: "blocked", result.Short: "short of units", result.Kept: "kept", result.Busy: "busy",
	result.OffShift: "off shift", result.Broken: "broken down", result.Unwoken: "holding", result.Deadlocked: "deadlocked",
	result.Unmet: "condition not met", result.OutOfStock: "out of stock", result.Filling: "batch filling", result.Missing: "part missing",
	result.Unrepaired: "waiting for repair", result.Changing: "changing over", result.Cleaning: "in clean-up", result.OnItsWay: "on the way",
}

// story marks the picked entity and numbers the steps of its chain of causes.
func (d *drawing) story() {
	at := d.Layout.shape(d.Story.Node)
	if at == nil {
		return
	}
	if d.Story.Family != 0 {
		d.family()
	}
	d.pickedEntity(at)
	for _, hold := range d.Story.Chain {
		if hold.Link != nil {
			d.pickOut(*hold.Link, d.Palette.Accent)
		}
	}
	for i, hold := range d.Story.Chain {
		colour, step, reason := d.Palette.Accent, "step "+strconv.Itoa(i+1), reasonWords[hold.Reason]
		if i == len(d.Story.Chain)-1 {
			colour, step = d.Palette.Blocked, "cause"
		}
		if s := d.Layout.shape(hold.ID); s != nil {
			if at = s; s.fold != nil {
				reason = d.resourceName(hold.ID) + " " + reason
			}
			d.outline(at, 2, colour)
		} else { // a resource, which is told of over the node that needs it
			reason = d.resourceName(hold.ID) + " " + reason
		}
		d.flags = append(d.flags, flag{at, step + ": " + reason, colour})
	}
}

func (d *drawing) pickedEntity(s *shape) {
	state := d.Snapshot.Nodes[s.node.ID]
	g := seatingOf(s, &state)
	for i, e := range g.seated(&state) {
		if e.Number == cmp.Or(d.Story.Leader, d.Story.Number) {
			d.ringParty(g, i, e, 2)
			return
		}
	}
	d.outline(s, 2, d.Palette.Accent) // It is too far back to have a dot.
}

func (d *drawing) deadlock() {
	if len(d.Deadlock) == 0 {
		return
	}
	inRing := map[string]bool{}
	for _, id := range d.Deadlock {
		inRing[id] = true
	}
	m := d.Layout.model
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
