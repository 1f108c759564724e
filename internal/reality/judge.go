package reality

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// Figure is what a check measures.
type Figure string

// The figures. The last three are of a station.
const (
	MeanTime    Figure = "time_in_system"
	MedianTime  Figure = "time_in_system_p50"
	Time90      Figure = "time_in_system_p90"
	Time95      Figure = "time_in_system_p95"
	CaseCount   Figure = "cases"
	MeanPresent Figure = "work_in_progress"
	PeakPresent Figure = "work_in_progress_peak"
	HourlyCount Figure = "arrivals_in_hour" // the one that differs most
	Count       Figure = "count"
	Wait        Figure = "wait"
	Work        Figure = "work"
)

// IsTime reports whether the figure is in the model's unit.
func (f Figure) IsTime() bool {
	return slices.Contains([]Figure{MeanTime, MedianTime, Time90, Time95, Wait, Work}, f)
}

// Verdict says how a simulated figure stands to the observed one.
type Verdict string

// The verdicts.
const (
	Close        Verdict = "close"         // within a tenth, or too small to matter to a case
	WithinChance Verdict = "within chance" // further, but single runs of the model differ as much
	TooHigh      Verdict = "too high"
	TooLow       Verdict = "too low"
	Differs      Verdict = "differs" // of a distance, which has no direction
)

// Fits reports whether the log gives no reason to doubt the figure.
func (v Verdict) Fits() bool { return v == Close || v == WithinChance }

const (
	near       = 0.1   // of the observed figure
	negligible = 0.01  // of a case
	confidence = 0.995 // high, since a comparison has dozens of checks
)

// judge sets the runs of a model beside the log.
type judge struct {
	*trial
	runs []*profile
	unit model.TimeUnit
}

func meanTime(p *profile) float64  { return sample(p.durations).mean() }
func caseCount(p *profile) float64 { return float64(len(p.durations)) }

// gauge reads a figure from a profile.
type gauge struct {
	figure        Figure
	station, name string
	read          func(*profile) float64
	worth         float64 // the share of a case that one unit of the figure amounts to; 0 to go by its own size
	tries         float64 // of how many figures it is the worst
}

func (j judge) gauges() []gauge {
	percentile := func(share float64) func(*profile) float64 {
		return func(p *profile) float64 { return quantile(p.durations, share) }
	}
	all := []gauge{
		{figure: MeanTime, name: "Time in system", read: meanTime},
		{figure: MedianTime, name: "Median time in system", read: percentile(0.5)},
		{figure: Time90, name: "90th percentile of time in system", read: percentile(0.9)},
		{figure: Time95, name: "95th percentile of time in system", read: percentile(0.95)},
		{figure: CaseCount, name: "Cases", read: caseCount},
		{figure: MeanPresent, name: "Work in progress", read: func(p *profile) float64 { return sample(p.present[:]).mean() }},
		{figure: PeakPresent, name: "Work in progress at its peak", read: func(p *profile) float64 { return slices.Max(p.present[:]) }},
	}
	if j.hasHours() {
		all = append(all, j.worstHour())
	}
	cases := caseCount(j.observed)
	for i, station := range j.stations.names {
		all = append(all, gauge{figure: Count, station: station, name: "Count at " + station, worth: 1 / cases,
			read: func(p *profile) float64 { return p.stations[i].done }})
		seen, whole := j.observed.stations[i], cases*max(meanTime(j.observed), tolerance)
		wait := gauge{figure: Wait, station: station, name: "Wait for " + station, worth: seen.waits / whole,
			read: func(p *profile) float64 { return p.stations[i].waited / p.stations[i].waits }}
		if !j.log.HasStarts {
			wait.name = "Wait and work at " + station
			all = append(all, wait)
			continue
		}
		all = append(all, wait, gauge{figure: Work, station: station, name: "Work at " + station, worth: seen.done / whole,
			read: func(p *profile) float64 { return p.stations[i].worked / p.stations[i].done }})
	}
	return all
}

