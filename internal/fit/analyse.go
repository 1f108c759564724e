package fit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

// Use is what to make of a column.
type Use string

// The uses. All but the first take the column as the moments of arrivals.
const (
	AsDurations Use = "durations"
	AsGaps      Use = "gaps"
	AsReplay    Use = "replay"
	AsOrders    Use = "orders"
	AsDaily     Use = "daily"
	AsWeekly    Use = "weekly"
)

// Uses describes each use. It is read-only.
var Uses = model.Choices[Use]{
	{Value: AsDurations, Label: "Durations", Help: "a distribution of the values"},
	{Value: AsGaps, Label: "Time between arrivals", Help: "a distribution of the gaps"},
	{Value: AsReplay, Label: "Replay of these arrivals", Help: "the very same times"},
	{Value: AsOrders, Label: "Replay with other columns", Help: "the very same times, each with its type and attributes"},
	{Value: AsDaily, Label: "Rate by hour of day", Help: "a schedule that repeats each day"},
	{Value: AsWeekly, Label: "Rate by hour of week", Help: "a schedule that repeats each week"},
}

// Request says what to read and what to make of it.
type Request struct {
	Column   *table.Column
	End      *table.Column // if set, the durations are the times from Column to End
	Use      Use
	Options  table.Options
	Model    *model.Model // whose time unit and clock the outcome is in
	Replaces string       // the id of the Arrivals that the outcome is for, if that is known

	Types *table.Column // says of what type each row is
	Type  string        // if set, only the rows with this under Types are used

	Extras table.Extras // for [AsOrders], which uses all the rows

	AlwaysOpen bool // no silence between arrivals is taken for a closure
}

// Outcome has either a Report or Arrivals.
type Outcome struct {
	Report   *Report
	Arrivals *Arrivals
	Type     string   // whose rows these are, as the table spells it; empty for all rows
	Summary  string   // a sentence on what was read
	Notes    []string // on what was left out or assumed
	Closures bool     // some time was left out as closed or not observed, which [Request.AlwaysOpen] would keep
}

// Analyse reads and fits. The error may be a [*table.Question] or [table.BadCells].
func Analyse(r Request) (*Outcome, error) {
	if r.Use == AsOrders {
		return r.orders()
	}
	values, origin, err := r.read()
	if err != nil {
		return nil, err
	}
	chosen := table.Group{Numbers: values.Numbers}
	if r.Type != "" {
		if chosen, values.Notes, err = r.ownRows(values); err != nil {
			return nil, err
		}
	}
	o, err := r.outcome(chosen, origin)
	if err != nil {
		return nil, err
	}
	o.Notes = slices.Concat(values.Notes, o.Notes)
	return o, nil
}

func (r Request) read() (table.Values, table.Origin, error) {
	if r.Use == AsDurations {
		values, err := r.durations()
		return values, 0, err
	}
	if r.Column.DatesOnly() && r.Use != AsGaps && r.Use != AsReplay {
		return table.Values{}, 0, fmt.Errorf("%q has dates with no time of day, so it gives no rate by hour", r.Column.Name)
	}
	return r.Column.Moments(r.Options)
}

var errOneArrival = errors.New("a time between arrivals needs at least two of them")

func (r Request) outcome(rows table.Group, origin table.Origin) (*Outcome, error) {
	if r.Use == AsDurations {
		return r.fitted(rows, "duration", "durations"), nil
	}
	log := NewLog(rows.Numbers, origin, r.Model.Run)
	log.alwaysOpen, log.replaces = r.AlwaysOpen, r.Replaces
	var a Arrivals
	switch {
	case r.Use == AsGaps && len(rows.Numbers) < 2:
		return nil, errOneArrival
	case r.Use == AsGaps:
		gaps, notes := log.Gaps(r.Model.TimeUnit)
		o := r.fitted(table.Group{Label: rows.Label, Numbers: gaps}, "gap between arrivals", "gaps between arrivals")
		o.Notes, o.Closures = append(notes, o.Notes...), len(gaps) < len(rows.Numbers)-1
		return o, nil
	case log.last()-log.first() > longestLog:
		return nil, fmt.Errorf("the arrivals in %q span more than 100 years: check their dates and their unit", r.Column.Name)
	case r.Use == AsReplay:
		a = log.Replay(r.Model)
	case r.Use == AsDaily:
		a = log.Rates(r.Model, 1)
	case origin == table.Midnight:
		return nil, fmt.Errorf("%q has no dates, so it gives no rate by hour of week", r.Column.Name)
	default:
		a = log.Rates(r.Model, 7)
	}
	return &Outcome{Arrivals: &a, Type: rows.Label, Summary: ofType(rows, a.summary(r.Model)), Notes: a.Notes, Closures: a.inSessions}, nil
}

const longestLog = 36525 * day

func (r Request) durations() (table.Values, error) {
	switch {
	case r.End != nil:
		return r.Column.Until(r.End, r.Model.TimeUnit, r.Options)
	case r.Column.Form == table.Timestamps:
		return table.Values{}, fmt.Errorf("%q holds dates: durations need a second column in which they end", r.Column.Name)
	}
	return r.Column.Durations(r.Model.TimeUnit, r.Options)
}

func (r Request) fitted(rows table.Group, one, many string) *Outcome {
	report, unit := Durations(rows.Numbers), r.Model.TimeUnit
	summary := fmt.Sprintf("%s, with mean %s and standard deviation %s.",
		phrase.Count(report.Count, one, many), phrase.Duration(report.Mean, unit), phrase.Duration(report.SD, unit))
	return &Outcome{Report: report, Type: rows.Label, Summary: ofType(rows, summary), Notes: report.Notes}
}

// UnitOf is the unit that a column's heading names, or else the usual one.
func UnitOf(c *table.Column, usual model.TimeUnit) model.TimeUnit {
	named, _ := c.Unit()
	return cmp.Or(named, usual, model.Minute)
}
