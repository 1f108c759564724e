package inspector

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// rowsPerPage keeps a year of hourly counts as quick to edit as a day.
const rowsPerPage = 24

func (s *sheet) describeRows(f *form.Form) object {
	t := s.in(f)
	total := len(t.first().Steps)
	s.page = max(0, min(s.page, (total-1)/rowsPerPage))
	from, to := s.page*rowsPerPage, min(total, (s.page+1)*rowsPerPage)
	lines := []object{s.pager(from, to, total), stepLine(look.Muted("From"), look.Muted(t.heading), look.Column(0))}
	for i := from; i < to; i++ {
		lines = append(lines, s.stepEditor(t, i))
	}
	add := f.Link("add", "Add a row", func() {
		s.page = total / rowsPerPage
		t.edit(t.addStep)
		first := ".value"
		if t.block == nil {
			first = ".at"
		}
		f.Focus(fmt.Sprint(t.key, ".steps.", s.slot(total), first))
	})
	return look.Pad(margin, margin, column(4, append(lines, look.Row(0, add))...))
}

func (s *sheet) pager(from, to, total int) object {
	if total <= rowsPerPage {
		return nil
	}
	turn := func(text string, by int, possible bool) object {
		b := s.rows.Link(text, text, func() {
			s.page += by
			s.rows.Rebuild()
		})
		b.SetEnabled(possible)
		return b
	}
	return look.Row(fieldGap, look.Stretch(1, look.Label(fmt.Sprintf("Rows %d to %d of %d", from+1, to, total)).Truncated()),
		turn("Earlier", -1, from > 0), turn("Later", 1, to < total))
}

func stepLine(at, value, remove object) object {
	return form.Remarked(look.Row(fieldGap, look.Stretch(1, at), look.Stretch(1, value), look.Width(22, remove)))
}

func (s *sheet) slot(row int) int {
	for len(s.slots) <= row {
		s.slots = append(s.slots, len(s.slots))
	}
	return s.slots[row]
}

// follow moves a row's controls to where its new time puts it, so that Tab
// still leads from the time to that row's value.
func (s *sheet) follow(row int, at float64) {
	to := 0
	for i, step := range s.table.first().Steps {
		if i != row && step.At < at {
			to++
		}
	}
	slot := s.slot(row)
	s.slot(to)
	s.slots = slices.Insert(slices.Delete(s.slots, row, row+1), to, slot)
}

func (s *sheet) stepEditor(t timetable, i int) object {
	step := t.step(i)
	step.key = fmt.Sprint(t.key, ".steps.", s.slot(i))
	times, values := t.stepTime(i).afterReading(func(at float64) { s.follow(i, at) }), t.value
	values.Paste = func(text string) bool { return t.pasteAt(i, text) }
	times.Paste = values.Paste
	var at object = look.Pad(0, 6, look.Label(times.write(step.first().At)).Truncated())
	if t.block == nil && (i > 0 || step.first().At != 0) {
		at = entry(field(step, "at", func(s *model.Step) *float64 { return &s.At }).named(t.name+" change"), times).control
	}
	value := entry(valueOf(step).named(t.heading+" from "+t.clock(step.first().At)), values).control
	var remove object = look.Column(0)
	if i > 0 {
		remove = t.page.form.Icon(step.key+"/remove", theme.CancelIcon(), "Remove this row", func() {
			t.edit(func(s *model.Schedule) { s.Steps = slices.Delete(s.Steps, i, i+1) })
		})
	}
	return stepLine(at, value, remove)
}
