package advice

import (
	"encoding/json"
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/engine/result"
)

func halfWrapUp(s *survey) (ideas []idea) {
	for n := range s.visited() {
		set := map[string]json.RawMessage{}
		for i, need := range n.Needs {
			if takesTime(need.Cleanup) {
				set[needPath(n, i, "cleanup")] = json.RawMessage(`"*=0.5"`)
			}
		}
		if len(set) > 0 {
			ideas = append(ideas, idea{result.Change{ID: n.ID, Action: result.HalfWrapUp, Set: set}, s.blameOn(n.Needs)})
		}
	}
	return ideas
}

// train lets one group help, last of all, with a task of another. Only those that
// share some task already are known to be staff of a sort, and not rooms or tools.
func train(s *survey) (ideas []idea) {
	const mostTrained = 3
	var groups []string
	for n := range s.visited() {
		for _, need := range n.Needs {
			if need.Any != nil {
				groups = append(groups, need.Options()...)
			}
		}
	}
	slices.Sort(groups)
	groups = slices.Compact(groups)
	for n := range s.visited() {
		for i, need := range n.Needs {
			if !slices.Contains(groups, need.Options()[0]) {
				continue
			}
			for _, group := range groups {
				promise := s.blameOn(n.Needs[i:i+1]) * (1 - s.pilot.Resources[group].Mean(result.Utilization))
				if promise > 0 && s.mayLearn(group, n, need) {
					ideas = append(ideas, training(n, i, group, promise))
				}
			}
		}
	}
	return byPromise(ideas)[:min(len(ideas), mostTrained)]
}

// mayLearn leaves out a group that works there already, or that gets about in another way.
func (s *survey) mayLearn(group string, n *model.Node, need model.Need) bool {
	learner, teacher := s.model.Resource(group), s.model.Resource(need.Options()[0])
	return learner.Speed == nil && teacher.Speed == nil && learner.Preempt == teacher.Preempt && (need.Any != nil || !teacher.Preempt) &&
		!slices.ContainsFunc(n.Needs, func(other model.Need) bool { return other.Names(group) })
}

func training(n *model.Node, need int, group string, promise float64) idea {
	options, _ := json.Marshal(append(slices.Clone(n.Needs[need].Options()), group)) // They are texts.
	set := map[string]json.RawMessage{needPath(n, need, "any"): options}
	if n.Needs[need].Any == nil {
		set[needPath(n, need, "resource")] = json.RawMessage("null")
	}
	return idea{result.Change{ID: n.ID, Action: result.Train, Set: set}, promise}
}

func needPath(n *model.Node, need int, field string) string {
	return n.ID + ".needs." + strconv.Itoa(need) + "." + field
}
