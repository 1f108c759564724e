package flow

import (
	"math"

	"sluice/engine/kernel"
	"sluice/engine/model"
)

// A clock is one cause of breakdown, for one place or for all of a Process. It is
// up, then perhaps due while the work in hand ends, then down until its repair is
// over. While a place is down, its other clocks stop.

type clockState uint8

const (
	isUp clockState = iota
	isDue
	isDown
)

type clock struct {
	*machine
	cause *cause
	place *place // nil if it is for them all
	state clockState
	left  kernel.Time // of its up time while it is stopped; or of its services
	timer *upkeep     // the next failure, or the end of the repair

	crew       *request // nil unless the repair has needs, and is not over
	hasCrew    bool     // that has been granted
	awaitsCrew bool     // it is down, and the repair has not begun
}

func (k *clock) wind() {
	if k.left = k.cause.upTimes.next(nil); k.cause.Clock == model.ServicesClock {
		k.left = max(1, kernel.Time(math.Round(k.left.Units())))
	}
}

func (k *clock) outage() *outage {
	if k.place == nil {
		return &k.whole
	}
	return &k.place.outage
}

// isStopped reports whether its place is down; for a clock of the whole Process, every place.
func (k *clock) isStopped() bool {
	if k.place != nil {
		return k.whole.downBy != nil || k.place.downBy != nil
	}
	return k.whole.downBy != nil || k.byPlace && k.downHere == len(k.node.seating.places)
}

// hasWorkInHand counts a traveller only for the whole Process, since it has no place yet.
func (k *clock) hasWorkInHand() bool {
	if k.place != nil {
		return k.place.worker != nil
	}
	return k.node.unready.count+k.node.reserved() > 0
}

func (k *clock) isServing() bool {
	if k.place != nil {
		return k.place.worker != nil && k.place.worker.State() == kernel.Pending
	}
	return k.node.working > 0
}

// keepTime stops or starts the timer of a clock that is up. One that runs only
// during service is started by the chore alone.
func (k *clock) keepTime() { k.run(k.cause.Clock != model.BusyClock || k.timer.isSet()) }

func (k *clock) followWork() { k.run(k.cause.Clock != model.BusyClock || k.isServing()) }

func (k *clock) run(may bool) {
	if k.state != isUp || k.cause.Clock == model.ServicesClock {
		return
	}
	switch runs := may && !k.isStopped(); {
	case runs == k.timer.isSet():
	case runs:
		k.timer.set(k.sim.Now() + k.left)
	default:
		k.left = k.timer.at() - k.sim.Now()
		k.timer.cancel()
	}
}

func (k *clock) ring() {
	if k.node.advance(k.sim.Now()); k.state == isUp {
		k.fallDue()
	} else {
		k.endRepair()
	}
}

func (k *clock) fallDue() {
	if k.cause.FinishFirst && k.hasWorkInHand() {
		k.become(isDue)
	} else {
		k.fail()
	}
}

func (k *clock) fail() {
	k.become(isDown)
	k.retime()
	k.callCrew()
}

func (k *clock) endRepair() {
	k.dismissCrew()
	k.become(isUp)
	k.wind()
	k.around(k.place, (*clock).happen)
	k.retime()
}

// become changes the clock's state, and pauses or resumes the work that it governs.
func (k *clock) become(to clockState) {
	n, o, from := k.node, k.outage(), k.state
	n.advance(k.sim.Now())
	k.state, o.notUp = to, o.notUp+oneIf(from == isUp)-oneIf(to == isUp)
	if o.downBy = nil; to == isDown { // No other clock of its place can change while one is down.
		o.downBy = k
	}
	if k.place != nil {
		k.downHere += oneIf(to == isDown) - oneIf(from == isDown)
		k.place.withdrawn = o.notUp > 0
		n.seating.review(k.place)
		return
	}
	if n.barred, n.shutBy = o.notUp > 0, nil; to == isDown {
		n.shutBy = &n.halts.detention
	}
	k.sim.reconsider(n)
	n.halts.reviewAll()
}

// retime stops or starts the clocks that a failure or a repair affects.
func (k *clock) retime() {
	k.around(k.place, func(other *clock) {
		if other.keepTime(); k.follows {
			k.note(other.place)
		}
	})
}

// happen brings on a cause that waits for no timer, if its moment has come.
func (k *clock) happen() {
	switch {
	case k.isStopped():
	case k.state == isUp && k.cause.Clock == model.ServicesClock && k.left <= 0:
		k.fallDue()
	case k.state == isDue && !k.hasWorkInHand():
		k.fail()
	}
}
