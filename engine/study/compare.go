package study

import (
	"context"
	"encoding/json"
	"maps"

	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/memory"
)

// Compare runs a model and each of its scenarios on the same random numbers.
// A scenario that cannot run is marked, and the others go on.
func Compare(ctx context.Context, m *model.Model, o Options) (*result.Comparison, error) {
	b, err := comparisonBatch(m)
	if err != nil {
		return nil, err
	}
	if err := b.checkMemory(compareCommand, memory.Room()); err != nil {
		return nil, err
	}
	err = b.run(ctx, o)
	return comparisonOf(b.trials), err
}

func comparisonBatch(m *model.Model) (*batch, error) {
	if err := checkRoom(m, 1+len(m.Scenarios)); err != nil {
		return nil, err
	}
	trials := []result.Trial{baseTrial()}
	for _, s := range m.Scenarios {
		t := result.Trial{ID: s.ID, Label: s.Label, Set: map[string]json.RawMessage{}}
		maps.Copy(t.Set, s.Set)
		trials = append(trials, t)
	}
	return newBatch(m, trials), nil
}

func comparisonOf(trials []result.Trial) *result.Comparison {
	base := trials[0].Result
	for i := range trials {
		if r := trials[i].Result; r != nil && base != nil {
			trials[i].Difference = &result.Difference{
				System: differences(r.System, base.System), Types: differencesByID(r.Types, base.Types),
				Nodes: differencesByID(r.Nodes, base.Nodes), Resources: differencesByID(r.Resources, base.Resources),
				Measures: differencesByID(r.Measures, base.Measures), Variables: differencesByID(r.Variables, base.Variables),
				Groups: differencesByID(r.Groups, base.Groups), Scores: differences(r.Scores, base.Scores),
			}
		}
	}
	return &result.Comparison{Scenarios: trials}
}

func differencesByID(scenario, base map[string]result.Figures) map[string]result.Figures {
	if scenario == nil {
		return nil
	}
	all := map[string]result.Figures{}
	for id, figures := range scenario {
		all[id] = differences(figures, base[id])
	}
	return all
}

func differences[M ~map[K]result.Figure, K comparable](scenario, base M) M {
	if scenario == nil {
		return nil
	}
	all := M{}
	for measure, figure := range scenario {
		if before, ok := base[measure]; ok {
			all[measure] = stats.Difference(figure, before)
		}
	}
	return all
}
