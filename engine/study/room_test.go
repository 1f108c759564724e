package study

import (
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/modeltest"
)

// manyScenarios is a line of 50 queues and desks, with 20 scenarios.
func manyScenarios(replications int) *model.Model {
	var nodes []model.Node
	for i := range 50 {
		nodes = append(nodes, model.Node{ID: fmt.Sprint("q", i), Kind: model.Queue},
			model.Node{ID: fmt.Sprint("p", i), Kind: model.Process, Time: modeltest.Exponential(0.1)})
	}
	m := modeltest.Line(1, 5, nodes...)
	m.Run.Replications = replications
	for i := range 20 {
		m.Scenarios = append(m.Scenarios, model.Scenario{ID: fmt.Sprint("s", i), Set: map[string]json.RawMessage{"p0.capacity": []byte("2")}})
	}
	return m
}

func heldBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // What is in a sync.Pool outlives one.
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestAComparisonIsRefusedOnlyWhereItWouldBarelyFit(t *testing.T) {
	for _, replications := range []int{3, 33} {
		m, before := manyScenarios(replications), heldBytes()
		compared, err := Compare(t.Context(), m, Options{})
		held := heldBytes() - before
		runtime.KeepAlive(compared)
		b, _ := comparisonBatch(m)
		if err != nil || b.checkMemory(compareCommand, held*3/2) != nil {
			t.Errorf("with %d replications it holds %d bytes, and is refused half as much again (%v)", replications, held, err)
		}
		if err := b.checkMemory(compareCommand, held*11/10); err == nil || !strings.Contains(err.Error(), "21 variants need") {
			t.Errorf("with %d replications it holds %d bytes, and with a tenth to spare gave %v", replications, held, err)
		}
	}
}
