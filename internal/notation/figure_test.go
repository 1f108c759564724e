package notation

import (
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

func TestFiguresHaveNamesAndUnits(t *testing.T) {
	m := model.New()
	m.Types = []model.Type{{ID: "u", Label: "Urgent"}}
	m.Nodes = []model.Node{{ID: "q", Label: "Triage", Kind: model.Queue}}
	m.Resources = []model.Resource{{ID: "fuel", Label: "Fuel"}}
	m.Measures = []model.Measure{{ID: "door", Label: "Door to doctor"}, {ID: "late", Label: "Lateness", Value: "now - due"}}
	m.Variables = []model.Variable{{ID: "cash", Label: "Cash"}}
	m.Groups = []model.Group{{ID: "g", Label: "Imaging"}}
	m.Scores = []model.Score{{ID: "late", Label: "Penalty"}}
	for path, want := range map[string]string{
		"system.time_in_system_p90":           "90th percentile time in system: 0.5 min",
		"nodes.q.types.u.wait":                "Wait in Triage (Urgent): 0.5 min",
		"nodes.q.types.u.left":                "Left (Triage, Urgent): 0.5",
		"resources.fuel.filled_at_once":       "Filled at once (Fuel): 50%",
		"measures.door.average":               "Average Door to doctor: 0.5 min",
		"measures.door.types.u.within_target": "Within target (Door to doctor, Urgent): 50%",
		"measures.late.types.u.p90":           "90th percentile Lateness (Urgent): 0.5",
		"variables.cash.lowest":               "Lowest Cash: 0.5",
		"groups.g.wait":                       "Wait in Imaging: 0.5 min",
		"scores.late":                         "Penalty: 0.5",
	} {
		f := For(m).FigureAt(path)
		if got := f.Name + ": " + phrase.Figure(f, result.Figure{Mean: 0.5}, m.TimeUnit); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
}
