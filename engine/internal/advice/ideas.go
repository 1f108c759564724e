package advice

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/trait"
)

// generators lists the sorts of change that are tried. A feature adds its own
// here, with a result.Action and the words for that in package charts.
var generators = []generator{
	oneMore, oneMoreOfAll, faster, moreRoom, halfDowntime, reorderSooner, largerOrders, shorterLead, largerBatch, soonerBatch,
	halfChangeover, halfCleanup, halfWrapUp, train, fasterBelt, longerBelt, fasterTravel, oneFewer,
}

// A generator gives the changes of one sort, leaving out those that plainly
// cannot matter.
type generator func(s *survey) []idea

// idea is a change not yet tried.
type idea struct {
	result.Change
	promise float64 // compares only with that of the same generator's ideas
}

func newIdea(id string, action result.Action, field, value string, promise float64) idea {
	set := map[string]json.RawMessage{id + "." + field: json.RawMessage(strconv.Quote(value))}
	return idea{result.Change{ID: id, Action: action, Set: set}, promise}
}

func oneMore(s *survey) (ideas []idea) {
	for p := range s.pools() {
		ideas = append(ideas, newIdea(p.id, result.OneMore, p.field, "+=1", s.blame[p.id]))
	}
	return ideas
}

// oneMoreOfAll is for a Process that has just the units that its servers can
// use, so that neither another server nor another unit would be of use alone.
func oneMoreOfAll(s *survey) (ideas []idea) {
	wanted := map[string]float64{}
	for n := range s.visited() {
		for _, need := range s.staffNeeds(n) {
			wanted[need.Options()[0]] += n.Places().Most() * float64(need.Units)
		}
	}
	for n := range s.visited() {
		i, matched := newIdea(n.ID, result.OneMoreOfAll, "capacity", "+=1", s.blameWithNeeds(n)), false
		for _, need := range s.staffNeeds(n) {
			first, units := need.Options()[0], s.unitsFor(need)
			if units < (n.Places().Most()+1)*float64(need.Units) {
				i.Set[first+".units"] = json.RawMessage(strconv.Quote("+=" + strconv.Itoa(need.Units)))
				matched = matched || units+1 > wanted[first]
			}
		}
		if matched && trait.IsStation(n) {
			ideas = append(ideas, i)
		}
	}
	return ideas
}

func faster(s *survey) (ideas []idea) {
	for n := range s.visited() {
		if (n.Kind == model.Process || trait.IsStation(n)) && takesTime(n.Time) {
			promise := s.blameWithNeeds(n) + s.pilot.Nodes[n.ID].Mean(result.Population)/10
			ideas = append(ideas, newIdea(n.ID, result.Faster, "time", "*=0.9", promise))
		}
	}
	return ideas
}

// takesTime holds for a formula too, whose mean is unknown.
func takesTime(t *model.Time) bool { return t != nil && t.Average() != 0 }

func moreRoom(s *survey) (ideas []idea) {
	for n := range s.visited() {
		if isBuffer(n) && s.mayFill(n) {
			fullness := s.pilot.Nodes[n.ID].Mean(result.Population) / n.Places().Most()
			ideas = append(ideas, newIdea(n.ID, result.MoreRoom, "capacity", "*=2", fullness+s.turnedAway(n.ID)))
		}
	}
	return ideas
}

// oneFewer closes no shift, and leaves alone what could not then do its work.
func oneFewer(s *survey) (ideas []idea) {
	const mostCuts = 4
	for p := range s.pools() {
		most := p.capacity.Most()
		if load := p.busy * most / (most - 1); p.capacity.FewestOnShift() > 1 && load < 1 && !s.isWantedWhole(p) {
			ideas = append(ideas, newIdea(p.id, result.OneFewer, p.field, "-=1", -load))
		}
	}
	return byPromise(ideas)[:min(len(ideas), mostCuts)]
}

func byPromise(ideas []idea) []idea {
	slices.SortStableFunc(ideas, func(a, b idea) int { return cmp.Compare(b.promise, a.promise) })
	return ideas
}

// mostTried bounds the work for a model of any size.
const mostTried = 32

// shortlist takes the most promising ideas of each generator in turn.
func (a *adviser) shortlist() (ideas []idea, untried int) {
	s := newSurvey(a.model, a.pilot, a.gauges[0].path)
	var lists [][]idea
	for _, generate := range generators {
		lists = append(lists, byPromise(generate(s)))
	}
	for i := range inTurn(lists) {
		if slices.Contains(a.pilot.Lanes, i.ID) {
			i.Lanes = a.pilot.Lanes
		}
		ideas = append(ideas, i)
	}
	return ideas[:min(len(ideas), mostTried)], max(0, len(ideas)-mostTried)
}

// inTurn gives the first of each list, then the second of each, and so on.
func inTurn[T any](lists [][]T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for rank, more := 0, true; more; rank++ {
			more = false
			for _, list := range lists {
				if rank < len(list) {
					if more = true; !yield(list[rank]) {
						return
					}
				}
			}
		}
	}
}
