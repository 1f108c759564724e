package fit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

// Lengths of time, in seconds.
const (
	hour = 3600
	day  = 24 * hour
	week = 7 * day

	// thursday is how long after a Monday's midnight 1970 began.
	thursday = 3 * day
)

// Log is when entities arrived: at least one.
type Log struct {
	seconds []float64 // rising; after some midnight, which is a Monday's if the log is dated
	shift   float64   // what was added to the table's moments to make them so
	origin  table.Origin

	alwaysOpen bool   // no silence is taken for a closure
	replaces   string // the Arrivals whose own hours give way to the log's
}

// Arrivals is a pattern of arrivals, with a run that suits it. It marshals to
// fields of an Arrivals node, beside those of the run.
type Arrivals struct {
	Count  int             `json:"count"`
	Times  []float64       `json:"times,omitempty"`
	Rates  *model.Schedule `json:"rates,omitempty"`
	Start  string          `json:"start,omitempty"` // the clock at time 0; the model's own if it has one
	Length float64         `json:"length"`          // covers the pattern once
	Notes  []string        `json:"-"`
	Orders *Orders         `json:"-"` // nil unless the table says more than when

	zero       float64 // of a replay, the table's moment at time 0
	inSessions bool    // the rates are for the time between closures alone
}

// In gives a model with the time unit of m and the clock of the arrivals.
func (a *Arrivals) In(m *model.Model) *model.Model {
	return &model.Model{TimeUnit: m.TimeUnit, Run: model.Run{Start: a.Start}}
}

func (a *Arrivals) summary(m *model.Model) string {
	m, count := a.In(m), phrase.Count(a.Count, "arrival", "arrivals")
	if a.Rates == nil {
		return fmt.Sprintf("%s, from %s to %s.", count, phrase.Clock(m, a.Times[0]), phrase.Clock(m, a.Times[a.Count-1]))
	}
	peak := slices.MaxFunc(a.Rates.Steps, func(a, b model.Step) int { return cmp.Compare(a.Value, b.Value) })
	period, when := "day", phrase.TimeOfDay(m, peak.At)
	if *a.Rates.Repeat*m.TimeUnit.Seconds() > day {
		period, when = "week", strings.TrimPrefix(phrase.Clock(m, peak.At), "Week 2, ")
	}
	return fmt.Sprintf("%s: %s a %s, with a peak of %s at %s.",
		count, phrase.Number(a.Rates.Mean()**a.Rates.Repeat), period, phrase.Rate(peak.Value, m.TimeUnit), when)
}

// NewLog takes moments in any order, for a model whose run has these settings.
func NewLog(seconds []float64, origin table.Origin, run model.Run) Log {
	shift := 0.0
	switch origin {
	case table.Calendar:
		shift = thursday
	case table.RunStart:
		shift, _ = run.StartClock()
	case table.Midnight:
	}
	l := Log{seconds: make([]float64, len(seconds)), shift: shift, origin: origin}
	for i, s := range seconds {
		l.seconds[i] = s + shift
	}
	slices.Sort(l.seconds)
	return l
}

func (l Log) first() float64 { return l.seconds[0] }
func (l Log) last() float64  { return l.seconds[len(l.seconds)-1] }

// Gaps gives the times between arrivals, less those that span a closure, on which it has a note.
func (l Log) Gaps(u model.TimeUnit) (gaps []float64, notes []string) {
	closures := l.closures()
	gaps = l.gapsBut(closures)
	for i, gap := range gaps {
		gaps[i] = inUnit(gap, u)
	}
	if len(closures) > 0 {
		notes = []string{l.closuresNote(closures)}
	}
	return gaps, notes
}

// inUnit also rounds away the error of subtracting two large numbers of seconds.
func inUnit(seconds float64, u model.TimeUnit) float64 {
	return math.Round(seconds*1e6) / 1e6 / u.Seconds()
}

// sinceZero is a time on the model's clock, which counts billionths.
func sinceZero(seconds float64, u model.TimeUnit) float64 {
	return math.Round(inUnit(seconds, u)*1e9) / 1e9
}

// Replay repeats the log exactly, each arrival at its own time on the model's clock.
func (l Log) Replay(m *model.Model) Arrivals {
	a := Arrivals{Count: len(l.seconds), Start: m.Run.Start}
	zero, weekday := m.Run.StartClock()
	switch {
	case l.origin == table.RunStart:
	case l.clockIsFree(m):
		zero = roundDown(l.first(), hour)
		a.Start = spellStart(zero, l.origin == table.Calendar)
	case weekday && l.origin == table.Calendar:
		zero += roundDown(l.first()-zero, week)
	default:
		zero += roundDown(l.first()-zero, day)
	}
	for _, s := range l.seconds {
		a.Times = append(a.Times, sinceZero(s-zero, m.TimeUnit))
	}
	a.zero = zero - l.shift
	a.Length = inUnit(roundDown(l.last()-zero, hour)+hour, m.TimeUnit)
	if l.first()-zero > day/2 {
		a.Notes = []string{fmt.Sprintf("The first arrival comes %s hours after the run starts.",
			phrase.Number((l.first()-zero)/hour))}
	}
	return a
}

// clockIsFree reports whether the model's start can be chosen without moving
// the clock times that the user has given to shifts, variables or other arrivals.
func (l Log) clockIsFree(m *model.Model) bool {
	keepsHours := func(n model.Node) bool {
		return n.Places().Schedule != nil || n.ID != l.replaces && (n.Rates != nil || n.Counts != nil || len(n.Times) > 0)
	}
	return m.Run.Start == "" && !slices.ContainsFunc(m.Nodes, keepsHours) &&
		!slices.ContainsFunc(m.Resources, func(r model.Resource) bool { return r.Units.Schedule != nil }) &&
		!slices.ContainsFunc(m.Variables, func(v model.Variable) bool { return v.Value.Schedule != nil })
}

func roundDown(v, step float64) float64 { return math.Floor(v/step) * step }

// spellStart writes seconds after a Monday's midnight as [model.Run.Start].
func spellStart(seconds float64, weekday bool) string {
	moment := time.Unix(int64(seconds-thursday), 0).UTC()
	if weekday {
		return moment.Format("Mon 15:04")
	}
	return moment.Format("15:04")
}
