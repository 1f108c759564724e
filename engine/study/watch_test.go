package study_test

import (
	"context"
	"encoding/json"
	"math"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
	"sluice/internal/phrase"
)

func watchAt(t rapid.TB, m *model.Model, times ...float64) *study.Watcher {
	t.Helper()
	w, err := study.Watch(m, 1)
	for i := 0; i < len(times) && err == nil; i++ {
		err = w.Seek(context.Background(), times[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestSeekingGivesTheSameMomentByAnyWay(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		end, err := watchAt(t, m).End(context.Background())
		if err != nil {
			t.Fatal(err)
		}
		times := rapid.SliceOfN(rapid.Float64Range(0, end), 2, 4).Draw(t, "times")
		direct, _ := json.Marshal(watchAt(t, m, times[len(times)-1]).Snapshot())
		roundabout, _ := json.Marshal(watchAt(t, m, times...).Snapshot())
		if string(direct) != string(roundabout) {
			t.Fatalf("straight there gives\n%s\nand by a detour\n%s", direct, roundabout)
		}
		if w := watchAt(t, m, end+1e8); !w.Finished() || w.Snapshot().Time != end {
			t.Fatalf("past the end, %v, the time is %v", end, w.Snapshot().Time)
		}
	})
}

func TestStoryFollowsTheChainOfCauses(t *testing.T) {
	m := modeltest.Line(1, 100,
		model.Node{ID: "room", Kind: model.Queue},
		model.Node{ID: "Triage", Kind: model.Process, Time: &model.Time{Value: 1}},
		model.Node{ID: "seats", Label: "X-ray seats", Kind: model.Queue, Capacity: modeltest.Places(1)},
		model.Node{ID: "X-ray", Kind: model.Process, Time: &model.Time{Value: 16}})
	m.Nodes[0].Every, m.Nodes[0].Times = nil, []float64{0, 0, 0, 0}
	w := watchAt(t, m, 5)

	last, _ := w.Story(4)
	want := "Waiting for Triage (blocked), held up by X-ray seats (full), held up by X-ray (busy)."
	if got := phrase.Chain(m, last); got != want || last.State != "blocked" {
		t.Errorf("the last is %s: %q", last.State, got)
	}
	first, _ := w.Story(1)
	if first.Activity != result.Working || first.Progress != 0.25 || first.Due != 17 || len(first.Journey) != 3 {
		t.Errorf("the first: %+v", first)
	}
	if shot := w.Snapshot(); len(shot.WaitedOn) != 3 || !shot.Nodes["seats"].Closed || shot.Nodes["room"].Closed {
		t.Errorf("snapshot: %+v", shot)
	}
	if err := w.Step(); err != nil || w.Snapshot().Time != 17 {
		t.Errorf("a step goes to %v (%v)", w.Snapshot().Time, err)
	}
	if _, present := w.Story(1); present {
		t.Error("the first has left, and still has a story")
	}
}

func TestAFollowedEntitysStoryOutlastsIt(t *testing.T) {
	w := watchAt(t, modeltest.Line(1, 100, model.Node{ID: "walk", Kind: model.Bag, Time: &model.Time{Value: 2.5}}))
	w.Follow(2)
	for _, time := range []float64{50, 20} { // The second goes back.
		if err := w.Seek(t.Context(), time); err != nil {
			t.Fatal(err)
		}
		if s, _ := w.Story(2); s.State != "non-existent" || math.Abs(s.Entered-s.Created-2.5) > 1e-9 || len(s.Journey) != 1 {
			t.Errorf("at %v: %+v", time, s)
		}
	}
	if err := w.Seek(t.Context(), 0); err != nil {
		t.Fatal(err)
	}
	if s, known := w.Story(2); known {
		t.Errorf("before it arrives: %+v", s)
	}
}
