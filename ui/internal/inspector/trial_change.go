package inspector

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/words"
	"sluice/ui/internal/state"
)

// changeIn gives the paths and values that an answer sets in a scenario, and the value in words.
func (p *page) changeIn(s model.Scenario, o offer, a answer) (set map[string]rawValue, words string, err error) {
	before := p.variant(s)
	if o.isChange(a) { // It replaces what the scenario had there, so it starts from the model's value.
		s.Set, before = maps.Clone(s.Set), p.model.Clone()
		maps.DeleteFunc(s.Set, func(path string, _ rawValue) bool { return slices.Contains(o.paths, path) })
		_ = before.Apply(s.Changes()...) // Those that fail are among the model's problems.
	}
	after := before.Clone()
	if words, err = o.put(after, a); err != nil {
		return nil, "", err
	}
	if errs := after.Check().Errors(); len(errs) > len(before.Check().Errors()) {
		return nil, "", fmt.Errorf("the model could not run with that. %w", state.Labelled(after, errs[:1]))
	}
	if set, err = o.valuesIn(after, before); err != nil {
		return nil, "", err
	}
	if relative, ok := o.asRelative(a, set, before, after); ok {
		return relative, p.changeWords(relative), nil
	}
	if o.several {
		words = a.text
	}
	return set, words, nil
}

// valuesIn reads the offer's paths. Of several nodes, it leaves out those that have not changed.
func (o offer) valuesIn(after, before *model.Model) (map[string]rawValue, error) {
	set := map[string]rawValue{}
	for _, path := range o.paths {
		value, err := after.Get(path)
		old, _ := before.Get(path) // One that was not there has changed.
		switch {
		case o.several && (err != nil || bytes.Equal(value, old)):
		case err != nil:
			return nil, err
		default:
			set[path] = value
		}
	}
	if len(set) == 0 {
		return nil, errors.New("that changes none of them; give another value")
	}
	return set, nil
}

// asRelative keeps a typed +=1 as it is, so that the scenario follows later edits
// of the model. That fails where the box shows a value in another form than the
// model holds it, such as a rate for a gap.
func (o offer) asRelative(a answer, set map[string]rawValue, before, after *model.Model) (map[string]rawValue, bool) {
	if !o.isChange(a) {
		return nil, false
	}
	c, _ := o.readChange(a.text) // It has been put.
	relative := map[string]rawValue{}
	for path := range set {
		relative[path] = c.JSON()
	}
	changed, err := before.With(model.Scenario{Set: relative})
	return relative, err == nil && changed.Behaviour() == after.Behaviour()
}

// changeWords words one change at several paths by the shortest, which is true of all.
func (p *page) changeWords(set map[string]rawValue) string {
	writer := notation.For(p.model)
	var all []string
	for path, value := range set {
		all = append(all, writer.Setting(path).Words(value))
	}
	return slices.Min(all)
}

func (p *page) ownerOf(o offer) string {
	switch ids := p.doc.Selection().Nodes; {
	case len(ids) == 2:
		return words.Capitalised(p.model.NameOf(ids[0])) + " and " + p.model.NameOf(ids[1])
	case o.several:
		return phrase.Count(len(ids), "node", "nodes")
	}
	id, _, _ := strings.Cut(o.paths[0], ".")
	if at := slices.IndexFunc(p.model.Types, func(t model.Type) bool { return t.ID == id }); at >= 0 && p.doc.Selection().Type == id {
		return p.model.Types[at].Name()
	}
	return words.Capitalised(p.model.NameOf(id))
}
