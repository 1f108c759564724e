package charts

import (
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/describe"
	"sluice/internal/lists"
)

// Comparison shows how each scenario differs from the base, in words, charts
// and tables. Figures are paths as in [result.Result.Find]; with none, it picks
// those that sum up a run.
func Comparison(m *model.Model, c *result.Comparison, figures ...string) Section {
	return Publish(describe.NewStudy(m).Comparison(c, figures))
}

// Sweep shows figures, chosen as for [Comparison], as curves over one varied
// value or as heat maps over several.
func Sweep(m *model.Model, s *result.Sweep, figures ...string) Section {
	return Publish(describe.NewStudy(m).Sweep(s, figures))
}

// Search names the best combination, and shows cost against service for all
// that were tried.
func Search(m *model.Model, s *result.Search) Section { return Publish(describe.NewStudy(m).Search(s)) }

// Warmup gives the advice on the warm-up, with its plots.
func Warmup(m *model.Model, w *result.Warmup) Section { return Publish(describe.NewStudy(m).Warmup(w)) }

// Theory puts exact figures beside the simulated ones. The result may be nil.
func Theory(m *model.Model, t *result.Theory, r *result.Result) Section {
	return Publish(describe.NewStudy(m).Theory(t, r))
}

// FigureNames puts paths of figures into words, such as "Wait in Line" for
// "nodes.line.wait".
func FigureNames(m *model.Model, paths ...string) []string {
	return lists.Map(paths, describe.NewStudy(m).FigureName)
}

// SettingNames puts paths of settings into words, such as "Tellers capacity"
// for "tellers.capacity".
func SettingNames(m *model.Model, paths ...string) []string {
	return lists.Map(paths, describe.NewStudy(m).SettingName)
}
