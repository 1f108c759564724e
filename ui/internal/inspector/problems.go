package inspector

import (
	"fmt"
	"slices"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/words"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// ownProblems are those of what is selected.
func (p *Panel) ownProblems() model.Problems {
	s := p.doc.Selection()
	return slices.DeleteFunc(slices.Clone(p.problems), func(problem model.Problem) bool { return !concerns(problem, s) })
}

func concerns(problem model.Problem, s canvas.Selection) bool {
	switch {
	case len(s.Nodes) > 0:
		return slices.ContainsFunc(problem.Nodes, func(id string) bool { return slices.Contains(s.Nodes, id) })
	case problem.Link != nil:
		return slices.Contains(s.Links, *problem.Link)
	case problem.Resource != "":
		return problem.Resource == s.Resource
	case s.Value+s.Score != "":
		return problem.Value == s.Value && problem.Score == s.Score
	}
	return s.IsEmpty() && len(problem.Nodes) == 0
}

// freshProblems takes from the top of the page those that have come since it was
// last shown. They go under the entry being typed in, which would otherwise move.
func (p *page) freshProblems() object {
	var known, fresh model.Problems
	for _, problem := range p.problems {
		if slices.ContainsFunc(p.panel.atTop, func(old model.Problem) bool { return old.String() == problem.String() }) {
			known = append(known, problem)
		} else {
			fresh = append(fresh, problem)
		}
	}
	p.problems = known
	return p.problemList("fresh problem ", fresh)
}

func (p *page) problemList(key string, problems model.Problems) object {
	if len(problems) == 0 || len(p.model.Nodes) == 0 {
		return nil
	}
	most := 3
	if ids := p.doc.Selection().Nodes; len(ids) == 1 && len(p.graph.In(ids[0]))+len(p.graph.Out(ids[0])) == 0 {
		most = 1 // A node just dropped has several, all for want of links.
	}
	var cards []object
	for i, problem := range slices.Concat(problems.Errors(), problems.Warnings())[:min(most, len(problems))] {
		cards = append(cards, p.problemCard(fmt.Sprint(key, i), problem))
	}
	if more := len(problems) - most; more > 0 {
		cards = append(cards, hint(phrase.Count(more, "more is", "more are")+" listed under Problems"))
	}
	return column(6, cards...)
}

func (p *page) problemCard(key string, problem model.Problem) object {
	tone := look.Error
	if problem.Warning {
		tone = look.Warning
	}
	text := look.Label(words.Capitalised(problem.Message)).Wrapped()
	text.TextSize = look.TextSize - 1
	if selected := p.doc.Selection().Nodes; len(problem.Nodes) == 0 || len(selected) > 0 && !slices.Equal(selected, problem.Nodes[:1]) {
		text.Text = words.Capitalised(p.placed(problem))
	}
	var mend object
	if label := canvas.MendLabel(problem); label != "" {
		mend = look.Row(0, p.form.Link(key, label, func() { p.doc.Mend(problem) }))
	}
	return look.Notice(tone, column(2, text, mend))
}

// placed names a problem's node as the diagram does.
func (p *page) placed(problem model.Problem) string {
	if len(problem.Nodes) > 0 && problem.Link == nil {
		problem.Place = p.model.NameOf(problem.Nodes[0])
	}
	return problem.String()
}

// A refusal is the error of an action that has no entry to show it, such as a paste.
type refusal struct {
	key string
	err error
	at  *model.Model
}

// report shows an error at the place with this key, until the next edit.
func (p *page) report(key string, err error) {
	p.panel.refused = refusal{key, err, p.doc.Model()}
	p.panel.rebuild()
}

func (p *page) fault(key string) object {
	if r := p.panel.refused; r.key == key && r.at == p.model {
		return form.Fault(r.err)
	}
	return nil
}
