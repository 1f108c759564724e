package flow

import "sluice/engine/result"

// What the hand-over does besides counting, at a node or link marked special.

// cross follows a special link and any overflow links after it, and returns
// the node that takes the entity.
func (s *Sim) cross(e *entity, l *link) *node {
	for {
		l.features.on(e)
		e.lost = e.lost || l.loses
		if l.travel != 0 {
			l.dest.advance(s.Now())
			l.dest.travellers += l.travel
			s.reconsider(l.dest)
		}
		n := l.to
		if n.overflow == none || n.shutBy == nil && n.free() > 0 && (n.deters == nil || !n.deters(e)) {
			return n
		}
		n.overflowed++
		s.countHop()
		l = &s.links[n.overflow]
	}
}

// enterSpecial reports whether it has taken charge of the entity.
func (s *Sim) enterSpecial(e *entity, n *node) bool {
	n.tellSenders()
	n.entering.on(e)
	if n.ushers {
		s.admit(e, n)
		return true
	}
	if n.beginning.on(e); n.conduct == passes && n.readies != nil {
		n.readies(e)
		return true
	}
	return false
}

// admit takes an entity that has entered towards its timed stay.
func (s *Sim) admit(e *entity, n *node) {
	if n.ushers {
		n.unready.pushBack(e)
	}
	e.started, e.activity = notReached, result.Working
	n.admitting.on(e)
	s.usher(e, n, 0)
}

// readyTogether puts active entities in their node's line, and has them move on
// once all are there. Each first chooses its links.
func (s *Sim) readyTogether(all []*entity, choose func(*entity)) {
	n := all[0].node
	s.reconsider(n)
	for _, e := range all {
		e.ready = s.Now()
		choose(e)
		s.joinLine(e, n)
		s.Block(&e.Process)
	}
	s.unsettle(n)
}

// endSpecialStay reports whether it has taken charge of the entity.
func (s *Sim) endSpecialStay(e *entity, n *node) bool {
	if e.inParts {
		s.beginLaterPart(e, n)
		return true
	}
	if n.ushers {
		n.unready.remove(e)
	}
	n.ending.on(e)
	if n.readies != nil {
		n.readies(e)
	}
	return n.readies != nil
}

func (s *Sim) leaveSpecial(e *entity, n *node) {
	n.tellSenders()
	if n.holdsUp() && n.waiting > 0 {
		s.unsettle(n)
	}
	if n.vacating != nil && !e.sharesPlace() {
		n.vacating.on(e)
	}
	n.leaving.on(e)
}

// exitSpecial is a visit of no length.
func (s *Sim) exitSpecial(e *entity, n *node) {
	e.node, e.entered, e.started, e.ready = n, s.Now(), s.Now(), s.Now()
	s.enterSpecial(e, n)
	s.leaveSpecial(e, n)
}

// renege sends an entity down its Queue's renege link, wherever it stands.
func (s *Sim) renege(e *entity, l *link) {
	n := e.node
	n.advance(s.Now())
	if e.isReady() {
		n.leaveLine(e)
	} else {
		s.stopWork(e, n)
		e.worked, e.ready = s.Now()-e.entered, notReached
	}
	s.Unblock(&e.Process)
	n.reneged++
	e.gaveUp, e.givingUp = true, true
	s.leave(e, n)
	e.givingUp = false
	s.carry(e, l)
}
