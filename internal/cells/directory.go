package cells

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/spelling"
)

// directory finds the things of one sort by their ids or their labels.
type directory struct {
	sort   fields.Referent
	ids    map[string]bool
	called map[string][]string // ids, by a name in lower case
	names  []string
}

func directoriesOf(m *model.Model) map[fields.Referent]*directory {
	all := map[fields.Referent]*directory{}
	for _, sort := range []fields.Referent{fields.Node, fields.Resource, fields.Type, fields.Value, fields.Group} {
		all[sort] = &directory{sort: sort, ids: map[string]bool{}, called: map[string][]string{}}
	}
	for i := range m.Nodes {
		all[fields.Node].add(m.Nodes[i].ID, m.Nodes[i].Label)
		all[fields.Group].add(m.Nodes[i].ID, m.Nodes[i].Label) // A group holds nodes and groups.
	}
	for _, g := range m.Groups {
		all[fields.Group].add(g.ID, g.Label)
	}
	all[fields.Group].sort = "node or group"
	for i := range m.Resources {
		all[fields.Resource].add(m.Resources[i].ID, m.Resources[i].Label)
	}
	for _, t := range m.EntityTypes() {
		all[fields.Type].add(t.ID, t.Label)
	}
	for _, n := range fields.NamesIn(m).All {
		if n.Sort&formula.Value != 0 {
			all[fields.Value].add(n.ID, n.Label)
		}
	}
	return all
}

func (d *directory) add(id, label string) {
	d.ids[id], d.names = true, append(d.names, id)
	for _, name := range []string{strings.ToLower(id), strings.ToLower(label)} {
		if !slices.Contains(d.called[name], id) {
			d.called[name] = append(d.called[name], id)
		}
	}
}

func (d *directory) find(name string) (id string, err error) {
	switch ids := d.called[strings.ToLower(name)]; {
	case d.ids[name]:
		return name, nil
	case len(ids) == 1:
		return ids[0], nil
	case len(ids) > 1:
		return "", fmt.Errorf("%.80q could be %s or %s; write the id", name, ids[0], ids[1])
	}
	return "", fmt.Errorf("there is no %s %.80q%s", d.sort, name, spelling.Suggest(name, d.names))
}

// Node finds a node by its id, or by a label that only it has.
func (c *Codec) Node(name string) (id string, err error) {
	if exact, quoted := unquote(name); quoted {
		name = exact
	}
	return c.things[fields.Node].find(name)
}

// refer reads a name as the id that a setting needs.
func (c *Codec) refer(name string, s shape) (string, error) {
	switch exact, quoted := unquote(name); {
	case quoted:
		return exact, nil
	case s.Refers == "":
		return name, nil
	case s.Owner == reflect.TypeFor[model.Group]():
		return c.things[fields.Group].find(name)
	}
	return c.things[s.Refers].find(name)
}
