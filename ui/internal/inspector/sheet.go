package inspector

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// A sheet is the dialog that edits a timetable: its rows beside its chart.
type sheet struct {
	table      timetable
	rows, side *form.Form
	dialog     *form.Dialog
	page       int
	slots      []int // the number in the keys of each row's controls
}

// openSheet opens the editor of the timetable that the panel shows under a key.
// Cancel goes back to the page's model, and so also takes back a timetable just added.
func (p *page) openSheet(key string) { p.panel.showSheet(key, p.model) }

func (p *Panel) showSheet(key string, before *model.Model) {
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
	cancel := func() { p.doc.UndoTo(before) }
	s.dialog = form.ShowDialog(p.window.Canvas(), s.table.page.title(s.table.name), size.Width, body,
		form.Choice{Text: "Done", Do: s.flush}, form.Choice{Text: form.Cancel.Text, Do: cancel})
	s.dialog.OnEscape, s.dialog.OnShortcut = cancel, s.typedShortcut
}

// typedShortcut takes the editing keys while no entry has the keyboard.
func (s *sheet) typedShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutPaste:
		s.pasteTable()
	case *fyne.ShortcutCopy:
		s.copyTable()
	case *fyne.ShortcutUndo:
		s.table.page.doc.Undo()
	case *fyne.ShortcutRedo:
		s.table.page.doc.Redo()
	}
}

func (s *sheet) pasteTable() {
	t := s.in(s.side)
	t.page.report("paste", t.paste(0, clipboard().Content(), true))
}

func (s *sheet) copyTable() { clipboard().SetContent(s.in(s.side).cells()) }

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
		return model.Schedule{Steps: slices.Clone(first.Steps), Repeat: first.Repeat, Formulas: first.Formulas}
	}, func(to *model.Schedule, from model.Schedule) { *to = from })
	t.page = &pg
	return t
}

func (s *sheet) describeSide(f *form.Form) object {
	t := s.in(f)
	paste := f.Button("paste", look.Outlined, "Paste table", s.pasteTable)
	copyAll := f.Button("copy", look.Outlined, "Copy table", s.copyTable)
	return look.Pad(0, margin, column(sectionGap,
		t.chart(110, 4), t.periodEditor(),
		line(t.page.startInput().explained("For the whole model. Every schedule keeps its clock times.")),
		section("From a spreadsheet", nil, look.Row(fieldGap, paste, copyAll), cmp.Or(t.page.fault("paste"),
			hint("Copy a column of values; or times and values, with or without weekdays; or a grid of times by weekdays"))),
	))
}

func (t timetable) periodEditor() object {
	repeat := field(t.ref, "repeat", func(s *model.Schedule) **float64 { return &s.Repeat }).named("Repeats after")
	if t.block != nil {
		repeats := as(repeat, isSet, func(p **float64, on bool) {
			var end *float64
			if on {
				end = new(t.end())
			}
			*p = end
		})
		return check(repeats.named("Repeat"), "Start again after the last block; otherwise the arrivals stop")
	}
	last := 0.0
	if steps := t.first().Steps; len(steps) > 0 {
		last = steps[len(steps)-1].At
	}
	period := duration(t.page.unit(), model.AboveZero)
	read, write := period.read, period.write
	period.write = func(v float64) string {
		if days := int(v / t.page.lasting(day)); days > 0 && near(v, float64(days)*t.page.lasting(day)) {
			return phrase.Count(days, "day", "days")
		}
		return write(v)
	}
	period.readChange = nil // It would pass by the check below.
	period.read = func(text string) (float64, error) {
		v, err := read(text)
		if err == nil && v <= last {
			err = errors.New("must be later than the last row, at " + t.clock(last))
		}
		return v, err
	}
	preset := func(text string, v *float64) object {
		b := t.page.form.Button(text, look.Outlined, text, func() { repeat.set(v) })
		b.SetEnabled(v == nil || *v > last)
		return b
	}
	c := entry(repeat, optional(period, "never"))
	c.control = look.Row(6, look.Stretch(1, c.control),
		preset("A day", new(t.page.lasting(day))), preset("A week", new(t.page.lasting(week))), preset("Never", nil))
	return line(c.captioned(repeat.name).explained("If it never repeats, the last value lasts for ever"))
}
