package studies

import (
	"encoding/json"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
	"sluice/internal/words"
	"sluice/ui/internal/form"
)

// apply makes values the model's own, in one undo step.
func (p *Panel) apply(name string, set map[string]json.RawMessage, also func(*model.Model)) {
	p.window.Doc.Edit(name, func(m *model.Model) {
		changed, err := m.With(model.Scenario{Set: set})
		if err != nil {
			p.window.Notify("That cannot be applied. " + form.Sentence(err.Error()))
			return
		}
		replaced := formulasReplaced(m, changed)
		changed.Scenarios = m.Scenarios
		if *m = *changed; also != nil {
			also(m)
		}
		if replaced != nil {
			p.window.Notify("That took the place of a formula: " + words.List(replaced, 3) + ". Undo brings it back.")
		}
	})
}

// formulasReplaced lists those for numbers that have none after a change.
func formulasReplaced(before, after *model.Model) (texts []string) {
	kept := map[string]bool{}
	fields.WalkFormulas(fields.Root(after), func(s *fields.Site) { kept[s.Path()] = true })
	fields.WalkFormulas(fields.Root(before), func(s *fields.Site) {
		if s.IsNumber && !kept[s.Path()] {
			texts = append(texts, "“"+notation.OneLine(s.Text)+"”")
		}
	})
	return texts
}
