package describe

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/chart"
	"sluice/internal/condition"
	"sluice/internal/fields"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/preset"
)

// Settings lists what produced the result. Its numbers are exact, so that the
// model can be checked, or built again, from them.
func (r *Run) Settings() []chart.Table {
	w, graph := r.writer, r.model.Graph()
	nodes := chart.Table{Title: "Nodes", Header: []string{"Node", "Kind", "Settings"}}
	for _, n := range r.model.Nodes {
		nodes.Rows = append(nodes.Rows, []string{w.Names.Of(n.ID), preset.Describe(&n), settingsOf(w, withDefaults(graph, n), "id", "kind") + basedOn(n.Basis)})
	}
	links := chart.Table{Title: "Links", Header: []string{"From", "To", "Settings"}, Note: "In link order."}
	for _, l := range r.model.Links {
		links.Rows = append(links.Rows, []string{w.Names.Of(l.From), w.Names.Of(l.To), strings.TrimSpace(settingsOf(w, l, "from", "to") + r.inWords(l))})
	}
	resources := chart.Table{Title: "Resources", Header: []string{"Resource", "Settings"}}
	for _, res := range r.model.Resources {
		res.Discipline = model.Disciplines.Of(res.Discipline).Value
		resources.Rows = append(resources.Rows, []string{w.Names.Of(res.ID), settingsOf(w, res, "id") + basedOn(res.Basis)})
	}
	if IsLarge(r.model) {
		id := func(s subject) string { return s.id }
		nodes.IDs, resources.IDs = lists.Map(r.nodes, id), lists.Map(r.resources, id)
	}
	types := chart.Table{Title: "Entity types", Header: []string{"Type", "Settings"}}
	for _, t := range r.model.Types {
		settings := settingsOf(w, t, "id", "route")
		if _, isFormula := fields.FormulaAt(&t, "priority"); t.Priority == 0 && !isFormula {
			settings = strings.TrimSpace("Priority: 0\n" + settings)
		}
		types.Rows = append(types.Rows, []string{w.Types.Of(t.ID), settings})
	}
	tables := slices.Concat([]chart.Table{r.runSettings(w), nodes, links, resources, r.skills(), r.distances(), types, r.routeSettings()},
		r.valueSettings(), r.figureSettings(), r.timetables(w))
	return lists.Keep(tables, func(t chart.Table) bool { return len(t.Rows) > 0 })
}

// basedOn is a line that says what some settings rest on, if that is known.
func basedOn(basis string) string {
	if basis == "" {
		return ""
	}
	return "\nBased on: " + notation.OneLine(basis)
}

// inWords is a line that gives a link's conditions by labels, where their formulas have ids.
func (r *Run) inWords(l model.Link) string {
	if words := condition.OfLink(r.model, &l); words != "" {
		return "\nIn words: " + notation.OneLine(words)
	}
	return ""
}

// settingsOf has a line for each setting that affects a run, except those named.
func settingsOf[T any](w *notation.Writer, item T, except ...string) string {
	bare := new(fields.Bare(item))
	if n, isNode := any(bare).(*model.Node); isNode { // The causes keep their labels, by which the figures name them.
		n.Breakdowns = any(item).(model.Node).Breakdowns
	}
	rows := notation.Rows(w, bare, except...)
	fields.Walk(&item, func(s *fields.Spot) bool {
		if i := slices.IndexFunc(rows, func(row notation.Row) bool { return row.Name == s.Name }); i >= 0 && s.Name == "breakdowns" {
			rows[i].Text = w.Value(s) // with the labels by which the charts call its causes
		}
		if !isTimetable(s) {
			return true
		}
		if i := slices.IndexFunc(rows, func(row notation.Row) bool { return row.Name == s.Trail()[0].Name }); i >= 0 {
			rows[i] = notation.Row{Field: &fields.Field{Label: settingOf(s)}, Text: "by the timetable below"}
		}
		return false
	})
	return strings.Join(lists.Map(rows, func(row notation.Row) string { return row.Label + ": " + row.Text }), "\n")
}

// Labels lists the names that the user gave, as sentences have them.
func (r *Run) Labels() []string {
	labels := r.writer.Labels()
	for _, s := range r.model.Scenarios {
		labels = append(labels, notation.OneLine(s.Label))
	}
	return append(labels, r.model.Name)
}

// withDefaults spells out a node's defaults wherever they make a difference.
func withDefaults(graph *model.Graph, n model.Node) model.Node {
	splits := len(graph.OutWith(n.ID, model.Ordinary)) > 1
	if splits {
		n.Routing = graph.Routing(n.ID)
	}
	if splits && n.Kind.Has("forward_exclusive") {
		n.ForwardExclusive = new(n.IsForwardExclusive())
	}
	if len(graph.In(n.ID)) > 1 && graph.Exclusive(n.ID) {
		n.Pull = model.Pulls.Of(n.Pull).Value
	}
	if n.Kind.Has("capacity") {
		n.Capacity = new(n.Places())
	}
	if n.Kind.Has("discipline") && n.OrderBy == "" {
		n.Discipline = model.Disciplines.Of(n.Discipline).Value
	}
	return n
}

func (r *Run) runSettings(w *notation.Writer) chart.Table {
	run, typed := r.model.Run, map[string]string{}
	for _, row := range notation.Rows(w, &run) {
		typed[row.Name] = row.Text
	}
	warmup, length := cmp.Or(typed["warmup"], phrase.Duration(0, r.model.TimeUnit)), cmp.Or(typed["length"], "until the arrivals run out")
	if run.Drains() {
		length += ", then until all who can have left"
	}
	if exits := phrase.Exits(run); exits != "" {
		length += "; or, if that is sooner, until " + exits
	}
	rows := [][]string{{"Replications", strconv.Itoa(r.result.Replications)}, {"Warm-up", warmup}, {"Length", length}}
	for _, row := range notation.Rows(w, &run, "replications", "warmup", "length", "drain", "seed") {
		rows = append(rows, []string{row.Label, row.Text})
	}
	rows = append(rows, []string{"Seed", strconv.FormatUint(r.result.Seed, 10)})
	return chart.Table{Title: "Run", Header: []string{"Setting", "Value"}, Rows: rows}
}

// Summary says in one line how the model was run.
func (r *Run) Summary() string {
	summary := phrase.Count(r.result.Replications, "replication", "replications")
	switch length, exits := r.model.Run.Length, phrase.Exits(r.model.Run); {
	case exits != "" && length != nil:
		summary += " until " + exits + ", of at most " + phrase.Duration(*length, r.model.TimeUnit)
	case exits != "":
		summary += " until " + exits
	case length != nil:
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
