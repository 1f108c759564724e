package flow

import (
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// A node with no feature and no choice to make has a shape, and a link is plain if
// all that an entity can reach by it at once have one. These are the steps of
// handover.go for such nodes, with the tests that cannot hold left out.

// shape is what a plain node does with a newcomer.
type shape uint8

const (
	general shape = iota
	relay         // passes it straight on, or has it wait in one file
	server        // begins its timed stay
	fork          // an Entry that sends a piece down each link
	sink          // counts it out
)

func (s *Sim) findShape(n *node) {
	switch {
	case s.forksPlainly(n):
		n.shape = fork
	case n.special || n.varies:
	case n.conduct == exits:
		n.shape = sink
	case n.conduct == stays:
		n.shape = server
	case n.shortcut && n.oneFile:
		n.shape = relay
	}
}

// findPlainWays follows the finding of every node's shape.
func (s *Sim) findPlainWays() {
	var isPlain, leadsOn func(l *link) bool
	known := make([]bool, len(s.links))
	isPlain = func(l *link) bool {
		if !known[l.index] {
			known[l.index] = true
			l.isPlain = !l.special && l.gate == l.to && l.to.shape != general && (l.to.shape != relay || leadsOn(l.to.straight))
		}
		return l.isPlain
	}
	leadsOn = func(l *link) bool { return l.gate == &shutForGood || isPlain(l) } // Nobody takes the way into a set alone.
	for i := range s.nodes {
		n := &s.nodes[i]
		for _, l := range n.links {
			isPlain(l)
		}
		if n.shape != general && n.oneFile && n.straight != nil && leadsOn(n.straight) {
			n.onward = n.straight.gate
		}
	}
	for i := range s.nodes {
		n := &s.nodes[i]
		n.passesSetsOn = s.passesSetsOn(n)
		n.refills = n.file != nil && n.file.onward == n && !n.isRead
	}
}

// land is carry for a plain link into a node.
//
//go:noinline
func (s *Sim) land(e *entity, n *node) {
	for ; n.shape == relay; n = n.onward {
		if !n.onward.isOpen() || n.waiting > 0 {
			now := s.Now()
			n.countIn(now)
			e.node, e.entered, e.started, e.ready, e.worked = n, now, now, now, 0
			s.joinFile(e, n)
			s.Block(&e.Process)
			return
		}
		n.countPassing(e)
	}
	switch n.shape {
	case server:
		n.countIn(s.Now())
		n.countWork(s.Now(), +1)
		s.Work(&e.Process, n.serve(e, s.Now()))
	case sink:
		s.exit(e, n)
	default:
		s.fork(e, n)
	}
}

// serve puts an entity in a server that has counted it, and gives the length of its timed stay.
func (n *node) serve(e *entity, now kernel.Time) kernel.Time {
	e.node, e.entered, e.started, e.activity = n, now, now, result.Working
	e.worked = n.stayTimes.next(e)
	return e.worked
}

// release counts the first in a file out of its node, and leaves it blocked.
func (n *node) release(now kernel.Time) *entity {
	e := n.strand.popFront()
	stay := now - e.entered
	n.waiting--
	n.countOut(now)
	n.countVisit(e, stay)
	if wait := stay - e.worked; wait != 0 {
		n.countWait(e, wait)
	}
	return e
}

// endPlainStay is endStay in a server with a plain way out.
//
//go:noinline
func (s *Sim) endPlainStay(e *entity, n *node) {
	if !n.onward.isOpen() || n.waiting > 0 {
		n.countWork(s.Now(), -1)
		e.ready = s.Now()
		s.joinFile(e, n)
		s.Block(&e.Process)
		return
	}
	n.countVisit(e, e.worked)
	if !n.refills || n.file.waiting == 0 {
		n.countWork(s.Now(), -1)
		n.countOut(s.Now())
		if !n.refills && n.isAwaited() {
			s.unsettle(n)
		}
		s.land(e, n.onward)
		return
	}
	// The next in the file takes over its place, so the server's counts stay as they are.
	s.land(e, n.onward)
	next := n.file.release(s.Now())
	s.Resume(&next.Process, s.Now()+n.serve(next, s.Now()))
	if n.file.isAwaited() {
		s.refillBehind(n.file)
	}
}

// refillBehind follows the leaving of an awaited node.
func (s *Sim) refillBehind(n *node) {
	if n.refills && !n.isUnsettled {
		s.refill(n)
	} else {
		s.unsettle(n)
	}
}

// refill is pullFromFile for a plain link, and then for each such link upstream.
//
//go:noinline
func (s *Sim) refill(n *node) {
	from, moved := n.file, false
	for ; n.isOpen() && from.waiting > 0; moved = true {
		e := from.release(s.Now())
		s.Unblock(&e.Process)
		s.land(e, n)
	}
	if moved && from.isAwaited() {
		s.refillBehind(from)
	}
}
