package flow

import "sluice/engine/result"

func (s *Sim) startPatience(e *entity, n *node) {
	s.Set(e.patience, s.Now()+n.patienceTimes.next(e.kind))
}

// giveUp sends an entity down its Queue's renege link, wherever it stands.
func (s *Sim) giveUp(e *entity) {
	n := e.node
	n.advance(s.Now())
	if e.activity == result.Ready {
		n.leaveLine(e)
	} else {
		s.Interrupt(&e.Process)
		n.working--
		e.worked, e.ready = s.Now()-e.entered, notReached
	}
	s.Unblock(&e.Process)
	e.gaveUp = true
	n.reneged++
	onTarget := n.onTarget
	s.leave(e, n)
	n.onTarget = onTarget // However short the wait was, it missed the target.
	s.carry(e, &s.links[n.renege])
}
