package flow

import (
	"strings"

	"sluice/engine/model"
)

// A run stalls when time passes, and yet it gets nowhere or next to nowhere.

const (
	// A draining run may make this many moves, and idleMovesEach more for each
	// entity, without any arriving or leaving.
	idleMoves     = 1 << 23
	idleMovesEach = 1000

	// Past manyChanges of capacity, there may be changesEachMove for each move.
	manyChanges     = 1 << 24
	changesEachMove = 10_000
)

// stall is how things stood at the first audit after an entity last came or went.
type stall struct {
	moves, passages int64
	visits          []int64 // by node, once the run is suspect
}

func (s *Sim) auditProgress() {
	if changes := s.guard.changes; changes > manyChanges && changes > changesEachMove*s.happenings() {
		stopOn(s.errorf("shifts or breakdowns have changed %d times while entities made %d moves; "+
			"make their times longer, or see that they are in %ss", changes, s.happenings(), model.TimeUnits.Of(s.plan.Model.TimeUnit).Value))
	}
	if !s.plan.drains || s.Now() < s.plan.leastEnd() {
		return // The clock will end it.
	}
	g, passages, present := &s.guard.stall, s.created, int64(0)
	for _, t := range s.types {
		passages, present = passages+t.served+t.lost, present+int64(t.present)
	}
	switch idle, allowed := s.happenings()-g.moves, idleMoves+idleMovesEach*present; {
	case g.passages != passages:
		*g = stall{moves: s.happenings(), passages: passages}
	case idle > allowed/2 && g.visits == nil:
		g.visits = s.visits()
	case idle > allowed:
		stopOn(s.errorf("the run cannot end: the %d inside keep going round %s, and none leaves; "+
			"keep someone on shift to serve them, give them a way out, or give the run a length and no drain",
			present, s.visitedSince(g.visits)))
	}
}

// visits counts those who have left each node.
func (s *Sim) visits() []int64 {
	s.tellInflow()
	visits := make([]int64, len(s.nodes))
	for i := range s.nodes {
		visits[i] = s.nodes[i].left
	}
	return visits
}

// visitedSince names the nodes that entities have left since an earlier count.
func (s *Sim) visitedSince(visits []int64) string {
	var names []string
	for i, now := range s.visits() {
		if now != visits[i] {
			names = append(names, s.nodes[i].describe())
		}
	}
	return strings.Join(names, ", ")
}
