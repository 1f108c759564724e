package flow

import (
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/model"
)

// An entity still in a Queue when its patience runs out leaves by the renege
// link. A type that has no patience there never gives up.

type patiencePlan struct {
	queue, renege int
	times         timePlan
	steadfast     []bool // by type: it never gives up; nil if all do
}

func compilePatience(c compiler) builder {
	var plans []patiencePlan
	for _, p := range c.nodesWith(func(n *model.Node) bool { return n.Patience != nil }) {
		plans = append(plans, patiencePlan{
			p.index, c.linkWith(p.Node, model.Renege), c.partialTime(p.Patience, drawnFor(p.Node, "patience", forPatience)), leftOutOf(p.Patience, c.types),
		})
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		all := &patience{sim: s, queues: make([]*impatientQueue, len(s.nodes))}
		all.runsOut = s.newEvent(patienceRank, all.giveUp)
		for _, p := range plans {
			n := &s.nodes[p.queue]
			q := &impatientQueue{patience: all, renege: &s.links[p.renege], times: s.durations(p.times)}
			all.queues[p.queue], n.lineWait = q, impatientWait{n.lineWait, p.steadfast}
			hooks := nodeHooks{enter: q.enter, leave: q.leave}
			if p.steadfast != nil {
				hooks.enter = func(e *entity) {
					if !p.steadfast[e.typ] {
						q.enter(e)
					}
				}
			}
			n.add(hooks)
		}
	}
}

// leftOutOf marks the types that have no such time. It is nil if all have.
func leftOutOf(t *model.Time, types []model.Type) []bool {
	leftOut := make([]bool, len(types))
	for i := range types {
		_, has := t.For(types[i].ID)
		leftOut[i] = !has
	}
	if !slices.Contains(leftOut, true) {
		return nil
	}
	return leftOut
}

type patience struct {
	sim     *Sim
	runsOut kernel.Label
	timers  perEntity[kernel.Timer]
	queues  []*impatientQueue // by node
}

type impatientQueue struct {
	*patience
	renege *link
	times  durations
}

// timerOf borrows the entity's own timer where that has no stay to end, which
// spares a long line most of its cache misses.
func (q *impatientQueue) timerOf(e *entity) *kernel.Timer {
	if e.node.conduct == passes && !e.node.ushers {
		return (*kernel.Timer)(&e.Process)
	}
	return q.timers.of(e)
}

func (q *impatientQueue) enter(e *entity) {
	t := q.timerOf(e)
	t.Label, t.ID = q.runsOut, e.ID
	q.sim.Set(t, q.sim.Now()+q.times.next(e))
}

func (q *impatientQueue) leave(e *entity) {
	q.sim.Cancel(q.timerOf(e))
	e.Label = stayLabel(e.ID)
}

func (p *patience) giveUp(id int32) {
	e := p.sim.entities[id]
	p.sim.renege(e, p.queues[e.node.index].renege)
}

// impatientWait is a wait that ends by itself, and so is no part of a deadlock,
// except for the types that never give up.
type impatientWait struct {
	wait
	steadfast []bool
}

func (w impatientWait) heldBy(j *jam, e *entity, visit func(vertex)) bool {
	return w.steadfast != nil && w.steadfast[e.typ] && w.wait.heldBy(j, e, visit)
}
