package inspector

import (
	"cmp"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/palette"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

// typedTimeEditor edits a time that may differ by entity type.
func typedTimeEditor(t ref[model.Time]) object {
	types := t.model.EntityTypes()
	if (len(types) == 1 || t.declared.Untyped) && !t.some(isByType) {
		return timeEditor(t)
	}
	split := part(t.fixed(), "by_type", isByType, func(t *model.Time, on bool) { splitByType(t, types, on) })
	if !t.some(isByType) {
		return timeEditor(t, t.form.Button(split.key, look.SmallLink, "By type", func() { split.set(true) }).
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
	if !t.all(hasTimeFor(entity.ID)) {
		give := t.form.Link(own.key+"/give", "Give it a time", func() {
			own.edit(func(own *model.Time) { *own = reshaped(*own, own.Dist) })
		})
		if t.declared.Partial {
			return column(4, look.Divider(), row(4, look.Stretch(1, t.typeLabel(entity)), give), hint("Never gives up"))
		}
		return row(4, look.Stretch(1, t.typeLabel(entity)), give)
	}
	var leaveOut []object
	if t.declared.Partial {
		leaveOut = append(leaveOut, t.form.Button(own.key+"/never", look.SmallLink, "Never give up", func() {
			t.edit(func(t *model.Time) { delete(t.ByType, entity.ID) })
		}))
	}
	return column(4, look.Divider(), row(4, look.Stretch(1, t.typeLabel(entity)), ownFromData(t, entity)), timeEditor(own, leaveOut...))
}

func (p *page) typeLabel(entity model.Type) object {
	return look.Row(6, look.Dot(look.Fixed(palette.Type(p.model, entity.ID))), look.Stretch(1, look.Label(entity.Name()).Truncated()))
}

// timeEditor edits a distribution of times, and shows its shape.
func timeEditor(t ref[model.Time], action ...object) object {
	lines := distributionLines(t, model.Families, reshaped, func(p model.Param) codec[float64] {
		if p.IsTime {
			return duration(t.unit(), p.Range)
		}
		return number(p.Range)
	}, action...)
	if t.single() {
		lines = append(lines, t.preview(t.first()))
	}
	return column(fieldGap, lines...)
}

// distributionLines are the choice of a family, and that family's parameters.
func distributionLines(t ref[model.Time], families []model.Family,
	reshape func(model.Time, model.Dist) model.Time, codecOf func(model.Param) codec[float64], action ...object,
) []object {
	var choices model.Choices[model.Dist]
	for _, f := range families {
		choices = append(choices, model.Choice[model.Dist]{Value: f.Dist, Label: f.Label, Help: f.Help})
	}
	distOf := func(t model.Time) model.Dist { return t.Dist }
	dist := part(t, "dist", distOf, func(t *model.Time, to model.Dist) {
		if t.Dist != to {
			*t = reshape(*t, to)
		}
	})
	dist = dist.partOf(t.name, "Distribution")
	dist.path = t.path // A scenario needs the parameters too.
	lines := []object{line(choice(dist, choices, action...))}
	chosen, same := common(t, distOf)
	if !same {
		return lines
	}
	var numbers []cell
	for _, p := range chosen.Family().Params {
		if p.List != nil {
			lines = append(lines, listEditor(listParam(t, p), codecOf(p)))
			continue
		}
		value := field(t, p.Name, p.Number).partOf(t.name, p.Label)
		if chosen == model.Constant {
			value.path = t.path
		}
		numbers = append(numbers, input(value, codecOf(p)))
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

func weightsFor(dist model.Dist, values []float64) int {
	return map[model.Dist]int{model.Discrete: len(values), model.Piecewise: max(0, len(values)-1)}[dist]
}

func ones(n int) []float64 { return slices.Repeat([]float64{1}, n) }

// reshaped is a time of another family, as like the old one as can be.
func reshaped(old model.Time, to model.Dist) model.Time {
	const shape = 1.5
	mean := positive(old.Average())
	about := func(factor float64) float64 { return phrase.Rounded(mean*factor, 4) }
	like := model.Time{
		Value: about(1), Mean: about(1), SD: cmp.Or(old.SD, phrase.Rounded(mean/4, 2)), K: 2,
		Min: about(0.5), Mode: about(1), Max: about(1.5), Shape: shape, Scale: about(1 / math.Gamma(1+1/shape)),
		Values: []float64{about(0.5), about(1), about(1.5)},
	}
	if old.Max > old.Min {
		like.Min, like.Mode, like.Max = old.Min, cmp.Or(old.Mode, like.Mode), old.Max
	}
	if len(old.Values) > 0 {
		like.Values = old.Values
	}
	if to == model.Piecewise {
		if like.Values = slices.Compact(slices.Sorted(slices.Values(like.Values))); len(like.Values) < 2 {
			like.Values = []float64{like.Min, like.Max}
		}
	}
	return inFamily(like, to)
}

// inFamily keeps only the parameters that a family has.
func inFamily(like model.Time, dist model.Dist) model.Time {
	like.Weights = ones(weightsFor(dist, like.Values))
	t := model.Time{Dist: dist}
	for _, p := range dist.Family().Params {
		if p.List != nil {
			*p.List(&t) = *p.List(&like)
		} else {
			*p.Number(&t) = *p.Number(&like)
		}
	}
	return t
}

// positive is a mean that a new setting can be built on.
func positive(mean float64) float64 {
	if model.AboveZero.Check(mean) != nil {
		return 1
	}
	return mean
}
