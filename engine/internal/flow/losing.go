package flow

import "sluice/engine/model"

// Everyone who leaves by a lost Exit is lost, by whatever way they came.

func compileLosing(c compiler) builder {
	exits := c.nodesWith(func(n *model.Node) bool { return n.Lost })
	if exits == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range exits {
			s.nodes[p.index].add(nodeHooks{enter: func(e *entity) { e.lost = true }})
		}
	}
}
