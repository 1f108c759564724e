package inspector

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/phrase"
)

// reshaped is a time of another family, as like the old one as can be. Where a
// formula gave the old mean, it gives the new one.
func reshaped(old model.Time, to model.Dist) model.Time {
	const shape = 1.5
	like := model.Time{Values: make([]float64, 3), K: 2, Shape: shape}
	texts := map[string]string{} // by the key of the number
	mean, meanText := positive(old.Average()), meanFormula(old)
	about := func(key string, number *float64, factor float64) {
		*number, texts[key] = phrase.Rounded(mean*factor, 4), scaledBy(meanText, phrase.Rounded(factor, 4))
	}
	kept := func(key string, number *float64, was float64) { *number, texts[key] = was, formulaOf(&old, key) }
	about("value", &like.Value, 1)
	about("mean", &like.Mean, 1)
	about("scale", &like.Scale, 1/math.Gamma(1+1/shape))
	for i, key := range []string{"min", "mode", "max"} {
		about(key, []*float64{&like.Min, &like.Mode, &like.Max}[i], float64(i+1)/2)
		about(fmt.Sprint("values.", i), &like.Values[i], float64(i+1)/2)
	}
	kept("sd", &like.SD, cmp.Or(old.SD, phrase.Rounded(mean/4, 2)))
	if old.Max > old.Min {
		kept("min", &like.Min, old.Min)
		kept("max", &like.Max, old.Max)
	}
	if old.Max > old.Min && old.Mode != 0 {
		kept("mode", &like.Mode, old.Mode)
	}
	if len(old.Values) > 0 && (to != model.Piecewise || areEdges(old.Values)) {
		like.Values = old.Values
		maps.DeleteFunc(texts, func(key, _ string) bool { return strings.HasPrefix(key, "values.") })
		for i, text := range formulasIn(&old, "values") {
			texts["values."+i] = text
		}
	}
	t := inFamily(like, to)
	for key, text := range texts {
		if name, _, _ := strings.Cut(key, "."); slices.ContainsFunc(to.Family().Params, func(p model.Param) bool { return p.Name == name }) {
			fields.PutFormula(&t, key, text)
		}
	}
	return t
}

// areEdges reports whether some values could bound the intervals of a histogram.
func areEdges(values []float64) bool {
	return len(values) > 1 && slices.IsSorted(values) && len(slices.Compact(slices.Clone(values))) == len(values)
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

func weightsFor(dist model.Dist, values []float64) int {
	return map[model.Dist]int{model.Discrete: len(values), model.Piecewise: max(0, len(values)-1)}[dist]
}

func ones(n int) []float64 { return slices.Repeat([]float64{1}, n) }

// positive is a mean that a new setting can be built on.
func positive(mean float64) float64 {
	if model.AboveZero.Check(mean) != nil {
		return 1
	}
	return mean
}

// meanFormula works out a time's mean from the formulas among its parameters. It
// is empty if the mean rests on none, or not in a simple way.
func meanFormula(t model.Time) string {
	var terms []string
	for _, p := range t.Dist.Family().Params {
		if p.IsTime && p.Name != "sd" && len(t.Values) <= longestTypedList {
			terms = append(terms, spelt(t, p)...)
		}
	}
	switch {
	case !slices.ContainsFunc(terms, isNoNumeral) || t.Weights != nil:
		return ""
	case t.Dist == model.Weibull:
		return scaledBy(terms[0], phrase.Rounded(math.Gamma(1+1/t.Shape), 4))
	case t.Dist == model.PERT:
		return fmt.Sprintf("(%s + 4 * %s + %s) / 6", operand(terms[0]), operand(terms[1]), operand(terms[2]))
	case len(terms) == 1:
		return terms[0]
	}
	for i, term := range terms {
		terms[i] = operand(term)
	}
	return fmt.Sprintf("(%s) / %d", strings.Join(terms, " + "), len(terms))
}

func isNoNumeral(text string) bool {
	term, err := formula.Parse(text)
	return err != nil || term.Op != formula.Literal
}
