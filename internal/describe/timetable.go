package describe

import (
	"strings"

	"sluice/engine/model"
	"sluice/internal/chart"
	"sluice/internal/fields"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// timetables has a table for each setting that follows the clock.
func (r *Run) timetables(w *notation.Writer) (tables []chart.Table) {
	collect := func(name string) fields.Visitor {
		return func(s *fields.Spot) bool {
			if !isTimetable(s) {
				return true
			}
			setting := settingOf(s)
			tables = append(tables, timetableOf(w, s).table(r.model, name+": "+strings.ToLower(setting), setting))
			return false
		}
	}
	for _, n := range r.model.Nodes {
		fields.Walk(&n, collect(w.Names.Of(n.ID)))
	}
	for _, res := range r.model.Resources {
		fields.Walk(&res, collect(w.Names.Of(res.ID)))
	}
	for _, v := range r.model.Variables {
		fields.Walk(&v, collect(notation.OneLine(v.Name())))
	}
	return tables
}

// settingOf names the setting that a timetable is for.
func settingOf(timetable *fields.Spot) string {
	if field := timetable.Trail()[0]; field.Name != "value" {
		return field.Label
	}
	return "Value" // A variable's label is for the number at which it starts.
}

func isTimetable(s *fields.Spot) bool {
	switch s.Pointer().(type) {
	case *model.Schedule, *model.Counts:
		return true
	}
	return false
}

// timetable is a schedule, or arrivals per block, in words.
type timetable struct {
	starts []float64
	values []string
	end    *float64 // of the last step; nil if that goes on
	repeat bool
	rest   []notation.Row // its other settings
}

func timetableOf(w *notation.Writer, s *fields.Spot) (t timetable) {
	switch v := s.Pointer().(type) {
	case *model.Schedule:
		t = timetable{end: v.Repeat, repeat: v.Repeat != nil, rest: notation.Rows(w, v, "steps", "repeat")}
		s.Walk(func(at *fields.Spot) bool {
			step, isStep := at.Pointer().(*model.Step)
			if isStep {
				t.starts, t.values = append(t.starts, step.At), append(t.values, stepValue(w, at))
			}
			return !isStep
		})
	case *model.Counts:
		t = timetable{end: new(v.Block * float64(len(v.Values))), repeat: v.Repeat, rest: notation.Rows(w, v, "values", "repeat")}
		for i, count := range v.Values {
			t.starts, t.values = append(t.starts, float64(i)*v.Block), append(t.values, phrase.Exact(count))
		}
	}
	return t
}

// stepValue words a step without its time.
func stepValue(w *notation.Writer, step *fields.Spot) (text string) {
	step.Walk(func(s *fields.Spot) bool {
		if s.Name == "value" {
			text = w.Value(s)
		}
		return false
	})
	return text
}

func (t timetable) table(m *model.Model, title, setting string) chart.Table {
	duration := notation.Declared(fields.Time, fields.FromZero, m.TimeUnit).Write
	clock, seconds := phrase.TimeOfDay, m.TimeUnit.Seconds()
	if n := len(t.starts); t.end != nil && *t.end*seconds > day+1 || n > 0 && t.starts[n-1]*seconds >= day {
		clock = phrase.Clock
	}
	table := chart.Table{Title: title, Header: []string{"Clock", "From the start", setting}}
	for i, start := range t.starts {
		until := " on"
		if i+1 < len(t.starts) {
			until = " to " + clock(m, t.starts[i+1])
		} else if t.end != nil {
			until = " to " + clock(m, *t.end)
		}
		table.Rows = append(table.Rows, []string{clock(m, start) + until, duration(start), t.values[i]})
	}
	notes := lists.Map(t.rest, func(row notation.Row) string { return row.Label + ": " + row.Text + "." })
	if t.repeat {
		notes = append(notes, "Repeats every "+duration(*t.end)+".")
	}
	table.Note = sentences(notes...)
	return shortened(table)
}
