package advice

import (
	"encoding/json"
	"iter"
	"math"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// largerBatch is for a node that is too busy to take the batches that are ready.
func largerBatch(s *survey) (ideas []idea) {
	const busy, growth = 0.5, 1.25
	for n, cause := range s.batches() {
		size := n.Collect.Size.Number()
		if s.pilot.Nodes[n.ID].Mean(result.Utilization) > busy && size < math.Inf(1) {
			promise := s.blameWithNeeds(n) * (1 - phrase.Incomplete(cause))
			ideas = append(ideas, settingIdea(n.ID, result.LargerBatch, "collect.size", math.Ceil(growth*size), promise))
		}
	}
	return ideas
}

// soonerBatch is for a batch that is slow to fill. The first to come waits about
// twice the average, so a limit at the average halves that.
func soonerBatch(s *survey) (ideas []idea) {
	const slow = 0.25 // of the waiting for the node
	for n, cause := range s.batches() {
		sender := s.model.Links[s.model.Graph().In(n.ID)[0]].From
		after := s.pilot.Nodes[sender].Mean(result.Wait)
		if n.Collect.After != nil {
			after = min(after, *n.Collect.After/2)
		}
		if share := phrase.Incomplete(cause); share > slow && after > 0 {
			ideas = append(ideas, settingIdea(n.ID, result.SoonerBatch, "collect.after", phrase.Rounded(after, 2), s.blame[n.ID]*share))
		}
	}
	return ideas
}

// batches gives those that anybody waits for. One whose members become one is left
// out, since another size would make another product.
func (s *survey) batches() iter.Seq2[*model.Node, result.Cause] {
	return func(yield func(*model.Node, result.Cause) bool) {
		for n := range s.visited() {
			if n.Collect == nil || n.Collect.Rule != model.Batch || n.Collect.Ending() == model.Merge {
				continue
			}
			for _, c := range s.pilot.Causes {
				if c.ID == n.ID && !yield(n, c) {
					return
				}
			}
		}
	}
}

func settingIdea(id string, action result.Action, field string, value, promise float64) idea {
	text, _ := json.Marshal(value) // It is finite.
	return idea{result.Change{ID: id, Action: action, Set: map[string]json.RawMessage{id + "." + field: text}}, promise}
}
