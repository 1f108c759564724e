package diagram

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

func totalWeights(m *model.Model, links []int, types []model.Type) []float64 {
	totals := make([]float64, len(types))
	for i, t := range types {
		for _, k := range links {
			if m.Links[k].Admits(t.ID) {
				totals[i] += m.Links[k].WeightFor(t.ID)
			}
		}
	}
	return totals
}

// shareText gives one percentage if that holds for every type that has a way
// out, and otherwise the types that take the link, each with its own.
func shareText(k *model.Link, types []model.Type, totals []float64) string {
	var names, shares, each []string
	everyType := true
	for i, t := range types {
		switch {
		case totals[i] > 0 && k.Admits(t.ID) && k.WeightFor(t.ID) > 0:
			share := phrase.Percent(k.WeightFor(t.ID) / totals[i])
			names, shares, each = append(names, t.Name()), append(shares, share), append(each, t.Name()+" "+share)
		case totals[i] > 0:
			everyType = false
		}
	}
	shares = slices.Compact(shares)
	switch {
	case len(shares) == 0:
		return phrase.Percent(0)
	case len(shares) == 1 && everyType:
		return shares[0]
	case len(shares) == 1 && shares[0] == phrase.Percent(1):
		return onlyText(names)
	case len(each) > 2:
		return "by type"
	}
	return joined(each...)
}

// weightText stands for a percentage that only a run can work out.
func weightText(m *model.Model, k *model.Link) string {
	switch {
	case k.Weight != nil && k.Weight.ByType != nil:
		return "weight by type"
	case trait.LiveWeight(k, "") != "":
		return "weight " + condition.Words(m, trait.LiveWeight(k, ""))
	}
	return "weight " + phrase.Number(k.WeightFor(""))
}
