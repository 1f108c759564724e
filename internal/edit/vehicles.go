package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/lists"
	"sluice/internal/phrase"
	"sluice/internal/sites"
	"sluice/internal/skills"
)

// addVehicle adds a resource that moves, and has some Processes carry entities with it to where they go next.
func (d *Draft) addVehicle(users ...string) {
	const usualSpeed = 100 // metres in a minute
	label := d.names().take("Vehicle", " ")
	r := model.Resource{ID: d.FreeID(label), Label: label, Units: model.Capacity{Count: 1}, Speed: &model.Time{Value: usualSpeed / minuteIn(d.TimeUnit)}}
	d.Resources = append(d.Resources, r)
	for _, user := range users {
		if n := d.Node(user); n != nil && n.Kind == model.Process {
			n.Needs = append(n.Needs, model.Need{Resource: r.ID, Units: 1})
			if d.giveSite(n); n.CarriesTo == "" {
				n.CarriesTo = d.siteAfter(n)
			}
			if n.Capacity == nil && len(n.Needs) == 1 && skills.IsOnlyStaff(n) && d.Graph().MayWaitOutside(user) {
				n.Capacity = &model.Capacity{Unlimited: true}
				d.notice("Made the servers of %s unlimited, so that the number of vehicles is the limit.", n.Name())
			}
		}
	}
}

// siteAfter is the site of the next station, which it may have to give one.
func (d *Draft) siteAfter(n *model.Node) string {
	g := d.Graph()
	if g.Routing(n.ID) == model.ByRoute {
		return model.NextSite
	}
	next := n
	for range d.Nodes { // Queues may form a ring.
		out := g.OutWith(next.ID, model.Ordinary)
		if len(out) != 1 {
			break
		}
		if next = g.Destination(d.Links[out[0]].To); next.Kind != model.Queue || next.Site != "" {
			break
		}
	}
	if next == n {
		return sites.FreeName(d.Model, "Destination")
	}
	d.giveSite(next)
	return next.Site
}

func (d *Draft) giveSite(n *model.Node) {
	if n.Site == "" {
		n.Site = sites.FreeName(d.Model, n.Name())
	}
}

// followSites gives whatever has begun to move the sites, the home and the ways that it needs.
func (d *Draft) followSites(was *model.Graph) {
	d.renameSites(was)
	d.settleCarrying(was)
	if !slices.ContainsFunc(d.Resources, func(r model.Resource) bool { return r.Speed != nil }) {
		return
	}
	for i := range d.Nodes {
		n, old := &d.Nodes[i], was.Node(d.Nodes[i].ID)
		if old == nil {
			continue
		}
		if n.CarriesTo != "" && old.CarriesTo == "" || moversOf(d.Model, n) != nil && moversOf(d.before, old) == nil {
			d.giveSite(n)
		}
	}
	for i := range d.Resources {
		if r, old := &d.Resources[i], d.before.Resource(d.Resources[i].ID); r.Speed != nil && r.Home == "" && (old == nil || old.Speed == nil) {
			r.Home, r.Overtime = d.homeFor(r), nil
		}
	}
	known := lists.Set(trips(d.before))
	for _, t := range trips(d.Model) {
		if known[t] {
			continue
		}
		if way, lacked := sites.Join(d.Model, t.home, t.site); lacked {
			d.notice("Set the distance from %s to %s at %s. Change it under Model > Distances.", way.From, way.To, phrase.Exact(way.Length))
		}
		known[t] = true
	}
}

// renameSites has a site that is called after its node follow the node's name.
func (d *Draft) renameSites(was *model.Graph) {
	for i := range d.Nodes {
		n, old := &d.Nodes[i], was.Node(d.Nodes[i].ID)
		if old != nil && n.Site == old.Name() && n.Name() != old.Name() && sites.CheckName(d.Model, n.Site, n.Name()) == nil {
			sites.Rename(d.Model, n.Site, n.Name())
		}
	}
}

// settleCarrying stops the carrying that the edit has left with no vehicle, or with nowhere to start from.
func (d *Draft) settleCarrying(was *model.Graph) {
	for i := range d.Nodes {
		n, old := &d.Nodes[i], was.Node(d.Nodes[i].ID)
		if n.Kind != model.Process {
			continue
		}
		if n.CarriesTo != "" {
			lostSite := n.Site == "" && old != nil && old.Site != ""
			if lostSite || !sites.MayCarry(d.Model, n) && (old == nil || sites.MayCarry(d.before, old)) {
				n.CarriesTo = ""
				d.notice("Entities are no longer carried from %s.", n.Name())
			}
		}
		if n.CarriesTo == "" && n.Time == nil && old != nil && old.CarriesTo != "" {
			n.Time = &model.Time{}
		}
	}
}

func moversOf(m *model.Model, n *model.Node) (movers []*model.Resource) {
	skills.EachList(n, func(needs *[]model.Need) { movers = append(movers, sites.Movers(m, *needs)...) })
	return movers
}

func (d *Draft) homeFor(r *model.Resource) string {
	for i := range d.Nodes {
		if n := &d.Nodes[i]; n.Site != "" && slices.Contains(moversOf(d.Model, n), r) {
			return n.Site
		}
	}
	return append(d.Sites(), "Base")[0]
}

// A trip is a site that something must be able to reach from its home.
type trip struct{ home, site string }

func trips(m *model.Model) (all []trip) {
	for i := range m.Nodes {
		n := &m.Nodes[i]
		ends := []string{n.Site, n.CarriesTo}
		if n.CarriesTo == model.NextSite {
			for k := range m.Nodes {
				ends = append(ends, m.Nodes[k].Site)
			}
		}
		homes := []string{}
		for _, mover := range moversOf(m, n) {
			homes = append(homes, mover.Home)
		}
		if len(homes) == 0 && n.CarriesTo != "" { // The vehicle was kept from before.
			homes = append(homes, n.Site)
		}
		for _, home := range lists.Without(homes, []string{""}) {
			for _, site := range lists.Without(ends, []string{"", model.NextSite}) {
				all = append(all, trip{home, site})
			}
		}
	}
	return all
}

// waysOf lists the distances of a whole that lead to or from the sites of a part.
func waysOf(part, whole *model.Model) []model.Distance {
	reached := sites.Reached(whole, part.Sites()...)
	return lists.Keep(whole.Distances, func(way model.Distance) bool { return reached[way.From] })
}

// adoptWays adds the distances between sites that the draft has no way between.
func (d *Draft) adoptWays(part *model.Model) {
	here, islands := *d.Model, map[string]map[string]bool{}
	for _, way := range part.Distances {
		if islands[way.From] == nil {
			islands[way.From] = sites.Reached(&here, way.From)
		}
		if !islands[way.From][way.To] {
			d.Distances = append(d.Distances, way)
		}
	}
}
