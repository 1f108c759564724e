package diff

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"sluice/engine/model"
)

// fields holds an item's values as JSON, by name.
type fields map[string]json.RawMessage

func fieldsOf[T any](value T) fields {
	f := fields{}
	if text, err := json.Marshal(value); err == nil { // only a model that could not be saved fails
		_ = json.Unmarshal(text, &f)
	}
	return f
}

func itemsOf[T any](list []T, describe func(*T) item) []item {
	items := make([]item, len(list))
	for i := range list {
		items[i] = describe(&list[i])
	}
	return items
}

func settings(m *model.Model) []item {
	own := model.Model{Name: m.Name, Description: m.Description, TimeUnit: m.TimeUnit}
	return []item{{"model", "", "Model", fieldsOf(own)}, {"run", "", "Run", fieldsOf(m.Run)}}
}

func types(m *model.Model) []item {
	return itemsOf(m.Types, func(t *model.Type) item { return item{t.ID, "type", t.Name(), fieldsOf(t)} })
}

func resources(m *model.Model) []item {
	return itemsOf(m.Resources, func(r *model.Resource) item { return item{r.ID, "resource", r.Name(), fieldsOf(r)} })
}

func nodes(m *model.Model) []item {
	return itemsOf(m.Nodes, func(n *model.Node) item { return item{n.ID, n.Kind.Label(), n.Name(), fieldsOf(n)} })
}

func links(m *model.Model) []item {
	graph := m.Graph()
	name := func(id string) string {
		if n := graph.Node(id); n != nil {
			return n.Name()
		}
		return id
	}
	return itemsOf(m.Links, func(l *model.Link) item {
		return item{l.From + " " + l.To, "link", name(l.From) + " to " + name(l.To), fieldsOf(l)}
	})
}

func notes(m *model.Model) []item {
	return itemsOf(m.Notes, func(n *model.Note) item {
		firstLine, _, _ := strings.Cut(n.Text, "\n")
		return item{n.Text, "note", fmt.Sprintf("“%.*s”", longestValue, firstLine), fieldsOf(n)}
	})
}

func scenarios(m *model.Model) []item {
	return itemsOf(m.Scenarios, func(s *model.Scenario) item {
		f := fieldsOf(model.Scenario{Label: s.Label})
		maps.Copy(f, fieldsOf(s.Set))
		return item{s.ID, "scenario", s.Name(), f}
	})
}
