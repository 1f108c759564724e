package describe

import (
	"fmt"
	"math"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/phrase"
)

// Folding a run onto one day turns any trend into steps at the times of day at
// which the run begins and ends. These must not pass for a daily pattern.

// period is the length of what the run is folded onto.
func (r *Run) period() float64 {
	cycle := r.result.Detail.Cycle
	return cycle.Step * float64(len(cycle.System.Population))
}

// isFolded reports whether the run came round to the same time of day again.
func (r *Run) isFolded() bool {
	timeline := &r.result.Detail.Timeline
	return covered(timeline).Max-timeline.Step > r.period()
}

// followsClock reports whether anything in the model can make one hour differ from another.
func (r *Run) followsClock() bool {
	for _, n := range r.model.Nodes {
		regular := n.Every != nil && n.Every.Dist == model.Constant && n.Every.Value > r.result.Detail.Cycle.Step
		if regular || len(n.Times) > 0 || n.Counts != nil {
			return true
		}
	}
	return fields.Find(r.model, func(s *fields.Spot) bool {
		schedule, ok := s.Pointer().(*model.Schedule)
		return ok && len(schedule.Steps) > 1
	}) != nil
}

// driftNotes warns of the steps, if clearly more are inside in the last period than in the first.
func (r *Run) driftNotes() []string {
	const markedly = 1.5
	run, period := r.model.Run, r.period()
	if !r.isFolded() || run.Length == nil || *run.Length < 2*period {
		return nil
	}
	end := run.Warmup + *run.Length
	early, earlySpread := r.inside(run.Warmup, run.Warmup+period)
	late, lateSpread := r.inside(end-period, end)
	if !(late > markedly*early && late-lateSpread > early+earlySpread) {
		return nil
	}
	steps := phrase.TimeOfDay(r.model, run.Warmup)
	if last := phrase.TimeOfDay(r.model, end); last != steps {
		steps += " or " + last
	}
	return []string{fmt.Sprintf("The number inside grows through the run, from %s to %s. A step in waits or queues at %s comes from that growth, and not from the time of day.",
		phrase.Number(early), phrase.Number(late), steps)}
}

// inside averages the number in the system, and its half-width, over a stretch of the run.
func (r *Run) inside(from, to float64) (mean, spread float64) {
	timeline := &r.result.Detail.Timeline
	for i, e := range timeline.System.Population {
		overlap := math.Min(to, float64(i+1)*timeline.Step) - math.Max(from, float64(i)*timeline.Step)
		if overlap <= 0 || !e.Mean.Known() {
			continue
		}
		mean += float64(e.Mean) * overlap / (to - from)
		if e.HalfWidth.Known() {
			spread += float64(e.HalfWidth) * overlap / (to - from)
		}
	}
	return mean, spread
}
