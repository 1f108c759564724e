package inspector

import (
	"cmp"
	"math"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/phrase"
)

func mixSection(nodes ref[model.Node]) object {
	mix := field(nodes, "mix", func(n *model.Node) *model.Mix { return &n.Mix })
	if nodes.all(tableGivesTypes) {
		return section(mix.name, nil, hint("The table gives each arrival its type."))
	}
	add := nodes.page.form.Link(mix.key+"/add", "Add a type", nodes.page.doc.AddType)
	types := nodes.page.model.EntityTypes()
	if len(types) == 1 {
		return section(mix.name, add, hint("All entities are alike. Add a type to give some their own times, routes or priority."))
	}
	rows := make([]shareRow, len(types))
	for i, entity := range types {
		rows[i] = shareRow{id: entity.ID, name: entity.Name(), label: nodes.page.typeLabel(entity)}
	}
	weights := as(withFormulas(mix), func(mix written[model.Mix]) division {
		if mix.value == nil {
			mix.value = model.Mix{types[0].ID: 1}
		}
		weights := make(division, len(types))
		for i, entity := range types {
			weights[i] = writtenAs(mix.value[entity.ID], mix.formulas[entity.ID])
		}
		return weights
	}, func(mix *written[model.Mix], weights division) {
		*mix = written[model.Mix]{model.Mix{}, map[string]string{}}
		for i, entity := range types {
			if w := weights[i]; w.value > 0 || w.formula() != "" {
				mix.value[entity.ID], mix.formulas[entity.ID] = w.value, w.formula()
			}
		}
	})
	return section(mix.name, add, sharesEditor(weights, rows, []string{mix.path}, formula.Fixed))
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
		if *p = &t; familyOf(t) == model.Constant && t.Value == 1 {
			*p = nil
		}
	})
	brief := summary(r, unlessZero(func(p *model.Time) string { return cmp.Or(wholeFormula(*p), phrase.Number(p.Average())) }))
	return r.page.fold(r.key, r.name, brief, func() object {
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
	formulas := formulasIn(&old, "values")
	if len(old.Values) == 0 {
		old.Values = []float64{size, size + 1}
		if text := formulaOf(&old, "value"); text != "" {
			formulas = map[string]string{"0": text, "1": formula.Shift(text, 1)}
		}
	}
	t := inFamily(model.Time{Value: size, Values: old.Values}, to)
	putFormulas(&t, "values", formulas)
	return t
}

func limitFold(nodes ref[model.Node]) object {
	limit := field(nodes, "limit", func(n *model.Node) **int64 { return &n.Limit })
	return foldedInput(limit, optional(count[int64](model.MaxCount), "none"))
}
