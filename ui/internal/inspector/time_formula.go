package inspector

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/phrase"
	"sluice/ui/internal/form/scope"
	"sluice/ui/internal/look"
)

// formulaFamily stands in the menu of distributions for a time that is all one formula.
var formulaFamily = model.Family{
	Dist: model.Live, Label: "Formula", Help: "Worked out each time, as in a spreadsheet", Params: model.Constant.Family().Params,
}

func familyOf(t model.Time) model.Dist {
	if wholeFormula(t) != "" {
		return model.Live
	}
	return t.Dist
}

// readsOf is what a formula for all of a time may read.
func readsOf(t ref[model.Time]) formula.Reads {
	if t.declared == nil {
		return formula.OnEntity
	}
	return (&fields.Spot{Field: fields.Named(fields.Of[model.Time](), "formula"), Outer: &fields.Spot{Field: t.declared}}).Reads()
}

// wholeOf is a time that is one number or one formula.
func wholeOf(t ref[model.Time]) ref[float64] {
	whole := writtenPart(t, "value", readsOf(t),
		func(t model.Time) written[float64] { return writtenAs(t.Value, wholeFormula(t)) },
		func(t *model.Time, w written[float64]) {
			*t = model.Time{Value: w.value}
			fields.PutFormula(t, "value", w.formula())
		}).partOf(t.name, "Value")
	whole.path = t.path
	return whole
}

// A wholeTime lets the box of one parameter offer all that the time itself could read.
type wholeTime struct {
	scope *scope.Scope
	mend  func(*formula.Error) object
}

// wholeInstead is the way out for a parameter whose formula only a run can work out.
func wholeInstead(t ref[model.Time], p model.Param, key string) func(*formula.Error) object {
	return func(fault *formula.Error) object {
		if t.page.scope(readsOf(t)).Fault(fault.Text) != nil || t.page.scope(formula.Fixed).Fault(fault.Text) == nil {
			return t.page.definer(key)(fault)
		}
		return look.Row(0, t.page.form.Link(key+"/whole", "Make the whole time a formula", func() {
			t.edit(func(t *model.Time) {
				fields.PutFormula(t, p.Name, strings.TrimPrefix(strings.TrimSpace(fault.Text), "="))
				*t = asFormula(*t)
			})
			t.page.form.Forget()
		}))
	}
}

// wholeFormula is the formula that stands for all of a time, if one does.
func wholeFormula(t model.Time) string { return cmp.Or(string(t.Formula), formulaOf(&t, "value")) }

// spelt gives a parameter's formula, or else its number, or those of each in its list.
func spelt(t model.Time, p model.Param) (texts []string) {
	if p.List == nil {
		return []string{cmp.Or(formulaOf(&t, p.Name), exact(*p.Number(&t)))}
	}
	formulas := formulasIn(&t, p.Name)
	for i, v := range *p.List(&t) {
		texts = append(texts, cmp.Or(formulas[fmt.Sprint(i)], exact(v)))
	}
	return texts
}

// asFormula writes a time as the formula that draws the same, or failing that as its mean.
func asFormula(t model.Time) model.Time {
	return model.Time{Dist: model.Live, Formula: model.Formula(drawOf(t))}
}

func drawOf(t model.Time) string {
	params := t.Dist.Family().Params
	switch {
	case t.Formula != "":
		return string(t.Formula)
	case t.Dist == model.Constant:
		return spelt(t, params[0])[0]
	case t.Dist == model.Piecewise || len(t.Values) > longestTypedList:
		return cmp.Or(meanFormula(t), exact(phrase.Rounded(t.Average(), 4)))
	}
	var args []string
	for _, p := range params {
		args = append(args, spelt(t, p)...)
	}
	if half := len(t.Values); t.Dist == model.Discrete && len(args) == 2*half {
		lists := slices.Clone(args)
		for i := range half {
			args[2*i], args[2*i+1] = lists[i], lists[half+i]
		}
	}
	return string(t.Dist) + "(" + strings.Join(args, ", ") + ")"
}
