package flow

import (
	"math"

	"sluice/engine/kernel"
	"sluice/engine/model"
)

// A Process that carries ends each timed stay with a loaded trip, by all the
// moving units that the entity has, at the speed of the slowest.

func compileCarrying(c compiler) builder {
	carriers := c.nodesWith(func(n *model.Node) bool { return n.CarriesTo != "" })
	if carriers == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range carriers {
			all := s.depot.traffic
			c := &carrier{traffic: all, node: &s.nodes[p.index], start: all.ofNode[p.index], end: all.find(p.CarriesTo)}
			c.node.add(nodeHooks{drawn: c.load, endStay: c.unload})
		}
	}
}

type carrier struct {
	*traffic
	node       *node
	start, end int
	units      []*unit // reused
}

func (c *carrier) load(e *entity) {
	s, end := c.depot.Sim, c.destinationOf(e)
	if c.findUnits(e); len(c.units) == 0 {
		stopOn(s.errorf("%s is to carry entity %d, which has no unit that moves; have it need a resource with a speed", c.node.describe(), e.number))
	}
	way, slowest := c.way(c.start, end), math.Inf(1)
	for i := 0; way > 0 && i < len(c.units); i++ {
		slowest = min(slowest, c.units[i].fleet().speed())
	}
	lasts := kernel.FromUnits(way / slowest)
	for _, u := range c.units {
		u.fleet().send(u, end)
		u.from, u.lasts, u.loaded = c.start, lasts, true
	}
	if e.worked = min(e.worked+lasts, kernel.Never); e.inParts {
		e.laterPart = min(e.laterPart+lasts, e.worked)
	}
}

// unload is for the units that the entity keeps, which would seem to travel with its later stays.
func (c *carrier) unload(e *entity) {
	c.findUnits(e)
	for _, u := range c.units {
		u.loaded = false
	}
}

func (c *carrier) findUnits(e *entity) {
	c.units = c.units[:0]
	c.depot.eachHolding(e, func(h holding) {
		for u := h.first; u != nil && h.of.numbered.fleet != nil; u = u.next {
			c.units = append(c.units, u)
		}
	})
}

func (c *carrier) destinationOf(e *entity) int {
	s := c.depot.Sim
	switch {
	case c.node.CarriesTo != model.NextSite:
		return c.end
	case s.routes == nil || s.routes.nextStation(e) == none:
		return c.start
	}
	next := s.routes.nextStation(e)
	if c.ofNode[next] == none {
		stopOn(s.errorf("%s is to carry entity %d to its next step, but %s has no site; give it one", c.node.describe(), e.number, s.nodes[next].describe()))
	}
	return c.ofNode[next]
}

// tripLeft is how long it is until the unit is at its site: 0 if it is there.
func (u *unit) tripLeft(at kernel.Time) kernel.Time {
	switch {
	case u.isComing():
		return u.ends - at
	case u.loaded && u.user != nil:
		return u.user.stayLeft(at)
	}
	return 0
}
