package flow

import (
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// A conveyor is a Queue whose entities ride one behind another. Only the first of
// them has a timer. The belt keeps its own time, which leaves out what it has stood still.

func compileConveyors(c compiler) builder {
	queues := c.nodesWith(func(n *model.Node) bool { return n.Conveyor != nil })
	if queues == nil {
		return nil
	}
	return func(s *Sim) {
		belts, dues := make([]*belt, len(queues)), new(perEntity[kernel.Time])
		reachesEnd := s.newEvent(stayRank, func(id int32) { belts[id].deliver() })
		for i, p := range queues {
			b := &belt{dues: dues, gap: kernel.FromUnits(p.Conveyor.Spacing / p.Conveyor.Speed)}
			b.install(s, &s.nodes[p.index], b, result.Busy, result.Utilization)
			b.opening, b.arrival.Label, b.arrival.ID, belts[i] = s.newUpkeep(stayRank, b.reopen), reachesEnd, int32(i), b
			b.node.add(nodeHooks{vacate: b.moveOn})
			s.add(runHooks{snapshot: b.snapshot, story: b.tell})
		}
	}
}

// belt detains those who ride on it, which are its node's unready.
type belt struct {
	detention
	gap     kernel.Time
	opening *upkeep      // the end of the gap behind the last to enter
	arrival kernel.Timer // of the first rider at the end

	stopped          bool
	stood, stoppedAt kernel.Time

	// In belt time.
	dues            *perEntity[kernel.Time] // when each would be at the end, with nobody ahead
	opens, endClear kernel.Time
}

func (b *belt) timeAt(now kernel.Time) kernel.Time {
	if b.stopped {
		now = b.stoppedAt
	}
	return now - b.stood
}

func (b *belt) detains(e *entity) bool {
	now := b.timeAt(b.sim.Now())
	b.sim.beginStay(e, b.node)
	b.take(e, result.Working)
	b.node.accompanying++
	*b.dues.of(e), b.opens = now+e.worked, now+b.gap
	b.opening.cancel()
	b.shut()
	b.setTimers()
	return true
}

func (b *belt) setTimers() {
	s, n := b.sim, b.node
	now := b.timeAt(s.Now())
	if n.shutBy != nil && !b.opening.isSet() && (!b.stopped || b.opens <= now) {
		b.opening.set(s.Now() + max(0, b.opens-now))
	}
	if first := n.unready.first; first != nil && n.inside == b.count && !b.arrival.IsSet() {
		s.Set(&b.arrival, s.Now()+max(0, max(*b.dues.of(first), b.endClear)-now))
	}
}

// deliver makes the first rider ready.
func (b *belt) deliver() {
	s, n := b.sim, b.node
	e := n.unready.first
	n.advance(s.Now())
	n.places.accompanied -= float64(min(s.Now()-e.entered-e.worked, s.windowLength())) // That much of its ride was a wait.
	e.detention, b.count = nil, b.count-1
	n.accompanying--
	n.countWork(s.Now(), +1)
	b.stopped, b.stoppedAt = n.Conveyor.Stops(), s.Now()
	s.Unblock(&e.Process)
	if s.endStay(e); b.stopped && b.opening.at() > s.Now() {
		b.opening.cancel()
	}
}

// moveOn follows the leaving of whoever was at the end.
func (b *belt) moveOn(*entity) {
	now := b.sim.Now()
	if b.stopped {
		b.stopped, b.stood = false, b.stood+now-b.stoppedAt
	}
	b.endClear = b.timeAt(now) + b.gap
	b.setTimers()
}

// ride visits the riders from the front for as long as that is wanted, each with the
// belt time that it has yet to go, and whether it stands still.
func (b *belt) ride(at kernel.Time, visit func(e *entity, left kernel.Time, stands bool) bool) {
	now, isBlocked := b.timeAt(at), b.node.waiting > 0
	earliest := b.endClear
	if isBlocked {
		earliest = now + b.gap
	}
	for e := b.node.unready.first; e != nil; e = e.next {
		due := max(*b.dues.of(e), earliest)
		if isBlocked = isBlocked && (b.stopped || due == earliest); !visit(e, due-now, isBlocked) {
			return
		}
		earliest = due + b.gap
	}
}

func (b *belt) stateOf(e *entity, at, left kernel.Time, stands bool) result.EntityState {
	state := b.sim.entityState(e, at)
	if state.Progress = max(0, min(1, 1-float64(left)/float64(max(1, e.worked)))); stands {
		state.Activity = result.Delayed
	}
	return state
}

func (b *belt) snapshot(shot *result.Snapshot, at kernel.Time) {
	state := shot.Nodes[b.node.ID]
	state.Entities = state.Entities[:min(len(state.Entities), b.node.waiting)]
	state.Closed = b.node.spare() <= 0 || b.stopped && state.Closed // A gap alone is no hold-up.
	b.ride(at, func(e *entity, left kernel.Time, stands bool) bool {
		if len(state.Entities) < result.MaxShown {
			state.Entities = append(state.Entities, b.stateOf(e, at, left, stands))
		}
		return len(state.Entities) < result.MaxShown
	})
	shot.Nodes[b.node.ID] = state
}

func (b *belt) tell(e *entity, story *result.Story, at kernel.Time) {
	guide := b.sim.company.guide(e)
	if guide.detention != &b.detention {
		return
	}
	b.ride(at, func(rider *entity, left kernel.Time, stands bool) bool {
		if rider == e {
			story.EntityState = b.stateOf(e, at, left, stands)
		}
		if rider == guide && !stands {
			story.Chain, story.Due = nil, result.Number((at + left).Units())
		}
		return rider != guide
	})
}

// The wait of those who stand still behind the first.

func (b *belt) size() (standing int) {
	b.ride(b.sim.Now(), func(_ *entity, _ kernel.Time, stands bool) bool {
		standing += oneIf(stands)
		return stands
	})
	return standing
}

func (b *belt) obstacle(t tracer, _ *entity) obstacle {
	if b.node.waiting > 0 {
		return t.obstacleOf(b.node.first())
	}
	return b.node.blamed(result.Busy, nil)
}

func (b *belt) closure(t tracer) obstacle {
	if n := b.node; n.waiting > 0 && (b.stopped || n.spare() <= 0) {
		return n.lineWait.closure(t)
	}
	return b.node.blamed(result.Busy, nil)
}

func (b *belt) heldBy(j *jam, _ *entity, visit func(vertex)) bool {
	first := j.standInFor(b.node.first())
	if first != nil {
		visit(entityVertex(first))
	}
	return first != nil
}

func (b *belt) keepsShut(j *jam, visit func(vertex)) bool {
	return b.stopped && b.heldBy(j, nil, visit)
}
