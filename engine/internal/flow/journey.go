package flow

import "sluice/engine/result"

// longestJourney is the most visits that are remembered for one entity.
const longestJourney = 50

// stop is an ended visit. It has no pointers, which keeps a watched run nearly as quick as any.
type stop struct {
	entity, original              int64
	typ, node                     int32
	entered, started, ready, left result.Instant
}

// trail is a ring of an entity's latest stops.
type trail struct {
	stops  []stop
	oldest int
}

func (j *trail) add(s stop) {
	if len(j.stops) < longestJourney {
		j.stops = append(j.stops, s)
		return
	}
	j.stops[j.oldest], j.oldest = s, (j.oldest+1)%longestJourney
}

func (j *trail) become(other trail) {
	j.stops, j.oldest = append(j.stops[:0], other.stops...), other.oldest
}

func (s *Sim) visitAt(at stop) result.Visit {
	return result.Visit{
		Replication: s.number, Entity: at.entity, Type: s.plan.types[at.typ].ID, Node: s.nodes[at.node].ID,
		Entered: at.entered, Started: at.started, Ready: at.ready, Left: at.left, Original: at.original,
	}
}

func (s *Sim) journeyOf(e *entity) (visits []result.Visit) {
	j := s.journeys.of(e)
	for i := range j.stops {
		visits = append(visits, s.visitAt(j.stops[(j.oldest+i)%len(j.stops)]))
	}
	return visits
}
