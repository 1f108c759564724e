package studies

import (
	"context"
	"slices"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/persist"
	"sluice/ui/internal/files"
)

// kept is the project's study of one sort, with the job that renews it.
type kept[T any] struct {
	*job
	in func(*persist.Studies) *persist.Study[T]
}

func (k kept[T]) last() persist.Study[T] { return *k.in(new(k.window.Project.Studies())) }

func (k kept[T]) keep(s persist.Study[T], asked bool) {
	all := k.window.Project.Studies()
	*k.in(&all) = s
	k.answers.edition++
	k.window.Project.KeepStudies(all, asked)
}

// renew studies the model as it is now.
func (k kept[T]) renew(asked bool, run func(context.Context, *model.Model, study.Options) (*T, error)) {
	k.renewOn(k.model(), asked, run)
}

func (k kept[T]) renewOn(m *model.Model, asked bool, run func(context.Context, *model.Model, study.Options) (*T, error)) {
	launch(k.job, func(ctx context.Context, o study.Options) (*T, error) { return run(ctx, m, o) },
		func(outcome *T) {
			k.keep(persist.Study[T]{Model: m, Outcome: outcome}, asked)
			if asked && k.window.Project.HoldsOnlyModel() {
				k.window.Notify("A JSON file keeps no studies. To keep this one, save as a " + persist.Extension + " project.")
			}
		})
}

// found words the last outcome: with the model's newest labels, unless it is stale.
func (k kept[T]) found(name string, current bool,
	section func(*model.Model, *T) charts.Section, sheets func(*model.Model, *T) table.Study,
) *finding {
	return k.foundFor(k.model(), name, current, section, sheets)
}

func (k kept[T]) foundFor(now *model.Model, name string, current bool,
	section func(*model.Model, *T) charts.Section, sheets func(*model.Model, *T) table.Study,
) *finding {
	last := k.last()
	if current {
		last.Model = now
	}
	return &finding{
		Study: files.Study{
			Name:    name,
			Section: func() charts.Section { return byLabels(last.Model, section(last.Model, last.Outcome)) },
			Sheets:  func() table.Study { return sheets(last.Model, last.Outcome) },
		},
		stale: !current, partial: k.stopped,
		discard: k.changing(func() { k.keep(persist.Study[T]{}, true) }),
	}
}

func byLabels(m *model.Model, s charts.Section) charts.Section {
	s.Lead, s.Notes = phrase.ByLabels(m, s.Lead), slices.Clone(s.Notes)
	for i, note := range s.Notes {
		s.Notes[i] = phrase.ByLabels(m, note)
	}
	return s
}

// A finding is the outcome of a study, of whichever sort.
type finding struct {
	files.Study
	stale, partial bool
	discard        func()
}

// caveat is the reason to doubt the finding, if there is one.
func (f *finding) caveat() string {
	switch {
	case f.stale:
		return "This study is out of date: the model has changed since."
	case f.partial:
		return "Stopped early: this is what was finished."
	}
	return ""
}

// exported carries the caveat, which a file has no banner for.
func (f *finding) exported() files.Study {
	s, caveat := f.Study, f.caveat()
	if caveat != "" {
		s.Sheets = func() table.Study { return f.Sheets().Warned(caveat) }
		s.Section = func() charts.Section {
			section := f.Section()
			section.Lead = caveat + " " + section.Lead
			return section
		}
	}
	return s
}

// unfinished reports whether the work on some trials was stopped.
func unfinished(trials []result.Trial, m *model.Model) bool {
	return slices.ContainsFunc(trials, func(t result.Trial) bool {
		return t.Error == "" && (t.Result == nil || t.Result.Replications < m.Run.Replications)
	})
}

func orZero[T any](v *T) *T {
	if v == nil {
		return new(T)
	}
	return v
}
