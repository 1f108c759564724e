// Package reality holds a model against an event log.
//
// [Compare] has the model write logs of the same period, with only what the real
// one could show, and measures them all alike. [Calibrate] looks for the values
// that make them most alike. Nothing that it gives names a case or a person.
package reality

import (
	"context"
	"errors"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/eventlog"
)

// Options tunes a comparison. The zero value suits most.
type Options struct {
	// Matches gives the ids of an activity's nodes, by its name, in place of
	// those that are named like it. An empty list matches nothing.
	Matches map[string][]string

	From  int  // the position of the first case to compare; the earlier are held out
	Uncut bool // let simulated cases go on past the end of the log

	Replications int // 0 for more of a short log than of a long one
	Workers      int // 0 for one on each core
	Progress     func(fraction float64)
}

// Comparison is a log beside a model. Its times are in the model's unit.
type Comparison struct {
	TimeUnit     model.TimeUnit `json:"time_unit"`
	Cases        int            `json:"cases"`
	Replications int            `json:"replications"`

	TimeInSystem Check    `json:"time_in_system"` // the mean, from a case's first start to its last end
	Distance     Distance `json:"distance"`
	Checks       []Check  `json:"checks"` // the misfits first, and of those the largest
	Matches      []Match  `json:"matches"`

	Finished Curve `json:"share_finished"`   // by the time in system
	Present  Curve `json:"work_in_progress"` // by the time since the first case started
	Arrivals Curve `json:"arrivals_by_hour"` // on a mean day, by the hour; empty for a log with no clock

	Calibration *Calibration `json:"calibration,omitempty"`
	Notes       []string     `json:"notes"` // the log's, and then on how it was compared
}

// Check is one figure of the log, beside the model's. A half-width is of the 95% interval.
type Check struct {
	Figure             Figure        `json:"figure"`
	Station            string        `json:"station,omitempty"`
	Name               string        `json:"name"`
	Observed           result.Number `json:"observed"`
	ObservedHalfWidth  result.Number `json:"observed_half_width"`
	Simulated          result.Number `json:"simulated"`
	SimulatedHalfWidth result.Number `json:"simulated_half_width"`
	Verdict            Verdict       `json:"verdict"`
	Explanation        string        `json:"explanation,omitempty"` // of a misfit

	size float64 // of the difference, as a share of what a case amounts to
}

// Distance is the earth mover's, between the observed and the simulated times in
// system: the mean change in a case's time that would turn the one into the other.
type Distance struct {
	Mean      result.Number `json:"mean"`
	HalfWidth result.Number `json:"half_width"`
	Chance    result.Number `json:"by_chance"` // between two runs of the model
	Verdict   Verdict       `json:"verdict"`
}

// Curve is a figure of the log and of the model along an axis.
type Curve struct {
	At        []float64       `json:"at"`
	Observed  []result.Number `json:"observed"`
	Simulated []result.Number `json:"simulated"`
	Spread    []result.Number `json:"spread"` // 95% of single runs lie within this of the simulated
}

// Compare runs a model over the period of a log. If the model is invalid the error is [model.Problems].
func Compare(ctx context.Context, m *model.Model, log *eventlog.Log, o Options) (*Comparison, error) {
	t, err := newTrial(m, log, o)
	if err != nil {
		return nil, err
	}
	return t.compare(ctx, m, o.Progress)
}

// trial is a log, made ready to have variants of one model held against it.
type trial struct {
	log      *eventlog.Log
	options  Options
	stations *stations
	period   period
	observed *profile
}

func newTrial(m *model.Model, log *eventlog.Log, o Options) (*trial, error) {
	if err := m.Check().Err(); err != nil {
		return nil, err
	}
	if o.From < 0 || o.From >= len(log.Cases) {
		return nil, errors.New("the log has no case to compare")
	}
	matched, err := newStations(m, log, o.Matches)
	if err != nil {
		return nil, err
	}
	t := &trial{log: log, options: o, stations: matched, period: periodOf(m, log, o)}
	t.observed = t.measure(log.Cases[o.From:], matched.ofActivity)
	if t.options.Replications == 0 {
		const enough = 1_000_000 // steps in all
		t.options.Replications = min(max(enough/t.steps(), 5), 30)
	}
	return t, nil
}

func (t *trial) steps() (n int) {
	for _, c := range t.log.Cases {
		n += len(c.Steps)
	}
	return n
}

func (t *trial) compare(ctx context.Context, m *model.Model, progress func(float64)) (*Comparison, error) {
	runs, err := t.simulate(ctx, m, t.options.Replications, progress)
	if err != nil {
		return nil, err
	}
	j := judge{t, runs, m.TimeUnit}
	c := &Comparison{
		TimeUnit: m.TimeUnit, Cases: len(t.observed.durations), Replications: len(runs),
		Distance: j.distance(), Checks: j.checks(), Matches: t.stations.matches,
		Finished: j.finished(), Present: j.present(), Arrivals: j.arrivals(), Notes: j.notes(m),
	}
	c.TimeInSystem = c.find(MeanTime, "")
	return c, nil
}

func (c *Comparison) find(f Figure, station string) Check { return find(c.Checks, f, station) }
