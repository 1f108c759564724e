package warning

import (
	"testing"

	"sluice/engine/result"
)

func TestDeadlocksAmongTheSameNodesAreOneRing(t *testing.T) {
	rings := Rings(&result.Result{Deadlocks: []result.Deadlock{
		{Replication: 1, Time: 5, Nodes: []string{"press", "oven"}},
		{Replication: 1, Time: 7, Nodes: []string{"lathe", "mill"}},
		{Replication: 1, Time: 9, Nodes: []string{"oven", "press"}},
		{Replication: 4, Time: 2, Nodes: []string{"oven", "press"}},
	}})
	if len(rings) != 2 {
		t.Fatalf("the rings are %+v", rings)
	}
	for i, want := range []struct {
		time                   float64
		closings, replications int
	}{{5, 3, 2}, {7, 1, 1}} {
		if r := rings[i]; r.First.Time != want.time || r.Closings != want.closings || r.Replications != want.replications {
			t.Errorf("ring %d is %+v, want %+v", i, r, want)
		}
	}
}
