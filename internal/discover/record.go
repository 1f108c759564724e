package discover

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"sluice/engine/model"
	"sluice/internal/eventlog"
)

// record is some cases of a log, with all that was learnt from them. Its times are in seconds.
type record struct {
	log   *eventlog.Log
	unit  model.TimeUnit
	cases []history
	whole []history // those that paths are learnt from
	steps int

	from, to           float64 // the first start and the last end
	meanCase, longCase float64 // of the whole ones; 1 in 100 is longer
	grain              float64 // to which times are rounded

	types    []kind
	stations []station // one for each activity
	common   []int32   // the activities that may be drawn, the commonest first
	teams    []*team
	blocks   []block

	arrivals     model.Node
	arrivalCycle float64
}

// history is one case.
type history struct {
	steps []step
	end   float64
	kind  int // a position in record.types
}

// kind is a type of case.
type kind struct {
	name  string
	cases int
}

// step is an activity done once. It was enabled when those before it had ended,
// was due after some delay, and then queued until its start.
type step struct {
	eventlog.Step
	enabled, due float64

	team  *team
	kind  uint8
	opens bool // it is its case's first, so its wait is not in the log
	rides bool // it shares the server of another in its batch
	early bool // it may have waited for its batch to form
}

// station is an activity.
type station struct {
	name  string
	cases int     // whole ones that have it
	steps []*step // in the order of their starts
	teams []*team // that do it, the busiest first
	batch *batch

	service func() timing

	// The means of the two parts of the gap before it, and what is added to the
	// delay because the model's queue is shorter than the log's, or longer.
	delay, queued, correction float64
}

// withoutStrays leaves out the few cases with a time far from all the others,
// such as a mistyped year, which would spoil every rate and mean.
func withoutStrays(log *eventlog.Log) *eventlog.Log {
	ends := make([]float64, len(log.Cases))
	for i, c := range log.Cases {
		_, ends[i] = c.Span()
	}
	slices.Sort(ends)
	few := (len(ends) + 80) / 100
	from, to := log.Cases[few].Steps[0].Start, ends[len(ends)-1-few]
	reach, kept := max(3*(to-from), week), *log
	kept.Cases = slices.DeleteFunc(slices.Clone(log.Cases), func(c eventlog.Case) bool {
		start, end := c.Span()
		return start < from-reach || end > to+reach
	})
	return &kept
}

// learn finds all that does not depend on the detail.
func learn(ctx context.Context, log *eventlog.Log, cases []eventlog.Case) (*record, error) {
	r := newRecord(log, cases)
	for _, stage := range []func(){r.findBlocks, r.findEnablings, r.findBatches, r.findTeams, r.findDelays, r.findArrivals} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		stage()
	}
	return r, r.settle(ctx)
}

func newRecord(log *eventlog.Log, cases []eventlog.Case) *record {
	r := &record{log: log, unit: unitFor(log), from: cases[0].Steps[0].Start, stations: make([]station, len(log.Activities))}
	kindOf := r.findTypes(cases)
	for _, c := range cases {
		h := history{steps: make([]step, len(c.Steps)), kind: kindOf[c.Type]}
		_, h.end = c.Span()
		r.steps += len(c.Steps)
		for i, s := range c.Steps {
			h.steps[i] = step{Step: s, kind: uint8(h.kind), opens: i == 0}
			r.stations[s.Activity].steps = append(r.stations[s.Activity].steps, &h.steps[i])
		}
		if r.cases, r.to = append(r.cases, h), max(r.to, h.end); !c.Cut {
			r.whole = append(r.whole, h)
		}
	}
	if 2*len(r.whole) < len(r.cases) {
		r.whole = r.cases
	}
	for i := range r.stations {
		s := &r.stations[i]
		s.name, s.service = log.Activities[i], sync.OnceValue(func() timing { return r.serviceTime(s) })
		slices.SortStableFunc(s.steps, byTime)
	}
	lengths := lengthsOf(r.whole)
	slices.Sort(lengths)
	r.meanCase, r.longCase = mean(lengths), lengths[len(lengths)*99/100]
	r.grain, r.common = r.findGrain(), r.rankActivities()
	return r
}

// rankActivities lists as many as the greatest detail keeps, by the cases that have them.
func (r *record) rankActivities() []int32 {
	counts, lastCase := map[int32]int{}, make([]int, len(r.stations))
	for i, h := range r.whole {
		for _, s := range h.steps {
			if lastCase[s.Activity] <= i {
				counts[s.Activity]++
				r.stations[s.Activity].cases, lastCase[s.Activity] = counts[s.Activity], i+1
			}
		}
	}
	return commonestFirst(counts)[:min(len(counts), r.limitsOf(1).activities)]
}

func lengthsOf(cases []history) []float64 {
	lengths := make([]float64, len(cases))
	for i, h := range cases {
		lengths[i] = h.end - h.steps[0].Start
	}
	return lengths
}

func byTime(a, b *step) int {
	if a.Start != b.Start {
		return cmp.Compare(a.Start, b.Start)
	}
	return cmp.Or(cmp.Compare(a.End, b.End), cmp.Compare(a.Resource, b.Resource))
}

// findTypes keeps the commonest types, and makes one more of the rest.
func (r *record) findTypes(cases []eventlog.Case) (kindOf map[int32]int) {
	const mostTypes = 12
	counts, kindOf := map[int32]int{}, map[int32]int{}
	for _, c := range cases {
		counts[c.Type]++
	}
	others := 0
	for _, t := range commonestFirst(counts) {
		if t == eventlog.None || len(r.types) == mostTypes {
			others += counts[t]
			continue
		}
		kindOf[t] = len(r.types)
		r.types = append(r.types, kind{r.log.Types[t], counts[t]})
	}
	for t := range counts {
		if _, isKept := kindOf[t]; !isKept {
			kindOf[t] = len(r.types)
		}
	}
	if others > 0 {
		r.types = append(r.types, kind{"Other", others})
	}
	return kindOf
}

// unitFor is the unit in which a log's times read best.
func unitFor(log *eventlog.Log) model.TimeUnit {
	length := 0.0
	for _, c := range log.Cases {
		start, end := c.Span()
		length += (end - start) / float64(len(log.Cases))
	}
	switch {
	case log.DatesOnly || length > 60*day:
		return model.Day
	case length > day:
		return model.Hour
	case length > 0 && length < 2*minute:
		return model.Second
	}
	return model.Minute
}

// isTimed reports whether the log shows when a server was at work.
func (r *record) isTimed() bool { return r.log.HasStarts && !r.log.DatesOnly }

// inUnit is a time in the model's unit.
func (r *record) inUnit(seconds float64) float64 { return seconds / r.unit.Seconds() }

// findGrain gives the step to which the log's times are rounded, or 0.
func (r *record) findGrain() float64 {
	for _, grain := range []float64{hour, 15 * minute, 5 * minute, minute, 1} {
		isFiner := func(s step) bool { return s.Start != grain*math.Floor(s.Start/grain) }
		if !slices.ContainsFunc(r.cases, func(h history) bool { return slices.ContainsFunc(h.steps, isFiner) }) {
			return grain
		}
	}
	return 0
}
