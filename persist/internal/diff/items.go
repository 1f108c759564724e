package diff

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
)

// item is the model's own settings, its run, or one member of one of its lists.
type item struct {
	id       string // what it is known by from one version to the next
	noun     string // empty if every model has one
	name     string
	alone    bool // its name says enough to begin a line
	settings func() []setting
}

// setting is one value of an item.
type setting struct {
	name, label, words string
	value              string // as JSON, since words may cut a list short
}

// version is one of the two models.
type version struct {
	*model.Model
	writer *notation.Writer
}

// lists gives the items of each list, under its name. Whatever else a model has is among its own settings.
func (v version) lists() []list {
	own := *v.Model
	own.Run, own.Types, own.Resources, own.Nodes, own.Links, own.Notes, own.Scenarios = model.Run{}, nil, nil, nil, nil, nil, nil
	own.Parameters, own.Variables, own.Attributes, own.Measures, own.Groups, own.Scores = nil, nil, nil, nil, nil, nil
	own.Format, own.Distances, own.FloorPlan, own.Report = 0, nil, nil, nil
	names := v.writer.Names
	return []list{
		{"", []item{
			{"model", "", "Model", true, settingsOf(v, &own)},
			{"run", "", "Run", true, settingsOf(v, &v.Run)},
			{"report", "", "Report", true, settingsOf(v, cmp.Or(v.Report, &model.Report{}))},
		}},
		{"floor plans", v.floorPlan()},
		{"types", itemsOf(v.Types, func(t *model.Type) item { return item{t.ID, "type", t.Name(), false, settingsOf(v, t)} })},
		{"resources", itemsOf(v.Resources, func(r *model.Resource) item { return item{r.ID, "resource", r.Name(), true, settingsOf(v, r)} })},
		{"nodes", itemsOf(v.Nodes, func(n *model.Node) item { return item{n.ID, n.Kind.Label(), n.Name(), true, settingsOf(v, n)} })},
		{"links", itemsOf(v.Links, func(l *model.Link) item {
			return item{l.From + " " + l.To, "link", names.Of(l.From) + " to " + names.Of(l.To), false, settingsOf(v, l)}
		})},
		{"distances", itemsOf(v.Distances, func(d *model.Distance) item {
			return item{d.From + "\n" + d.To, "distance", notation.OneLine(d.From + " to " + d.To), false, settingsOf(v, d)}
		})},
		{"parameters", itemsOf(v.Parameters, func(p *model.Parameter) item { return item{p.ID, "parameter", p.Name(), false, settingsOf(v, p)} })},
		{"variables", itemsOf(v.Variables, func(x *model.Variable) item { return item{x.ID, "variable", x.Name(), false, settingsOf(v, x)} })},
		{"attributes", itemsOf(v.Attributes, func(a *model.Attribute) item { return item{a.ID, "attribute", a.Name(), false, settingsOf(v, a)} })},
		{"measures", itemsOf(v.Measures, func(m *model.Measure) item { return item{m.ID, "measure", m.Name(), false, settingsOf(v, m)} })},
		{"groups", itemsOf(v.Groups, func(g *model.Group) item { return item{g.ID, "group", g.Name(), false, settingsOf(v, g)} })},
		{"scores", itemsOf(v.Scores, func(s *model.Score) item { return item{s.ID, "score", s.Name(), false, settingsOf(v, s)} })},
		{"notes", itemsOf(v.Notes, func(n *model.Note) item {
			firstLine, _, _ := strings.Cut(n.Text, "\n")
			return item{n.Text, "note", fmt.Sprintf("“%.*s”", longestValue, firstLine), true, settingsOf(v, n)}
		})},
		{"scenarios", itemsOf(v.Scenarios, func(s *model.Scenario) item { return item{s.ID, "scenario", s.Name(), false, v.changesIn(s)} })},
	}
}

// floorPlan has an item if the model has one.
func (v version) floorPlan() []item {
	if v.FloorPlan == nil {
		return nil
	}
	place := *v.FloorPlan
	place.Image = ""
	return []item{{"", "the", "floor plan", false, func() []setting {
		return append(settingsOf(v, &place)(), setting{name: "image", label: "picture", value: v.FloorPlan.Image})
	}}}
}

type list struct {
	name  string
	items []item
}

func itemsOf[T any](list []T, describe func(*T) item) []item {
	items := make([]item, len(list))
	for i := range list {
		items[i] = describe(&list[i])
	}
	return items
}

func settingsOf[T any](v version, owner *T) func() []setting {
	return func() (all []setting) {
		fields.Walk(owner, func(s *fields.Spot) bool {
			if s.IsSet() || s.Default != "" || s.Formulas() != nil {
				all = append(all, setting{s.Name, strings.ToLower(s.Label), v.words(s), written(s)})
			}
			return false
		})
		return all
	}
}

// written is a value as the user gave it, so that a number has not changed when only its parameter has.
func written(s *fields.Spot) string {
	value, _ := json.Marshal(s.Pointer()) // Only a model that could not be saved fails.
	if _, isNumber := s.Number(); isNumber && s.Formulas() != nil {
		value = nil
	}
	for _, f := range s.Formulas() {
		value = fmt.Append(value, f.Key, "=", f.Text, ";")
	}
	return string(value)
}

// words quotes the user's own text.
func (v version) words(s *fields.Spot) string {
	if _, isText := s.Pointer().(*string); isText && s.Refers == "" {
		return "“" + v.writer.Value(s) + "”"
	}
	return v.writer.Value(s)
}

func (v version) changesIn(s *model.Scenario) func() []setting {
	return func() []setting {
		all := settingsOf(v, &model.Scenario{Label: s.Label})()
		for _, path := range slices.Sorted(maps.Keys(s.Set)) {
			changed := v.writer.Setting(path)
			value, _ := json.Marshal(s.Set[path]) // This drops the spaces.
			all = append(all, setting{path, changed.Name, changed.Words(value), string(value)})
		}
		return all
	}
}
