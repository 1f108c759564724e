package traffic

import (
	"math"
	"testing"

	"sluice/engine/internal/digraph"
)

// rework is 0 → 1 → 2, from which a share goes back to 1 and the rest to 3.
func rework(back float64) Network {
	ways := [][]Way{{{1, 1}}, {{2, 1}}, {{1, back}, {3, 1 - back}}, nil}
	return Network{
		Links:   digraph.Graph{{1}, {2}, {1, 3}, nil},
		StopsOf: func(node int) []int { return []int{node} },
		WaysOf:  func(stop int) []Way { return ways[stop] },
	}
}

const plenty = 1000

func TestReworkMultipliesTheFlowInItsLoop(t *testing.T) {
	flow := []float64{3, 0, 0, 0}
	if unsettled := rework(0.25).Solve(flow, plenty); unsettled != nil {
		t.Errorf("%v did not settle", unsettled)
	}
	for stop, want := range []float64{3, 4, 4, 3} {
		if math.Abs(flow[stop]-want) > 1e-12 {
			t.Errorf("stop %d has %v, want %v", stop, flow[stop], want)
		}
	}
}

func TestALoopWithNoWayOutIsNamed(t *testing.T) {
	if unsettled := rework(1).Solve([]float64{3, 0, 0, 0}, plenty); len(unsettled) != 2 {
		t.Errorf("got %v, want nodes 1 and 2", unsettled)
	}
}
