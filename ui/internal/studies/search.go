package studies

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/persist"
	"sluice/ui/internal/form"
	"sluice/ui/internal/studies/choice"
)

type searchPage struct {
	kept[result.Search]
	vary *varyList
	goal *goalDraft
}

func newSearch(p *Panel) *searchPage {
	s := &searchPage{}
	s.job, s.in = p.newJob(), func(all *persist.Studies) *persist.Study[result.Search] { return &all.Search }
	last := orZero(s.last().Outcome)
	s.vary, s.goal = newVaryList(p, last.Factors), newGoalDraft(p, last.Goal)
	return s
}

func (s *searchPage) question(f *form.Form) []object {
	if s.vary.begin() && len(s.vary.rows) > 0 {
		s.goal.requireServiceAt(ownerOf(s.vary.rows[0].path))
	}
	return []object{s.goal.aim(f), s.goal.requirements(f), s.vary.question(f), s.budget(f), s.termsQuestion(f)}
}

// budget is offered where there is something to share out.
func (s *searchPage) budget(f *form.Form) object {
	if len(s.vary.rows) < 2 && s.goal.budget == "" {
		return nil
	}
	total := 0.0
	for _, v := range s.vary.rows {
		setting, _ := s.variable().At(v.path)
		now, _ := choice.Number(setting.Now)
		total += now
	}
	_, err := s.goal.readBudget()
	return column(1, labelled("Together at most", 112, s.draft(f, "budget", &s.goal.budget, "no limit")),
		cmp.Or(form.Fault(err), hint("These values now add up to "+phrase.Number(total)+".")))
}

// A term is a value of the model on which a figure of the goal rests.
type term struct {
	choice.Notation
	path, name string
	usual      float64 // given to a model that has none
}

// terms lists the targets that the goal names and, if it names cost, the costs
// of what is varied.
func (s *searchPage) terms() []term {
	m := s.model()
	var terms []term
	add := func(t term) {
		if !slices.Contains(terms, t) {
			terms = append(terms, t)
		}
	}
	figures := s.goal.figures()
	for _, f := range figures {
		if id := f.Owner(); f.Measure() == result.WithinTarget && m.Node(id) != nil {
			const fiveMinutes = 300
			add(term{choice.Notation{Quantity: result.Duration, Unit: m.TimeUnit}, id + ".target", "Waiting target in " + m.NameOf(id), fiveMinutes / m.TimeUnit.Seconds()})
		}
	}
	for _, v := range s.vary.rows {
		setting, _ := s.variable().At(v.path)
		if _, limited := choice.Number(setting.Now); setting.Counts() && limited && slices.Contains(figures, choice.Cost) {
			id := ownerOf(v.path)
			scale, _ := phrase.RatePeriod(m.TimeUnit)
			add(term{choice.Cost.Notation(m), id + ".cost", "Cost of one more in " + m.NameOf(id), 1 / scale})
		}
	}
	return terms
}

// in is the term's value in a model, and whether that is the model's own.
func (t term) in(m *model.Model) (float64, bool) {
	value, _ := m.Get(t.path) // What cannot be found is not set.
	if v, ok := choice.Number(value); ok {
		return v, true
	}
	return t.usual, false
}

func (s *searchPage) termsQuestion(f *form.Form) object {
	var rows []object
	for _, t := range s.terms() {
		v, _ := t.in(s.model())
		entry := f.Entry(t.path, form.Text{Value: t.Write(v), Deliberate: true, Apply: func(typed string) error {
			v, err := t.Read(typed)
			if err = cmp.Or(err, model.FromZero.Check(v)); err == nil {
				s.apply("Set "+t.name, map[string]json.RawMessage{t.path: choice.Value(v)}, nil)
			}
			return err
		}})
		rows = append(rows, form.Remarked(labelled(t.name, 112, entry)))
	}
	if rows == nil {
		return nil
	}
	return headed("Given", nil, append(rows, hint("These become part of the model."))...)
}

// supplyTerms gives the model the terms that it lacks, as the page shows them.
func (s *searchPage) supplyTerms() {
	set := map[string]json.RawMessage{}
	for _, t := range s.terms() {
		if v, own := t.in(s.model()); !own {
			set[t.path] = choice.Value(v)
		}
	}
	if len(set) > 0 {
		s.apply("Give costs and targets", set, nil)
	}
}

func (s *searchPage) task() task {
	factors, varyErr := s.vary.factors()
	goal, goalErr := s.goal.read()
	combinations := 1.0
	for _, f := range factors {
		combinations *= float64(len(f.Values))
	}
	return s.offer(task{
		label: "Find the best", err: cmp.Or(varyErr, goalErr),
		size: fmt.Sprintf("Combinations to choose from: %s", phrase.Number(combinations)),
		start: func() {
			s.supplyTerms()
			s.renew(true, func(ctx context.Context, m *model.Model, o study.Options) (*result.Search, error) {
				return study.Search(ctx, m, factors, goal, o)
			})
		},
	})
}

func (s *searchPage) finding() *finding {
	last := s.last()
	if last.Outcome == nil {
		return nil
	}
	return s.found("search", alike(last.Model, s.model(), lastValues(last.Outcome.Factors)), charts.Search, table.Search)
}

func (s *searchPage) answer() answer {
	a := answer{view: "search", job: s.job, finding: s.finding(), intro: intro(
		"Which values are best?",
		"Say what to aim for, what must hold and what may vary: for example, the lowest cost at which 90% wait under 5 minutes.",
		"The search spends its runs on close contenders, and checks the winner on fresh random numbers.")}
	if best := orZero(s.last().Outcome).Best; best != nil {
		a.advice = s.advise("Apply the best", "The model has these values.", best.Set)
	}
	return a
}

// advise offers to apply values, or says that the model has them.
func (p *Panel) advise(offer, done string, set map[string]json.RawMessage) advice {
	if changed, err := p.model().With(model.Scenario{Set: set}); err == nil && changed.Behaviour() == p.model().Behaviour() {
		return advice{label: done}
	}
	return advice{offer, func() { p.apply(offer, set, nil) }}
}
