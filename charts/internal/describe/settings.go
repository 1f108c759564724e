package describe

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sluice/charts/internal/chart"
	"sluice/engine/model"
	"sluice/internal/phrase"
)

// Settings lists what produced the result. Its numbers are exact, so that the
// model can be checked, or built again, from them.
func (r *Run) Settings() []chart.Table {
	w := wording{r.model, r.model.Graph(), r.names, typeNames(r.model)}
	nodes := chart.Table{Title: "Nodes", Header: []string{"Node", "Kind", "Settings"}}
	for _, n := range r.model.Nodes {
		nodes.Rows = append(nodes.Rows, []string{r.names.of(n.ID), n.Kind.Label(), w.node(&n).String()})
	}
	links := chart.Table{Title: "Links", Header: []string{"From", "To", "Settings"}, Note: "In link order."}
	for _, l := range r.model.Links {
		links.Rows = append(links.Rows, []string{r.names.of(l.From), r.names.of(l.To), w.link(l).String()})
	}
	resources := chart.Table{Title: "Resources", Header: []string{"Resource", "Settings"}}
	for _, res := range r.model.Resources {
		resources.Rows = append(resources.Rows, []string{r.names.of(res.ID), w.resource(res).String()})
	}
	types := chart.Table{Title: "Entity types", Header: []string{"Type", "Priority"}}
	for _, t := range r.model.Types {
		types.Rows = append(types.Rows, []string{w.types.of(t.ID), strconv.Itoa(t.Priority)})
	}
	return keep([]chart.Table{r.runSettings(w), nodes, links, resources, types}, func(t chart.Table) bool { return len(t.Rows) > 0 })
}

func (r *Run) runSettings(w wording) chart.Table {
	run := r.model.Run
	length := "until the arrivals run out"
	if run.Length != nil {
		length = w.duration(*run.Length)
	}
	if run.Drains() {
		length += ", then until all who can have left"
	}
	rows := [][]string{
		{"Replications", strconv.Itoa(r.result.Replications)},
		{"Warm-up", w.duration(run.Warmup)},
		{"Length", length},
		{"Clock at the start", run.Start},
		{"Seed", strconv.FormatUint(r.result.Seed, 10)},
	}
	return chart.Table{Title: "Run", Header: []string{"Setting", "Value"}, Rows: keep(rows, func(row []string) bool { return row[1] != "" })}
}

// Summary says in one line how the model was run.
func (r *Run) Summary() string {
	summary := phrase.Count(r.result.Replications, "replication", "replications")
	if length := r.model.Run.Length; length != nil {
		summary += " of " + phrase.Duration(*length, r.model.TimeUnit)
	}
	if warmup := r.model.Run.Warmup; warmup > 0 {
		summary += ", after a warm-up of " + phrase.Duration(warmup, r.model.TimeUnit)
	}
	if r.result.Replications < 2 {
		return summary + ". One replication gives no intervals."
	}
	return summary + ". Each ± is the half-width of a 95% interval."
}

// wording puts the settings of one model into words.
type wording struct {
	model        *model.Model
	graph        *model.Graph
	names, types names
}

// settings has a line for each setting.
type settings []string

func (s *settings) add(label, value string) {
	if value != "" {
		*s = append(*s, label+": "+value)
	}
}

func (s settings) String() string { return strings.Join(s, "\n") }

func (w wording) link(l model.Link) settings {
	var s settings
	if l.Role != model.Ordinary {
		s.add("Taken", strings.ToLower(model.Roles.Of(l.Role).Label))
	}
	s.add("Weight", ifSet(l.Weight, func(weight model.Weight) string {
		if weight.ByType != nil {
			return perType(w, weight.ByType, exact)
		}
		return exact(weight.All)
	}))
	if l.Only != nil {
		s.add("Only for", cmp.Or(w.types.list(l.Only), "no type"))
	}
	s.add("Becomes", w.types.of(l.Become))
	return s
}

func (w wording) resource(r model.Resource) settings {
	var s settings
	s.add("Units", w.capacity(r.Units))
	s.add("Order of requests", model.Disciplines.Of(r.Discipline).Label)
	if r.Preempt {
		s.add("Interrupts less urgent work", "yes")
	}
	s.add("Cost", ifSet(r.Cost, w.cost))
	return s
}

func (w wording) duration(v float64) string { return exact(v) + " " + phrase.Unit(w.model.TimeUnit) }

func (w wording) cost(v float64) string {
	return fmt.Sprintf("%s each per %s", exact(v), w.model.TimeUnit)
}

func (w wording) capacity(c model.Capacity) string {
	switch {
	case c.Unlimited:
		return "unlimited"
	case c.Schedule != nil:
		return w.schedule(*c.Schedule)
	}
	return strconv.Itoa(c.Count)
}

func (w wording) schedule(s model.Schedule) string {
	text := listed(s.Steps, func(step model.Step) string {
		from := exact(step.Value) + " from " + w.duration(step.At)
		if w.model.Run.Start != "" {
			from += " (" + phrase.TimeOfDay(w.model, step.At) + ")"
		}
		return from
	})
	if s.Repeat != nil {
		text += "; repeats every " + w.duration(*s.Repeat)
	}
	return text
}

// distribution words a time, or with amount another kind of random number.
func (w wording) distribution(t model.Time, amount func(float64) string) string {
	if t.ByType != nil {
		return perType(w, t.ByType, func(own model.Time) string { return w.distribution(own, amount) })
	}
	if t.Dist == model.Constant {
		return amount(t.Value)
	}
	family := t.Dist.Family()
	return family.Label + " (" + listed(family.Params, func(p model.Param) string {
		value := exact
		if p.IsTime {
			value = amount
		}
		if p.List != nil {
			return strings.ToLower(p.Label) + " " + listed(*p.List(&t), value)
		}
		return strings.ToLower(p.Label) + " " + value(*p.Number(&t))
	}) + ")"
}

func (w wording) time(t model.Time) string { return w.distribution(t, w.duration) }

func perType[V any](w wording, values map[string]V, words func(V) string) string {
	return listed(slices.Sorted(maps.Keys(values)), func(id string) string { return w.types.of(id) + " " + words(values[id]) })
}

// listed words the start of a list, which may be a million imported values.
func listed[T any](items []T, words func(T) string) string {
	const most = 48
	parts := each(first(items, most), words)
	if len(items) > most {
		parts = append(parts, "and "+phrase.Count(len(items)-most, "more", "more"))
	}
	return strings.Join(parts, ", ")
}

func ifSet[T any](value *T, words func(T) string) string {
	if value == nil {
		return ""
	}
	return words(*value)
}

// exact keeps every digit that someone would type, and drops those that only converting units adds.
func exact(v float64) string { return strconv.FormatFloat(v, 'g', 10, 64) }
