package studies

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
	"sluice/internal/notation"
	"sluice/internal/palette"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
	"sluice/ui/internal/studies/choice"
)

func (s *scenariosPage) question(f *form.Form) []object {
	add := s.settingsMenu(f, "new", "New scenario", func(string) bool { return false },
		func(setting choice.Setting) { s.addChange(f, state.NewScenario(s.model()), setting) })
	var cards []object
	for i, one := range s.model().Scenarios {
		cards = append(cards, s.card(f, one, look.Fixed(palette.Series(i+1))))
	}
	if cards == nil {
		cards = []object{hint("None yet.")}
	}
	return []object{headed("Scenarios", add, cards...)}
}

func (s *scenariosPage) addChange(f *form.Form, to model.Scenario, setting choice.Setting) {
	s.window.Doc.Edit("Try a value", func(m *model.Model) { state.PutScenario(m, changed(to, setting, setting.Another())) })
	turnToField(f, to.ID+"/"+setting.Path)
}

func changed(s model.Scenario, setting choice.Setting, value json.RawMessage) model.Scenario {
	return state.WithChange(s, map[string]json.RawMessage{setting.Path: value}, setting.Name+state.ChangeEquals+setting.Words(value))
}

func (s *scenariosPage) card(f *form.Form, one model.Scenario, tone look.Tone) object {
	doc := s.window.Doc
	name := f.Entry(one.ID+"/name", form.Text{Value: one.Name(), Prose: true, Bold: true, Apply: func(typed string) error {
		one = state.Named(one, typed)
		doc.EditField(one.ID+"/name", "Rename scenario", func(m *model.Model) { state.PutScenario(m, one) })
		return nil
	}})
	remove := f.Icon(one.ID+"/delete", theme.DeleteIcon(), "Delete this scenario", func() {
		doc.Edit("Delete scenario", func(m *model.Model) { state.DeleteScenario(m, one.ID) })
	})
	lines := []object{look.Row(4, look.Dot(tone), look.Stretch(1, name), remove)}
	for _, path := range slices.Sorted(maps.Keys(one.Set)) {
		lines = append(lines, s.change(f, one, path))
	}
	add := s.settingsMenu(f, one.ID+"/add", "Add a change", func(path string) bool { return one.Set[path] != nil },
		func(setting choice.Setting) { s.addChange(f, one, setting) })
	apply := f.Link(one.ID+"/apply", "Apply to model", func() {
		s.apply("Apply scenario", one.Set, func(m *model.Model) {
			state.DeleteScenario(m, one.ID)
			s.window.Notify("The model now has the values of “" + one.Name() + "”.")
		})
	})
	return look.Card(look.Pad(6, 8, column(4, append(lines, form.Fault(flaw(s.model(), one)), look.Row(0, add, look.Spacer(), apply))...)))
}

// change shows one value of a scenario beside the model's.
func (s *scenariosPage) change(f *form.Form, one model.Scenario, path string) object {
	m, key, value := s.model(), one.ID+"/"+path, one.Set[path]
	drop := func() {
		s.window.Doc.Edit("Change scenario", func(m *model.Model) { state.RemoveChanges(m, one.ID, path) })
	}
	plain := notation.For(m).Setting(path)
	name := plain.Name
	if _, err := m.With(model.Scenario{Set: above(one.Set, path)}); err != nil {
		return column(0, form.Fault(errors.New(name+" cannot be changed: the model no longer has it, or it cannot take that value.")),
			look.Row(0, f.Link(key+"/mend", "Remove this change", drop)))
	}
	remove := f.Icon(key+"/remove", theme.CancelIcon(), "Take this change out of the scenario", drop)
	setting, known := s.variable().At(path)
	if _, isNumber := notation.NumberIn(value); !known || !isNumber && value[0] != '"' {
		now, _ := m.Get(path) // One that only the scenario has is not set.
		return look.Row(4, look.Stretch(1, look.Column(0, look.Label(name+": "+plain.Words(value)).Wrapped(), hint("instead of "+plain.Words(now)))), remove)
	}
	entry := f.Entry(key, form.Text{Value: setting.Typed(value), Counts: setting.IsPlaces(), Apply: func(typed string) error {
		value, err := setting.ReadValue(typed)
		if err == nil {
			s.window.Doc.EditField(key, "Change scenario", func(m *model.Model) { state.PutScenario(m, changed(one, setting, value)) })
		}
		return err
	}})
	words := look.Column(0, look.Label(name).Wrapped(), hint(besideModel(setting, value)))
	return form.Remarked(look.Row(4, look.Stretch(1, words), look.Width(72, entry), remove))
}

// besideModel says what a scenario's value replaces, or starts from.
func besideModel(s choice.Setting, value json.RawMessage) string {
	switch {
	case notation.IsChange(string(value)):
		return s.Words(value) + "; now " + s.Present()
	case s.IsRoster:
		return "at all hours, instead of " + s.Present()
	}
	return "instead of " + s.Present()
}

// above picks the change at a path and those that it builds on.
func above(set map[string]json.RawMessage, path string) map[string]json.RawMessage {
	picked := maps.Clone(set)
	maps.DeleteFunc(picked, func(own string, _ json.RawMessage) bool { return !state.PathWithin(path, own) })
	return picked
}
