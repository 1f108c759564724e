package studies

import (
	"slices"

	"sluice/internal/newid"
	"sluice/ui/internal/form"
	"sluice/ui/internal/studies/choice"
)

// followID keeps the questions with a thing whose id has changed.
func (p *Panel) followID(c newid.Change) {
	if p.scenarios == nil {
		return
	}
	for _, f := range p.forms {
		f.FollowID(c)
	}
	for _, v := range slices.Concat(p.sweep.vary.rows, p.search.vary.rows, p.reality.vary.rows) {
		v.path = c.Path(v.path)
	}
	p.reality.followID(c)
	p.search.goal.terms = form.Rekeyed(p.search.goal.terms, c)
	figures := []*figureField{p.scenarios.figure, p.sweep.figure, p.search.goal.sought}
	for _, check := range p.trust.checks {
		if precision, ok := check.page.(*precisionPage); ok {
			figures = append(figures, precision.figure)
		}
	}
	for _, r := range p.search.goal.required {
		figures = append(figures, r.figure)
	}
	for _, f := range figures {
		f.chosen = choice.Figure(c.Figure(string(f.chosen)))
	}
}
