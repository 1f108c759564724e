package inspector

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
	"sluice/internal/palette"
	"sluice/ui/internal/look"
)

// typedTimeEditor edits a time that may differ by entity type.
func typedTimeEditor(t ref[model.Time]) object {
	types := t.page.model.EntityTypes()
	if (len(types) == 1 || t.declared.Untyped) && !t.some(isByType) {
		return timeEditor(t)
	}
	split := part(t.fixed(), "by_type", isByType, func(t *model.Time, on bool) { splitByType(t, types, on) })
	if !t.some(isByType) {
		return timeEditor(t, t.page.form.Button(split.key, look.SmallLink, "By type", func() { split.set(true) }).
			WithTip("Give each entity type a time of its own"))
	}
	lines := []object{check(split.named(byTypeLabel), "")}
	if t.all(isByType) {
		for _, entity := range types {
			lines = append(lines, ownTimeEditor(t, entity))
		}
	}
	return column(fieldGap, lines...)
}

const byTypeLabel = "Different for each type"

func isByType(t model.Time) bool { return t.ByType != nil }

func splitByType(t *model.Time, types []model.Type, on bool) {
	switch {
	case on && t.ByType == nil:
		each := map[string]model.Time{}
		for _, entity := range types {
			each[entity.ID] = *t
		}
		*t = model.Time{ByType: each}
	case !on && t.ByType != nil:
		first := slices.IndexFunc(types, func(entity model.Type) bool { return hasTimeFor(entity.ID)(*t) })
		if first < 0 {
			*t = reshaped(model.Time{}, model.Constant)
		} else {
			*t = t.ByType[types[first].ID]
		}
	}
}

func hasTimeFor(typeID string) func(model.Time) bool {
	return func(t model.Time) bool {
		_, ok := t.ByType[typeID]
		return ok
	}
}

func ownTimeEditor(t ref[model.Time], entity model.Type) object {
	own := part(where(t, isByType), "by_type."+entity.ID,
		func(t model.Time) model.Time { return t.ByType[entity.ID] },
		func(t *model.Time, own model.Time) { t.ByType[entity.ID] = own },
	).named(t.name + " of " + entity.Name())
	own.declared = t.declared
	leftOut, leave := "Never gives up", "Never give up"
	if t.declared.Unit() != fields.Time {
		leftOut, leave = "Is 0", "Leave at 0"
	}
	if !t.all(hasTimeFor(entity.ID)) {
		offer := "Give it a value"
		if t.declared.Unit() == fields.Time {
			offer = "Give it a time"
		}
		give := t.page.form.Link(own.key+"/give", offer, func() {
			own.edit(func(own *model.Time) { *own = reshaped(*own, own.Dist) })
		})
		if t.declared.Partial {
			return column(4, look.Divider(), row(4, look.Stretch(1, t.page.typeLabel(entity)), give), hint(leftOut))
		}
		return row(4, look.Stretch(1, t.page.typeLabel(entity)), give)
	}
	var leaveOut []object
	if t.declared.Partial {
		leaveOut = append(leaveOut, t.page.form.Button(own.key+"/never", look.SmallLink, leave, func() {
			t.edit(func(t *model.Time) { delete(t.ByType, entity.ID) })
		}))
	}
	return column(4, look.Divider(), row(4, look.Stretch(1, t.page.typeLabel(entity)), ownFromData(t, entity)), timeEditor(own, leaveOut...))
}

func (p *page) typeLabel(entity model.Type) object {
	return look.Row(6, look.Dot(look.Fixed(palette.Type(p.model, entity.ID))), look.Stretch(1, look.Label(entity.Name()).Truncated()))
}

// timeEditor edits a distribution of times, or of an attribute's values, and shows its shape.
func timeEditor(t ref[model.Time], action ...object) object {
	own := notation.Declared(fields.Time, fields.FromZero, t.page.unit())
	if t.declared != nil {
		own = notation.Declared(t.declared.Unit(), t.declared.Range(), t.page.unit())
	}
	return drawEditor(t, own, action...)
}

// drawEditor is timeEditor for numbers in any notation.
func drawEditor(t ref[model.Time], own notation.Number, action ...object) object {
	reshape := func(old model.Time, to model.Dist) model.Time { return reshaped(t.page.estimated(old), to) }
	lines := distributionLines(t, model.Families, reshape, func(p model.Param) codec[float64] {
		n := own
		if !p.IsTime {
			return number(p.Range)
		} else if p.Range != model.FromZero || p.Name == "sd" {
			n.Range = fields.Range(p.Range)
		}
		return amount(n)
	}, action...)
	if t.single() {
		lines = append(lines, t.page.preview(t.first(), own))
	}
	if _, same := common(t, familyOf); !same && t.all(func(t model.Time) bool { return t.Average() > 0 }) {
		own.Range = fields.Range(model.AboveZero)
		lines = append(lines, line(input(meanOf(t), amount(own))))
	}
	return column(fieldGap, lines...)
}

// distributionLines are the choice of a family, and that family's parameters.
func distributionLines(t ref[model.Time], families []model.Family,
	reshape func(model.Time, model.Dist) model.Time, codecOf func(model.Param) codec[float64], action ...object,
) []object {
	var choices model.Choices[model.Dist]
	for _, f := range append(slices.Clip(families), formulaFamily) {
		choices = append(choices, model.Choice[model.Dist]{Value: f.Dist, Label: f.Label, Help: f.Help})
	}
	dist := part(t, "dist", familyOf, func(t *model.Time, to model.Dist) {
		switch {
		case familyOf(*t) == to:
		case to == model.Live:
			*t = asFormula(*t)
		default:
			if *t = reshape(*t, to); familyOf(*t) != to { // A constant that was asked for is a plain number.
				*t = model.Time{Value: t.Value}
			}
		}
	})
	dist = dist.partOf(t.name, "Distribution")
	dist.path = t.path // A scenario needs the parameters too.
	lines := []object{line(choice(dist, choices, action...))}
	chosen, same := common(t, familyOf)
	if !same {
		return lines
	}
	var numbers []cell
	for _, p := range chosen.Family().Params {
		switch n := codecOf(p); {
		case p.List != nil:
			lines = append(lines, listEditor(listParam(t, p), n))
		case p.Name == "value":
			numbers = append(numbers, input(wholeOf(t), n))
		default:
			value := field(t, p.Name, p.Number).partOf(t.name, p.Label)
			n.whole = &wholeTime{t.page.scope(readsOf(t)), wholeInstead(t, p, value.key)}
			numbers = append(numbers, input(value, n))
		}
	}
	if numbers != nil {
		lines = append(lines, line(numbers...))
	}
	return lines
}

// listParam keeps a weight for each value, or for each interval of a histogram.
func listParam(t ref[model.Time], p model.Param) ref[[]float64] {
	return part(t, p.Name, func(t model.Time) []float64 { return *p.List(&t) }, func(t *model.Time, list []float64) {
		*p.List(t) = list
		if n := weightsFor(t.Dist, list); p.Name == "values" && n > 0 {
			t.Weights = append(t.Weights, ones(n)...)[:n]
		}
	})
}
