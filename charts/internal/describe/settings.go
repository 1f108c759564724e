package describe

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"sluice/charts/internal/chart"
	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// Settings lists what produced the result. Its numbers are exact, so that the
// model can be checked, or built again, from them.
func (r *Run) Settings() []chart.Table {
	w, graph := notation.For(r.model), r.model.Graph()
	nodes := chart.Table{Title: "Nodes", Header: []string{"Node", "Kind", "Settings"}}
	for _, n := range r.model.Nodes {
		nodes.Rows = append(nodes.Rows, []string{w.Names.Of(n.ID), n.Kind.Label(), settingsOf(w, withDefaults(graph, n), "id", "kind")})
	}
	links := chart.Table{Title: "Links", Header: []string{"From", "To", "Settings"}, Note: "In link order."}
	for _, l := range r.model.Links {
		links.Rows = append(links.Rows, []string{w.Names.Of(l.From), w.Names.Of(l.To), settingsOf(w, l, "from", "to")})
	}
	resources := chart.Table{Title: "Resources", Header: []string{"Resource", "Settings"}}
	for _, res := range r.model.Resources {
		res.Discipline = model.Disciplines.Of(res.Discipline).Value
		resources.Rows = append(resources.Rows, []string{w.Names.Of(res.ID), settingsOf(w, res, "id")})
	}
	types := chart.Table{Title: "Entity types", Header: []string{"Type", "Settings"}}
	for _, t := range r.model.Types {
		priority := "Priority: " + strconv.Itoa(t.Priority) + "\n"
		types.Rows = append(types.Rows, []string{w.Types.Of(t.ID), strings.TrimSpace(priority + settingsOf(w, t, "id", "priority"))})
	}
	tables := slices.Concat([]chart.Table{r.runSettings(w), nodes, links, resources, types}, r.timetables(w))
	return keep(tables, func(t chart.Table) bool { return len(t.Rows) > 0 })
}

// settingsOf has a line for each setting that affects a run, except those named.
func settingsOf[T any](w *notation.Writer, item T, except ...string) string {
	rows := notation.Rows(w, new(fields.Bare(item)), except...)
	fields.Walk(&item, func(s *fields.Spot) bool {
		if !isTimetable(s) {
			return true
		}
		if i := slices.IndexFunc(rows, func(row notation.Row) bool { return row.Name == s.Trail()[0].Name }); i >= 0 {
			rows[i].Text = "by the timetable below"
		}
		return false
	})
	return strings.Join(each(rows, func(row notation.Row) string { return row.Label + ": " + row.Text }), "\n")
}

// Labels lists the names that the user gave, as sentences have them.
func (r *Run) Labels() []string {
	labels := slices.AppendSeq(slices.Collect(maps.Values(r.names)), maps.Values(notation.TypeNames(r.model)))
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
	if n.Kind.Has("discipline") {
		n.Discipline = model.Disciplines.Of(n.Discipline).Value
	}
	return n
}

func (r *Run) runSettings(w *notation.Writer) chart.Table {
	run, duration := r.model.Run, notation.Declared(fields.Time, fields.FromZero, r.model.TimeUnit).Write
	length := "until the arrivals run out"
	if run.Length != nil {
		length = duration(*run.Length)
	}
	if run.Drains() {
		length += ", then until all who can have left"
	}
	rows := [][]string{{"Replications", strconv.Itoa(r.result.Replications)}, {"Warm-up", duration(run.Warmup)}, {"Length", length}}
	for _, row := range notation.Rows(w, &run, "replications", "warmup", "length", "drain", "seed") {
		rows = append(rows, []string{row.Label, row.Text})
	}
	rows = append(rows, []string{"Seed", strconv.FormatUint(r.result.Seed, 10)})
	return chart.Table{Title: "Run", Header: []string{"Setting", "Value"}, Rows: rows}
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
