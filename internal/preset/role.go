package preset

import (
	"slices"

	"sluice/engine/model"
)

// MayHaveLink reports whether a link out of a node could be taken in a role,
// once the node has the capacity or the patience for that.
func MayHaveLink(m *model.Model, n *model.Node, role model.Role) bool {
	switch role {
	case model.Overflow:
		return n.Kind.Has("capacity") && n.Collect == nil
	case model.Renege:
		return n.Kind.Has("patience") && n.Conveyor == nil
	case model.Interrupted:
		return n.Collect == nil && slices.ContainsFunc(m.Resources, func(r model.Resource) bool {
			return r.Preempt && slices.ContainsFunc(n.Needs, func(need model.Need) bool { return need.Names(r.ID) })
		})
	default:
		return true
	}
}
