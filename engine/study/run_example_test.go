package study_test

import (
	"context"
	"fmt"
	"log"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

// A drawn model is loaded, changed and run.
func ExampleRun() {
	m, err := model.Decode([]byte(`{"format": 1,
		"nodes": [
			{"id": "customers", "kind": "arrivals", "times": [0, 0, 0, 0]},
			{"id": "door", "kind": "entry"},
			{"id": "line", "kind": "queue"},
			{"id": "tellers", "kind": "process", "time": 5},
			{"id": "served", "kind": "exit"}],
		"links": [
			{"from": "customers", "to": "door"}, {"from": "door", "to": "line"},
			{"from": "line", "to": "tellers"}, {"from": "tellers", "to": "served"}]}`))
	if err != nil {
		log.Fatal(err)
	}
	for tellers := 1; tellers <= 2; tellers++ {
		m.Node("tellers").Capacity = &model.Capacity{Count: tellers}
		r, err := study.Run(context.Background(), m, study.Options{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(tellers, "on duty: a wait of", r.Nodes["line"].Mean(result.Wait))
	}
	// Output:
	// 1 on duty: a wait of 7.5
	// 2 on duty: a wait of 2.5
}
