package inspector

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/modal"
)

// rowsPerPage keeps a year of hourly counts as quick to edit as a day.
const rowsPerPage = 24

// A sheet is the dialog that edits a timetable: its rows beside its chart.
type sheet struct {
	table      timetable
	rows, side *form.Form
	dialog     *modal.Sheet
	page       int
}

// openSheet opens the editor of the timetable that the panel shows under a key.
func (p *Panel) openSheet(key string) {
	s := &sheet{}
	s.table.key = key
	s.rows, s.side = form.New(p.doc, s.describeRows), form.New(p.doc, s.describeSide)
	p.sheet = s
	if p.rebuild(); p.sheet != s {
		return
	}
	size := fyne.NewSize(800, 440).Min(p.window.Canvas().Size().SubtractWidthHeight(80, 160))
	rows := container.NewStack(look.NewBox(nil, look.Line, look.Radius), look.Width(300, s.rows))
	body := container.NewGridWrap(size, container.NewBorder(nil, nil, rows, nil, s.side))
	s.dialog = modal.Show(p.window.Canvas(), s.table.title(s.table.name), size.Width, body, modal.Choice{Text: "Done", Do: s.flush})
}

// followSheet shows the page's timetable in the sheet, or closes the sheet if an
// undo has taken the timetable away.
func (p *Panel) followSheet(pg *page) {
	s := p.sheet
	if s == nil {
		return
	}
	at := slices.IndexFunc(pg.timetables, func(t timetable) bool { return t.key == s.table.key })
	if at < 0 || s.dialog != nil && len(p.window.Canvas().Overlays().List()) == 0 {
		if p.sheet = nil; s.dialog != nil {
			s.dialog.Close()
		}
		return
	}
	s.table = pg.timetables[at]
	s.rows.Rebuild()
	s.side.Rebuild()
}

func (s *sheet) flush() {
	s.rows.Flush()
	s.side.Flush()
}

// in is the timetable with its controls in one of the sheet's forms. All the
// selected things get the first one's schedule, as it is the one shown.
func (s *sheet) in(f *form.Form) timetable {
	t, pg := s.table, *s.table.page
	pg.form = f
	t.ref = as(t.fixed(), func(model.Schedule) model.Schedule {
		first := s.table.first()
		return model.Schedule{Steps: slices.Clone(first.Steps), Repeat: first.Repeat}
	}, func(to *model.Schedule, from model.Schedule) { *to = from })
	t.page = &pg
	return t
}

func (s *sheet) describeRows(f *form.Form) object {
	t := s.in(f)
	total := len(t.first().Steps)
	s.page = max(0, min(s.page, (total-1)/rowsPerPage))
	from, to := s.page*rowsPerPage, min(total, (s.page+1)*rowsPerPage)
	lines := []object{s.pager(from, to, total), stepLine(look.Muted("From"), look.Muted(t.heading), look.Column(0))}
	for i := from; i < to; i++ {
		lines = append(lines, t.stepEditor(i))
	}
	add := f.Link("add", "Add a row", func() {
		s.page = total / rowsPerPage
		t.edit(t.addStep)
		f.Focus(fmt.Sprint(t.key, ".steps.", total, map[bool]string{true: ".at", false: ".value"}[t.block == nil]))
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

func (t timetable) stepEditor(i int) object {
	step := t.step(i)
	times, values := t.stepTime(i), t.value
	values.Paste = func(text string) bool { return t.pasteAt(i, text) }
	times.Paste = values.Paste
	var at object = look.Pad(0, 6, look.Label(times.write(step.first().At)).Truncated())
	if t.block == nil && (i > 0 || step.first().At != 0) {
		at = entry(field(step, "at", func(s *model.Step) *float64 { return &s.At }), times).control
	}
	value := entry(valueOf(step), values).control
	var remove object = look.Column(0)
	if i > 0 {
		remove = t.form.Icon(step.key+"/remove", theme.CancelIcon(), "Remove this row", func() {
			t.edit(func(s *model.Schedule) { s.Steps = slices.Delete(s.Steps, i, i+1) })
		})
	}
	return stepLine(at, value, remove)
}

func (s *sheet) describeSide(f *form.Form) object {
	t := s.in(f)
	paste := f.Button("paste", look.Outlined, "Paste table", func() { t.report("paste", t.paste(0, clipboard().Content(), true)) })
	copyAll := f.Button("copy", look.Outlined, "Copy table", func() { clipboard().SetContent(t.cells()) })
	return look.Pad(0, margin, column(sectionGap,
		t.chart(110, 4), t.periodEditor(),
		line(t.startInput().explained("For the whole model. The first row begins then, and the others keep their distance from it.")),
		section("From a spreadsheet", nil, look.Row(fieldGap, paste, copyAll), t.fault("paste"),
			hint("Copy a column of values; or times and values, with or without weekdays; or a grid of times by weekdays")),
	))
}

func (t timetable) periodEditor() object {
	repeat := field(t.ref, "repeat", func(s *model.Schedule) **float64 { return &s.Repeat }).named("Repeats after")
	if t.block != nil {
		repeats := as(repeat, isSet, func(p **float64, on bool) { *p = map[bool]*float64{true: new(t.end())}[on] })
		return check(repeats.named("Repeat"), "Start again after the last block; otherwise the arrivals stop")
	}
	last := 0.0
	if steps := t.first().Steps; len(steps) > 0 {
		last = steps[len(steps)-1].At
	}
	period := duration(t.unit(), model.AboveZero)
	read := period.read
	period.read = func(text string) (float64, error) {
		v, err := read(text)
		if err == nil && v <= last {
			err = errors.New("must be later than the last row, at " + period.write(last))
		}
		return v, err
	}
	preset := func(text string, v *float64) object {
		b := t.form.Button(text, look.Outlined, text, func() { repeat.set(v) })
		b.SetEnabled(v == nil || *v > last)
		return b
	}
	c := entry(repeat, optional(period, "never"))
	c.control = look.Row(6, look.Stretch(1, c.control),
		preset("A day", new(t.lasting(day))), preset("A week", new(t.lasting(week))), preset("Never", nil))
	return line(c.captioned(repeat.name).explained("If it never repeats, the last value lasts for ever"))
}
