package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/itinerary"
	"sluice/internal/lists"
)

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
		ways := lists.Keep(g.OutWith(l.from, model.Ordinary), func(i int) bool {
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
	return d.add(model.Exit, "", diagram.Point{X: all.Max.X + pitch(model.Exit, model.Queue), Y: all.Centre().Y}.Snapped())
}

// dropOldLegs removes the links that no route takes any more. A station that no
// route passes leads to the Exit, and an Entry keeps what it has.
func (d *Draft) dropOldLegs() {
	needed, choosing, finishing := map[leg]bool{}, map[string]bool{}, map[string]bool{}
	for _, l := range legsOf(d.Model) {
		needed[l.ofAll()], choosing[l.from] = true, true
	}
	g, stations := d.Graph(), itinerary.Stations(d.Model)
	var idle []string
	for _, old := range legsOf(d.before) {
		finishing[old.from] = finishing[old.from] || old.to == ""
		if n := g.Node(old.from); n != nil && n.Routing == model.ByRoute && !choosing[n.ID] {
			if n.Routing = ""; n.Kind != model.Entry {
				idle = append(idle, n.ID)
			}
		}
	}
	wereStations := itinerary.Stations(d.before)
	d.Links = slices.DeleteFunc(d.Links, func(l model.Link) bool {
		switch to := g.Node(l.To); {
		case !isPlain(&l) || to == nil || needed[leg{from: l.From, to: l.To}]:
			return false
		case stations[l.To] || wereStations[l.To]:
			return choosing[l.From] || slices.Contains(idle, l.From)
		default:
			return to.Kind == model.Exit && choosing[l.From] && finishing[l.From] && !needed[leg{from: l.From}]
		}
	})
	for _, id := range idle {
		if d.linksOut(id, model.Ordinary) == nil {
			d.Links = append(d.Links, model.Link{From: id, To: d.finish(stations)})
		}
	}
}
