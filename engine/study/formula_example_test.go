package study_test

import (
	"context"
	"fmt"
	"log"

	"sluice/engine/model"
	"sluice/engine/study"
)

// Three shoppers come at once, and a till's time depends on what each has.
func Example_formulas() {
	m := model.New()
	m.Run = model.Run{Replications: 1}
	m.Parameters = []model.Parameter{{ID: "demand", Value: 10}}
	m.Attributes = []model.Attribute{{ID: "items", Value: &model.Time{Formula: "sequence(20, 5, 10)"}}}
	m.Measures = []model.Measure{{ID: "queueing", To: []string{"tills"}}}
	m.Nodes = []model.Node{
		{ID: "shoppers", Kind: model.Arrivals, Times: []float64{0, 0, 0}},
		{ID: "door", Kind: model.Entry},
		{ID: "line", Kind: model.Queue, OrderBy: "items"},
		{ID: "tills", Kind: model.Process, Time: &model.Time{Formula: "1 + 0.2 * items"}},
		{ID: "out", Kind: model.Exit},
	}
	m.Links = []model.Link{{From: "shoppers", To: "door"}, {From: "door", To: "line"}, {From: "line", To: "tills"}, {From: "tills", To: "out"}}
	if err := m.Set("tills.capacity", "ceil(demand / 12)"); err != nil {
		log.Fatal(err)
	}

	for _, demand := range []float64{10, 20} {
		m.Parameters[0].Value = demand
		r, err := study.Run(context.Background(), m, study.Options{})
		if err != nil {
			log.Fatal(err)
		}
		longest, _ := r.Find("measures.queueing.highest")
		fmt.Printf("tills: %d, longest wait: %g min\n", m.Recalculated().Node("tills").Capacity.Count, longest.Mean)
	}
	// Output:
	// tills: 1, longest wait: 7 min
	// tills: 2, longest wait: 2 min
}
