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
	sink          // counts it out
)

func (n *node) findShape() {
	switch {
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
	var isPlain func(l *link) bool
	known := make([]bool, len(s.links))
	isPlain = func(l *link) bool {
		if !known[l.index] {
			known[l.index] = true
			l.isPlain = !l.special && l.gate == l.to && l.to.shape != general && (l.to.shape != relay || isPlain(l.to.straight))
		}
		return l.isPlain
	}
	for i := range s.nodes {
		n := &s.nodes[i]
		for _, l := range n.links {
			isPlain(l)
		}
		if n.shape != general && n.oneFile && n.straight != nil && n.straight.isPlain {
			n.onward = n.straight.to
		}
	}
	for i := range s.nodes {
		n := &s.nodes[i]
		n.refills = n.file != nil && n.file.onward == n
	}
}

// land is carry for a plain link into a node.
//
//go:noinline
func (s *Sim) land(e *entity, n *node) {
	now := s.Now()
	for ; n.shape == relay; n = n.onward {
		if n.waiting > 0 || !n.onward.isOpen() {
			n.countIn(now)
			e.node, e.entered, e.started, e.ready, e.worked = n, now, now, now, 0
			s.joinFile(e, n)
			s.Block(&e.Process)
			return
		}
		n.countPassing(e)
	}
	if n.shape == server {
		s.Work(&e.Process, n.serve(e, now))
		return
	}
	t := &s.types[e.typ]
	n.countVisit(e, now-e.created)
	t.countExit(e, now)
	if s.retiring != nil {
		s.retiring.on(e)
	}
	t.changePopulation(now, -1)
	s.Finish(&e.Process)
	s.giveBack(e)
}

// serve counts an entity into a server, and gives the length of its timed stay.
func (n *node) serve(e *entity, now kernel.Time) kernel.Time {
	n.countIn(now)
	n.countWork(now, +1)
	e.node, e.entered, e.started, e.activity = n, now, now, result.Working
	e.worked = n.stayTimes.next(e)
	return e.worked
}

// endPlainStay is endStay in a server with a plain link out.
//
//go:noinline
func (s *Sim) endPlainStay(e *entity, n *node) {
	now := s.Now()
	n.countWork(now, -1)
	if n.waiting > 0 || !n.onward.isOpen() {
		e.ready = now
		s.joinFile(e, n)
		s.Block(&e.Process)
		return
	}
	n.countOut(now)
	n.countVisit(e, e.worked)
	if !n.refills {
		if n.isAwaited() {
			s.unsettle(n)
		}
		s.land(e, n.onward)
		return
	}
	isAwaited := n.file.waiting > 0
	if s.land(e, n.onward); isAwaited {
		s.refill(n)
	}
}

// refill is pullFromFile for a plain link, and then for each such link upstream.
//
//go:noinline
func (s *Sim) refill(n *node) {
	for now := s.Now(); ; n = n.file {
		from, moved := n.file, false
		for ; n.isOpen() && from.waiting > 0; moved = true {
			e := from.strand.popFront()
			stay := now - e.entered
			from.waiting--
			from.countOut(now)
			from.countVisit(e, stay)
			if wait := stay - e.worked; wait != 0 {
				from.countWait(e, wait)
			}
			if n.shape == server {
				s.Resume(&e.Process, now+n.serve(e, now))
			} else {
				s.Unblock(&e.Process)
				s.land(e, n)
			}
		}
		if !moved || !from.isAwaited() {
			return
		}
		if !from.refills || from.isUnsettled {
			s.unsettle(from)
			return
		}
	}
}

// isPlainStream reports whether an Arrivals sends one at a time down a plain link.
// If it is the last, its arrivals come after all else, and need not be in the event list.
func (n *node) isPlainStream() bool {
	return n.onward != nil && n.arrivals.script == nil && !n.arrivals.groups.Exist()
}

func (s *Sim) expectInStream(a *source, at kernel.Time) {
	if at < s.plan.horizon {
		s.SetLast(&a.timer, at)
	}
}

// arriveInStream is arrive for a plain stream.
//
//go:noinline
func (s *Sim) arriveInStream(n *node) {
	a, now := n.arrivals, s.Now()
	if a.remaining--; a.remaining > 0 {
		s.expectInStream(a, a.after(now))
	}
	typ := a.nextType()
	s.types[typ].created++
	e := s.spawn(n, typ)
	if a.endow != nil {
		a.endow(e)
	}
	n.countPassing(e)
	s.land(e, n.onward)
}
