package history

import (
	"testing"

	"sluice/engine/model"
)

// record makes steps from a model with 800 kB of observed times.
func record(steps int, change func(m *model.Model, step int)) (h History, first, last *model.Model) {
	first = model.New()
	first.Nodes = []model.Node{{ID: "big", Time: &model.Time{Values: make([]float64, 100_000)}}, {ID: "small"}}
	last = first
	for step := range steps {
		next := last.Clone()
		change(next, step+1)
		h.Record(Step{Before: State{Model: last}, After: State{Model: next}})
		last = next
	}
	return h, first, last
}

func TestStatesReuseWhatHasNotChanged(t *testing.T) {
	h, first, last := record(3, func(m *model.Model, step int) { m.Nodes[1].X = new(float64(step)) })
	if first.Nodes[0].Time != last.Nodes[0].Time || h.Last().bytes > 2000 {
		t.Errorf("a small step holds %d bytes", h.Last().bytes)
	}
}

func TestTheOldestStepsAreForgotten(t *testing.T) {
	h, _, _ := record(200, func(m *model.Model, step int) { m.Nodes[0].Time.Values[0] = float64(step) })
	if kept := len(h.steps); kept < 150 || kept*800_000 > maxBytes {
		t.Errorf("kept %d steps of 800 kB", kept)
	}
	h, _, _ = record(maxSteps+5, func(m *model.Model, step int) { m.Nodes, m.Run.Replications = nil, 100+step })
	if len(h.steps) != maxSteps || h.Last().After.Model.Run.Replications != 100+maxSteps+5 {
		t.Errorf("kept %d small steps, or not the latest", len(h.steps))
	}
}
