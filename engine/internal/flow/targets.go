package flow

import (
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// A Queue with a target counts the waits that are within it. The misses that
// never end a visit are counted once, as the window closes.

func compileTargets(c compiler) builder {
	queues := c.nodesWith(func(n *model.Node) bool { return n.Target != nil })
	if queues == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range queues {
			n := &s.nodes[p.index]
			t := &target{sim: s, node: n, longest: kernel.FromUnits(*p.Target), met: make([]int64, len(s.types))}
			n.add(nodeHooks{leave: t.leave, reset: t.reset, figures: t.figures, typeFigures: t.typeFigures})
		}
	}
}

type target struct {
	sim     *Sim
	node    *node
	longest kernel.Time
	met     []int64 // by type
}

// leave counts one who gives up as a miss, however short the wait was.
func (t *target) leave(e *entity) {
	if !t.isPast(e) && !e.givingUp {
		t.met[e.typ]++
	}
}

func (t *target) isPast(e *entity) bool { return t.sim.Now()-e.entered-e.worked > t.longest }

func (t *target) reset() { clear(t.met) }

func (t *target) typeFigures(w *sheet, typ int) {
	w.put(result.WithinTarget, stats.Quotient(float64(t.met[typ]), float64(t.node.byType[typ].left)))
}

func (t *target) figures(w *sheet) {
	met := 0.0
	for _, count := range t.met {
		met += float64(count)
	}
	w.put(result.WithinTarget, stats.Quotient(met, float64(t.node.left)))
	w.put(result.WithinTargetOfAll, stats.Quotient(met, float64(t.node.left+t.turnedAway()+t.overdue())))
}

// turnedAway counts those who found the Queue full and were lost. Those who
// overflow to another node may yet be served there.
func (t *target) turnedAway() int64 {
	if n := t.node; n.overflow != none && t.sim.links[n.overflow].loses {
		return n.overflowed
	}
	return 0
}

// overdue counts those still inside who can no longer meet the target. After a
// drain that is all of them, since they would wait for ever.
func (t *target) overdue() (count int64) {
	n := t.node
	if t.sim.hasDrained() {
		return int64(n.inside)
	}
	for e := range n.inLine() {
		count += int64(oneIf(t.isPast(e)))
	}
	return count
}
