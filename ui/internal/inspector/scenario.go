package inspector

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
	"sluice/internal/palette"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// inScenarios offers a value to "What if…", and returns a note for each
// scenario in which it differs. With no menu, the value is typed.
func inScenarios[T any](r ref[T], n codec[T], few *menu[T]) []object {
	return inScenariosAt(r, []string{r.path}, n, few)
}

// inScenariosAt is for a value that a scenario keeps under several paths.
func inScenariosAt[T any](r ref[T], paths []string, n codec[T], few *menu[T]) []object {
	if paths[0] == "" || len(r.values) == 0 {
		return nil
	}
	o := offerOf(r, paths, n, few)
	if r.page.offers = append(r.page.offers, o); o.several {
		return nil
	}
	var notes []object
	for i, s := range r.page.model.Scenarios {
		touched := pathsNear(s, paths)
		if touched == nil {
			continue
		}
		there := n.shown(r.first())
		r.visit(r.page.variant(s), func(v *T) { there = n.shown(*v) })
		// A scenario with another distribution may not have this parameter at all.
		value, err := r.page.variant(s).Get(paths[0])
		has := err == nil && string(value) != "null" || slices.Contains(touched, paths[0])
		if has && there != n.shown(r.first()) {
			name := "“" + s.Name() + "”"
			if s.AutoLabel {
				name = "a scenario"
			}
			text := look.Muted(r.caption() + state.ChangeEquals + there + " in " + name).Wrapped()
			notes = append(notes, look.Row(6, look.Dot(look.Fixed(palette.Series(i+1))), look.Stretch(1, text),
				r.page.changeRemover(r.key+"/scenario "+s.ID, s, touched...)))
		}
	}
	return notes
}

// pathsNear lists a scenario's paths that are one of these, or lie above or below one.
func pathsNear(s model.Scenario, paths []string) []string {
	var near []string
	for own := range s.Set {
		if slices.ContainsFunc(paths, func(path string) bool { return state.PathWithin(own, path) || state.PathWithin(path, own) }) {
			near = append(near, own)
		}
	}
	return near
}

// variant is a copy of the model with a scenario's changes, less any that fail;
// those are among the model's problems.
func (p *page) variant(s model.Scenario) *model.Model {
	if p.variants[s.ID] == nil {
		m := p.model.Clone()
		_ = m.Apply(s.Changes()...)
		p.variants[s.ID] = m
	}
	return p.variants[s.ID]
}

// changeRemover takes changes out of a scenario, which goes with its last one.
func (p *page) changeRemover(key string, s model.Scenario, paths ...string) object {
	return p.form.Icon(key, theme.CancelIcon(), "Take this change out of the scenario", func() {
		p.doc.Edit("Change scenario", func(m *model.Model) { state.RemoveChanges(m, s.ID, paths...) })
	})
}
