package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/lists"
	"sluice/internal/preset"
	"sluice/internal/trait"
)

// SelfLink is the refusal of a link from a node to itself.
const SelfLink = "A node cannot link to itself; for rework, link back to the Queue in front of it"

// Refusal says why an ordinary link may not be drawn between two nodes, or
// returns "". It allows the links that [Draft.Supply] can make valid.
func Refusal(m *model.Model, g *model.Graph, from, to *model.Node) string {
	switch {
	case from.Kind == model.Exit:
		return "Nothing comes out of an Exit"
	case from.ID == to.ID:
		return SelfLink
	case to.Kind == model.Arrivals:
		return "Nothing can enter an Arrivals"
	case to.Kind == model.Entry && from.Kind != model.Arrivals:
		return "Only an Arrivals can feed an Entry"
	case to.Kind == model.Exit && trait.Of(from.Kind).Admits:
		return "They would leave as they came: link to a Queue or Process first"
	case linked(m, g, from.ID, to.ID):
		return "These two are linked already"
	case from.Kind == model.Path && g.Out(from.ID) != nil:
		return "A Path has only one link out"
	case to.Kind == model.Path && g.In(to.ID) != nil:
		return "A Path has only one link in"
	case from.Kind == model.Path && g.Destination(to.ID) == from:
		return "Paths cannot form a ring"
	}
	return ""
}

// linked looks through Entries, which the editor puts in by itself.
func linked(m *model.Model, g *model.Graph, from, to string) bool {
	return slices.ContainsFunc(g.OutWith(from, model.Ordinary), func(i int) bool {
		next := g.Node(m.Links[i].To)
		return next.ID == to || next.Kind == model.Entry && g.Node(from).Kind == model.Arrivals && linked(m, g, next.ID, to)
	})
}

// PresetsAfter lists the new nodes that a node may link to.
func PresetsAfter(m *model.Model, from string) []preset.Preset {
	g := m.Graph()
	return lists.Keep(preset.All(), func(p preset.Preset) bool { return Refusal(m, g, g.Node(from), &model.Node{Kind: p.Kind()}) == "" })
}

// PresetsOn lists the new nodes that can be put on a link.
func PresetsOn(m *model.Model, link int) []preset.Preset {
	return lists.Keep(preset.All(), func(p preset.Preset) bool { return FitsOn(m, link, p.Kind()) })
}

// FitsOn reports whether a new node of this kind can be put on a link.
func FitsOn(m *model.Model, link int, kind model.Kind) bool {
	to := m.Node(m.Links[link].To)
	return trait.Of(kind).Keeps && to != nil && to.Kind != model.Entry
}

// MayTake reports whether a link's node can have this role of link.
func MayTake(m *model.Model, link int, role model.Role) bool {
	from := m.Node(m.Links[link].From)
	return role == model.Ordinary || from != nil && preset.MayHaveLink(m, from, role)
}

// Link adds an ordinary link. Rework drawn straight back to a Process would soon
// deadlock, so it joins the Queue in front, if there is one.
func (d *Draft) Link(from, to string) {
	g := d.Graph()
	if queue := queueBefore(d.Model, g, to); queue != nil && holdsUp(d.Model, g, to, from) && !linked(d.Model, g, from, queue.ID) {
		d.notice("The link joins %s, because going straight back to %s could deadlock. Drag the link to change that.",
			queue.Name(), d.NameOf(to))
		to = queue.ID
	}
	d.Links = append(d.Links, model.Link{From: from, To: to})
}

// queueBefore finds an unlimited Queue that leads only to this Process, or nil.
func queueBefore(m *model.Model, g *model.Graph, id string) *model.Node {
	for _, i := range g.In(id) {
		n := g.Node(m.Links[i].From)
		if g.Node(id).Kind == model.Process && n.Kind == model.Queue && n.Places().Unlimited &&
			slices.Equal(g.OutWith(n.ID, model.Ordinary), []int{i}) {
			return n
		}
	}
	return nil
}

// holdsUp reports whether a way leads from one node to another through nothing
// but exclusive nodes and Paths.
func holdsUp(m *model.Model, g *model.Graph, from, to string) bool {
	isTight := func(id string) bool { return g.Exclusive(id) || g.Node(id).Kind == model.Path }
	return leadsThrough(m, g, from, isTight, func(id string) bool { return id == to })
}

// leadsTo reports whether ordinary links lead from a node to one that is sought.
func leadsTo(m *model.Model, g *model.Graph, from string, sought func(id string) bool) bool {
	return leadsThrough(m, g, from, func(string) bool { return true }, sought)
}

// leadsThrough is leadsTo by nodes that all pass a test, those at the ends too.
func leadsThrough(m *model.Model, g *model.Graph, from string, passes, sought func(id string) bool) bool {
	seen := map[string]bool{}
	var leads func(id string) bool
	leads = func(id string) bool {
		if seen[id] || !passes(id) {
			return false
		}
		seen[id] = true
		return sought(id) || slices.ContainsFunc(g.OutWith(id, model.Ordinary), func(i int) bool { return leads(m.Links[i].To) })
	}
	return leads(from)
}

// Splice puts a node on a link, and moves others aside if there is no room. The
// first half keeps the link's settings, but for its count in an assembly. Each half keeps
// the link's standing in link order at its own end, so neither routing nor merging changes.
func (d *Draft) Splice(link int, id string) {
	from, to := d.Links[link].From, d.Links[link].To
	first := &d.Links[link]
	second := model.Link{From: id, To: to, Take: first.Take, Min: first.Min}
	copyFormula(&second, "min", first, "min")
	clearTake(first)
	first.To = id
	d.Links = slices.Insert(d.Links, link+1, second)
	d.makeRoom(from, id, to)
}

func (d *Draft) linksOut(id string, role model.Role) []int { return d.Graph().OutWith(id, role) }
