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
	exits := c.nodesWith(func(n *model.Node) bool { return n.Kind == model.Exit })
	return func(s *Sim) {
		all := &company{sim: s}
		s.company = all
		for _, p := range shared {
			n := &s.nodes[p.index]
			n.varies = true
			n.add(nodeHooks{leave: all.vacate, workChanges: all.noteWork})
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
	berth   *berth  // nil unless it shares its place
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
func (all *company) sharesPlace(e *entity) bool {
	b := all.of(e).berth
	return b != nil && b.inside > 1
}

// seat has an entity that its node already counts share another's place.
func (all *company) seat(e, beside *entity) {
	host := all.of(beside)
	if host.berth == nil {
		if len(all.spares) == 0 {
			all.spares = append(all.spares, new(berth))
		}
		host.berth, all.spares = all.spares[len(all.spares)-1], all.spares[:len(all.spares)-1]
		host.berth.inside = 1
	}
	all.of(e).berth = host.berth
	host.berth.inside++
	beside.node.sharing++
}

// appear puts an active entity in a node beside one whose timed stay has just ended,
// with a visit like that one's. It does not enter, so no feature acts on it.
func (all *company) appear(e, beside *entity) {
	n := beside.node
	n.countIn(all.sim.Now())
	e.node, e.entered, e.started, e.worked = n, beside.entered, beside.started, beside.worked
	all.seat(e, beside)
	for i := range all.sim.features {
		if appear := all.sim.features[i].appear; appear != nil {
			appear(e, beside)
		}
	}
}

func (all *company) vacate(e *entity) {
	own, n := all.of(e), e.node
	b := own.berth
	if b == nil {
		return
	}
	own.berth = nil
	if b.inside--; b.inside > 0 {
		n.sharing--
		all.sim.reconsider(n)
		b.drop(e)
		return
	}
	for i := 1; b.merged && i < len(b.members); i++ {
		all.recycle(b.members[i])
	}
	*b = berth{members: b.members[:0]}
	all.spares = append(all.spares, b)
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
func (all *company) noteWork(leader *entity, by int) {
	if b := all.of(leader).berth; b != nil {
		leader.node.accompanying += by * (b.inside - 1)
	}
}

// each visits an entity, its set, and all their riders.
func (all *company) each(e *entity, visit func(*entity)) {
	b := all.of(e).berth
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
		return all.of(e).berth.members[0]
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
