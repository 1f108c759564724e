// Package film chooses the stretch of a run that is most worth watching, and
// takes snapshots through it, for the report's animation and for a GIF.
package film

import (
	"context"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

// Stretch is some time in one replication.
type Stretch struct {
	Replication int
	From, To    float64
}

// Roll visits some evenly spaced moments, from the first of the stretch to its
// last or to the end of the replication.
func (s Stretch) Roll(ctx context.Context, m *model.Model, frames int, visit func(*result.Snapshot)) error {
	watcher, err := study.Watch(m, s.Replication)
	if err != nil {
		return err
	}
	for i := 0; i < frames && !watcher.Finished(); i++ {
		if err := watcher.Seek(ctx, s.From+(s.To-s.From)*float64(i)/float64(max(1, frames-1))); err != nil {
			return err
		}
		visit(watcher.Snapshot())
	}
	return ctx.Err()
}

// Frames is how many make a film of this model smooth, and still quick to take.
func Frames(m *model.Model) int { return max(24, min(360, 80_000/max(1, len(m.Nodes)))) }

// Waiting counts those who are in a line or held up, and finds the node that has most.
func Waiting(m *model.Model, moment *result.Snapshot) (all int, crowded string) {
	most := 0
	for i := range m.Nodes {
		state, here := moment.Nodes[m.Nodes[i].ID], 0
		if m.Nodes[i].Kind == model.Queue {
			here = state.Inside - len(state.Entities)
		}
		for _, e := range state.Entities {
			if !slices.Contains([]result.Activity{result.Working, result.Held, result.Accompanying, result.Riding}, e.Activity) {
				here++
			}
		}
		if all += here; here > most {
			most, crowded = here, m.Nodes[i].ID
		}
	}
	return all, crowded
}

// Peak is the stretch in which the most come to be waiting.
type Peak struct {
	Stretch
	Among   int    // the first so many replications were searched
	Partly  bool   // and only their start, since they are long
	Crowded string // the node where most then wait; empty if nobody does
	Moment  *result.Snapshot
}

// The bounds on the search.
const (
	mostReplications = 8
	mostEvents       = 1_000_000
)

// Worst finds the peak of a run whose result is given. The model must have the result's seed.
func Worst(ctx context.Context, m *model.Model, r *result.Result) (Peak, error) {
	each := max(1, float64(r.Events)/float64(max(1, r.Replications)))
	among := max(1, min(mostReplications, r.Replications, int(mostEvents/5/each), 400/max(1, len(m.Nodes))))
	var worst survey
	for replication := 1; replication <= among; replication++ {
		s, err := surveyOf(ctx, m, replication, min(1, mostEvents/each))
		if err != nil {
			return Peak{}, err
		}
		if replication == 1 || s.waiting[s.peak] > worst.waiting[worst.peak] {
			worst = s
		}
	}
	return Peak{worst.aroundPeak(m), among, each > mostEvents, worst.crowded, worst.worst}, nil
}

// survey is a coarse look at a replication. A peak must come after the warm-up, but may build up in it.
type survey struct {
	Stretch
	times   []float64
	waiting []int
	events  int64
	peak    int // a position in times
	crowded string
	worst   *result.Snapshot
	travels bool // something is seen on its way
}

func surveyOf(ctx context.Context, m *model.Model, replication int, share float64) (survey, error) {
	watcher, err := study.Watch(m, replication)
	if err != nil {
		return survey{}, err
	}
	end, err := watcher.End(ctx)
	if err != nil {
		return survey{}, err
	}
	warm, most := min(m.Run.Warmup, end), -1
	length := (end - warm) * share
	s := survey{Stretch: Stretch{replication, max(0, warm-length/2), warm + length}, worst: watcher.Snapshot()}
	s.travels = slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return n.Conveyor != nil })
	var before int64
	err = s.Roll(ctx, m, Frames(m)/3, func(moment *result.Snapshot) {
		if s.times == nil {
			before = moment.Events
		}
		waiting, crowded := Waiting(m, moment)
		if waiting > most && moment.Time >= warm {
			most, s.peak, s.crowded, s.worst = waiting, len(s.times), crowded, moment
		}
		s.times, s.waiting, s.events = append(s.times, moment.Time), append(s.waiting, waiting), moment.Events-before
		s.travels = s.travels || len(moment.Movers) > 0
	})
	if s.times == nil {
		s.times, s.waiting = []float64{s.From}, []int{0}
	}
	return s, err
}

// aroundPeak starts while the lines are short, unless so much would then happen
// from one frame to the next that the eye could not follow.
func (s survey) aroundPeak(m *model.Model) Stretch {
	const fewestEvents, afterPeak = 200, 0.25
	peak, calm := s.peak, s.peak
	for calm > 0 && s.waiting[calm] > s.waiting[peak]/5 {
		calm--
	}
	mostPerFrame := 2 * float64(len(m.Nodes))
	if s.travels {
		mostPerFrame /= 12
	}
	whole := s.To - s.From
	gap := whole / float64(max(1, s.events))
	length := (s.times[peak] - s.times[calm]) / (1 - afterPeak)
	length = min(whole, max(fewestEvents*gap, min(length, float64(Frames(m))*mostPerFrame*gap)))
	from := max(s.From, min(s.To-length, max(s.times[calm], s.times[peak]-(1-afterPeak)*length)))
	return Stretch{s.Replication, from, from + length}
}
