package inspector

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/formula"
)

// cells is the timetable as a spreadsheet takes it.
func (t timetable) cells() string {
	var text strings.Builder
	fmt.Fprintf(&text, "From\t%s\n", t.heading)
	times := t.stepTime(0)
	for _, step := range t.first().Steps {
		value, _, _ := strings.Cut(t.value.write(step.Value), " ")
		if held := formulaOf(&step, "value"); held != "" {
			value = t.value.notation.ShownFormula(held)
		}
		fmt.Fprintf(&text, "%s\t%s\n", times.write(step.At), value)
	}
	return text.String()
}

// pasteAt takes over a paste into one row's entry, if it is of several cells.
func (t timetable) pasteAt(row int, text string) bool {
	several := strings.ContainsAny(strings.TrimSpace(text), "\t\n")
	if several {
		t.page.report("paste", t.paste(row, text, false))
	}
	return several
}

// paste fills in values from a row down, or replaces the table if the cells have times.
func (t timetable) paste(from int, text string, whole bool) error {
	periods, err := readPeriods(text)
	if err != nil {
		return err
	}
	steps := make([]model.Step, len(periods))
	cell := orFormula(t.value, t.page.scope(formula.Fixed))
	for i, p := range periods {
		w, err := cell.read(p.value)
		if err != nil {
			return p.fault(err)
		}
		setStep(&steps[i], w)
	}
	s := t.first()
	s.Steps = steps
	if slices.ContainsFunc(periods, func(p period) bool { return p.start() != "" }) {
		err = t.schedule(&s, periods)
	} else {
		s.Steps = t.filled(from, steps, whole)
		t.fitPeriod(&s)
	}
	if err != nil {
		return err
	}
	t.page.doc.Edit("Paste schedule", func(m *model.Model) {
		if t.block != nil && len(s.Steps) > 1 {
			t.block.put(m, s.Steps[1].At)
		}
		t.put(m, s)
	})
	return nil
}

func (t timetable) filled(from int, values []model.Step, whole bool) []model.Step {
	steps := slices.Clone(t.first().Steps)
	if whole && len(values) != len(steps) {
		steps = nil // The old times do not fit these values.
	}
	for i, v := range values {
		if from+i == len(steps) {
			steps = append(steps, model.Step{At: t.nextAt(steps)})
		}
		setStep(&steps[from+i], writtenStep(v))
	}
	return steps
}

// schedule gives each step the time of its period, and puts them in order.
func (t timetable) schedule(s *model.Schedule, periods []period) (err error) {
	if err := t.setStarts(s.Steps, periods); err != nil {
		return err
	}
	ends, err := t.ends(s.Steps, periods)
	if err != nil {
		return err
	}
	sortSteps(s.Steps)
	if t.block != nil {
		s.Steps, err = t.inBlocks(s.Steps)
		return err
	}
	t.fitPeriod(s)
	for _, end := range ends { // Between periods that do not meet there is nothing.
		if s.Repeat != nil {
			end = math.Mod(end, *s.Repeat)
		}
		if !slices.ContainsFunc(s.Steps, func(step model.Step) bool { return near(step.At, end) }) {
			s.Steps = append(s.Steps, model.Step{At: end})
		}
	}
	if sortSteps(s.Steps); s.Steps[0].At > 0 {
		var first model.Step
		if s.Repeat != nil {
			setStep(&first, writtenStep(s.Steps[len(s.Steps)-1])) // The last runs on round the clock.
		}
		s.Steps = slices.Insert(s.Steps, 0, first)
	}
	return nil
}

// setStarts reads bare numbers as hours of the day if all can be, and times of
// day that recur as those of later days.
func (t timetable) setStarts(steps []model.Step, periods []period) (err error) {
	read := t.readTime
	if slices.ContainsFunc(periods, func(p period) bool {
		n, err := strconv.ParseFloat(p.start(), 64)
		return err == nil && (n > 24 || t.page.unit() == model.Day)
	}) {
		read = duration(t.page.unit(), model.FromZero).read
	}
	times := map[float64]bool{}
	for i, p := range periods {
		if steps[i].At, err = read(p.start()); err != nil {
			return p.fault(err)
		}
		times[steps[i].At] = true
	}
	for i, days := 1, 0.0; len(times) < len(steps) && i < len(steps); i++ {
		if steps[i].At += days; steps[i].At < steps[i-1].At && periods[i].day == "" {
			steps[i].At, days = steps[i].At+t.page.lasting(day), days+t.page.lasting(day)
		}
		if steps[i].At <= steps[i-1].At {
			return periods[i].fault(errors.New("some rows start at the same time"))
		}
	}
	return nil
}

// ends lists when those periods end that say so.
func (t timetable) ends(steps []model.Step, periods []period) ([]float64, error) {
	var ends []float64
	whole := t.page.lasting(day)
	for i, p := range periods {
		if p.to == "" {
			continue
		}
		end, err := t.readTime(p.to)
		if err != nil {
			return nil, p.fault(err)
		}
		ends = append(ends, end+whole*math.Floor((steps[i].At-end)/whole+1))
	}
	return ends, nil
}

// inBlocks checks that steps are evenly spaced, and fills the time before the
// first with empty blocks.
func (t timetable) inBlocks(steps []model.Step) ([]model.Step, error) {
	const mostEmpty = 100_000
	block := t.block.first()
	if len(steps) > 1 {
		block = steps[1].At - steps[0].At
	}
	empty := int(min(steps[0].At/positive(block)+0.5, mostEmpty))
	blocks := make([]model.Step, empty, empty+len(steps))
	for i := range blocks {
		blocks[i].At = float64(i) * block
	}
	for i, step := range steps {
		if !near(step.At, float64(empty+i)*block) {
			return nil, fmt.Errorf("blocks are all of one length from the start, and %s is out of step; use an arrival rate for uneven periods", t.clock(step.At))
		}
	}
	return append(blocks, steps...), nil
}
