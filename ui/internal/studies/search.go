package studies

import (
	"cmp"
	"context"
	"slices"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/internal/words"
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
		s.suggestGoal()
	}
	return []object{s.goal.aim(f), s.goal.requirements(f), s.vary.question(f), s.budget(f), s.costsQuestion(f)}
}

// suggestGoal adds what keeps the lowest cost from being that of serving nobody.
func (s *searchPage) suggestGoal() {
	switch r := s.model().Resource(ownerOf(s.vary.rows[0].path)); {
	case r == nil || r.Stock == nil:
		s.turnToTarget()
		s.goal.requireServiceAt(ownerOf(s.vary.rows[0].path))
	case r.Stock.OwingCost == nil:
		s.goal.require(choice.FilledAtOnce(r.ID))
	}
}

// turnToTarget varies the staff who serve a Queue with a target, unless those first offered do.
func (s *searchPage) turnToTarget() {
	m := s.model()
	serves := func(path string) bool {
		return slices.ContainsFunc(targetsIn(m), func(queue model.Node) bool { return feeds(m, queue, ownerOf(path)) })
	}
	at := slices.IndexFunc(s.variable(), func(v choice.Setting) bool { return v.Group == choice.Staff && serves(v.Path) })
	if at >= 0 && !serves(s.vary.rows[0].path) {
		s.vary.rows = nil
		s.vary.add(s.variable()[at])
	}
}

// budget is offered where there is something to divide.
func (s *searchPage) budget(f *form.Form) object {
	if len(s.vary.rows) < 2 && s.goal.budget == "" {
		return nil
	}
	_, err := s.goal.readBudget()
	return column(1, labelled("Together at most", 112, s.draft(f, "budget", &s.goal.budget, "no limit"), noButton()),
		cmp.Or(form.Fault(err), hint("These values now add up to "+phrase.Number(s.vary.total())+".")))
}

func (s *searchPage) task() task {
	factors, varyErr := s.vary.factors()
	goal, goalErr := s.goal.read()
	combinations := 1.0
	for _, f := range factors {
		combinations *= float64(len(f.Values))
	}
	size := "Combinations to choose from: "
	if goal.Budget != nil {
		size = "Combinations, counting those over the total: "
	}
	return s.offer(task{
		label: "Find the best", err: cmp.Or(varyErr, goalErr), size: size + phrase.Number(combinations),
		start: func() {
			m, err := s.withTerms()
			if err != nil {
				s.window.Notify("The search cannot start. " + words.Capitalised(err.Error()))
				return
			}
			s.renewOn(m, true, func(ctx context.Context, m *model.Model, o study.Options) (*result.Search, error) {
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
	now := withTermsOf(last.Model, s.model())
	return s.foundFor(now, "search", alike(last.Model, now, lastValues(last.Outcome.Factors)), charts.Search, table.Search)
}

func (s *searchPage) answer() answer {
	a := answer{view: searchView, job: s.job, finding: s.finding(), intro: intro(
		"Which values are best?",
		"Say what to aim for, what must hold and what may vary: for example, the lowest cost at which 90% wait under 5 minutes.",
		"The search spends its runs on close contenders, and checks the winner on fresh random numbers.")}
	if best := orZero(s.last().Outcome).Best; best != nil {
		a.advice = s.advise("Apply the best", "The model has these values.", absolute(s.last().Model, best.Set))
	}
	return a
}
