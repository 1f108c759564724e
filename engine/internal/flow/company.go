package flow

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// Entities go together in two ways. Those of a set, like the pieces of a split,
// share a place in one node. Riders take no place, and go wherever their carrier does.

func compileCompany(c compiler) builder {
	shared := c.nodesWith(func(n *model.Node) bool { return n.Collect != nil || n.Splits() || n.Unpack != "" })
	if shared == nil {
		return nil
	}
	var exits []*nodePlan // by which riders may leave
	if slices.ContainsFunc(shared, func(p *nodePlan) bool { return p.Collect != nil && p.Collect.Ending() == model.Pack }) {
		exits = c.nodesWith(func(n *model.Node) bool { return n.Kind == model.Exit })
	}
	return func(s *Sim) {
		all := &company{sim: s}
		s.company = all
		for _, p := range shared {
			n := &s.nodes[p.index]
			n.varies = true
			n.add(nodeHooks{leave: all.vacate, workChanges: noteWork, hasPlainWay: true})
		}
		for _, p := range exits {
			s.nodes[p.index].add(nodeHooks{leave: all.exitRiders})
		}
		s.add(runHooks{holdings: all.holdings})
	}
}

// company knows who goes with whom.
type company struct {
	sim    *Sim
	ties   perEntity[ties]
	spares []*berth
}

type ties struct {
	carrier *entity // nil unless it rides
	riders  []*entity
}

// berth is one place that several entities share.
type berth struct {
	inside  int
	members []*entity // of a set, the leader first; those who have left are nil, unless merged
	merged  bool
}

// of is the entity's ties. In a model where all go alone it has none.
func (all *company) of(e *entity) *ties {
	if all == nil {
		return &alone
	}
	return all.ties.of(e)
}

// alone is read-only.
var alone ties

// sharesPlace reports whether others are in an entity's place.
func (e *entity) sharesPlace() bool { return e.berth != nil && e.berth.inside > 1 }

// seat has an entity that its node already counts share another's place.
func (all *company) seat(e, beside *entity) {
	if beside.berth == nil {
		beside.berth = all.newBerth(1)
	}
	e.berth = beside.berth
	e.berth.inside++
	beside.node.sharing++
}

// seatTogether has the members of a set, whom their node already counts, share a place.
func (all *company) seatTogether(members []*entity) {
	if len(members) == 1 {
		return
	}
	b := all.newBerth(len(members))
	for _, e := range members {
		e.berth, b.members = b, append(b.members, e)
	}
	members[0].node.sharing += len(members) - 1
}

func (all *company) newBerth(inside int) *berth {
	if len(all.spares) == 0 {
		return &berth{inside: inside}
	}
	b := all.spares[len(all.spares)-1]
	all.spares, b.inside = all.spares[:len(all.spares)-1], inside
	return b
}

func (all *company) freeBerth(b *berth) {
	b.members, b.merged, all.spares = b.members[:0], false, append(all.spares, b)
}

// appear puts an active entity in a node beside one whose timed stay has just ended,
// with a visit like that one's. It does not enter, so no feature acts on it.
func (all *company) appear(e, beside *entity) {
	n := beside.node
	n.countIn(all.sim.Now())
	e.node, e.entered, e.started, e.worked = n, beside.entered, beside.started, beside.worked
	all.seat(e, beside)
	all.sim.appearing.on(e, beside)
}

func (all *company) vacate(e *entity) {
	b, n := e.berth, e.node
	if b == nil {
		return
	}
	e.berth = nil
	if b.inside--; b.inside > 0 {
		n.sharing--
		all.sim.reconsider(n)
		b.drop(e)
		return
	}
	for i := 1; b.merged && i < len(b.members); i++ {
		all.recycle(b.members[i])
	}
	all.freeBerth(b)
}

// drop forgets a member that goes on by itself. Most leave in order, so the search is short.
func (b *berth) drop(e *entity) {
	if b.merged || len(b.members) == 0 {
		return
	}
	from := len(b.members) - b.inside - 1
	at := slices.Index(b.members[from:], e) + from
	copy(b.members[from+1:at+1], b.members[from:at])
	b.members[from] = nil
}

// noteWork counts the members who are at work with their leader.
func noteWork(leader *entity, by int) {
	if b := leader.berth; b != nil {
		leader.node.accompanying += by * (b.inside - 1)
	}
}

// each visits an entity, its set, and all their riders.
func (all *company) each(e *entity, visit func(*entity)) {
	b := e.berth
	if b == nil || len(b.members) == 0 {
		all.withRiders(e, visit)
		return
	}
	for _, member := range b.members {
		if member != nil {
			all.withRiders(member, visit)
		}
	}
}

func (all *company) withRiders(e *entity, visit func(*entity)) {
	visit(e)
	for _, rider := range all.of(e).riders {
		all.withRiders(rider, visit)
	}
}

// guide is the entity whose stay or wait is also this one's: its outermost carrier, or that one's leader.
func (all *company) guide(e *entity) *entity {
	for e.activity == result.Riding {
		e = all.of(e).carrier
	}
	if e.activity == result.Accompanying {
		return e.berth.members[0]
	}
	return e
}

// holdings are the units of those who cannot move until the entity does.
func (all *company) holdings(e *entity, has holds) {
	if all.sim.depot == nil {
		return
	}
	others := func(other *entity) {
		if other != e {
			all.sim.depot.holdings(other, has)
		}
	}
	if e.isReady() {
		all.withRiders(e, others)
	} else {
		all.each(e, others)
	}
}
