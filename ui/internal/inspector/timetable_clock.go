package inspector

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"unicode"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
)

// spansDays reports whether a time of day is not enough to name a step.
func (t timetable) spansDays() bool {
	s := t.first()
	return orZero(s.Repeat) > t.page.lasting(day+1) || len(s.Steps) > 0 && s.Steps[len(s.Steps)-1].At >= t.page.lasting(day)
}

// calendar is the model whose clock names the steps. A weekly timetable has
// weekdays even if the run names none; it then starts on a Monday.
func (t timetable) calendar() *model.Model {
	m := &model.Model{TimeUnit: t.page.unit(), Run: t.page.model.Run}
	if _, weekday := m.Run.StartClock(); !weekday && near(orZero(t.first().Repeat), t.page.lasting(week)) {
		m.Run.Start = "Mon " + cmp.Or(m.Run.Start, "00:00")
	}
	return m
}

func (t timetable) clock(at float64) string {
	if t.spansDays() {
		if repeat := orZero(t.first().Repeat); near(repeat, t.page.lasting(week)) {
			return strings.TrimPrefix(phrase.Clock(t.calendar(), at), "Week 2, ")
		}
		return phrase.Clock(t.calendar(), at)
	}
	return phrase.TimeOfDay(t.page.model, at)
}

// readTime reads a clock time, or else a time since the start.
func (t timetable) readTime(text string) (float64, error) {
	at, err := phrase.ParseClock(t.calendar(), text)
	if err == nil {
		return at, nil
	}
	if at, other := phrase.ParseTime(text, t.page.unit()); other == nil {
		return at, nil
	}
	return 0, err
}

// stepTime is the notation for when one step begins.
func (t timetable) stepTime(step int) codec[float64] {
	s := t.first()
	return codec[float64]{
		Text:     form.Text{Deliberate: true}, // The rows change places as their times do.
		notation: duration(t.page.unit(), model.FromZero).notation,
		write: func(at float64) string {
			if read, err := t.readTime(t.clock(at)); err == nil && near(read, at) {
				return t.clock(at)
			}
			return duration(t.page.unit(), model.FromZero).write(at) // It falls between the clock's marks.
		},
		read: func(text string) (float64, error) {
			text = strings.TrimSpace(text)
			at, err := t.readTime(text)
			if err != nil {
				return 0, err
			}
			if _, err := phrase.ParseClock(t.page.model, text); err == nil && t.spansDays() && unicode.IsDigit(rune(text[0])) {
				at = t.onDayOf(s.Steps[step].At, at)
			}
			return at, t.admits(step, at)
		},
	}
}

// onDayOf moves a time of day to the calendar day of another time, if it can be.
func (t timetable) onDayOf(other, at float64) float64 {
	start, _ := t.page.model.Run.StartClock()
	dayOf := func(at float64) float64 { return math.Floor((start + at*t.page.unit().Seconds() + 1e-3) / day) }
	return at + max(0, dayOf(other)-dayOf(at))*t.page.lasting(day)
}

func (t timetable) admits(step int, at float64) error {
	s := t.first()
	if s.Repeat != nil && at >= *s.Repeat {
		return errors.New("by then the schedule has begun again; make it repeat later first")
	}
	if other := slices.IndexFunc(s.Steps, func(s model.Step) bool { return near(s.At, at) }); other >= 0 && other != step {
		return errors.New("another row starts at " + t.clock(at))
	}
	return nil
}
