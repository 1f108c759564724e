package describe

import (
	"testing"

	"sluice/engine/result"
)

func TestAdviceStartsFromTheShareThatTheRunShows(t *testing.T) {
	const target, stay = "nodes.line.within_target", "system.time_in_system"
	for _, c := range []struct{ shown, ofAll, before, after result.Number }{
		{0.75, 0.745, 0.75, 0.875}, {0.75, 0.5, 0.5, 0.625}, {0.9375, 0.9375, 0.9375, 1},
	} {
		share := result.Effect{Before: 0.7, After: 0.825, Gain: result.Gain{Mean: 0.125}}
		time := result.Effect{Before: 9, After: 7, Gain: result.Gain{Mean: 2}}
		a := &result.Advice{Figure: target, Changes: []result.Change{{Effect: share, Also: map[string]result.Effect{target: share, stay: time}}}}
		StartFrom(&result.Result{
			System: result.Figures{result.TimeInSystem: {Mean: 10}},
			Nodes:  map[string]result.Figures{"line": {result.WithinTarget: {Mean: c.shown}, result.WithinTargetOfAll: {Mean: c.ofAll}}},
		}, a)
		want := result.Effect{Before: c.before, After: c.after, Gain: share.Gain}
		if got := a.Changes[0]; got.Effect != want || got.Also[target] != want || got.Also[stay] != time {
			t.Errorf("beside %+v, got %+v", c, got)
		}
	}
}
