package inspector

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/table"
)

// cells is the timetable as a spreadsheet takes it.
func (t timetable) cells() string {
	var text strings.Builder
	fmt.Fprintf(&text, "From\t%s\n", t.heading)
	for i, step := range t.first().Steps {
		value, _, _ := strings.Cut(t.value.write(step.Value), " ")
		fmt.Fprintf(&text, "%s\t%s\n", t.stepTime(i).write(step.At), value)
	}
	return text.String()
}

// pasteAt takes over a paste into one row's entry, if it is of several cells.
func (t timetable) pasteAt(row int, text string) bool {
	several := strings.ContainsAny(strings.TrimSpace(text), "\t\n")
	if several {
		t.report("paste", t.paste(row, text, false))
	}
	return several
}

// A pastedRow is a value, and the cells before it that say when it begins.
type pastedRow struct {
	number int
	when   string
	value  float64
}

// paste fills the values from a row down, or replaces the table if the cells have times.
func (t timetable) paste(from int, text string, whole bool) error {
	rows, err := t.readRows(text)
	if err != nil {
		return err
	}
	s := model.Schedule{Steps: slices.Clone(t.first().Steps), Repeat: t.first().Repeat}
	if slices.ContainsFunc(rows, func(r pastedRow) bool { return r.when != "" }) {
		if s.Steps, err = t.timedSteps(rows); err != nil {
			return err
		}
	} else {
		s.Steps = t.filled(s.Steps, from, rows, whole)
	}
	t.fitPeriod(&s)
	t.doc.Edit("Paste schedule", func(m *model.Model) {
		if t.block != nil && len(s.Steps) > 1 {
			t.block.put(m, s.Steps[1].At)
		}
		t.put(m, s)
	})
	return nil
}

// untilEnd matches the end of a span such as "08:00 - 09:00".
var untilEnd = regexp.MustCompile(`\s*(?:-|–|\bto\b).*$`)

// readRows skips empty rows, and any titles and headings above the first value.
func (t timetable) readRows(text string) ([]pastedRow, error) {
	var rows []pastedRow
	for i, cells := range table.Cells(text) {
		cells = slices.DeleteFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) == "" })
		if len(cells) == 0 || rows == nil && !strings.ContainsAny(cells[len(cells)-1][:1], "0123456789.,-") {
			continue
		}
		value, err := t.value.read(cells[len(cells)-1])
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		when := cells[:len(cells)-1]
		if n := len(when); n > 1 && strings.Contains(when[n-2], ":") {
			when = when[:n-1] // The columns are from and to.
		}
		rows = append(rows, pastedRow{i + 1, untilEnd.ReplaceAllString(strings.Join(when, " "), ""), value})
	}
	if rows == nil {
		return nil, errors.New("the clipboard holds no column of numbers")
	}
	return rows, nil
}

func (t timetable) filled(steps []model.Step, from int, rows []pastedRow, whole bool) []model.Step {
	if whole && len(rows) != len(steps) {
		steps = nil // The old times do not fit these values.
	}
	for i, r := range rows {
		if from+i == len(steps) {
			steps = append(steps, model.Step{At: t.nextAt(steps)})
		}
		steps[from+i].Value = r.value
	}
	return steps
}

// timedSteps puts rows in order of time. Times of day that recur are of later days.
func (t timetable) timedSteps(rows []pastedRow) ([]model.Step, error) {
	steps := make([]model.Step, len(rows))
	times := map[float64]bool{}
	for i, r := range rows {
		at, err := t.readTime(r.when)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", r.number, err)
		}
		steps[i], times[at] = model.Step{At: at, Value: r.value}, true
	}
	for i, days := 1, 0.0; len(times) < len(steps) && i < len(steps); i++ {
		if steps[i].At += days; near(steps[i].At, steps[i-1].At) {
			return nil, fmt.Errorf("row %d: the row above starts at %s too", rows[i].number, rows[i].when)
		}
		for steps[i].At < steps[i-1].At {
			steps[i].At, days = steps[i].At+t.lasting(day), days+t.lasting(day)
		}
	}
	sortSteps(steps)
	if t.block != nil {
		return t.inBlocks(steps)
	}
	if steps[0].At > 0 {
		steps = slices.Insert(steps, 0, model.Step{})
	}
	return steps, nil
}

// inBlocks checks that steps are evenly spaced, and fills the time before the
// first with empty blocks.
func (t timetable) inBlocks(steps []model.Step) ([]model.Step, error) {
	const mostEmpty = 100_000
	block := t.block.first()
	if len(steps) > 1 {
		block = steps[1].At - steps[0].At
	}
	empty := int(min(steps[0].At/block+0.5, mostEmpty))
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
