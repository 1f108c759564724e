package state

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/warning"
)

// ShowsGrowth reports whether Problems has the lines that a run saw grow, in place
// of the forecast. It does unless the result is out of date and no run is under way.
func (s Run) ShowsGrowth() bool { return s.Warned != nil && (s.Current || s.Running) }

// shownByRun replaces what the model's loads foretell with the lines that the run
// saw grow, and drops a forecast of nights in line that it did not bear out.
func shownByRun(m *model.Model, problems model.Problems, r *result.Result) (shown model.Problems) {
	for _, w := range r.WarningDetails {
		if w.Sort == result.WarnGrows && len(w.Nodes) > 0 && m.Node(w.Nodes[0]) != nil {
			shown = append(shown, model.Problem{Warning: true, Grows: true, Nodes: w.Nodes[:1], Message: strings.TrimSuffix(w.Text, ".")})
		}
	}
	// A result of the first release repeats the forecast in its own warnings, and has nothing to put in its place.
	overruled := func(p model.Problem) bool {
		return p.Grows && !slices.Contains(r.Warnings, p.String()) || p.Mend == model.ClearTheLine && len(warning.LeftOvernight(r)) == 0
	}
	return append(shown, slices.DeleteFunc(slices.Clone(problems), overruled)...)
}
