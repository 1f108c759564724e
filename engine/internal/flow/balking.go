package flow

import "sluice/engine/model"

// A newcomer also overflows when the if of the node's overflow link holds.

func compileBalking(c compiler) builder {
	type plan struct {
		node int
		test *live
	}
	var plans []plan
	for i := range c.Model.Links {
		if l := &c.Model.Links[i]; l.Role == model.Overflow && l.If != "" {
			plans = append(plans, plan{c.links[i].from, c.live(l.If, c.inLink(i, "if"))})
		}
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range plans {
			s.nodes[p.node].deters = func(e *entity) bool { return s.holds(p.test, e) }
		}
	}
}
