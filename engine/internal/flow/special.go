package flow

import (
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// The points at which the hand-over protocol calls on the other features.

func (p *nodePlan) isPath() bool { return p.Kind == model.Path }

// listsUnready reports whether the node's entities can be held, kept waiting
// or paused before they are ready.
func (p *nodePlan) listsUnready() bool {
	return p.conduct == asks || p.conduct == holds || p.Breakdowns != nil
}

// cross follows a special link and any overflow links after it, and returns
// the node that takes the entity.
func (s *Sim) cross(e *entity, l *link) *node {
	for {
		if l.become != none {
			s.changeType(e, l.become)
		}
		e.lost = e.lost || l.loses
		if l.travel != 0 {
			l.dest.advance(s.Now())
			l.dest.travellers += l.travel
			s.reconsider(l.dest)
		}
		n := l.to
		if n.overflow == none || n.inside < n.capacity && !n.isDown() {
			return n
		}
		n.overflowed++
		s.countHop()
		l = &s.links[n.overflow]
	}
}

func (s *Sim) changeType(e *entity, kind int) {
	s.types[e.kind].changePopulation(s.Now(), -1)
	s.giveType(e, kind)
}

func (s *Sim) giveType(e *entity, kind int) {
	e.kind, e.urgency = int16(kind), s.plan.urgency[kind]
	s.types[kind].changePopulation(s.Now(), +1)
}

// enterSpecial reports whether it has taken charge of the entity.
func (s *Sim) enterSpecial(e *entity, n *node) bool {
	n.tellSenders()
	s.wake(n)
	if n.patienceTimes != nil {
		s.startPatience(e, n)
	}
	if !n.listsUnready() {
		return false
	}
	n.unready.pushBack(e)
	e.started = notReached
	switch n.conduct {
	case holds:
		s.hold(e, n)
	case asks:
		s.ask(e, n)
	default:
		s.serve(e, n)
	}
	return true
}

func (s *Sim) endSpecialStay(e *entity, n *node) {
	if n.conduct == asks {
		s.EndService(&e.more.request)
	}
	if n.conduct != holds && n.listsUnready() {
		n.unready.remove(e)
	}
	s.noteWork(n)
}

func (s *Sim) leaveSpecial(e *entity, n *node, wait kernel.Time) {
	n.tellSenders()
	if n.holdsUp() && n.waiting > 0 {
		s.unsettle(n)
	}
	if wait <= n.target {
		n.onTarget++
	}
	if n.patienceTimes != nil {
		s.Cancel(e.patience)
	}
	if e.more != nil {
		s.releaseKept(e, n)
	}
	s.logVisit(e, n)
}

func (s *Sim) exitSpecial(e *entity, n *node) {
	e.node = n
	s.wake(n)
	e.entered, e.started, e.ready = s.Now(), s.Now(), s.Now()
	if e.number == s.followed {
		s.keepStory(e)
	}
	s.logVisit(e, n)
	if e.more != nil {
		s.releaseKept(e, n)
		e.more.journey = e.more.journey[:0]
	}
}

// serve starts or resumes the timed stay of an entity that is active or
// blocked; in a broken Process it begins paused.
func (s *Sim) serve(e *entity, n *node) {
	more := e.extras()
	if e.started == notReached {
		e.started, e.worked = s.Now(), n.stayTimes.next(e.kind)
		more.timeLeft = e.worked
	}
	active := e.State() == kernel.Active
	if n.isDown() {
		e.activity = result.Paused
		n.paused++
		if active {
			s.Block(&e.Process)
		}
		return
	}
	e.activity = result.Working
	n.working++
	s.noteWork(n)
	if active {
		s.Work(&e.Process, more.timeLeft)
	} else {
		s.Resume(&e.Process, s.Now()+more.timeLeft)
	}
}

// stopWork takes an entity out of its timed stay, which serve can resume.
func (s *Sim) stopWork(e *entity, n *node) {
	e.more.timeLeft = s.Interrupt(&e.Process)
	n.working--
	s.noteWork(n)
}
