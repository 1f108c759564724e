package flow

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/internal/modeltest"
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

// An observer makes every node special, so a watched run takes none of the plain ways.
func TestPlainWaysChangeNoFigure(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		time := rapid.SampledFrom([]*model.Time{{Value: 1}, {Value: 0.5}, {}, modeltest.Exponential(0.9)})
		var nodes []model.Node
		for i := range rapid.IntRange(1, 7).Draw(t, "nodes") {
			n := model.Node{ID: fmt.Sprint("n", i), Kind: rapid.SampledFrom([]model.Kind{model.Queue, model.Process, model.Bag}).Draw(t, "kind")}
			if n.Capacity = modeltest.Places(rapid.IntRange(1, 3).Draw(t, "places")); i == 0 {
				n.Capacity = &model.Capacity{Unlimited: true}
			}
			if n.Kind != model.Queue {
				n.Time = time.Draw(t, "time")
			}
			nodes = append(nodes, n)
		}
		m := modeltest.Line(0.8, 40, nodes...)
		m.Run.Warmup, m.Run.Drain = 5, rapid.Bool().Draw(t, "drain")
		if rapid.Bool().Draw(t, "paced") {
			m.Nodes[0].Every = &model.Time{Value: 0.5}
		}
		audited(t, m, func(*Sim) {})
	})
}
