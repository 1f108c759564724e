package flow

import "sluice/engine/result"

// A repair with needs begins when its units have been granted, and have come. Its
// request has priority 0, and is never interrupted.

func (k *clock) callCrew() {
	if k.cause.crew == nil {
		k.beginRepair()
		return
	}
	d := k.sim.depot
	k.crew, k.awaitsCrew = d.newRequest(k.cause.crew, k, nil, none), true
	d.ask(k.crew)
}

func (k *clock) granted(q *request) {
	d := k.sim.depot
	d.desk().Protect(&q.Request, true)
	for _, h := range q.held {
		h.of.lent += h.count
	}
	if k.hasCrew = true; len(q.summoned) == 0 || !d.traffic.setOut(q, k) {
		k.beginRepair()
	}
}

func (k *clock) gathered(*request) { k.beginRepair() }

func (k *clock) beginRepair() {
	k.node.advance(k.sim.Now())
	k.timer.set(k.sim.Now() + k.cause.repairs.next(nil))
	k.awaitsCrew = false
	if k.place != nil {
		k.node.outages.touch(k.place)
	}
}

func (k *clock) dismissCrew() {
	if k.crew == nil {
		return
	}
	for _, h := range k.crew.held {
		h.of.lent -= h.count
	}
	k.sim.depot.finishWith(k.crew)
	k.crew, k.hasCrew = nil, false
}

// outageOf is the clock that has an entity's place down.
func (m *machine) outageOf(e *entity) *clock {
	if m.whole.downBy != nil {
		return m.whole.downBy
	}
	return m.placeOf(e).downBy
}

// obstacle is a clock that is down, and through it whatever its repair waits for.
func (k *clock) obstacle(t tracer) obstacle {
	switch unrepaired := k.node.blamed(result.Unrepaired, nil); {
	case !k.awaitsCrew:
		return k.node.blamed(result.Broken, nil)
	case k.hasCrew:
		return unrepaired.because(k.sim.depot.traffic.onItsWay(k.crew))
	default:
		return unrepaired.because(k.sim.depot.obstacleTo(t, k.crew))
	}
}

// heldBy reports whether a jam has the units that the repair waits for.
func (k *clock) heldBy(j *jam, visit func(vertex)) bool {
	return k.awaitsCrew && !k.hasCrew && k.crew.heldBy(j, visit)
}
