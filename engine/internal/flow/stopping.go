package flow

import "sluice/engine/model"

// A run with a number of exits ends with the event in which that many have left in the window.

func compileStopping(c compiler) builder {
	if c.Model.Run.Exits == nil {
		return nil
	}
	exits := c.nodesWith(func(n *model.Node) bool { return n.Kind == model.Exit })
	return func(s *Sim) {
		left := *c.Model.Run.Exits
		count := func(*entity) {
			if s.Now() < s.plan.warmup {
				return
			}
			if left--; left == 0 {
				s.stopAfterThisEvent()
			}
		}
		for _, p := range exits {
			s.nodes[p.index].add(nodeHooks{leave: count, carriedOut: count})
		}
	}
}
