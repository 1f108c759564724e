package result

import (
	"slices"
	"testing"
)

func TestFind(t *testing.T) {
	wait := func(mean Number) Figures { return Figures{Wait: {Mean: mean}} }
	r := &Result{
		System: wait(1), Types: map[string]Figures{"a": wait(2)},
		Nodes: map[string]Figures{"a": wait(3)}, Resources: map[string]Figures{"a": wait(4)},
	}
	for path, want := range map[string]Number{
		"system.wait": 1, "types.a.wait": 2, "Nodes.a.WAIT": 3, "resources.a.wait": 4,
		"nodes.A.wait": 0, "nodes.a.stay": 0, "system.a.wait": 0, "wait": 0, "": 0,
	} {
		if got, ok := r.Find(path); got.Mean != want || ok != (want > 0) {
			t.Errorf("%q gave %v, %v; want %v", path, got.Mean, ok, want)
		}
	}
}

func TestMeasuresAreDescribed(t *testing.T) {
	for _, want := range []Description{
		{Created, "Arrived", Count},
		{WaitP95, "95th percentile wait, averaged over replications", Duration},
		{Down, "Broken down", Share},
		{Cost, "Cost", Rate},
	} {
		if got := want.Measure.Describe(); got != want || !slices.Contains(Measures, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if want := []Measure{Utilization, Blocked, Reserved, AwaitingResource, Holding, Down, Idle}; !slices.Equal(PlaceShares, want) {
		t.Errorf("the shares of place-time are %q", PlaceShares)
	}
}
