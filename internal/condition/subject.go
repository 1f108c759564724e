package condition

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/trait"
)

// Subject is what a row asks about.
type Subject struct {
	Formula string
	Label   string
	Heading string // what it shares with its like, of which a large model has too many for one menu
	Scale   Scale

	reads         formula.Reads
	before, after string // the words around "over 10"
}

var builtIn = []Subject{
	{Formula: "type", Label: "Type", Scale: Types, before: "type is"},
	{Formula: "priority", Label: "Priority", before: "priority"},
	{Formula: "age", Label: "Time since arriving", Scale: Durations, after: "since arriving"},
	{Formula: "hour", Label: "Time of day", Scale: Hours},
	{Formula: "weekday", Label: "Day of the week", Scale: Weekdays},
	{Formula: "now", Label: "Time since the start", Scale: Durations, after: "into the run"},
}

// Subjects fills the first menu with what a place may read.
func Subjects(m *model.Model, place formula.Reads) []Subject {
	all := values(m)
	for _, op := range []formula.Op{"count", "free", "down"} {
		for i := range m.Nodes {
			if n := &m.Nodes[i]; isWorthAsking(op, n) {
				all = append(all, ofNode(op, n))
			}
		}
	}
	for i := range m.Resources {
		all = append(all, ofResource(&m.Resources[i]))
	}
	for _, s := range builtIn {
		if s.reads = formula.BuiltinOf(formula.Op(s.Formula)).Reads; s.Scale != Types || len(m.Types) > 1 {
			all = append(all, s)
		}
	}
	return slices.DeleteFunc(all, func(s Subject) bool { return s.reads&^place != 0 })
}

func isWorthAsking(op formula.Op, n *model.Node) bool {
	switch op {
	case "count":
		return trait.Of(n.Kind).Keeps
	case "free":
		return !n.Places().Unlimited
	}
	return n.Breakdowns != nil
}

func values(m *model.Model) (all []Subject) {
	add := func(heading, id, name string, reads formula.Reads) {
		all = append(all, Subject{Formula: formula.Quote(id), Label: name, Heading: heading, reads: reads, before: name})
	}
	for _, a := range m.Attributes {
		add("Attributes", a.ID, a.Name(), formula.Entity)
	}
	for _, v := range m.Variables {
		add("Variables", v.ID, v.Name(), formula.State)
	}
	for _, p := range m.Parameters {
		add("Parameters", p.ID, p.Name(), formula.Fixed)
	}
	return all
}

func ofNode(op formula.Op, n *model.Node) Subject {
	s, places := Subject{Formula: call(op, n.ID), reads: formula.State}, trait.Of(n.Kind).Places
	switch {
	case op == "free":
		s.Heading, s.Label, s.after = "Free places", "Free "+places+" in ", "free in "
	case op == "down":
		s.Heading, s.Label, s.after = "Breakdowns", "Broken "+places+" in ", "broken in "
	case n.Kind == model.Queue:
		s.Heading, s.Label, s.after = "Lines", "The line in ", "in "
	default:
		s.Heading, s.Label, s.after = "Numbers inside", "The number in ", "in "
	}
	s.Label, s.after = s.Label+n.Name(), s.after+n.Name()
	return s
}

func ofResource(r *model.Resource) Subject {
	s := Subject{Formula: call("free", r.ID), Label: "Free units of " + r.Name(), Heading: "Resources", reads: formula.State, after: r.Name() + " free"}
	if r.Stock != nil {
		s.Label, s.after = "Stock of "+r.Name(), r.Name()+" in stock"
	}
	return s
}

func call(op formula.Op, id string) string { return string(op) + "(" + formula.Quote(id) + ")" }

// subjectOf also knows those that are not worth offering, such as the free places of an unlimited node.
func subjectOf(m *model.Model, t *formula.Term) (Subject, bool) {
	among, text := builtIn, string(t.Op)
	switch {
	case t.Op == formula.Named:
		among, text = values(m), formula.Quote(t.ID)
	case len(t.Args) != 1:
	case t.Op == "free" && m.Resource(t.Args[0].ID) != nil:
		return ofResource(m.Resource(t.Args[0].ID)), true
	case (t.Op == "count" || t.Op == "free" || t.Op == "down") && m.Node(t.Args[0].ID) != nil:
		return ofNode(t.Op, m.Node(t.Args[0].ID)), true
	}
	if i := slices.IndexFunc(among, func(s Subject) bool { return s.Formula == text }); i >= 0 {
		return among[i], true
	}
	return Subject{}, false
}
