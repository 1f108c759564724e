package inspector

import (
	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

// writtenWeight is a link's weight for one type.
func writtenWeight(l *model.Link, typeID string) written[float64] {
	if l.Weight == nil {
		return writtenAs(l.WeightFor(typeID), "")
	}
	return writtenAs(l.WeightFor(typeID), formulaOf(l.Weight, "all")+formulaOf(l.Weight, "by_type."+typeID))
}

// splitWeight gives each type the link's one weight, or all the first type's.
func splitWeight(l *model.Link, types []model.Type, on bool) {
	old := *l
	if !on {
		setWeight(l, types, "", writtenWeight(&old, types[0].ID))
		return
	}
	l.Weight = &model.Weight{ByType: map[string]float64{}}
	for _, entity := range types {
		setWeight(l, types, entity.ID, writtenWeight(&old, entity.ID))
	}
}

// setWeight sets a link's weight for one type, or for all if typeID is "".
func setWeight(l *model.Link, types []model.Type, typeID string, weight written[float64]) {
	if typeID == "" {
		l.Weight = &model.Weight{All: weight.value}
		fields.PutFormula(l.Weight, "all", weight.formula())
		return
	}
	if !weighsByType(*l) {
		splitWeight(l, types, true)
	}
	l.Weight.ByType[typeID] = weight.value
	fields.PutFormula(l.Weight, "by_type."+typeID, weight.formula())
}

// weightOf is the links' weight for all types. It is nil where there is none.
func weightOf(links ref[model.Link]) ref[*float64] {
	get := func(l model.Link) written[*float64] {
		if l.Weight == nil {
			return written[*float64]{}
		}
		return writtenAs(&l.Weight.All, formulaOf(l.Weight, "all"))
	}
	return writtenPart(links, "weight", formula.OnEntity, get, func(l *model.Link, w written[*float64]) {
		if l.Weight = nil; w.value != nil {
			setWeight(l, nil, "", writtenAs(*w.value, w.formula()))
		}
	})
}

// ownWeightOf is the links' weight for one type.
func ownWeightOf(links ref[model.Link], entity model.Type) ref[float64] {
	return writtenPart(links, "weight."+entity.ID, formula.OnEntity,
		func(l model.Link) written[float64] { return writtenWeight(&l, entity.ID) },
		func(l *model.Link, w written[float64]) { setWeight(l, links.page.model.EntityTypes(), entity.ID, w) },
	).named("Weight for " + entity.Name())
}
