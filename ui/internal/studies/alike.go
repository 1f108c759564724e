package studies

import (
	"cmp"
	"encoding/json"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// alike reports whether a model behaves as it did once it has these values.
// So a study stays current when only what it varies has changed.
func alike(studied, now *model.Model, set map[string]json.RawMessage) bool {
	now = lessNewTerms(now, studied)
	before, errBefore := studied.With(model.Scenario{Set: set})
	after, errAfter := now.With(model.Scenario{Set: set})
	if errBefore != nil || errAfter != nil {
		before, after = studied, now
	}
	return before.Behaviour() == after.Behaviour()
}

// lessNewTerms leaves out the targets that a studied model lacked, and the costs
// if it had none. They only add figures, so the study still holds.
func lessNewTerms(m, studied *model.Model) *model.Model {
	hadCosts, hadTarget := slices.ContainsFunc(studied.Resources, hasCost), map[string]bool{}
	for _, n := range studied.Nodes {
		hadCosts, hadTarget[n.ID] = hadCosts || n.Cost != nil, n.Target != nil
	}
	less := m.Clone()
	for i := range less.Nodes {
		n := &less.Nodes[i]
		if !hadTarget[n.ID] {
			n.Target = nil
		}
		if !hadCosts {
			n.Cost = nil
		}
	}
	for i := 0; i < len(less.Resources) && !hadCosts; i++ {
		less.Resources[i].Cost = nil
	}
	return less
}

func hasCost(r model.Resource) bool {
	stock := orZero(r.Stock)
	return cmp.Or(r.Cost, stock.OwingCost, stock.OrderCost, stock.UnitCost) != nil
}

func lastValues(factors []result.Factor) map[string]json.RawMessage {
	set := map[string]json.RawMessage{}
	for _, f := range factors {
		for _, value := range f.Values {
			set[f.Path] = value
		}
	}
	return set
}
