package summary

import (
	"cmp"
	"slices"

	"sluice/engine/internal/reach"
	"sluice/engine/model"
	"sluice/engine/result"
)

// The least that makes a bottleneck.
const (
	realMisses  = 0.025 // a gain, as a share of a Queue's visits
	realLoss    = 0.018 // a gain, as a share of all arrivals
	realWaiting = 0.03  // a cause's waiting, as a share of the entities present
)

// suspects weighs the causes of waiting by the harm that they do.
type suspects struct {
	reach.Map
	r         *result.Result
	teams     teams
	causes    []result.Cause     // with the waiting of those for whom each can stand in
	waitingIn map[string]float64 // by node
	cures     map[string]float64 // by cause: the share of its harm that more capacity would remove
}

// nameBottleneck finds where more capacity would gain most: in targets met, or
// else in entities served, or else in waiting.
func nameBottleneck(m *model.Model, r *result.Result) {
	ways := reach.Of(m)
	s := suspects{ways, r, teamsOf(m), withStandIns(ways, r.Causes), map[string]float64{}, map[string]float64{}}
	for _, c := range r.Causes {
		s.cures[c.ID] = s.cure(c)
		for node, waiting := range c.In {
			s.waitingIn[node] += waiting
		}
	}
	if r.Bottleneck, r.Lanes = s.forTargets(); r.Bottleneck != "" {
		r.Harm = result.MissedTargets
	} else if r.Bottleneck, r.Lanes = s.forUnserved(); r.Bottleneck != "" {
		r.Harm = result.Unserved
	} else {
		r.Bottleneck, r.Lanes = s.forWaiting()
	}
}

func (s suspects) forTargets() (id string, lanes []string) {
	causes, lanesOf := s.ranked(s.missed, realMisses)
	id = best(causes, realMisses, func(c result.Cause) float64 { return s.curable(c.ID, c.Waiting) })
	return id, lanesOf[id]
}

func (s suspects) forUnserved() (id string, lanes []string) {
	causes, lanesOf := s.ranked(s.unserved, realLoss)
	id = best(causes, realLoss, func(c result.Cause) float64 {
		return 1 / (1/s.curable(c.ID, c.Waiting) + 1/s.roomAfter(c, lanesOf[c.ID])) // a little under the lesser
	})
	return id, lanesOf[id]
}

func (s suspects) forWaiting() (id string, lanes []string) {
	least := realWaiting * s.r.System.Mean(result.Population)
	causes, lanesOf := s.ranked(s.waiting, least)
	if causes == nil {
		return "", nil
	}
	backlogs := s.backlogs(causes)
	large := slices.DeleteFunc(slices.Clone(causes), func(c result.Cause) bool { return c.Waiting < least })
	id = best(large, -1, func(c result.Cause) float64 {
		return s.curable(c.ID, s.removable(c, backlogs)) * s.staysGone(c, causes)
	})
	return id, lanesOf[id]
}

func (s suspects) curable(cause string, harm float64) float64 {
	if cure, known := s.cures[cause]; known {
		return harm * cure
	}
	return harm * s.cureOfRefusals(cause)
}

// ranked lists the causes of one harm, the greatest first and equal lanes as one.
// It is nil if none does the least that counts.
func (s suspects) ranked(tollOf func(*model.Node) toll, least float64) (causes []result.Cause, lanes map[string][]string) {
	causes, total := s.charge(tollOf)
	if len(causes) == 0 || total < least {
		return nil, nil
	}
	slices.SortStableFunc(causes, func(a, b result.Cause) int { return cmp.Compare(b.Waiting, a.Waiting) })
	if causes, lanes = joinLanes(s.Model, causes); causes[0].Waiting < least {
		return nil, nil
	}
	return causes, lanes
}

// best is the cause with the greatest gain above a floor. No gain exceeds the cause's harm.
func best(ranked []result.Cause, floor float64, gain func(result.Cause) float64) (id string) {
	for _, c := range ranked {
		if c.Waiting <= floor {
			break
		}
		if g := gain(c); g > floor {
			id, floor = c.ID, g
		}
	}
	return id
}
