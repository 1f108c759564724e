package trait

import (
	"sluice/engine/model"
	"sluice/internal/fields"
)

// A formula is live if only a run can work it out. Each of these gives "" for a
// number that is known beforehand.

// LiveUnits is the formula for a need's units. An amount of stock that is not whole is one.
func LiveUnits(n model.Need) model.Formula { return liveAt(&n, "units") }

// LiveSplit is the formula for the pieces that a node makes of an entity.
func LiveSplit(n *model.Node) model.Formula { return liveAt(n, "split") }

// LiveCount is the formula for how many go into a set. The quantity may be nil.
func LiveCount(q *model.Quantity) model.Formula {
	if q == nil {
		return ""
	}
	return liveAt(q, "count")
}

// LiveWeight is the formula for a link's weight for one type.
func LiveWeight(l *model.Link, typeID string) model.Formula {
	switch {
	case l.Weight == nil:
		return ""
	case l.Weight.ByType != nil:
		return liveAt(l.Weight, "by_type."+typeID)
	}
	return liveAt(l.Weight, "all")
}

func liveAt[T any](record *T, key string) model.Formula {
	return model.Formula(fields.LiveAt(record, key))
}
