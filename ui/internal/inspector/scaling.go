package inspector

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// Some boxes show a number that the model does not hold, such as a mean rate or a
// peak. A formula typed there is worked into each number that the box scales.

// scaledBy leaves a formula as it was typed if the factor is 1.
func scaledBy(text string, factor float64) string {
	if text == "" || factor == 1 {
		return text
	}
	return formula.Scale(text, factor)
}

// operand is a formula in parentheses, unless it is a number, a name or a call.
func operand(text string) string {
	if term, err := formula.Parse(text); err == nil && (len(term.Args) == 0 || formula.BuiltinOf(term.Op).IsCall) {
		return text
	}
	return "(" + text + ")"
}

// rewriteTimes gives each number of a distribution that is a time another value and formula.
func rewriteTimes(t *model.Time, rewrite func(v float64, text string) (float64, string)) {
	one := func(key string, v *float64) {
		text := formulaOf(t, key)
		*v, text = rewrite(*v, text)
		fields.PutFormula(t, key, text)
	}
	for _, p := range t.Dist.Family().Params {
		switch {
		case !p.IsTime:
		case p.List == nil:
			one(p.Name, p.Number(t))
		default:
			list := slices.Clone(*p.List(t))
			texts := formulasIn(t, p.Name)
			all := map[string]string{}
			for i := range list {
				var text string
				if list[i], text = rewrite(list[i], texts[fmt.Sprint(i)]); text != "" {
					all[fmt.Sprint(i)] = text
				}
			}
			*p.List(t) = list
			putFormulas(t, p.Name, all)
		}
	}
}

// meanOf stretches a whole distribution, so that times of different families can change together.
func meanOf(t ref[model.Time]) ref[float64] {
	mean := as(t, model.Time.Average, func(t *model.Time, to float64) {
		factor := phrase.Rounded(to/t.Average(), 12)
		rewriteTimes(t, func(v float64, text string) (float64, string) {
			return phrase.Rounded(v*factor, 12), scaledBy(text, factor)
		})
	})
	mean.key += "/mean"
	return mean.partOf(t.name, "Mean")
}

// meanRateOf is the rate that goes with a time between arrivals.
func meanRateOf(every ref[model.Time], n notation.Number) ref[float64] {
	get := func(t model.Time) written[float64] {
		return writtenAs(1/t.Average(), rateFormula(t, n, every.page.scope(formula.Fixed).Names))
	}
	set := func(t *model.Time, rate written[float64]) {
		mean, hadFormula := t.Average(), get(*t).formula() != ""
		factor, shown := 1/rate.value/mean, n.ShownFormula(rate.formula())
		perPeriod, _ := n.Shown()
		rewriteTimes(t, func(v float64, text string) (float64, string) {
			switch {
			case rate.formula() != "" && v != 0 && len(t.Values) <= longestTypedList:
				text = exact(v/mean*perPeriod) + " / " + operand(shown)
			case hadFormula:
				text = ""
			default:
				text = scaledBy(text, phrase.Rounded(factor, 12))
			}
			return phrase.Rounded(v*factor, 12), text
		})
	}
	rate := as(every, func(t model.Time) float64 { return get(t).value }, func(t *model.Time, v float64) { set(t, writtenAs(v, "")) })
	if rate.key += "/rate"; every.all(func(t model.Time) bool { return len(t.Values) <= longestTypedList }) {
		rate.source = sourceIn(every, formula.Fixed, get, set)
	}
	return rate.named("Mean rate")
}

// rateFormula finds the rate in times that are each a number divided by it.
func rateFormula(t model.Time, n notation.Number, names *formula.Names) string {
	perPeriod, _ := n.Shown()
	if t.Formulas == (model.Formulas{}) || len(t.Values) > longestTypedList {
		return ""
	}
	rate, divisors := perPeriod/t.Average(), map[string]bool{}
	var divisor string
	rewriteTimes(&t, func(v float64, text string) (float64, string) {
		term, err := formula.Parse(text)
		switch {
		case err == nil && term.Op == "/" && term.Args[0].Op == formula.Literal && names.Reads(term) == formula.Fixed && near(names.Value(term.Args[1]), rate):
			divisor = term.Args[1].Whole.In(text)
			divisors[divisor] = true
		case v != 0:
			divisors[""] = true
		}
		return v, text
	})
	if len(divisors) != 1 || divisor == "" {
		return ""
	}
	if inner := strings.TrimSuffix(strings.TrimPrefix(divisor, "("), ")"); operand(inner) == divisor {
		divisor = inner
	}
	return n.HeldFormula(divisor)
}

// peakFormula is that of a schedule's highest step, if every step above 0 has one.
func peakFormula(s model.Schedule) (peak string) {
	most := s.Most()
	for _, step := range s.Steps {
		switch text := formulaOf(&step, "value"); {
		case text == "" && step.Value > 0:
			return ""
		case peak == "" && step.Value == most:
			peak = text
		}
	}
	return peak
}

// setPeak scales every step of a schedule, and its formula with it.
func setPeak(s *model.Schedule, peak written[float64], n notation.Number) {
	most, hadFormula := positive(s.Most()), peakFormula(*s) != ""
	for i := range s.Steps {
		step := &s.Steps[i]
		text, factor := formulaOf(step, "value"), peak.value/most
		switch {
		case peak.formula() != "" && step.Value > 0:
			text, factor = peak.formula(), step.Value/most
		case hadFormula:
			text = ""
		}
		if step.Value = phrase.Rounded(step.Value*peak.value/most, 12); text != "" {
			text = n.HeldFormula(scaledBy(n.ShownFormula(text), phrase.Rounded(factor, 12)))
		}
		fields.PutFormula(step, "value", text)
	}
}

// followPeak makes each shift the same share of a formula as it is of the peak.
func followPeak(s *model.Schedule, peak string) {
	most := s.Most()
	for i := range s.Steps {
		switch step := &s.Steps[i]; step.Value {
		case 0:
		case most:
			fields.PutFormula(step, "value", peak)
		default:
			fields.PutFormula(step, "value", fmt.Sprintf("ceil(%s * %s / %s)", operand(peak), exact(step.Value), exact(most)))
		}
	}
}
