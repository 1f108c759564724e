// Package history remembers the states of a model, for undo and redo.
//
// A state is never changed once recorded, so undoing gives back the very model
// that was there, and nobody writes an inverse. Each state reuses the unchanged
// parts of the one before it, and the oldest are forgotten past a budget.
package history

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/edit"
	"sluice/internal/newid"
)

// The history keeps at most maxSteps, and no more than fit in maxBytes unless
// that is fewer than minSteps.
const (
	minSteps = 10
	maxSteps = 1000
	maxBytes = 128 << 20
)

// State is a model with what was selected in it.
type State struct {
	Model     *model.Model
	Selection edit.Selection
	Settled   edit.Settled
}

// Step is one edit.
type Step struct {
	Name          string
	Before, After State
	Rearranges    bool          // every node may move across it, perhaps out of sight
	NewID         *newid.Change // nil unless it names something for the first time
	bytes         int
}

// History is a list of steps and a position in it. The zero value is empty.
type History struct {
	steps []Step
	done  int // steps[done:] have been undone
}

// Record adds a step in place of those undone, and reports whether it did: a
// step that changes nothing is left out. It takes over step.After.Model.
func (h *History) Record(step Step) bool {
	bytes, changed := reuse(step.Before.Model, step.After.Model)
	if !changed {
		return false
	}
	step.bytes = bytes
	h.steps = append(slices.Delete(h.steps, h.done, len(h.steps)), step)
	h.forgetOldest()
	h.done = len(h.steps)
	return true
}

// Merge joins the latest two steps into one. If the second took back the
// first, both go. It returns the state now current, and whether a step is left.
func (h *History) Merge() (State, bool) {
	first, second := h.steps[h.done-2], h.steps[h.done-1]
	h.done -= 2
	h.steps = slices.Delete(h.steps, h.done, len(h.steps))
	if equal(first.Before.Model, second.After.Model) {
		return State{first.Before.Model, second.After.Selection, first.Before.Settled}, false
	}
	first.After = second.After
	return first.After, h.Record(first)
}

// Amend adds a change of id to the last step. It takes over after.Model.
func (h *History) Amend(change newid.Change, after State) {
	step := h.Last()
	step.After, step.NewID = after, &change
	step.bytes, _ = reuse(step.Before.Model, after.Model)
}

// Undo steps back, and returns the state to show.
func (h *History) Undo() (State, bool) {
	if h.done == 0 {
		return State{}, false
	}
	h.done--
	return h.steps[h.done].Before, true
}

// Redo steps forward, and returns the state to show.
func (h *History) Redo() (State, bool) {
	if h.done == len(h.steps) {
		return State{}, false
	}
	h.done++
	return h.steps[h.done-1].After, true
}

// Since counts the steps that have led on from a model: 0 if none began with it.
func (h *History) Since(m *model.Model) int {
	if at := slices.IndexFunc(h.steps[:h.done], func(s Step) bool { return s.Before.Model == m }); at >= 0 {
		return h.done - at
	}
	return 0
}

// Last is the step that Undo would take back, or nil.
func (h *History) Last() *Step { return h.at(h.done - 1) }

// Next is the step that Redo would repeat, or nil.
func (h *History) Next() *Step { return h.at(h.done) }

func (h *History) at(i int) *Step {
	if i < 0 || i >= len(h.steps) {
		return nil
	}
	return &h.steps[i]
}

func (h *History) forgetOldest() {
	kept, bytes := 0, 0
	for _, step := range slices.Backward(h.steps) {
		bytes += step.bytes
		if kept == maxSteps || kept >= minSteps && bytes > maxBytes {
			break
		}
		kept++
	}
	h.steps = slices.Delete(h.steps, 0, len(h.steps)-kept)
}
