package flow

import (
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/result"
)

// Follow keeps one entity's story when it leaves. It needs Observers.Journeys.
func (s *Sim) Follow(number int64) { s.followed = number }

// Story tells about an entity that is present, or was followed as it left.
func (s *Sim) Story(number int64, at kernel.Time) (result.Story, bool) {
	if s.departed != nil && s.departed.Number == number {
		return *s.departed, true
	}
	for e := range s.present() {
		if e.number == number {
			return s.storySoFar(e, e.State(), at), true
		}
	}
	return result.Story{}, false
}

// keepStory comes as the followed entity enters an Exit.
func (s *Sim) keepStory(e *entity) {
	e.activity = result.Ready
	s.departed, s.departure = new(s.storySoFar(e, kernel.NonExistent, s.Now())), s.Now()
}

func (s *Sim) storySoFar(e *entity, state kernel.State, at kernel.Time) result.Story {
	story := result.Story{
		EntityState: s.entityState(e, at), Node: s.company.guide(e).node.ID, State: state.String(),
		Created: e.created.Units(), Entered: e.entered.Units(), Due: result.Null(), GaveUp: e.gaveUp,
		Journey: s.journeyOf(e),
	}
	switch guide := s.company.guide(e); {
	case state == kernel.NonExistent:
	case guide.wait() == nil:
		story.Due = result.Number((at + guide.stayLeft(at)).Units())
	default:
		story.Chain = s.chainOf(guide)
	}
	for _, h := range s.features {
		if h.story != nil {
			h.story(e, &story, at)
		}
	}
	return story
}

func (s *Sim) chainOf(e *entity) []result.Hold {
	t := tracer{}
	var path []obstacle
	for e != nil {
		o := t.obstacleOf(e)
		if again := slices.IndexFunc(path, func(old obstacle) bool { return old.owner == o.owner }); again != none && o.reason != result.Unmet {
			o.next, o.reason = nil, result.Deadlocked
			if end := closeRing(path[again:]); end.reason != result.Deadlocked || len(s.deadlocks()) == 0 {
				last := slices.IndexFunc(path, func(old obstacle) bool { return old.owner == end.owner })
				o, path = obstacle{owner: end.owner, reason: result.Busy, via: path[last].via}, path[:last]
			}
		}
		path, e = append(path, o), o.next
	}
	var chain []result.Hold
	for _, o := range path {
		for _, step := range o.steps() {
			hold := result.Hold{ID: s.plan.Owners.Row(step.owner).ID, Reason: step.reason}
			if step.via != nil {
				hold.Link = new(step.via.index)
			}
			chain = append(chain, hold)
		}
	}
	return chain
}
