package diagram

import (
	"cmp"
	"strconv"

	"sluice/engine/result"
)

var reasonWords = map[result.Reason]string{
	result.Full: "full", result.Stuck: "blocked", result.Short: "short of units", result.Kept: "kept", result.Busy: "busy",
	result.OffShift: "off shift", result.Broken: "broken down", result.Unwoken: "holding", result.Deadlocked: "deadlocked",
	result.Unmet: "condition not met", result.OutOfStock: "out of stock", result.Filling: "batch filling", result.Missing: "part missing",
	result.Unrepaired: "waiting for repair", result.Changing: "changing over", result.Cleaning: "in clean-up", result.OnItsWay: "on the way",
}

// story marks the picked entity and numbers the steps of its chain of causes.
func (d *drawing) story() {
	at := d.Layout.shape(d.Story.Node)
	if at == nil {
		return
	}
	if d.Story.Family != 0 {
		d.family()
	}
	d.pickedEntity(at)
	for _, hold := range d.Story.Chain {
		if hold.Link != nil {
			d.pickOut(*hold.Link, d.Palette.Accent)
		}
	}
	for i, hold := range d.Story.Chain {
		colour, step, reason := d.Palette.Accent, "step "+strconv.Itoa(i+1), reasonWords[hold.Reason]
		if i == len(d.Story.Chain)-1 {
			colour, step = d.Palette.Blocked, "cause"
		}
		if s := d.Layout.shape(hold.ID); s != nil {
			if at = s; s.fold != nil {
				reason = d.resourceName(hold.ID) + " " + reason
			}
			d.outline(at, 2, colour)
		} else { // a resource, which is told of over the node that needs it
			reason = d.resourceName(hold.ID) + " " + reason
		}
		d.flags = append(d.flags, flag{at, step + ": " + reason, colour})
	}
}

func (d *drawing) pickedEntity(s *shape) {
	state := d.Snapshot.Nodes[s.node.ID]
	g := seatingOf(s, &state)
	for i, e := range g.seated(&state) {
		if e.Number == cmp.Or(d.Story.Leader, d.Story.Number) {
			d.ringParty(g, i, e, 2)
			return
		}
	}
	d.outline(s, 2, d.Palette.Accent) // It is too far back to have a dot.
}
