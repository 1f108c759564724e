package inspector

import (
	"math"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

func mixSection(nodes ref[model.Node]) object {
	mix := field(nodes, "mix", func(n *model.Node) *model.Mix { return &n.Mix })
	add := nodes.form.Link(mix.key+"/add", "Add a type", nodes.doc.AddType)
	types := nodes.model.EntityTypes()
	if len(types) == 1 {
		return section(mix.name, add, hint("All entities are alike. Add a type to give some their own times, routes or priority."))
	}
	rows := make([]shareRow, len(types))
	for i, entity := range types {
		rows[i] = shareRow{id: entity.ID, name: entity.Name(), label: nodes.typeLabel(entity)}
	}
	weights := as(mix, func(mix model.Mix) []float64 {
		if mix == nil {
			mix = model.Mix{types[0].ID: 1}
		}
		weights := make([]float64, len(types))
		for i, entity := range types {
			weights[i] = mix[entity.ID]
		}
		return weights
	}, func(mix *model.Mix, weights []float64) {
		*mix = model.Mix{}
		for i, entity := range types {
			if weights[i] > 0 {
				(*mix)[entity.ID] = weights[i]
			}
		}
	})
	return section(mix.name, add, sharesEditor(weights, rows, []string{mix.path}))
}

var groupFamilies = []model.Family{model.Constant.Family(), model.Discrete.Family(), model.Sequence.Family()}

func groupFold(nodes ref[model.Node]) object {
	r := field(nodes, "group", func(n *model.Node) **model.Time { return &n.Group })
	group := as(r, func(p *model.Time) model.Time {
		if p == nil {
			return model.Time{Value: 1}
		}
		return *p
	}, func(p **model.Time, t model.Time) {
		if *p = &t; t.Dist == model.Constant && t.Value == 1 {
			*p = nil
		}
	})
	brief := summary(r, unlessZero(func(p *model.Time) string { return phrase.Number(p.Average()) }))
	return r.fold(r.key, r.name, brief, func() object {
		lines := distributionLines(group, groupFamilies, regrouped, func(p model.Param) codec[float64] {
			if p.IsTime {
				return number(model.WholeFromOne)
			}
			return number(p.Range)
		})
		return column(fieldGap, append([]object{hint(r.help())}, lines...)...)
	})
}

func regrouped(old model.Time, to model.Dist) model.Time {
	size := math.Ceil(positive(old.Average()))
	if len(old.Values) == 0 {
		old.Values = []float64{size, size + 1}
	}
	return inFamily(model.Time{Value: size, Values: old.Values}, to)
}

func limitFold(nodes ref[model.Node]) object {
	limit := field(nodes, "limit", func(n *model.Node) **int64 { return &n.Limit })
	return foldedInput(limit, optional(count[int64](model.MaxCount), "none"))
}
