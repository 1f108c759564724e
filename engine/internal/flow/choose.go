package flow

import "sluice/engine/model"

// routing is the rule by which an entity chooses a link.
type routing uint8

const (
	firstOpen routing = iota // also where there is nothing to choose
	rotating
	shortest // also the least busy
	byTable
)

var routings = map[model.Routing]routing{
	model.FirstOpen: firstOpen, model.Rotate: rotating, model.ByTable: byTable,
	model.Shortest: shortest, model.LeastBusy: shortest,
}

// pull is the rule by which an exclusive node gives away a place.
type pull uint8

const (
	longestWaiting pull = iota
	pullRotating
	inLinkOrder
)

var pulls = map[model.Pull]pull{model.PullRotate: pullRotating, model.PullLinkOrder: inLinkOrder}

// route returns the link that an entity in line would take now, or nil.
func (s *Sim) route(e *entity, n *node) *link {
	if !n.passing && !n.jumps && n.first() != e {
		return nil
	}
	switch n.routing {
	case byTable:
		if s.isAvailable(e.drawn, e) {
			return e.drawn
		}
		return nil
	case shortest:
		return s.leastCrowded(e, n)
	case rotating:
		if l := s.firstAvailable(e, n, n.routedLast+1); l != nil {
			return l
		}
	}
	return s.firstAvailable(e, n, 0)
}

func (s *Sim) firstAvailable(e *entity, n *node, from int) *link {
	for at := n.openLinks.skip(from); at < len(n.links); at = n.openLinks.skip(at + 1) {
		if s.isAvailable(n.links[at], e) {
			return n.links[at]
		}
	}
	return nil
}

func (s *Sim) leastCrowded(e *entity, n *node) (best *link) {
	if n.openLinks != nil {
		at := n.openLinks.least()
		if at == none {
			return nil
		}
		if s.isAvailable(n.links[at], e) {
			return n.links[at]
		}
	}
	least := absent
	for _, l := range n.links {
		if crowd := l.crowd(); crowd < least && s.isAvailable(l, e) {
			best, least = l, crowd
		}
	}
	return best
}

// crowd is what the sender's rule compares.
func (l *link) crowd() uint64 {
	n := l.dest
	if l.from.perPlace {
		return n.busyness()
	}
	crowd := n.inside + n.travellers
	if server := n.laneServer(); server != nil {
		crowd += server.inside
	}
	return uint64(crowd)
}

// laneServer is the Process that a Queue's only link leads straight to, or nil.
func (n *node) laneServer() *node {
	if len(n.links) == 1 && n.Kind == model.Queue && n.links[0].to.Kind == model.Process {
		return n.links[0].to
	}
	return nil
}

func (s *Sim) isAvailable(l *link, e *entity) bool {
	if !l.gate.isOpen() || l.candidate() != e {
		return false
	}
	if l.gate.merges && l.gate.pick().candidate() != e {
		s.unsettle(l.gate) // This entity's turn may come once the other has moved.
		return false
	}
	return true
}

// pick returns the link whose candidate gets the node's next free place, or nil.
func (n *node) pick() *link {
	switch {
	case n.merges:
		return n.pickAmongFeeders()
	case n.feeder != nil && n.feeder.candidate() != nil:
		return n.feeder
	}
	return nil
}

func (n *node) pickAmongFeeders() *link {
	switch n.pull {
	case longestWaiting:
		return n.longestWaitingFeeder()
	case pullRotating:
		if l := n.firstFeeder(n.pulledLast + 1); l != nil {
			return l
		}
	}
	return n.firstFeeder(0)
}

func (n *node) firstFeeder(from int) *link {
	for at := n.offers.skip(from); at < len(n.feeders); at++ {
		if n.feeders[at].candidate() != nil {
			return n.feeders[at]
		}
	}
	return nil
}

func (n *node) longestWaitingFeeder() (best *link) {
	if n.offers != nil {
		if at := n.offers.least(); at != none {
			return n.feeders[at]
		}
		return nil
	}
	earliest := absent
	for _, l := range n.feeders {
		if e := l.candidate(); e != nil && e.order < earliest {
			best, earliest = l, e.order
		}
	}
	return best
}
