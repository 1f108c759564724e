package inspector

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// A timetable is any value that changes in steps: rates, counts or shifts.
type timetable struct {
	ref[model.Schedule]
	value   notation[float64]
	heading string        // of the column of values
	block   *ref[float64] // for counts, whose steps are all this long; otherwise nil
}

// summary is the timetable as the panel shows it, with the way to its editor.
func (t timetable) summary(actions ...object) object {
	t.timetables = append(t.timetables, t)
	edit := t.form.Button(t.key+"/edit", look.Outlined, "Edit schedule…", func() { t.panel.openSheet(t.key) })
	return column(fieldGap, t.chart(46, 2), look.Row(fieldGap, append([]object{edit}, actions...)...))
}

// end is how far the chart goes: one period, or else the run and a little past the last step.
func (t timetable) end() float64 {
	s := t.first()
	if s.Repeat != nil && *s.Repeat > 0 {
		return *s.Repeat
	}
	return max(t.nextAt(s.Steps), t.model.Run.Warmup+orZero(t.model.Run.Length))
}

// nextAt is where a further step would go, at the pace of the last.
func (t timetable) nextAt(steps []model.Step) float64 {
	n := len(steps)
	switch {
	case n == 0:
		return 0
	case t.block != nil:
		return float64(n) * t.block.first()
	case n > 1:
		return 2*steps[n-1].At - steps[n-2].At
	case t.unit() == model.Day && orZero(t.first().Repeat) != 1:
		return 1
	}
	return t.lasting(hour)
}

func (t timetable) chart(height float32, parts int) object {
	const mostDrawn = 2000
	s, end := t.first(), positive(t.end())
	top := positive(s.Most())
	var outline []point
	for steps := range slices.Chunk(s.Steps, len(s.Steps)/mostDrawn+1) {
		p := point{steps[0].At / end, (&model.Schedule{Steps: steps}).Most() / top}
		if outline != nil {
			outline = append(outline, point{p.x, outline[len(outline)-1].y})
		}
		outline = append(outline, p)
	}
	if outline != nil && t.block != nil && s.Repeat == nil { // Counts stop after their last block.
		x := t.nextAt(s.Steps) / end
		outline = append(outline, point{x, outline[len(outline)-1].y}, point{x, 0})
	}
	if outline != nil {
		outline = append(outline, point{1, outline[len(outline)-1].y})
	}
	var rules []float64
	var labels []string
	for i := range parts + 1 {
		share := float64(i) / float64(parts)
		rules, labels = append(rules, share), append(labels, t.clock(share*end))
	}
	return column(2, look.Caption(fmt.Sprintf("Up to %s, %s", t.value.write(s.Most()), t.periodInWords())).Wrapped(), areaPlot(outline, rules, height), axis(labels...))
}

func (t timetable) periodInWords() string {
	switch repeat := orZero(t.first().Repeat); {
	case repeat == 0:
		return "not repeating"
	case near(repeat, t.lasting(day)):
		return "every day"
	case near(repeat, t.lasting(week)):
		return "every week"
	default:
		return "repeating after " + phrase.Duration(repeat, t.unit())
	}
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(a)) }

// spansDays reports whether a time of day is not enough to name a step.
func (t timetable) spansDays() bool {
	s := t.first()
	return orZero(s.Repeat) > t.lasting(day+1) || len(s.Steps) > 0 && s.Steps[len(s.Steps)-1].At >= t.lasting(day)
}

// calendar is the model whose clock names the steps. A weekly timetable has
// weekdays even if the run names none; it then starts on a Monday.
func (t timetable) calendar() *model.Model {
	m := &model.Model{TimeUnit: t.unit(), Run: t.model.Run}
	if _, weekday := m.Run.StartClock(); !weekday && near(orZero(t.first().Repeat), t.lasting(week)) {
		m.Run.Start = "Mon " + cmp.Or(m.Run.Start, "00:00")
	}
	return m
}

func (t timetable) clock(at float64) string {
	if t.spansDays() {
		if repeat := orZero(t.first().Repeat); near(repeat, t.lasting(week)) {
			return strings.TrimPrefix(phrase.Clock(t.calendar(), at), "Week 2, ")
		}
		return phrase.Clock(t.calendar(), at)
	}
	return phrase.TimeOfDay(t.model, at)
}

// readTime reads a clock time, or else a time since the start.
func (t timetable) readTime(text string) (float64, error) {
	at, err := phrase.ParseClock(t.calendar(), text)
	if err == nil {
		return at, nil
	}
	if at, other := phrase.ParseTime(text, t.unit()); other == nil {
		return at, nil
	}
	return 0, err
}

// stepTime is the notation for when one step begins.
func (t timetable) stepTime(step int) notation[float64] {
	s := t.first()
	return notation[float64]{
		Text: form.Text{Deliberate: true}, // The rows change places as their times do.
		write: func(at float64) string {
			if read, err := t.readTime(t.clock(at)); err == nil && near(read, at) {
				return t.clock(at)
			}
			return duration(t.unit(), model.FromZero).write(at) // It falls between the clock's marks.
		},
		read: func(text string) (float64, error) {
			text = strings.TrimSpace(text)
			at, err := t.readTime(text)
			if err != nil {
				return 0, err
			}
			if _, err := phrase.ParseClock(t.model, text); err == nil && t.spansDays() && unicode.IsDigit(rune(text[0])) {
				at = t.onDayOf(s.Steps[step].At, at)
			}
			return at, t.admits(step, at)
		},
	}
}

// onDayOf moves a time of day to the calendar day of another time, if it can be.
func (t timetable) onDayOf(other, at float64) float64 {
	start, _ := t.model.Run.StartClock()
	dayOf := func(at float64) float64 { return math.Floor((start + at*t.unit().Seconds() + 1e-3) / day) }
	return at + max(0, dayOf(other)-dayOf(at))*t.lasting(day)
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

func sortSteps(steps []model.Step) {
	slices.SortStableFunc(steps, func(a, b model.Step) int { return cmp.Compare(a.At, b.At) })
}

// addStep adds a row like the last, and lets the period grow if it must.
func (t timetable) addStep(s *model.Schedule) {
	step := model.Step{At: t.nextAt(s.Steps)}
	if n := len(s.Steps); n > 0 {
		step.Value = s.Steps[n-1].Value
		if room := orZero(s.Repeat) - s.Steps[n-1].At; s.Repeat != nil && step.At >= *s.Repeat && room > t.lasting(hour+1) {
			step.At = s.Steps[n-1].At + t.lasting(hour)
		}
	}
	s.Steps = append(s.Steps, step)
	t.fitPeriod(s)
}

// fitPeriod lengthens a period that its steps have outgrown, to a day or to whole weeks.
func (t timetable) fitPeriod(s *model.Schedule) {
	switch last := s.Steps[len(s.Steps)-1].At; {
	case s.Repeat == nil || last < *s.Repeat:
	case last < t.lasting(day):
		s.Repeat = new(t.lasting(day))
	default:
		s.Repeat = new((math.Floor(last/t.lasting(week)) + 1) * t.lasting(week))
	}
}
