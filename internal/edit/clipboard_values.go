package edit

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/lists"
	"sluice/internal/newid"
)

// gather gives a part what it names among the values of a whole, and what those
// name in turn. On each round, more adds what else the part needs.
func gather(part, whole *model.Model, more func()) {
	size := func() int {
		return len(fields.References(part, fields.Value)) + len(fields.References(part, fields.Resource)) + len(fields.References(part, fields.Type))
	}
	for before, now := -1, size(); now != before; before, now = now, size() {
		more()
		needed := fields.References(part, fields.Value)
		part.Parameters = lists.Keep(whole.Parameters, func(p model.Parameter) bool { return needed[p.ID] })
		part.Variables = lists.Keep(whole.Variables, func(v model.Variable) bool { return needed[v.ID] })
		part.Attributes = lists.Keep(whole.Attributes, func(a model.Attribute) bool { return needed[a.ID] })
	}
}

// needed is the part with only what pasting it calls for. A type or resource that
// the draft has, or that nothing names, is there in name alone.
func (d *Draft) needed(whole *model.Model) *model.Model {
	part := &model.Model{TimeUnit: whole.TimeUnit, Nodes: whole.Nodes, Links: whole.Links, Groups: whole.Groups, Notes: whole.Notes, Distances: whole.Distances}
	for _, r := range whole.Resources {
		if d.resourceCalled(r.Name()) != "" {
			r = model.Resource{ID: r.ID, Label: r.Label}
		}
		part.Resources = append(part.Resources, r)
	}
	gather(part, whole, func() {
		used := fields.References(part, fields.Type)
		part.Types = slices.Clone(whole.Types)
		for i, t := range part.Types {
			if !used[t.ID] || d.typeCalled(t.Name()) != "" {
				part.Types[i] = model.Type{ID: t.ID, Label: t.Label}
			}
		}
	})
	return part
}

func (d *Draft) typeCalled(name string) string {
	here := d.EntityTypes()
	if i := slices.IndexFunc(here, func(t model.Type) bool { return t.Name() == name }); i >= 0 {
		return here[i].ID
	}
	return ""
}

func (d *Draft) resourceCalled(name string) string {
	if i := slices.IndexFunc(d.Resources, func(r model.Resource) bool { return r.Name() == name }); i >= 0 {
		return d.Resources[i].ID
	}
	return ""
}

// adoptValues adds to ids the id that each of the part's values has in the draft.
// Each may read those before it.
func (d *Draft) adoptValues(part *model.Model, ids map[string]string) {
	adoptEach(d, &d.Parameters, part.Parameters, ids, func(p *model.Parameter) (*string, *string) { return &p.ID, &p.Label })
	adoptEach(d, &d.Variables, part.Variables, ids, func(v *model.Variable) (*string, *string) { return &v.ID, &v.Label })
	adoptEach(d, &d.Attributes, part.Attributes, ids, func(a *model.Attribute) (*string, *string) { return &a.ID, &a.Label })
}

// adoptEach uses a value that is equal and has the same name, perhaps with a
// number after it. Otherwise it adds the value, under a name of its own.
func adoptEach[T interface{ Name() string }](d *Draft, here *[]T, pasted []T, ids map[string]string, naming func(*T) (id, label *string)) {
	content := func(value T) []byte {
		id, label := naming(&value)
		*id, *label = "", ""
		text, _ := json.Marshal(value) // It has been read from JSON, or could be saved as that.
		return text
	}
	for _, value := range pasted {
		value, name := fields.Clone(value), value.Name()
		fields.Rename(&value, func(id string) string { return ids[id] }, fields.Value, fields.Type)
		id, label := naming(&value)
		if i := slices.IndexFunc(*here, func(own T) bool { return inSeries(own.Name(), name) && bytes.Equal(content(own), content(value)) }); i >= 0 {
			own, _ := naming(&(*here)[i])
			ids[*id] = *own
			continue
		}
		old := *id
		if own := d.valueNames().take(name, " "); own != name {
			*label = own
			d.notice("Added %s, as the pasted %s differs from the one here.", own, name)
		}
		if slices.Contains(allIDs(d.Model), old) {
			*id, *label = newid.ForValue(d.Model, old), value.Name()
		}
		ids[old], *here = *id, append(*here, value)
	}
}

func inSeries(name, first string) bool {
	stem := func(name string) string { return strings.TrimSpace(strings.TrimRight(name, "0123456789")) }
	return name == first || stem(name) == stem(first) && strings.Contains(name, " ")
}
