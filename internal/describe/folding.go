package describe

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/fields"
	"sluice/internal/lists"
	"sluice/internal/words"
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
	reviewed := func(res model.Resource) bool { return res.Stock != nil && res.Stock.Review != nil }
	return slices.ContainsFunc(r.model.Resources, reviewed) || readsClock(r.model) || fields.Find(r.model, func(s *fields.Spot) bool {
		schedule, ok := s.Pointer().(*model.Schedule)
		return ok && len(schedule.Steps) > 1
	}) != nil
}

// readsClock reports whether a formula reads the time of day. One that reads
// now mostly sets a date, unless it takes a remainder or paces the arrivals.
func readsClock(m *model.Model) (reads bool) {
	fields.WalkFormulas(fields.Root(m), func(s *fields.Site) {
		if t, err := s.Parse(); err == nil {
			reads = reads || t.Has("hour") || t.Has("weekday") || t.Has("now") && (t.Has("mod") || slices.Contains(s.Steps(), "every"))
		}
	})
	return reads
}

// drifts reports whether a subject's line grows from one period to the next.
func (r *Run) drifts(s subject) bool {
	const markedly = 1.5
	run, period := r.model.Run, r.period()
	if !r.isFolded() || run.Length == nil {
		return false
	}
	if slices.ContainsFunc(r.result.WarningDetails, func(w result.Warning) bool {
		return w.Sort == result.WarnGrows && slices.Contains(w.Nodes, s.id)
	}) {
		return true
	}
	inside, end := profile{Profile: &r.result.Detail.Timeline}.of(s).Population, run.Warmup+*run.Length
	early, earlySpread := r.average(inside, run.Warmup, run.Warmup+period)
	late, lateSpread := r.average(inside, end-period, end)
	return *run.Length >= 2*period && late > markedly*early && late-lateSpread > early+earlySpread+1
}

// driftSentence says whose curves are left out.
func (r *Run) driftSentence() string {
	const most = 4
	drifting := lists.Map(lists.Keep(slices.Concat(r.nodes, r.resources), r.drifts), func(s subject) string { return s.name })
	if len(drifting) == 0 {
		return ""
	}
	return "The line at " + words.List(drifting, most) + " grows through the run, so its waits and length have no daily pattern to show. Over time follows it."
}

// average is that of a series of the timeline, and of its half-width, over a stretch of the run.
func (r *Run) average(values result.Series, from, to float64) (mean, spread float64) {
	timeline := &r.result.Detail.Timeline
	for i, e := range values {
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
