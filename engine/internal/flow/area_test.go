package flow

import (
	"math"
	"testing"

	"sluice/engine/model"
)

// 100 entities for 900 million units is five times what a sum can hold.
func TestAreasAreExactInAVeryLongRun(t *testing.T) {
	m := staffed(t, "0", "", `{"id": "store", "kind": "bag", "time": 9e8}`)
	m.Run.Length, m.Nodes[0].Group = new(1e9), &model.Time{Value: 100}
	m.Nodes = append(m.Nodes, model.Node{ID: "tick", Kind: model.Arrivals, Every: &model.Time{Value: 1e4}},
		model.Node{ID: "gate", Kind: model.Entry}, model.Node{ID: "hall", Kind: model.Queue})
	m.Links = append(m.Links, model.Link{From: "tick", To: "gate"}, model.Link{From: "gate", To: "hall"}, model.Link{From: "hall", To: "out"})
	figures, err := figuresOf(t, m)
	for _, path := range []string{"nodes.store.population", "system.population"} {
		if err != nil || math.Abs(figures[path]-90) > 1e-9 {
			t.Errorf("%s is %v (%v), not 90", path, figures[path], err)
		}
	}
}
