package flow

import (
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// A timed stay is paused while its place is down, or is off shift and does no
// overtime. It keeps its units. What ends at that very moment is finished.

func compileHalting(c compiler) builder {
	processes := c.nodesWith(func(n *model.Node) bool { return len(n.Breakdowns.Causes()) > 0 || !allowsOvertime(n.Overtime) })
	if processes == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range processes {
			n := &s.nodes[p.index]
			h := &halts{rigid: !allowsOvertime(p.Overtime), byPlace: stopsByPlace(p.Node)}
			h.install(s, n, h, result.Broken, result.Down)
			if n.halts = h; h.byPlace {
				n.room, n.seating.changed = h.room, append(n.seating.changed, h.placeChanged)
				s.reconsider(n)
			}
		}
	}
}

// halts detains those whose timed stay is paused.
type halts struct {
	detention
	rigid   bool     // its places do no overtime
	byPlace bool     // one may be out of use while others are not
	machine *machine // nil unless it breaks down
}

// isAbsent reports whether a place is off shift, and so not there at all.
func (h *halts) isAbsent(p *place) bool { return h.rigid && !h.node.seating.isOnShift(p) }

// pause is what an entity does in place of its timed stay, if it is halted.
func (h *halts) pause(e *entity) (activity result.Activity, isHalted bool) {
	if !h.byPlace {
		return result.Paused, h.node.isDown()
	}
	p := h.node.seating.of(e)
	if h.isAbsent(p) {
		return result.Stranded, true
	}
	return result.Paused, h.node.isDown() || p.downBy != nil
}

// detains lets a service begin, but paused.
func (h *halts) detains(e *entity) bool {
	activity, isHalted := h.pause(e)
	if isHalted {
		h.sim.beginStay(e, h.node)
		h.take(e, activity)
	}
	return isHalted
}

// review pauses or resumes an entity's timed stay, if it should.
func (h *halts) review(e *entity) {
	switch activity, isHalted := h.pause(e); {
	case e.detention == &h.detention && isHalted:
		e.activity = activity
	case e.detention == &h.detention:
		h.release(e)
	case isHalted && e.State() == kernel.Pending && !h.sim.isEnding(e):
		h.take(e, activity)
	}
}

func (h *halts) reviewAll() {
	for e := h.node.unready.first; e != nil; e = e.next {
		h.review(e)
	}
}

func (h *halts) placeChanged(p *place) {
	if p.worker != nil {
		h.review(p.worker)
	}
	h.sim.reconsider(h.node)
}

// room counts only the places that work, less those promised to entities that have no number yet.
func (h *halts) room() int {
	n := h.node
	room := n.seating.vacant.count - n.reserved() - (n.taken() - n.seating.seated)
	if h.rigid {
		return room
	}
	return min(room, n.spare())
}

// The wait for a repair, or for the next shift.

func (h *halts) obstacle(t tracer, e *entity) obstacle {
	if e.activity == result.Stranded {
		return h.node.blamed(result.OffShift, nil)
	}
	return h.machine.outageOf(e).obstacle(t)
}

func (h *halts) closure(t tracer) obstacle {
	if h.node.isDown() {
		return h.machine.whole.downBy.obstacle(t)
	}
	return h.obstacle(t, h.one(t))
}

func (h *halts) heldBy(j *jam, e *entity, visit func(vertex)) bool {
	return e.activity == result.Paused && h.machine.outageOf(e).heldBy(j, visit)
}

func (h *halts) keepsShut(j *jam, visit func(vertex)) bool {
	return h.machine.whole.downBy.heldBy(j, visit)
}

func (h *halts) couldEnd() bool { return h.count > 0 }
