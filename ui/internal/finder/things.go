package finder

import (
	"strings"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/grouping"
	"sluice/internal/notation"
	"sluice/internal/words"
)

// Guide takes the user to the things in a model.
type Guide struct {
	Model         *model.Model
	Select        func(canvas.Selection) // and bring it into sight
	ShowScenarios func()
}

// thing is an item of one of the model's lists, and how it is selected.
type thing struct {
	id, name, sort string
	selection      canvas.Selection
}

// things has those of each list that can be found, under the list's name in JSON.
func (g Guide) things() map[string][]thing {
	type selection = canvas.Selection
	m, tree, all := g.Model, grouping.Of(g.Model), map[string][]thing{}
	add := func(list, id, name, sort string, s selection) {
		all[list] = append(all[list], thing{id, name, sort, s})
	}
	within := func(id string) string {
		if outer := tree.Group(tree.Outer(id)); outer != nil {
			return " in " + outer.Name()
		}
		return ""
	}
	for i := range m.Nodes {
		n := &m.Nodes[i]
		add("nodes", n.ID, n.Name(), n.Kind.Label()+within(n.ID), selection{Nodes: []string{n.ID}})
	}
	for _, one := range m.Groups {
		add("groups", one.ID, one.Name(), "Group"+within(one.ID), selection{Group: one.ID})
	}
	for _, one := range m.Resources {
		add("resources", one.ID, one.Name(), "Resource", selection{Resource: one.ID})
	}
	for _, one := range m.Types {
		add("types", one.ID, one.Name(), "Entity type", selection{Type: one.ID})
	}
	for _, one := range m.Parameters {
		add("parameters", one.ID, one.Name(), "Parameter", selection{Value: one.ID})
	}
	for _, one := range m.Variables {
		add("variables", one.ID, one.Name(), "Variable", selection{Value: one.ID})
	}
	for _, one := range m.Attributes {
		add("attributes", one.ID, one.Name(), "Attribute", selection{Value: one.ID})
	}
	for _, one := range m.Scores {
		add("scores", one.ID, one.Name(), "Score", selection{Score: one.ID})
	}
	for _, one := range m.Measures {
		add("measures", one.ID, one.Name(), "Measure", selection{}) // It is set with the model's own settings.
	}
	for i, one := range m.Notes {
		add("notes", "", one.Text, "Note", selection{Notes: []int{i}})
	}
	return all
}

// Everything lists all that has a name, the nodes first.
func (g Guide) Everything() (items []Item) {
	things := g.things()
	for _, list := range strings.Fields("nodes groups resources types parameters variables attributes scores measures notes") {
		for _, t := range things[list] {
			items = append(items, Item{t.name, t.sort, t.id, func() { g.Select(t.selection) }})
		}
	}
	for _, s := range g.Model.Scenarios {
		items = append(items, Item{s.Name(), "Scenario", s.ID, g.ShowScenarios})
	}
	return items
}

// Subject is the one node, resource, type or value that is selected. Its id is empty if there is none.
func Subject(s canvas.Selection) (of fields.Referent, id string) {
	switch {
	case len(s.Nodes) == 1 && s.Group == "":
		return fields.Node, s.Nodes[0]
	case s.Resource != "":
		return fields.Resource, s.Resource
	case s.Type != "":
		return fields.Type, s.Type
	}
	return fields.Value, s.Value
}

// Uses lists the settings that name one thing.
func (g Guide) Uses(of fields.Referent, id string) (items []Item) {
	things := g.things()
	for _, u := range notation.For(g.Model).AllUses(of, id) {
		items = append(items, Item{Name: ownerOf(u), Detail: u.Setting, Do: func() {
			switch {
			case u.List == "scenarios":
				g.ShowScenarios()
			case u.List == "links":
				g.Select(canvas.Selection{Links: []int{u.Index}})
			case u.Index < len(things[u.List]):
				g.Select(things[u.List][u.Index].selection)
			default:
				g.Select(canvas.Selection{})
			}
		}})
	}
	return items
}

// ownerOf turns "the link from…" into "Link from…", and leaves a node's own name alone.
func ownerOf(u notation.Use) string {
	if u.List == "nodes" {
		return u.Owner
	}
	return words.Capitalised(strings.TrimPrefix(u.Owner, "the "))
}
