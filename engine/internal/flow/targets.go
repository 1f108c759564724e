package flow

import (
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// A Queue with a target counts the waits that are within it.

func compileTargets(c compiler) builder {
	queues := c.nodesWith(func(n *model.Node) bool { return n.Target != nil })
	if queues == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range queues {
			n := &s.nodes[p.index]
			t := &target{sim: s, node: n, longest: kernel.FromUnits(*p.Target)}
			n.add(nodeHooks{leave: t.leave, reset: t.reset, figures: t.figures})
		}
	}
}

type target struct {
	sim     *Sim
	node    *node
	longest kernel.Time
	met     int64
}

// leave counts one who gives up as a miss, however short the wait was.
func (t *target) leave(e *entity) {
	if t.sim.Now()-e.entered-e.worked <= t.longest && !e.givingUp {
		t.met++
	}
}

func (t *target) reset() { t.met = 0 }

func (t *target) figures(w *sheet) {
	w.put(result.WithinTarget, stats.Quotient(float64(t.met), float64(t.node.left)))
}
