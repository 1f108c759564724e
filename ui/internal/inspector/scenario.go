package inspector

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
	"sluice/internal/palette"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// inScenarios offers a value to "What if…", and returns a note for each
// scenario in which it differs. Options are its possible texts, if it has few.
func inScenarios[T any](r ref[T], n notation[T], options []string) []object {
	return inScenariosAt(r, []string{r.path}, n, options)
}

// inScenariosAt is for a value that a scenario keeps under several paths.
func inScenariosAt[T any](r ref[T], paths []string, n notation[T], options []string) []object {
	if paths[0] == "" || !r.single() {
		return nil
	}
	shown := func(v T) string { return cmp.Or(n.write(v), n.Placeholder) }
	r.offers = append(r.offers, offer{
		key: r.key, name: r.name, value: shown(r.first()), paths: paths, options: options, counts: n.Counts,
		put: func(m *model.Model, text string) (string, error) {
			v, err := n.read(text)
			if err != nil {
				return "", err
			}
			r.put(m, v)
			return shown(v), nil
		},
	})
	var notes []object
	for i, s := range r.model.Scenarios {
		touched := pathsNear(s, paths)
		if touched == nil {
			continue
		}
		there := shown(r.first())
		r.visit(r.variant(s), func(v *T) { there = shown(*v) })
		// A scenario with another distribution may not have this parameter at all.
		value, err := r.variant(s).Get(paths[0])
		has := err == nil && string(value) != "null" || slices.Contains(touched, paths[0])
		if has && there != shown(r.first()) {
			name := "“" + s.Name() + "”"
			if isNamedAfterChange(s) {
				name = "a scenario"
			}
			text := look.Muted(caption(r.name) + equals + there + " in " + name).Wrapped()
			notes = append(notes, look.Row(6, look.Dot(look.Fixed(palette.Series(i+1))), look.Stretch(1, text),
				r.changeRemover(r.key+"/scenario "+s.ID, s, touched...)))
		}
	}
	return notes
}

// pathsNear lists a scenario's paths that are one of these, or lie above or below one.
func pathsNear(s model.Scenario, paths []string) []string {
	var near []string
	for own := range s.Set {
		if slices.ContainsFunc(paths, func(path string) bool { return within(own, path) || within(path, own) }) {
			near = append(near, own)
		}
	}
	return near
}

func within(path, outer string) bool { return strings.HasPrefix(path+".", outer+".") }

// variant is a copy of the model with a scenario's changes, less any that fail;
// those are among the model's problems.
func (p *page) variant(s model.Scenario) *model.Model {
	if p.variants[s.ID] == nil {
		m := p.model.Clone()
		for _, path := range slices.Sorted(maps.Keys(s.Set)) {
			_ = m.Set(path, string(s.Set[path]))
		}
		p.variants[s.ID] = m
	}
	return p.variants[s.ID]
}

// changeRemover takes changes out of a scenario, which goes with its last one.
func (p *page) changeRemover(key string, s model.Scenario, paths ...string) object {
	return p.form.Icon(key, theme.CancelIcon(), "Take this change out of the scenario", func() {
		p.doc.Edit("Change scenario", func(m *model.Model) {
			p.scenario(s.ID).visit(m, func(s *model.Scenario) {
				maps.DeleteFunc(s.Set, func(path string, _ rawValue) bool { return slices.Contains(paths, path) })
				dropChangeFromName(s)
			})
			dropScenarios(m, func(other model.Scenario) bool { return other.ID == s.ID && len(other.Set) == 0 })
		})
	})
}

// equals marks the name that a scenario gets from its first change.
const equals = " = "

func isNamedAfterChange(s model.Scenario) bool { return strings.Contains(s.Label, equals) }

// dropChangeFromName is for when such a name would no longer be the whole truth.
func dropChangeFromName(s *model.Scenario) {
	if isNamedAfterChange(*s) {
		s.Label = form.Sentence(strings.ReplaceAll(s.ID, "_", " "))
	}
}

func dropScenarios(m *model.Model, drop func(model.Scenario) bool) {
	if m.Scenarios = slices.DeleteFunc(m.Scenarios, drop); len(m.Scenarios) == 0 {
		m.Scenarios = nil
	}
}

func (p *page) scenariosFold() object {
	brief := ""
	if n := len(p.model.Scenarios); n > 0 {
		brief = phrase.Number(float64(n))
	}
	return p.fold("scenarios", "Scenarios", brief, func() object {
		lines := []object{hint("A scenario is the model with a few values changed. To make one, select a node and click What if…")}
		for i, s := range p.model.Scenarios {
			lines = append(lines, p.scenarioEditor(s, look.Fixed(palette.Series(i+1))))
		}
		return column(margin, lines...)
	})
}

func (p *page) scenarioEditor(s model.Scenario, tone look.Tone) object {
	r := p.scenario(s.ID)
	name := part(r, "label", model.Scenario.Name, func(s *model.Scenario, name string) { s.Label = strings.TrimSpace(name) })
	remove := p.form.Icon(r.key+"/delete", theme.DeleteIcon(), "Delete this scenario", func() {
		p.doc.Edit("Delete scenario", func(m *model.Model) {
			dropScenarios(m, func(other model.Scenario) bool { return other.ID == s.ID })
		})
	})
	lines := []object{look.Row(6, look.Dot(tone), look.Stretch(1, entry(name.named("Scenario name"), words(1)).control), remove)}
	for _, path := range slices.Sorted(maps.Keys(s.Set)) {
		text := hint(fmt.Sprintf("%s: %.80s", p.pathInWords(path), s.Set[path]))
		lines = append(lines, look.Row(6, look.Width(10, look.Column(0)), look.Stretch(1, text), p.changeRemover(r.key+"/"+path, s, path)))
	}
	return column(2, lines...)
}

func (p *page) pathInWords(path string) string {
	parts := strings.Split(path, ".")
	for i, part := range parts {
		if i == 0 || parts[i-1] == "to" {
			parts[i] = p.model.NameOf(part)
		} else {
			parts[i] = strings.ReplaceAll(part, "_", " ")
		}
	}
	return strings.Join(parts, " ")
}