func (j judge) hasHours() bool { return j.log.Clocked && !j.log.DatesOnly }

// worstHour prefers an hour whose difference is more than chance.
func (j judge) worstHour() gauge {
	var worst gauge
	most := math.Inf(-1)
	for h := range 24 {
		g := gauge{
			figure: HourlyCount, name: fmt.Sprintf("Arrivals from %02d:00 to %02d:00", h, h+1), tries: 24,
			read: func(p *profile) float64 { return p.arrivals[h] }, worth: j.days() / caseCount(j.observed),
		}
		c := j.check(g)
		if !c.Verdict.Fits() {
			c.size += 1e6
		}
		if c.size > most {
			worst, most = g, c.size
		}
	}
	return worst
}

func (j judge) check(g gauge) Check {
	runs, scale := sampleOf(j.runs, g.read), 1.0
	observed, simulated, spread := g.read(j.observed), runs.mean(), math.NaN()
	if g.figure.IsTime() {
		scale, spread = 1/j.unit.Seconds(), sampleOf(j.observed.parts, g.read).halfWidthInTurn()
	}
	c := Check{
		Figure: g.figure, Station: g.station, Name: g.name,
		Observed: result.Number(observed * scale), ObservedHalfWidth: result.Number(spread * scale),
		Simulated: result.Number(simulated * scale), SimulatedHalfWidth: result.Number(runs.halfWidth() * scale),
	}
	gap := math.Abs(simulated - observed)
	if c.size = gap * g.worth; g.worth == 0 && gap > 0 {
		c.size = gap / max(observed, simulated)
	}
	steadier := gap > 3*math.Hypot(spread, runs.halfWidth()) // than the model, whose wild runs then excuse nothing
	switch {
	case gap <= near*observed+tolerance, c.size < negligible:
		c.Verdict = Close
	case runs.spans(observed), !steadier && runs.couldGive(observed, 1-(1-confidence)/max(g.tries, 1)):
		c.Verdict = WithinChance
	case simulated > observed:
		c.Verdict = TooHigh
	default:
		c.Verdict = TooLow
	}
	return c
}

func (j judge) checks() (all []Check) {
	for _, g := range j.gauges() {
		if c := j.check(g); c.Observed.Known() && c.Simulated.Known() {
			all = append(all, c)
		}
	}
	// A misfit of the whole follows from those of its parts, and a wait from the work and the count.
	rank := func(c Check) float64 {
		switch {
		case c.Verdict.Fits():
			return -1
		case c.Station == "" && c.Figure != CaseCount && c.Figure != HourlyCount:
			return 0
		}
		return c.size
	}
	slices.SortStableFunc(all, func(a, b Check) int { return cmp.Compare(rank(b), rank(a)) })
	for i, c := range all {
		if !c.Verdict.Fits() {
			all[i].Explanation = j.explain(c, all)
		}
	}
	return all
}

// find gives a check that fits if there is none of the figure.
func find(checks []Check, f Figure, station string) Check {
	if i := slices.IndexFunc(checks, func(c Check) bool { return c.Figure == f && c.Station == station }); i >= 0 {
		return checks[i]
	}
	return Check{Verdict: Close}
}

func (j judge) distances() sample {
	return sampleOf(j.runs, func(p *profile) float64 { return earthMovers(j.observed.durations, p.durations) })
}

func (j judge) distance() Distance {
	var chance sample
	for i, p := range j.runs[1:] {
		if d := earthMovers(j.runs[i].durations, p.durations); !math.IsNaN(d) {
			chance = append(chance, d)
		}
	}
	apart, unit := j.distances(), j.unit.Seconds()
	d := Distance{result.Number(apart.mean() / unit), result.Number(apart.halfWidth() / unit), result.Number(chance.mean() / unit), Differs}
	switch {
	case apart.mean() <= near*meanTime(j.observed)+tolerance:
		d.Verdict = Close
	case apart.mean() <= chance.mean()+chance.reach(0.95):
		d.Verdict = WithinChance
	}
	return d
}
