package studies

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/studies/choice"
)

// goalDraft is what a search is to look for, as typed.
type goalDraft struct {
	*Panel
	sought   *figureField
	maximize bool
	required []*requirement
	budget   string
	terms    map[string]string // by path: those typed that the model lacks
}

type requirement struct {
	figure  *figureField
	atLeast bool
	bound   string
}

// newGoalDraft starts from the goal of the last search, or else from the lowest cost.
func newGoalDraft(p *Panel, last result.Goal) *goalDraft {
	g := &goalDraft{Panel: p, maximize: last.Maximize, terms: map[string]string{}}
	g.sought = &figureField{
		panel: p, chosen: cmp.Or(choice.Figure(last.Figure), choice.Cost), among: choice.PossibleFigures,
		onChosen: func() { g.maximize = g.sought.chosen.MoreIsBetter() },
	}
	for _, r := range last.Require {
		figure := choice.Figure(r.Figure)
		own := g.require(figure)
		own.atLeast, own.bound = r.AtLeast, figure.Notation(p.model()).Write(r.Bound)
	}
	if last.Budget != nil {
		g.budget = notation.Number{}.Write(*last.Budget)
	}
	return g
}

// requireServiceAt asks for short waits in the Queue before a node, or else in any.
// If the model has targets, it asks for one of those, and for a measure's first.
func (g *goalDraft) requireServiceAt(id string) {
	m := g.model()
	if at := slices.IndexFunc(m.Measures, func(measure model.Measure) bool { return measure.Target != nil }); at >= 0 {
		g.require(choice.MeasuredWithinTarget(m.Measures[at].ID))
		return
	}
	queues := slices.DeleteFunc(slices.Clone(m.Nodes), func(n model.Node) bool { return n.Kind != model.Queue })
	if targets := targetsIn(m); len(targets) > 0 {
		queues = targets
	}
	if len(queues) == 0 {
		g.require(choice.TimeInSystem)
		return
	}
	at := slices.IndexFunc(queues, func(n model.Node) bool { return feeds(m, n, id) })
	g.require(choice.WithinTarget(queues[max(0, at)].ID))
}

func targetsIn(m *model.Model) []model.Node {
	return slices.DeleteFunc(slices.Clone(m.Nodes), func(n model.Node) bool { return n.Target == nil })
}

// feeds reports whether those in a Queue wait for a node, or for a resource that the next node needs.
func feeds(m *model.Model, queue model.Node, id string) bool {
	return slices.ContainsFunc(m.Links, func(l model.Link) bool {
		next := m.Node(l.To)
		return l.From == queue.ID && next != nil &&
			(next.ID == id || slices.ContainsFunc(next.Needs, func(need model.Need) bool { return need.Names(id) }))
	})
}

func (g *goalDraft) require(figure choice.Figure) *requirement {
	r := &requirement{figure: &figureField{panel: g.Panel, chosen: figure, among: choice.PossibleFigures}}
	r.figure.onChosen = func() {
		figure := r.figure.chosen
		r.atLeast, r.bound = figure.MoreIsBetter(), ""
		if now, ok := g.present(figure); figure.Measure() == result.WithinTarget || figure.Measure() == result.FilledAtOnce {
			r.bound = "90%"
		} else if ok {
			r.bound = figure.Notation(g.model()).Roughly(float64(now.Mean))
		}
	}
	r.figure.onChosen()
	g.required = append(g.required, r)
	return r
}

// present is a figure of the model as it is, if the window has it.
func (p *Panel) present(figure choice.Figure) (result.Figure, bool) {
	run := p.window.Runs.State()
	if !run.Current {
		return result.Figure{}, false
	}
	f, ok := run.Result.Find(string(figure))
	return f, ok && f.Mean.Known()
}

func (g *goalDraft) figures() []choice.Figure {
	figures := []choice.Figure{g.sought.chosen}
	for _, r := range g.required {
		figures = append(figures, r.figure.chosen)
	}
	return figures
}

func (g *goalDraft) aim(f *form.Form) object {
	direction := g.either(f, "direction", "Lowest", "Highest", &g.maximize)
	return headed("Look for", nil, look.Row(6, look.Width(88, direction), look.Stretch(1, g.sought.in(f, "sought"))),
		g.targetField(f, "sought", g.sought.chosen))
}

func (g *goalDraft) either(f *form.Form, key, no, yes string, value *bool) object {
	chosen := 0
	if *value {
		chosen = 1
	}
	return f.Select(key, []string{no, yes}, chosen, func(i int) {
		*value = i == 1
		g.update()
	})
}

func (g *goalDraft) requirements(f *form.Form) object {
	var rows []object
	for i, r := range g.required {
		key := fmt.Sprint("requirement/", i)
		remove := f.Icon(key+"/remove", theme.CancelIcon(), "Drop this requirement", g.changing(func() {
			g.required = slices.Delete(g.required, i, i+1)
		}))
		_, err := r.read(g.model())
		rows = append(rows, column(4,
			look.Row(4, look.Stretch(1, r.figure.in(f, key+"/figure")), remove),
			look.Row(4, look.Width(88, g.either(f, key+"/side", "at most", "at least", &r.atLeast)),
				look.Stretch(1, g.draft(f, key+"/bound", &r.bound, "")), noButton()),
			form.Fault(err), g.targetField(f, key, r.figure.chosen)))
	}
	add := f.Link("require", "Add a requirement", g.changing(func() { g.require(choice.TimeInSystem) }))
	return headed("As long as", add, rows...)
}

func (r *requirement) read(m *model.Model) (result.Requirement, error) {
	bound, err := r.figure.chosen.Notation(m).Read(r.bound)
	return result.Requirement{Figure: string(r.figure.chosen), AtLeast: r.atLeast, Bound: bound}, err
}

func (g *goalDraft) readBudget() (*float64, error) {
	if strings.TrimSpace(g.budget) == "" {
		return nil, nil
	}
	budget, err := phrase.ParseNumber(g.budget)
	return &budget, cmp.Or(err, model.FromZero.Check(budget))
}

func (g *goalDraft) read() (goal result.Goal, err error) {
	goal = result.Goal{Figure: string(g.sought.chosen), Maximize: g.maximize}
	for _, r := range g.required {
		required, err := r.read(g.model())
		if err != nil {
			return goal, errors.New("mend the requirement on " + r.figure.name())
		}
		goal.Require = append(goal.Require, required)
	}
	if goal.Budget, err = g.readBudget(); err != nil {
		return goal, errors.New("mend the most that the values may add up to")
	}
	return goal, nil
}
