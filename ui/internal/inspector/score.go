package inspector

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/study"
	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/ui/internal/form/scope"
)

func (p *page) scoreBody(id string) body {
	at := slices.IndexFunc(p.model.Scores, func(s model.Score) bool { return s.ID == id })
	r := subject(p, "score "+id, func(m *model.Model) []model.Score { return m.Scores }, func(_ int, s *model.Score) bool { return s.ID == id }).fixed()
	value := field(r, "value", func(s *model.Score) *model.Formula { return &s.Value })
	s := p.scope(formula.Figures)
	s.Figures = p.figuresBefore(at)
	n := p.formulas(s, "50 * system.exited - system.cost")
	read := n.read
	n.read = func(text string) (model.Formula, error) {
		if strings.TrimSpace(text) == "" {
			return "", errors.New("type a formula, or delete the score")
		}
		return read(text)
	}
	n.Formula.Mend = p.definer(value.key)
	return body{
		title: nameEntry(r, func(s *model.Score) *string { return &s.Label }), subtitle: "Score (id: " + id + ")",
		sections: []object{
			line(input(value, n).explained("Worked out from the figures of each replication, and the parameters. Type a few letters of a figure, or press ↓ for the list. " +
				fmt.Sprintf("Times are in %ss, and rates per %[1]s.", model.TimeUnits.Of(p.unit()).Value))),
			p.usesSection(fields.Score, id),
			p.deleter("Delete score"),
		},
	}
}

// figuresBefore lists those that the score at a position may read. It has none if the model cannot run.
func (p *page) figuresBefore(score int) (offers []scope.Offer) {
	m := *p.model
	m.Scores, m.Scenarios = m.Scores[:score], nil
	names, types := notation.NamesOf(&m), notation.TypeNames(&m)
	paths := study.FigurePaths(&m)
	slices.SortStableFunc(paths, func(a, b string) int { return rankOfFigure(a) - rankOfFigure(b) })
	for _, text := range paths {
		path, _ := figure.Parse(text)
		name := path.About().Label()
		switch {
		case path.Section == figure.Types:
			name = types.Of(path.ID) + ": " + name
		case path.ID != "":
			name = names.Of(path.ID) + ": " + name
		}
		offers = append(offers, scope.Offer{Text: formula.QuotePath(text), Label: name, About: name})
	}
	return offers
}

// rankOfFigure puts the system's figures first, and those of each type last.
func rankOfFigure(text string) int {
	switch path, _ := figure.Parse(text); {
	case path.Section == figure.System:
		return 0
	case path.Section == figure.Types || path.Type != "":
		return 2
	}
	return 1
}
