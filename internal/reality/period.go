package reality

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/eventlog"
)

const (
	hour = 3600
	day  = 24 * hour
	week = 7 * day
)

// period says how runs of a model are laid on the clock of a log, in seconds.
type period struct {
	from, lastStart, to float64 // the first and last starts of the cases that are compared, and their last end

	// Time 0 of each run that goes into one simulated log. A model of one day has one for each of the log's days.
	origins []float64
	daily   bool

	opens  float64 // no step before this is seen
	warm   bool    // cases were under way by then, and their later steps are seen
	closes float64 // nor any that ends after this
}

func periodOf(m *model.Model, log *eventlog.Log, o Options) period {
	cases := log.Cases
	first, to := log.Period()
	p := period{from: cases[o.From].Steps[0].Start, lastStart: cases[len(cases)-1].Steps[0].Start, to: to, opens: first, closes: to}
	if p.origins = daysOf(m, log); p.origins != nil {
		p.daily, p.opens, p.closes = true, math.Inf(-1), math.Inf(1)
		return p
	}
	durations, cutAtEnd, cutAtStart := make([]float64, len(cases)), 0, 0
	for i, c := range cases {
		start, end := c.Span()
		switch durations[i] = end - start; {
		case c.Cut && start-first < to-end:
			cutAtStart++
		case c.Cut:
			cutAtEnd++
		}
	}
	slices.Sort(durations)
	if drained := cutAtEnd == 0 && to-p.lastStart >= quantile(durations, 0.5) && log.HasStarts; drained || o.Uncut {
		p.closes = math.Inf(1)
	}
	lead := m.Run.Warmup * m.TimeUnit.Seconds()
	// Of those under way at a warm start, a fair part would be known as cut off.
	present := sample(durations).mean() * float64(len(cases)) / max(to-first, 1)
	if p.warm = log.Clocked && float64(cutAtStart) > present/5; p.warm {
		lead = max(lead, min(2*quantile(durations, 0.99), to-first))
	}
	p.origins = []float64{originOf(m, log, first-lead)}
	if !log.Clocked {
		p.opens = math.Inf(-1)
	}
	return p
}

// originOf is the last moment, no later than some time, at which the log's clock shows what the model's does at its start.
func originOf(m *model.Model, log *eventlog.Log, latest float64) float64 {
	first, to := log.Period()
	start, hasWeekday := m.Run.StartClock()
	cycle := float64(day)
	switch {
	case !log.Clocked && first < to-first: // it counts from the start of a run
		return 0
	case !log.Clocked, m.Run.Start == "" && (!followsClock(m) || to-first <= day):
		return latest
	case log.Dated && (hasWeekday || m.Run.Start == ""):
		cycle = week
	}
	return start + cycle*math.Floor((latest-start)/cycle)
}

func followsClock(m *model.Model) bool {
	return slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return n.Rates != nil || n.Counts != nil || n.Places().Schedule != nil }) ||
		slices.ContainsFunc(m.Resources, func(r model.Resource) bool { return r.Units.Schedule != nil })
}

// daysOf gives when each day of a log opens, if the model is of one day and the log's days each end empty.
func daysOf(m *model.Model, log *eventlog.Log) (origins []float64) {
	if !log.Clocked || log.DatesOnly || horizon(m) > day {
		return nil
	}
	opening, closed := openingOf(log)
	if closed < 2*hour {
		return nil
	}
	start := opening
	if clock, _ := m.Run.StartClock(); m.Run.Start != "" || horizon(m) == day && followsClock(m) {
		// The model's day is the one that has the log's opening, or begins soon after it.
		start = clock + day*math.Floor((opening+closed/2-clock)/day)
		if start+horizon(m) <= opening {
			start += day
		}
	} else {
		start -= m.Run.Warmup * m.TimeUnit.Seconds()
	}
	overnight := 0
	for _, c := range log.Cases {
		began, ended := c.Span()
		midnight := day * math.Floor((began-opening)/day)
		if ended >= midnight+opening+day {
			overnight++
		}
		isStray := began-midnight-opening > day-closed
		if !isStray && (len(origins) == 0 || origins[len(origins)-1] != midnight+start) {
			origins = append(origins, midnight+start)
		}
	}
	// A model whose arrivals repeat can carry work over from day to day, so it needs less reason to.
	allowed := 0.1
	if slices.ContainsFunc(m.Nodes, repeats) {
		allowed = 0.005
	}
	if float64(overnight) > allowed*float64(len(log.Cases)) {
		return nil
	}
	return origins
}

func repeats(n model.Node) bool {
	return n.Rates != nil && n.Rates.Repeat != nil || n.Counts != nil && n.Counts.Repeat
}

// horizon is for how many seconds entities arrive in a run of the model.
func horizon(m *model.Model) float64 {
	if m.Run.Length != nil {
		return (m.Run.Warmup + *m.Run.Length) * m.TimeUnit.Seconds()
	}
	last := 0.0
	for _, n := range m.Nodes {
		switch {
		case len(n.Times) > 0:
			last = max(last, slices.Max(n.Times))
		case n.Counts != nil && !n.Counts.Repeat:
			last = max(last, n.Counts.Block*float64(len(n.Counts.Values)))
		case n.Rates != nil && n.Rates.Repeat == nil && n.Limit == nil && len(n.Rates.Steps) > 0:
			last = max(last, n.Rates.Steps[len(n.Rates.Steps)-1].At)
		case n.Kind == model.Arrivals:
			return math.Inf(1)
		}
	}
	return last * m.TimeUnit.Seconds()
}

// openingOf finds the longest stretch of the day in which hardly any case starts, and the quarter of an hour that ends it.
func openingOf(log *eventlog.Log) (opening, closed float64) {
	const quarter, quarters = 900, day / 900
	var starts [quarters]int
	for _, c := range log.Cases {
		starts[int(c.Steps[0].Start/quarter)%quarters]++
	}
	idle := 0.0
	for i := range 2 * quarters {
		if 1000*starts[i%quarters] <= len(log.Cases) {
			idle += quarter
			continue
		}
		if idle > closed {
			opening, closed = float64(i%quarters)*quarter, idle
		}
		idle = 0
	}
	return opening, closed
}
