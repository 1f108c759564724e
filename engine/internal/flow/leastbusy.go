package flow

import (
	"math"
	"slices"

	"sluice/engine/model"
)

// The least busy rule is the shortest rule for each place on shift. Nobody
// takes a lane with none on shift while another has some, even if that is full.

// servedBy is the Process that a Queue's only link leads to, or else the node itself.
func (n *node) servedBy() *node {
	if len(n.links) == 1 && n.Kind == model.Queue && n.links[0].dest.Kind == model.Process {
		return n.links[0].dest
	}
	return n
}

// busyness orders lanes as (entities + 1) / places does, and after them those
// with no places, by their entities. The bits of a float that is not negative
// are in the order of its value.
func (n *node) busyness() uint64 {
	server, entities := n.servedBy(), n.inside+n.travellers
	if server != n {
		entities += server.inside + server.travellers
	}
	switch server.capacity {
	case unlimited:
		return 0
	case 0:
		return math.Float64bits(math.Inf(1)) + uint64(entities)
	}
	return math.Float64bits(float64(entities+1) / float64(server.capacity))
}

// compileClosedLanes is for the senders that may have to wait for a lane on shift.
func compileClosedLanes(c compiler) builder {
	if c.nodesWith(func(n *model.Node) bool { return n.Places().Schedule != nil }) == nil {
		return nil
	}
	var senders []int
	for i := range c.nodes {
		p := &c.nodes[i]
		if p.perPlace && slices.ContainsFunc(p.out, func(l int) bool { return c.nodes[c.links[l].dest].exclusive }) {
			p.selective, senders = true, append(senders, i)
		}
	}
	if senders == nil {
		return nil
	}
	return func(s *Sim) {
		all := make([]*laneChooser, len(senders))
		moving := s.newChore(func() {
			for _, c := range all {
				c.sendOn()
			}
		})
		for i, sender := range senders {
			all[i] = newLaneChooser(s, &s.nodes[sender], moving)
		}
	}
}

// laneChooser narrows the types that a node's links admit as shifts change. As
// a wait, it allows for the lanes that are closed only for now.
type laneChooser struct {
	wait
	sim      *Sim
	node     *node
	narrowed []linkPlan // by link out
	changed  bool
}

func newLaneChooser(s *Sim, n *node, moving chore) *laneChooser {
	c := &laneChooser{wait: n.lineWait, sim: s, node: n, narrowed: make([]linkPlan, len(n.links))}
	n.lineWait = c
	for at, l := range n.links {
		c.narrowed[at] = *l.linkPlan
		c.narrowed[at].admits = make([]bool, len(s.types))
		l.linkPlan = &c.narrowed[at]
		l.dest.servedBy().add(nodeHooks{resized: func() {
			c.narrow()
			n.tellDestinations()
			c.changed = true
			s.callFor(moving)
		}})
	}
	c.narrow()
	return c
}

func (c *laneChooser) narrow() {
	onShift := func(server *node) bool { return server.capacity > 0 }
	c.narrowTo(onShift, onShift)
}

// narrowForGood leaves the lanes that may yet be taken.
func (c *laneChooser) narrowForGood() {
	c.narrowTo(func(server *node) bool { return server.ceiling > 0 }, neverCloses)
}

func neverCloses(server *node) bool {
	shifts := server.Places().Schedule
	return server.capacity > 0 && (shifts == nil || !slices.ContainsFunc(shifts.Steps, func(s model.Step) bool { return s.Value == 0 }))
}

// narrowTo leaves each type the usable lanes if it has a sure one, and otherwise all.
func (c *laneChooser) narrowTo(usable, sure func(server *node) bool) {
	for typ := range c.sim.types {
		admits := func(l *link) bool {
			only := c.sim.plan.links[l.index].admits
			return only == nil || only[typ]
		}
		hasChoice := slices.ContainsFunc(c.node.links, func(l *link) bool { return admits(l) && sure(l.dest.servedBy()) })
		for at, l := range c.node.links {
			c.narrowed[at].admits[typ] = admits(l) && (usable(l.dest.servedBy()) || !hasChoice)
		}
	}
	if c.node.sifter != nil {
		c.node.sifter.lookAgain()
	}
}

// sendOn moves those for whom a change of shift has opened a lane.
func (c *laneChooser) sendOn() {
	if !c.changed {
		return
	}
	c.changed = false
	if d, feedsSets := c.node.sifter.(*sender); feedsSets {
		d.reviewOffers(c.node)
	}
	c.sim.push(c.node)
}

func (c *laneChooser) heldBy(j *jam, e *entity, visit func(vertex)) bool {
	c.narrowForGood()
	defer c.narrow()
	return c.wait.heldBy(j, e, visit)
}

func (c *laneChooser) couldEnd() bool {
	c.narrowForGood()
	defer c.narrow()
	return c.wait.couldEnd()
}
