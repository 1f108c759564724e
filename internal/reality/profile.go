package reality

import (
	"math"
	"slices"

	"sluice/internal/eventlog"
)

// profile is what is measured of one log, real or simulated. Its times are in seconds.
type profile struct {
	durations []float64 // of the cases, from the least
	stations  []tally
	present   [stretches]float64 // the mean number of cases under way in each part of the period
	arrivals  [24]float64        // the cases that start in each hour, on a mean day

	parts      []*profile // of the real log: those of its cases in turn, which show how much its figures vary
	deadlocked bool
}

const stretches = 60

// tally is of one station. The first activity of a case has no wait that a log could show.
type tally struct {
	done, waits    float64
	worked, waited float64
	most           int // at once
}

// measure is given each activity's station, or nil if the steps have stations already.
func (t *trial) measure(cases []eventlog.Case, stationOf []int32) *profile {
	p := t.tally(cases, stationOf)
	const parts, least = 10, 5
	for i := 0; stationOf != nil && len(cases) >= parts*least && i < parts; i++ {
		p.parts = append(p.parts, t.tally(cases[i*len(cases)/parts:(i+1)*len(cases)/parts], stationOf))
	}
	return p
}

func stationAt(s eventlog.Step, stationOf []int32) int32 {
	if stationOf == nil {
		return s.Activity
	}
	return stationOf[s.Activity]
}

func (t *trial) tally(cases []eventlog.Case, stationOf []int32) *profile {
	p := &profile{stations: make([]tally, len(t.stations.names)), durations: make([]float64, len(cases))}
	width, days := t.stretch(), t.days()
	var ends []float64
	for i, c := range cases {
		start, end := c.Span()
		p.durations[i] = end - start
		p.arrivals[(int(math.Floor(start/hour))%24+24)%24] += 1 / days
		from, to := (start-t.period.from)/width, (end-t.period.from)/width
		for s := max(0, math.Floor(from)); s < min(to, stretches); s++ {
			p.present[int(s)] += min(to, s+1) - max(from, s)
		}
		ends = ends[:0]
		for _, step := range c.Steps {
			// A step waits from the last end that is not after its start.
			ended, _ := slices.BinarySearch(ends, step.Start+tolerance)
			if station := stationAt(step, stationOf); station != eventlog.None {
				at := &p.stations[station]
				at.done, at.worked = at.done+1, at.worked+step.End-step.Start
				if ended > 0 {
					at.waits, at.waited = at.waits+1, at.waited+max(0, step.Start-ends[ended-1])
				}
			}
			place, _ := slices.BinarySearch(ends, step.End)
			ends = slices.Insert(ends, place, step.End)
		}
	}
	slices.Sort(p.durations)
	p.countMost(cases, stationOf)
	return p
}

// stretch is the length of one part of the period.
func (t *trial) stretch() float64 { return max(t.period.to-t.period.from, 1) / stretches }

// days is over how many the compared cases arrive.
func (t *trial) days() float64 {
	if t.period.daily {
		over, _ := slices.BinarySearch(t.period.origins, t.period.from-day)
		return float64(max(1, len(t.period.origins)-over))
	}
	return math.Floor((t.period.lastStart-t.period.from)/day) + 1
}

func (p *profile) countMost(cases []eventlog.Case, stationOf []int32) {
	starts, ends := make([][]float64, len(p.stations)), make([][]float64, len(p.stations))
	for _, c := range cases {
		for _, step := range c.Steps {
			if at := stationAt(step, stationOf); at != eventlog.None && step.End > step.Start+tolerance {
				starts[at], ends[at] = append(starts[at], step.Start), append(ends[at], step.End-tolerance)
			}
		}
	}
	for at := range p.stations {
		slices.Sort(starts[at])
		slices.Sort(ends[at])
		ended := 0
		for i, start := range starts[at] {
			for ends[at][ended] <= start {
				ended++
			}
			p.stations[at].most = max(p.stations[at].most, i+1-ended)
		}
	}
}
