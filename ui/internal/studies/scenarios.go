package studies

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/persist"
)

type scenariosPage struct {
	kept[result.Comparison]
	figure *figureField
	tried  string // the signature of the model last compared
}

func newScenarios(p *Panel) *scenariosPage {
	s := &scenariosPage{figure: newShowField(p)}
	s.job, s.in = p.newJob(), func(all *persist.Studies) *persist.Study[result.Comparison] { return &all.Comparison }
	if last := s.last(); last.Outcome != nil {
		s.tried = signature(last.Model)
	}
	return s
}

// signature is the same for models whose comparisons differ only in names.
func signature(m *model.Model) string {
	var text strings.Builder
	text.WriteString(m.Behaviour())
	for _, s := range m.Scenarios {
		for _, path := range slices.Sorted(maps.Keys(s.Set)) {
			value, _ := json.Marshal(s.Set[path]) // which drops the spaces of a file
			fmt.Fprintf(&text, "%q=%s", path, value)
		}
		fmt.Fprintf(&text, " in %q", s.ID)
	}
	return text.String()
}

// keepLive compares again after an edit, if results are live.
func (s *scenariosPage) keepLive() {
	m, run := s.model(), s.window.Runs.State()
	if run.Live && run.Model == m && run.Runnable() && len(m.Scenarios) > 0 && signature(m) != s.tried {
		s.compare(false)
	}
}

func (s *scenariosPage) compare(asked bool) {
	s.tried = signature(s.model())
	s.renew(asked, study.Compare)
}

func (s *scenariosPage) task() task {
	m := s.model()
	if len(m.Scenarios) == 0 {
		return task{}
	}
	return s.offer(task{label: "Compare", size: workFor(m, 1+len(m.Scenarios), "model", "models"), start: func() { s.compare(true) }})
}

func (s *scenariosPage) finding() *finding {
	last, figures := s.last(), s.figure.paths()
	if last.Outcome == nil || len(s.model().Scenarios) == 0 {
		return nil
	}
	f := s.found("scenarios", signature(last.Model) == signature(lessNewTerms(s.model(), last.Model)),
		func(m *model.Model, c *result.Comparison) charts.Section {
			return charts.Comparison(m, named(m, c), figures...)
		},
		func(m *model.Model, c *result.Comparison) table.Study { return table.Comparison(m, named(m, c)) })
	f.partial = unfinished(last.Outcome.Scenarios, last.Model)
	return f
}

// named gives the trials the names that their scenarios have in a model.
func named(m *model.Model, c *result.Comparison) *result.Comparison {
	trials := slices.Clone(c.Scenarios)
	for i, t := range trials {
		if at := slices.IndexFunc(m.Scenarios, func(s model.Scenario) bool { return s.ID == t.ID }); at >= 0 {
			trials[i].Label = m.Scenarios[at].Label
		}
	}
	return &result.Comparison{Scenarios: trials}
}

func (s *scenariosPage) answer() answer {
	return answer{view: scenariosView, job: s.job, finding: s.finding(), figure: s.figure, intro: intro(
		"What if something were different?",
		"A scenario is the model with a few values changed, such as one more server. Click New scenario, or select a node and click What if… in the inspector.",
		"Each scenario meets the same arrivals as the model, so even a small difference stands out from chance.")}
}

// flaw is why the model cannot run with a scenario whose changes can all be made.
func flaw(m *model.Model, s model.Scenario) error {
	changed, err := m.With(s)
	if err != nil {
		return nil // The change itself says so.
	}
	if errs := changed.Check().Errors(); len(errs) > len(m.Check().Errors()) {
		return errors.New("the model cannot run like this. " + phrase.ByLabels(m, errs[0].String()))
	}
	return nil
}
