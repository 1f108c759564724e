package summary

import (
	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/reach"
	"sluice/engine/model"
	"sluice/engine/result"
)

// starvingLoad is the least at which a feeder limits how fast sets fill.
const starvingLoad = 0.85

// excuseFeeders gives back to a set the waiting that was charged to a feeder which
// keeps up. That was busy at the moment, but more of it would bring no more parts.
func excuseFeeders(p *flow.Plan, r *result.Result, charges outcome.Charges) (fair outcome.Charges) {
	for _, c := range charges {
		if (c.Lack == result.Filling || c.Lack == result.Missing) && isAtWork(c) && loadOf(p.Owners.Row(c.Cause), r) < starvingLoad && !racesPieces(p, c) {
			c.Cause, c.Reason = c.Lacker, c.Lack
		}
		if c.Lack != result.Unrepaired {
			c.Lacker, c.Lack = 0, ""
		}
		fair.Add(c)
	}
	return fair
}

// racesPieces reports whether a feeder works on one piece of a split while another
// waits for it, so that its time counts at any load.
func racesPieces(p *flow.Plan, c outcome.Charge) bool {
	collector := p.Owners.Row(c.Lacker).Node
	if rule := collector.Collect.Rule; rule != model.Assemble {
		return rule == model.Rejoin
	}
	ways := reach.Of(p.Model)
	feeds := ways.Upstream(p.Owners.Row(c.Cause).ID)
	for id := range ways.Upstream(p.Model.Nodes[c.Node].ID) {
		if feeds[id] && ways.Node(id).Splits() {
			return true
		}
	}
	return false
}
