package flow

import (
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Each place of a Process with a changeover remembers the sort of work that it
// last did. At a place that did another, a timed stay has two parts: first the
// changeover, and then the service. avoiding.go looks down the line to spare them.

type changeoverPlan struct {
	process int
	by      *live      // nil for the type
	times   []timePlan // one for all, or one for each pair of the table
	pairs   []int      // by the types from and to: a position in times, or none; nil without a table
}

func compileChangeovers(c compiler) builder {
	var plans []*changeoverPlan
	for _, p := range c.nodesWith(func(n *model.Node) bool { return n.Changeover != nil }) {
		plans = append(plans, c.changeover(p))
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range plans {
			n := &s.nodes[p.process]
			c := &changeover{changeoverPlan: p, sim: s, byValue: map[float64]*setup{}, setups: make([]*setup, len(n.seating.places))}
			for _, times := range p.times {
				c.draws = append(c.draws, s.drawer(times))
			}
			c.use(n, result.Changing, result.Changeover)
			c.atWork, n.claimants, n.seating.prefers = true, append(n.claimants, &c.placeUse), c.prefer
			n.add(nodeHooks{drawn: c.begin, workChanges: c.noteWork})
			if n.Changeover.Avoid && len(n.feeders) > 0 {
				c.avoid(n.feeders[0])
			}
		}
	}
}

func (c compiler) changeover(n *nodePlan) *changeoverPlan {
	spec, at := n.Changeover, inNode(n.Node, "changeover")
	p := &changeoverPlan{process: n.index, by: c.live(spec.By, at.within("by"))}
	if spec.Avoid && len(n.feeders) > 0 {
		sender := &c.nodes[c.links[n.feeders[0]].from]
		sender.jumps, sender.pushes = true, true
	}
	if spec.Table == nil {
		p.times = []timePlan{c.time(spec.Time, at)}
		return p
	}
	for _, from := range c.types {
		for _, to := range c.types {
			time, given := spec.Table[from.ID][to.ID]
			if !given || from.ID == to.ID {
				p.pairs = append(p.pairs, none)
				continue
			}
			p.pairs, p.times = append(p.pairs, len(p.times)), append(p.times, c.time(&time, at.within(from.ID).within(to.ID)))
		}
	}
	return p
}

// changeover counts the places that are changing over.
type changeover struct {
	placeUse
	*changeoverPlan
	sim     *Sim
	draws   []drawer
	wanted  perEntity[float64] // its value, from entering until its timed stay begins
	setups  []*setup           // by place; nil for one that is unused
	byValue map[float64]*setup
	known   []*setup // in no order; some may have no places
}

// setup is the places that last served one value.
type setup struct {
	vacancies
	value  float64
	places int
}

func (c *changeover) valueOf(e *entity) float64 {
	if c.by == nil {
		return float64(e.typ)
	}
	return c.sim.value(c.by, e)
}

func (c *changeover) prefer(e *entity) *vacancies {
	value := c.valueOf(e)
	*c.wanted.of(e) = value
	if s := c.byValue[value]; s != nil {
		return &s.vacancies
	}
	return nil
}

// between is the position of the time from one value to another, or none.
func (c *changeover) between(from, to float64) int {
	switch {
	case from == to:
		return none
	case c.pairs == nil:
		return 0
	}
	return c.pairs[int(from)*len(c.sim.types)+int(to)]
}

func (c *changeover) begin(e *entity) {
	p, value := c.node.seating.of(e), *c.wanted.of(e)
	old := c.setups[p.number-1]
	if old != nil && old.value == value {
		return
	}
	if old != nil {
		old.places--
		if at := c.between(old.value, value); at != none {
			first := kernel.FromUnits(c.draws[at].time(e))
			e.laterPart, e.inParts, e.worked = e.worked, true, min(e.worked+first, kernel.Never)
		}
	}
	now := c.setupFor(value)
	now.places++
	c.setups[p.number-1], p.class = now, &now.vacancies
}

// setupFor uses again one that has no places, so that there are never more setups than places.
func (c *changeover) setupFor(value float64) *setup {
	s := c.byValue[value]
	if s != nil {
		return s
	}
	if len(c.known) < len(c.setups) {
		s = &setup{vacancies: vacancies{listing: ofClass}}
		c.known = append(c.known, s)
	} else {
		s = c.known[slices.IndexFunc(c.known, func(s *setup) bool { return s.places == 0 })]
		delete(c.byValue, s.value)
	}
	s.value, c.byValue[value] = value, s
	return s
}

func (c *changeover) noteWork(e *entity, by int) {
	if !e.inParts {
		return
	}
	if c.count += by; by > 0 {
		e.activity = result.ChangingOver
	}
}
