package flow

import "sluice/engine/result"

// The hand-over protocol. An entity that becomes ready looks for a link once.
// If it finds none it joins its node's line and has no event. From then on it
// moves only when settle comes to a node that has been unsettled: a destination
// with a free place, which pulls, or a sender with a new first in line, which
// pushes.
//
// Most nodes have no feature and no choice to make. plain.go takes the same steps
// for those, with nothing asked.
//
// A few steps are marked noinline. The profile guides inlining only one call
// deep, so inlining these would leave the small calls within them as calls, and
// speed would change by several percent with each new profile.

// carry takes an active entity down a link, and on as far as it can go.
//
//go:noinline
func (s *Sim) carry(e *entity, l *link) {
	for l != nil {
		s.countHop()
		if l.isPlain {
			s.land(e, l.to)
			return
		}
		n := l.to
		if l.special {
			n = s.cross(e, l)
		}
		switch {
		case n.shortcut && n.waiting == 0 && n.straight.gate.isOpen():
			n.countPassing(e)
			l = n.straight
		case n.conduct == exits:
			if n.special {
				s.exitSpecial(e, n)
			}
			s.exit(e, n)
			return
		default:
			l = s.enter(e, n)
		}
	}
}

// enter puts an active entity in a node other than an Exit. It returns the link
// by which the entity has left again, if it could.
//
//go:noinline
func (s *Sim) enter(e *entity, n *node) *link {
	now := s.Now()
	n.advance(now)
	n.countIn(now)
	e.node, e.entered, e.started, e.worked = n, now, now, 0
	if n.special && s.enterSpecial(e, n) {
		return nil
	}
	if n.conduct == passes {
		return s.proceed(e, n)
	}
	n.countWork(now, +1)
	e.activity, e.worked = result.Working, n.stayTimes.next(e)
	s.Work(&e.Process, e.worked)
	return nil
}

//go:noinline
func (s *Sim) endStay(e *entity) {
	n, now := e.node, s.Now()
	n.advance(now)
	n.countWork(now, -1)
	if n.special && s.endSpecialStay(e, n) {
		return
	}
	s.carry(e, s.proceed(e, n))
}

// proceed takes an active entity that has just become ready out of its node and
// returns its link; or else blocks it in line.
func (s *Sim) proceed(e *entity, n *node) *link {
	e.ready = s.Now()
	l := n.straight
	switch {
	case l != nil && !l.gate.isOpen():
		s.joinLine(e, n)
		l = nil
	case l == nil || n.waiting > 0:
		l = s.contend(e, n)
	}
	if l == nil {
		s.Block(&e.Process)
		return nil
	}
	s.leave(e, n)
	return l
}

// contend lets a newly ready entity compete for a link, and leaves it in line
// if it gets none.
func (s *Sim) contend(e *entity, n *node) *link {
	if s.choose(e); n.drawsAlone && n.waiting == 0 && e.drawn.gate.isOpen() && !e.drawn.gate.merges {
		return e.drawn // Nobody can contest it.
	}
	s.joinLine(e, n)
	l := s.route(e, n)
	if l != nil {
		l.take(e)
	}
	return l
}

// choose makes the decisions that an entity makes once, as it becomes ready.
func (s *Sim) choose(e *entity) {
	if n := e.node; n.routing == byTable {
		e.drawn = n.links[n.tables[e.typ].Draw(&n.routeDraws)]
	} else if n.sifter != nil {
		n.sifter.decide(e)
	}
}

// take gives the link to its candidate, which leaves the line.
func (l *link) take(e *entity) {
	l.from.leaveLine(e)
	if l != l.from.straight {
		l.from.routedLast, l.dest.pulledLast = l.outAt, l.inAt
	}
}

// leave ends an entity's visit. The node has been advanced.
//
//go:noinline
func (s *Sim) leave(e *entity, n *node) {
	stay := s.Now() - e.entered
	wait := stay - e.worked
	n.countOut(s.Now())
	n.countVisit(e, stay)
	if wait != 0 {
		n.countWait(e, wait)
	}
	if n.special {
		s.leaveSpecial(e, n)
	}
	if n.isAwaited() {
		s.unsettle(n)
	}
}

// isAwaited reports whether somebody may be waiting for a place that has come free.
func (n *node) isAwaited() bool { return n.merges || n.feeder != nil && n.feeder.from.waiting > 0 }

func (s *Sim) unsettle(n *node) {
	if !n.isUnsettled {
		n.isUnsettled, n.nextUnsettled, s.unsettled = true, s.unsettled, n
	}
}

// settle moves blocked entities until none can move.
func (s *Sim) settle() {
	for s.unsettled != nil {
		n := s.unsettled
		n.isUnsettled, s.unsettled = false, n.nextUnsettled
		switch {
		case n.refills:
			s.refill(n)
		case n.file != nil:
			s.pullFromFile(n)
		default:
			s.pull(n)
		}
		if n.special && (n.holdsUp() || n.pushes) {
			s.push(n)
		}
	}
}

// pull fills the free places of an exclusive node. The entity that it picks may
// prefer another open link, and then it picks again.
func (s *Sim) pull(n *node) {
	for n.isOpen() {
		l := n.pick()
		if l == nil {
			return
		}
		e := l.candidate()
		if l != l.from.straight && len(l.from.links) > 1 {
			l = s.route(e, l.from)
		}
		s.send(e, l)
	}
}

// pullFromFile is pull where neither the node nor its feeder has a choice.
//
//go:noinline
func (s *Sim) pullFromFile(n *node) {
	for from := n.file; n.isOpen() && from.waiting > 0; {
		e := from.strand.first
		s.Unblock(&e.Process)
		from.advance(s.Now())
		from.waiting--
		from.strand.remove(e)
		s.leave(e, from)
		s.carry(e, from.straight)
	}
}

// push moves those in a node's line for whom a link is available, first in line first.
func (s *Sim) push(n *node) {
	for n.waiting > 0 {
		e := n.first()
		if n.passing || n.jumps {
			e = s.firstToMove(n)
		}
		if e == nil {
			return
		}
		l := s.route(e, n)
		if l == nil {
			return
		}
		s.send(e, l)
	}
}

func (s *Sim) firstToMove(n *node) (first *entity) {
	for _, l := range n.links {
		if e := l.candidate(); e != nil && (first == nil || n.standsBefore(e, first)) && s.isAvailable(l, e) {
			first = e
		}
	}
	return first
}

// send moves a blocked entity down a link that is available to it.
func (s *Sim) send(e *entity, l *link) {
	s.depart(e, l)
	s.carry(e, l)
}

func (s *Sim) depart(e *entity, l *link) {
	s.Unblock(&e.Process)
	if n := l.from; n.onward != nil {
		if n.release(s.Now()); n.isAwaited() {
			s.unsettle(n)
		}
		return
	}
	l.from.advance(s.Now())
	l.take(e)
	s.leave(e, l.from)
}

// exit has retire written out, since a plain model ends every entity here.
//
//go:noinline
func (s *Sim) exit(e *entity, n *node) {
	if s.retiring != nil {
		s.retiring.on(e)
	}
	s.Finish(&e.Process)
	s.giveBack(e)
	now, t := s.Now(), &s.types[e.typ]
	n.countVisit(e, now-e.created)
	t.changePopulation(now, -1)
	t.countExit(e, now)
}
