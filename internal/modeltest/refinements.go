package modeltest

import (
	"math"

	"sluice/engine/model"
)

// addRefinements changes a finished model. It draws last, so that the network
// which a seed gives does not depend on it.
func (b *builder) addRefinements() {
	if !b.chance(2) {
		return
	}
	for i := range b.m.Nodes {
		b.refine(&b.m.Nodes[i])
	}
	for i := range b.m.Resources {
		r := &b.m.Resources[i]
		r.Clears = b.clears(r.Units.Schedule)
	}
}

func (b *builder) refine(n *model.Node) {
	if (n.Routing == model.Shortest || n.Routing == model.FirstOpen) && b.chance(2) {
		n.Routing = model.LeastBusy
	}
	n.Lost = n.Kind == model.Exit && b.chance(4)
	if types := b.m.Types; n.Patience != nil && len(types) > 1 && b.chance(2) {
		n.Patience = &model.Time{ByType: map[string]model.Time{pick(b, types...).ID: *b.plainTime(4)}}
	}
	shifts := n.Places().Schedule
	n.Clears = b.clears(shifts)
	if shifts != nil && b.chance(4) {
		shifts.Steps[0].Value, n.Cost = math.Inf(1), nil
	}
}

// clears gives some schedules a fall to 0, and says whether the staff stay.
func (b *builder) clears(shifts *model.Schedule) bool {
	if shifts == nil || !b.chance(2) {
		return false
	}
	shifts.Steps[1].Value = 0
	return true
}
