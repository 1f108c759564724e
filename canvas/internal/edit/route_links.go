package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/itinerary"
)

// A leg is a move that a route needs: to a station or, with none, out of the shop.
type leg struct{ from, to, typeID string }

func (l leg) ofAll() leg { return leg{from: l.from, to: l.to} }

func legsOf(m *model.Model) (legs []leg) {
	g, stations := m.Graph(), itinerary.Stations(m)
	for _, t := range m.Types {
		if t.Steps() == nil {
			continue
		}
		after := startsOf(m, g, t.ID)
		for _, step := range append(slices.Clone(t.Steps()), model.RouteStep{}) {
			for _, n := range after {
				if from := chooserAfter(m, g, stations, n); n.Kind != model.Exit && from != step.To {
					legs = append(legs, leg{from, step.To, t.ID})
				}
			}
			after = itinerary.Workplaces(m, g, step.To)
		}
	}
	return legs
}

// startsOf lists the nodes in which entities begin a type's route.
func startsOf(m *model.Model, g *model.Graph, typeID string) (starts []*model.Node) {
	for _, l := range m.Links {
		if from := g.Node(l.From); from != nil && g.Node(l.To) != nil && (l.Become == typeID || itinerary.Creates(m, from, typeID)) {
			starts = append(starts, g.Destination(l.To))
		}
	}
	return starts
}

// chooserAfter is where those in a node choose their next step: there, unless
// its only way leads on to a node that sends by route, such as a common store.
func chooserAfter(m *model.Model, g *model.Graph, stations map[string]bool, n *model.Node) string {
	at := n
	for range m.Nodes {
		out := g.OutWith(at.ID, model.Ordinary)
		if at.Routing == model.ByRoute {
			return at.ID
		}
		if len(out) != 1 || stations[g.Destination(m.Links[out[0]].To).ID] {
			break
		}
		at = g.Destination(m.Links[out[0]].To)
	}
	return n.ID
}

// linkRoutes adds the links that the routes need, and has entities choose among them by route.
func (d *Draft) linkRoutes() {
	stations, legs := itinerary.Stations(d.Model), legsOf(d.Model)
	for _, l := range legs {
		if d.Node(l.from).Routing != model.ByRoute {
			d.sendByRoute(l.from, stations)
		}
	}
	g, added := d.Graph(), map[leg]bool{}
	for _, l := range legs {
		ways := filter(g.OutWith(l.from, model.Ordinary), func(i int) bool {
			to := g.Destination(d.Links[i].To).ID
			return to == l.to || l.to == "" && !stations[to]
		})
		switch {
		case added[l.ofAll()] || slices.ContainsFunc(ways, func(i int) bool { return d.Links[i].Admits(l.typeID) }):
		case ways != nil:
			d.Links[ways[0]].Only = append(d.Links[ways[0]].Only, l.typeID)
		case l.to == "":
			d.Links, added[l.ofAll()] = append(d.Links, model.Link{From: l.from, To: d.finish(stations)}), true
		case g.Node(l.to) != nil:
			d.Links, added[l.ofAll()] = append(d.Links, model.Link{From: l.from, To: l.to}), true
		}
	}
}

// sendByRoute also drops the links that would take a finished job back to a station.
func (d *Draft) sendByRoute(id string, stations map[string]bool) {
	g, weighed := d.Graph(), false
	var back []int
	for _, i := range g.OutWith(id, model.Ordinary) {
		l := &d.Links[i]
		weighed, l.Weight = weighed || l.Weight != nil, nil
		if to := g.Destination(l.To).ID; isPlain(l) && !stations[to] && leadsTo(d.Model, g, to, func(id string) bool { return stations[id] }) {
			back = append(back, i)
			d.notice("No route goes from %s to %s, so that link is gone.", d.NameOf(id), d.NameOf(to))
		}
	}
	if weighed {
		d.notice("The routing out of %s is now by route, so the shares of its links are gone.", d.NameOf(id))
	}
	d.Node(id).Routing, d.Links = model.ByRoute, dropAt(d.Links, back...)
}

// isPlain reports whether a link does nothing but lead somewhere.
func isPlain(l *model.Link) bool {
	return l.Role == model.Ordinary && l.If == "" && l.While == "" && l.Set == nil && l.Become == ""
}

// leadsTo reports whether ordinary links lead from a node to one that is sought.
func leadsTo(m *model.Model, g *model.Graph, from string, sought func(id string) bool) bool {
	seen := map[string]bool{}
	var leads func(id string) bool
	leads = func(id string) bool {
		if seen[id] {
			return false
		}
		seen[id] = true
		return sought(id) || slices.ContainsFunc(g.OutWith(id, model.Ordinary), func(i int) bool { return leads(m.Links[i].To) })
	}
	return leads(from)
}

// finish is the Exit for finished jobs: one that takes output, or a spare one, or else a new one.
func (d *Draft) finish(stations map[string]bool) string {
	for _, l := range slices.Concat(d.Links, d.before.Links) {
		if n := d.Node(l.To); l.Role == model.Ordinary && n != nil && n.Kind == model.Exit && !n.Lost && !stations[n.ID] {
			return n.ID
		}
	}
	if spare := d.spareExit(model.Exit.Label()); spare != nil {
		return spare.ID
	}
	all := extent(d.Model)
	return d.add(model.Exit, "", Snap(diagram.Point{X: all.Max.X + pitch(model.Exit, model.Queue), Y: all.Centre().Y}))
}

// dropOldLegs removes the links that only the former routes needed. A node that
// no route passes any more keeps its links, and chooses among them as others do.
func (d *Draft) dropOldLegs() {
	needed, dropped, choosing := map[leg]bool{}, map[leg]bool{}, map[string]bool{}
	for _, l := range legsOf(d.Model) {
		needed[l.ofAll()], choosing[l.from] = true, true
	}
	g := d.Graph()
	for _, old := range legsOf(d.before) {
		if n := g.Node(old.from); n != nil && n.Routing == model.ByRoute && !choosing[old.from] {
			n.Routing = ""
		}
		dropped[old.ofAll()] = choosing[old.from] && !needed[old.ofAll()]
	}
	d.Links = slices.DeleteFunc(d.Links, func(l model.Link) bool {
		own, to := leg{from: l.From, to: l.To}, g.Node(l.To)
		finishes := to != nil && to.Kind == model.Exit && !needed[own]
		return isPlain(&l) && (dropped[own] || finishes && dropped[leg{from: l.From}])
	})
}
