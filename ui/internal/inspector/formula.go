package inspector

import (
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/ui/internal/form"
	"sluice/ui/internal/form/scope"
)

// formulaEntry is the box for a text that is always a formula, in a place that
// may read so much. A formula with a fault is kept, and the box says what is wrong.
func formulaEntry(r ref[model.Formula], place formula.Reads, placeholder string) cell {
	n := r.page.formulas(r.page.scope(place), placeholder)
	n.Formula.Mend = r.page.definer(r.key)
	return entry(r, n)
}

func (p *page) scope(place formula.Reads) *scope.Scope {
	if p.names == nil {
		p.names = fields.NamesIn(p.model)
	}
	return &scope.Scope{Names: p.names, Reads: place}
}

func (p *page) formulas(s *scope.Scope, placeholder string) codec[model.Formula] {
	return codec[model.Formula]{
		Text:  form.Text{Placeholder: placeholder, Formula: &form.Formula{Scope: s}},
		write: func(f model.Formula) string { return string(f) },
		read:  func(text string) (model.Formula, error) { return model.Formula(strings.TrimSpace(text)), nil },
	}
}
