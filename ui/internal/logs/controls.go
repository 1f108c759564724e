package logs

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/engine/model"
	"sluice/internal/eventlog"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/internal/words"
	"sluice/ui/internal/look"
)

// Size says how much the log holds, or that it is being read.
func (s *Source) Size() string {
	switch {
	case s.Busy():
		return "Reading…"
	case s.log == nil:
		return ""
	}
	return phrase.Count(len(s.log.Cases), "case", "cases") + ", " + phrase.Count(len(s.log.Activities), "activity", "activities")
}

// Columns shows the guess for each role, so many to a row, to be corrected.
func (s *Source) Columns(across int) fyne.CanvasObject {
	var lists []fyne.CanvasObject
	add := func(caption string, options []string, index int, chosen func(int)) {
		list := look.NewSelect(options, chosen)
		list.Index, list.Placeholder = index, "Choose…"
		lists = append(lists, look.Column(2, look.Caption(caption), list))
	}
	if s.file != nil && len(s.file.Sheets) > 1 {
		shown := s.tab
		if s.sheet != nil {
			shown = s.sheet.Name
		}
		add("Sheet", s.file.Sheets, slices.Index(s.file.Sheets, shown), func(i int) { s.chooseSheet(s.file.Sheets[i]) })
	}
	for role := eventlog.CaseID; role < eventlog.Roles && s.sheet != nil; role++ {
		if role == eventlog.Lifecycle && s.columns[eventlog.Start] != nil {
			continue
		}
		columns, names := slices.Clone(s.sheet.Columns), []string{}
		for _, c := range columns {
			names = append(names, c.Name)
		}
		if !role.Required() {
			columns, names = append(columns, nil), append(names, "None")
		}
		add(words.Capitalised(role.String()), names, slices.Index(columns, s.columns[role]), func(i int) { s.choose(role, columns[i]) })
	}
	if end := s.columns[eventlog.End]; end != nil && end.Form == table.Numbers {
		names, at := []string{}, -1
		for i, unit := range model.TimeUnits {
			if names = append(names, phrase.UnitName(unit.Value)); unit.Value == s.request.Options.Unit {
				at = i + 1
			}
		}
		add("Times are in", append([]string{"as guessed"}, names...), max(0, at), func(i int) {
			if s.request.Options.Unit = ""; i > 0 {
				s.request.Options.Unit = model.TimeUnits[i-1].Value
			}
			s.read()
		})
	}
	return container.NewGridWithColumns(max(1, min(across, max(len(lists), int(eventlog.Roles)-1))), lists...)
}

// Trouble says why the log cannot be read, and offers the ways on. It is nil if there is none.
func (s *Source) Trouble() fyne.CanvasObject {
	if s.err == nil {
		return nil
	}
	tone, content := look.Error, look.Column(6, look.Label(look.ErrorText(s.err)).Wrapped())
	offer := func(text string, take func()) { content.Add(look.Row(0, look.Outlined(text, take))) }
	if q, ok := errors.AsType[*table.Question](s.err); ok {
		tone = look.Accent
		for i, answer := range q.Topic.Choices() {
			offer(words.Capitalised(q.Readings[i]), func() { s.answer(q.Topic, answer) })
		}
	}
	if _, ok := errors.AsType[table.BadCells](s.err); ok && !s.request.Options.SkipBad {
		offer("Leave out these rows", func() {
			s.request.Options.SkipBad = true
			s.read()
		})
	}
	if missing, ok := errors.AsType[*eventlog.NoColumn](s.err); ok {
		tone, content.Objects[0] = look.Accent, look.Label("Choose the column that has "+missing.Role.Holds()+".").Wrapped()
	}
	return look.Notice(tone, content)
}
