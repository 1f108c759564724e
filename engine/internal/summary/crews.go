package summary

import (
	"slices"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/result"
)

// chargeCrews gives a crew its part of the line that a machine works off after
// a stop. The machine is busy then, but the line is longer for the wait for the crew.
func chargeCrews(p *flow.Plan, r *result.Result, charges outcome.Charges) outcome.Charges {
	fair := slices.Clone(charges)
	for i, late := range charges {
		if late.Lack != result.Unrepaired {
			continue
		}
		var stopped, working float64
		for _, c := range charges {
			switch {
			case c.Lack == result.Unrepaired && c.Lacker == late.Lacker, c.Cause == late.Lacker && c.Reason == result.Broken:
				stopped += c.Amount
			case c.Cause == late.Lacker && isAtWork(c):
				working += c.Amount
			}
		}
		load := min(fullLoad, workingLoad(r.Nodes[p.Owners.Row(late.Lacker).ID]))
		recovering := min(working, unevenFlow*stopped*odds(load))
		if !(recovering > 0) {
			continue
		}
		moved := recovering * late.Amount / stopped
		fair[i].Amount += moved
		for j, c := range charges {
			if c.Cause == late.Lacker && isAtWork(c) {
				fair[j].Amount -= moved * c.Amount / working
			}
		}
	}
	return fair
}
