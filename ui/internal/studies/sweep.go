package studies

import (
	"context"
	"fmt"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/persist"
	"sluice/ui/internal/form"
)

type sweepPage struct {
	kept[result.Sweep]
	vary   *varyList
	figure *figureField
}

func newSweep(p *Panel) *sweepPage {
	s := &sweepPage{figure: newShowField(p)}
	s.job, s.in = p.newJob(), func(all *persist.Studies) *persist.Study[result.Sweep] { return &all.Sweep }
	s.vary = newVaryList(p, orZero(s.last().Outcome).Factors)
	return s
}

func (s *sweepPage) question(f *form.Form) []object {
	s.vary.begin()
	return []object{s.vary.question(f), hint("Type a range, such as 2 to 6 or 1 to 3 by 0.5, or a list, such as 5, 10, 20. " +
		"To start from the present value, type +=0 to 3 or *=0.8 to 1.2.")}
}

func (s *sweepPage) task() task {
	t := task{label: "Run the sweep"}
	factors, err := s.vary.factors()
	if t.err = err; err == nil {
		var combinations int
		combinations, t.err = study.SweepSize(s.model(), factors)
		t.size = workFor(s.model(), combinations, "combination", "combinations")
	}
	t.start = func() {
		s.renew(true, func(ctx context.Context, m *model.Model, o study.Options) (*result.Sweep, error) {
			return study.Sweep(ctx, m, factors, o)
		})
	}
	return s.offer(t)
}

// workFor says how many runs so many variants of a model need.
func workFor(m *model.Model, variants int, one, many string) string {
	each := m.Run.Replications
	return fmt.Sprintf("%s × %s = %s", phrase.Count(variants, one, many),
		phrase.Count(each, "replication", "replications"), phrase.Count(variants*each, "run", "runs"))
}

func (s *sweepPage) finding() *finding {
	last, figures := s.last(), s.figure.paths()
	if last.Outcome == nil {
		return nil
	}
	f := s.found("sweep", alike(last.Model, s.model(), lastValues(last.Outcome.Factors)),
		func(m *model.Model, sweep *result.Sweep) charts.Section { return charts.Sweep(m, sweep, figures...) }, table.Sweep)
	f.partial = unfinished(last.Outcome.Scenarios, last.Model)
	return f
}

func (s *sweepPage) answer() answer {
	return answer{view: sweepView, job: s.job, finding: s.finding(), figure: s.figure, intro: intro(
		"How do the figures move as a value changes?",
		"A sweep runs the model once for every value that you list. Vary one to see a curve, or two to see a heat map.",
		"The model itself stays as it is.")}
}
