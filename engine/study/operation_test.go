package study_test

import (
	"math"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

// The trials rest on the generator's word for the load.
func TestOperationHasTheLoadAskedFor(t *testing.T) {
	for seed := range uint64(60) {
		if err := modeltest.Operation(seed).Check().Err(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		m, tightest := modeltest.OperationAt(seed, 0.4)
		if slices.ContainsFunc(m.Links, func(l model.Link) bool { return l.Role != model.Ordinary }) {
			continue
		}
		r := mustRun(t, m, study.Options{})
		load := r.Resources[tightest].Mean(result.Utilization)
		if f, isNode := r.Nodes[tightest]; isNode {
			load = f.Mean(result.Utilization) / (1 - f.Mean(result.Down))
		}
		if !(math.Abs(load-0.4) < 0.04) {
			t.Errorf("seed %d: the load on %s is %.2f", seed, tightest, load)
		}
	}
}
