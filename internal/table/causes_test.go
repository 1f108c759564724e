package table

import (
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
)

func TestDowntimeIsListedByCause(t *testing.T) {
	m := &model.Model{Nodes: []model.Node{{ID: "mill", Breakdowns: &model.Breakdowns{List: []model.Breakdowns{{Label: "Jams"}, {}}}}}}
	r := &result.Result{Nodes: map[string]result.Figures{"mill": {result.Down: {}, "down_1": {}, "down_2": {}, result.Idle: {}}}}
	var labels []string
	for _, f := range listFigures(m, r) {
		labels = append(labels, f.label)
	}
	if want := []string{"Broken down", "Down for Jams", "Down for cause 2", "Idle"}; !slices.Equal(labels, want) {
		t.Errorf("got %q, want %q", labels, want)
	}
}
