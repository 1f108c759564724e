package model

import (
	"slices"

	"sluice/engine/internal/digraph"
	"sluice/internal/limit"
)

// checkSites checks the distances, and that whatever moves can get to where it is needed.
func (c *checker) checkSites() {
	m, sites := c.model, c.model.Sites()
	if len(sites) > limit.Sites {
		c.at("").fail("The model names %d sites, which is more than the limit of %d", len(sites), limit.Sites)
		return
	}
	at := func(site string) int {
		i, _ := slices.BinarySearch(sites, site)
		return i
	}
	ways, given := make(digraph.Graph, len(sites)), map[[2]string]float64{}
	for i, d := range m.Distances {
		r, pair := c.at(d.place()), [2]string{d.From, d.To}
		checkFields(r, &m.Distances[i], "")
		if d.From == "" || d.To == "" {
			r.fail("name the site at each end")
			continue
		}
		if earlier, twice := given[pair]; twice && earlier != d.Length {
			r.warn("is given twice, as %v and then as %v, which counts; remove one", earlier, d.Length)
		}
		given[pair] = d.Length
		ways.Add(at(d.From), at(d.To))
		ways.Add(at(d.To), at(d.From))
	}
	island := map[string]int{}
	for i, members := range ways.Components() {
		for _, site := range members {
			island[sites[site]] = i
		}
	}
	for i := range m.Nodes {
		c.checkTrips(&m.Nodes[i], island)
	}
}

func (c *checker) checkTrips(n *Node, island map[string]int) {
	r := c.atNode(n)
	for _, mover := range c.moversFor(n.allNeeds()) {
		for _, site := range []string{n.Site, n.CarriesTo} {
			if site != "" && site != NextSite && mover.Home != "" && island[site] != island[mover.Home] {
				r.fail("%s has no way from its home, %.80q, to the site %.80q; add a distance", mention(mover.Label, mover.ID), mover.Home, site)
			}
		}
	}
	switch {
	case n.CarriesTo == "" || n.Kind != Process:
	case n.Site == "":
		r.fail("carries entities, but from nowhere; give it a site")
	case c.moversFor(n.Needs) == nil && !c.keepsMovers():
		r.fail("has nothing to carry entities with; have it need a resource that has a speed and a home")
	}
}

// moversFor lists the resources that move among the options of some needs.
func (c *checker) moversFor(needs []Need) (movers []*Resource) {
	for _, need := range needs {
		for _, id := range need.Options() {
			if resource := c.resource(id); resource != nil && resource.Speed != nil && !slices.Contains(movers, resource) {
				movers = append(movers, resource)
			}
		}
	}
	return movers
}

// keepsMovers reports whether any entity could bring a moving unit with it from an earlier node.
func (c *checker) keepsMovers() bool {
	return slices.ContainsFunc(c.vertices, func(v vertex) bool {
		return slices.ContainsFunc(v.node.Needs, func(need Need) bool { return need.Until != "" && c.moversFor([]Need{need}) != nil })
	})
}

func (r reporter) mover(resource *Resource) {
	switch speed := resource.Speed; {
	case (speed == nil) != (resource.Home == ""):
		r.fail("to move, it needs both a speed and a home site; give both, or neither")
	case speed == nil:
	case resource.Overtime != nil && !*resource.Overtime:
		r.fail("moves, so its work cannot be interrupted; turn on %s", setting[Resource]("overtime"))
	case speed.Check() == nil && speed.Average() == 0:
		r.fail("would never get anywhere; make its speed above 0")
	default:
		r.numbered("a speed", resource.Units.Most())
	}
}
