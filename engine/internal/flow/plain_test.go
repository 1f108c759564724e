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

// workshop draws a split at the door, a batch on one branch, and an assembly of both.
func workshop(t *rapid.T) *model.Model {
	time := rapid.SampledFrom([]*model.Time{{Value: 1}, {Value: 0.5}, {}, modeltest.Exponential(0.7), {Formula: "0.1 * size"}, {Formula: "0.1 * count(oven)"}})
	room := rapid.SampledFrom([]*model.Capacity{{Unlimited: true}, modeltest.Places(4)})
	ending := rapid.SampledFrom([]model.Ending{model.Apart, model.Merge, model.Pack})
	batch := &model.Collect{Rule: model.Batch, Size: &model.Quantity{Count: rapid.IntRange(2, 4).Draw(t, "size")}, Then: ending.Draw(t, "ending")}
	if rapid.Bool().Draw(t, "short") {
		batch.Min = new(2)
	}
	m := modeltest.Line(0.8, 40, model.Node{ID: "blanks", Kind: model.Queue},
		model.Node{ID: "lathe", Kind: model.Process, Time: time.Draw(t, "turning")},
		model.Node{ID: "rack", Kind: model.Queue, Capacity: room.Draw(t, "rack")},
		model.Node{ID: "oven", Kind: model.Process, Capacity: modeltest.Places(rapid.IntRange(1, 2).Draw(t, "ovens")), Time: time.Draw(t, "baking"), Collect: batch},
		model.Node{ID: "bodies", Kind: model.Queue, Capacity: room.Draw(t, "bodies")},
		model.Node{ID: "bench", Kind: model.Process, Time: time.Draw(t, "fitting"), Collect: &model.Collect{Rule: model.Assemble, Then: ending.Draw(t, "fitted")}})
	m.Nodes[1].Routing, m.Run.Warmup, m.Run.Drain = model.ToAll, 5, rapid.Bool().Draw(t, "drain")
	m.Nodes = append(m.Nodes, model.Node{ID: "lids", Kind: model.Queue})
	m.Links = append(m.Links, model.Link{From: m.Nodes[1].ID, To: "lids"},
		model.Link{From: "lids", To: "bench", Take: &model.Quantity{Count: rapid.IntRange(1, 2).Draw(t, "lids")}})
	if rapid.Bool().Draw(t, "paced") {
		m.Nodes[0].Every = &model.Time{Value: 0.5}
	}
	if rapid.Bool().Draw(t, "splits again at once") {
		m.Node("blanks").Routing = model.ToAll
		m.Links = append(m.Links, model.Link{From: "blanks", To: "lids"})
	}
	return m
}

func TestPlainSetsChangeNoFigure(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) { audited(t, workshop(t), func(*Sim) {}) })
}

// A by that is the same for all changes no set, and has the senders make offers.
func TestFilesGiveTheSetsThatOffersDo(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := workshop(t)
		var outcomes [2]string
		for i, by := range []model.Formula{"", "0 * number"} {
			m.Node("oven").Collect.By, m.Node("bench").Collect.By = by, by
			plan, err := Compile(m)
			if err != nil || plan.nodes[5].drawsOnFiles != (by == "") {
				t.Fatalf("by %q is not compiled as expected (%v)", by, err)
			}
			o, err := New(plan, 1, Observers{}).Run(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			outcomes[i] = fmt.Sprint(o.Events, o.Values, o.Charges, o.Sets, o.Lacks, o.Deadlocks)
		}
		if outcomes[0] != outcomes[1] {
			t.Fatalf("from files:\n%s\nfrom offers:\n%s", outcomes[0], outcomes[1])
		}
	})
}
