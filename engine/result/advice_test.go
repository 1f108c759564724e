package result

import "testing"

func TestAdviceStartsFromTheShareThatTheRunShows(t *testing.T) {
	const target, stay = "nodes.line.within_target", "system.time_in_system"
	for _, c := range []struct{ shown, ofAll, before, after Number }{
		{0.75, 0.745, 0.75, 0.875}, {0.75, 0.5, 0.5, 0.625}, {0.9375, 0.9375, 0.9375, 1},
	} {
		share, time := Effect{0.7, 0.825, Gain{Mean: 0.125}}, Effect{9, 7, Gain{Mean: 2}}
		a := &Advice{Figure: target, Changes: []Change{{Effect: share, Also: map[string]Effect{target: share, stay: time}}}}
		a.StartFrom(&Result{
			System: Figures{TimeInSystem: {Mean: 10}},
			Nodes:  map[string]Figures{"line": {WithinTarget: {Mean: c.shown}, WithinTargetOfAll: {Mean: c.ofAll}}},
		})
		if got, want := a.Changes[0], (Effect{c.before, c.after, share.Gain}); got.Effect != want || got.Also[target] != want || got.Also[stay] != time {
			t.Errorf("beside %+v, got %+v", c, got)
		}
	}
}
