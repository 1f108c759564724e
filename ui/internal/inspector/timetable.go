package inspector

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/ui/internal/look"
)

// A timetable is any value that changes in steps: rates, counts or shifts.
type timetable struct {
	ref[model.Schedule]
	value   codec[float64]
	heading string        // of the column of values
	block   *ref[float64] // for counts, whose steps are all this long; otherwise nil
}

// summary is the timetable as the panel shows it, with the way to its editor.
func (t timetable) summary(beside object) object {
	t.page.timetables = append(t.page.timetables, t)
	edit := t.page.form.Button(t.key+"/edit", look.Outlined, "Edit schedule…", func() { t.page.openSheet(t.key) })
	return column(fieldGap, t.chart(46, 2), row(fieldGap, edit, beside))
}

// peakInput scales all the values at once, as for a fifth more arrivals.
func (t timetable) peakInput() object {
	most := func(s model.Schedule) float64 { return s.Most() }
	if t.some(func(s model.Schedule) bool { return most(s) <= 0 }) {
		return nil
	}
	set := func(s *model.Schedule, peak written[float64]) { setPeak(s, peak, t.value.notation) }
	peak := as(t.ref, most, func(s *model.Schedule, peak float64) { set(s, writtenAs(peak, "")) }).named("Peak")
	peak.source = sourceIn(t.ref, formula.Fixed, func(s model.Schedule) written[float64] { return writtenAs(s.Most(), peakFormula(s)) }, set)
	peak.key += "/peak"
	n := within(t.value, model.AboveZero) // Nothing could be scaled back from 0.
	return line(input(peak, n).explained("Another peak scales the whole schedule"))
}

// stepsInScenarios offers each of a few steps to "What if…".
func (t timetable) stepsInScenarios() object {
	var notes []object
	if steps := t.first().Steps; len(steps) <= rowsPerPage {
		for i, step := range steps {
			notes = append(notes, inScenarios(valueOf(t.step(i)).named(t.heading+" from "+t.clock(step.At)), t.value, nil)...)
		}
	}
	return column(3, notes...)
}

func (t timetable) step(i int) ref[model.Step] {
	return part(where(t.ref, func(s model.Schedule) bool { return i < len(s.Steps) }), fmt.Sprint("steps.", i),
		func(s model.Schedule) model.Step { return s.Steps[i] },
		func(s *model.Schedule, step model.Step) {
			s.Steps[i] = step
			sortSteps(s.Steps)
		})
}

func valueOf(step ref[model.Step]) ref[float64] {
	return field(step, "value", func(s *model.Step) *float64 { return &s.Value })
}

func writtenStep(s model.Step) written[float64] { return writtenAs(s.Value, formulaOf(&s, "value")) }

func setStep(s *model.Step, w written[float64]) {
	s.Value = w.value
	fields.PutFormula(s, "value", w.formula())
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
	case t.page.unit() == model.Day && orZero(t.first().Repeat) != 1:
		return 1
	}
	return t.page.lasting(hour)
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(a)) }

func sortSteps(steps []model.Step) {
	slices.SortStableFunc(steps, func(a, b model.Step) int { return cmp.Compare(a.At, b.At) })
}

// addStep adds a row like the last, and lets the period grow if it must.
func (t timetable) addStep(s *model.Schedule) {
	step := model.Step{At: t.nextAt(s.Steps)}
	if n := len(s.Steps); n > 0 {
		setStep(&step, writtenStep(s.Steps[n-1]))
		if room := orZero(s.Repeat) - s.Steps[n-1].At; s.Repeat != nil && step.At >= *s.Repeat && room > t.page.lasting(hour+1) {
			step.At = s.Steps[n-1].At + t.page.lasting(hour)
		}
	}
	s.Steps = append(s.Steps, step)
	t.fitPeriod(s)
}

// fitPeriod lengthens a period that its steps have outgrown, to a day or to whole weeks.
func (t timetable) fitPeriod(s *model.Schedule) {
	switch last := s.Steps[len(s.Steps)-1].At; {
	case s.Repeat == nil || last < *s.Repeat:
	case last < t.page.lasting(day):
		s.Repeat = new(t.page.lasting(day))
	default:
		s.Repeat = new((math.Floor(last/t.page.lasting(week)) + 1) * t.page.lasting(week))
	}
}
