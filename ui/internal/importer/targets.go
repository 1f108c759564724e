package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/fit"
)

// purpose is what the dialog was opened for.
type purpose struct {
	title                              string
	doc                                *canvas.Document
	targets                            func(fit.Request) []target // at least one, the likeliest first
	timesOnly, arrivalsOnly, staysOpen bool

	// If it is for one thing: its name, that of its node or resource, and its entity type's id.
	about, owner, typeID string
	nodeID               string // if it is for one Arrivals
}

// target is a place in the model for what the data gives.
type target struct {
	label   string
	apply   func(change)
	perType bool // it may have a time for each entity type
}

// change is a pattern of arrivals, or else the times of some types, or else one time for all.
type change struct {
	arrivals *fit.Arrivals
	byType   map[string]model.Time
	time     model.Time
	coverRun bool // make the run measure all the arrivals, from an empty start
}

// timeAfter is what becomes of a time. The types that the change leaves out keep theirs.
func (c change) timeAfter(old *model.Time, types []model.Type) *model.Time {
	if c.byType == nil {
		return &c.time
	}
	each := maps.Clone(c.byType)
	for _, t := range types {
		if _, changed := each[t.ID]; !changed && old != nil {
			if own, has := old.For(t.ID); has {
				each[t.ID] = own
			}
		}
	}
	return &model.Time{ByType: each}
}

func oneTime(doc *canvas.Document, t Time) purpose {
	only := target{t.Title, func(c change) {
		types := doc.Model().EntityTypes()
		t.Edit(func(old *model.Time) { *old = *c.timeAfter(old, types) })
	}, t.PerType}
	p := purpose{
		title: "Import data", doc: doc, timesOnly: true, about: t.Title, typeID: t.TypeID,
		targets: func(fit.Request) []target { return []target{only} },
	}
	if s := doc.Selection(); len(s.Nodes) == 1 || s.Resource != "" {
		p.owner = doc.Model().NameOf(strings.Join(s.Nodes, "") + s.Resource)
	}
	return p
}

func oneArrivals(doc *canvas.Document, id string) purpose {
	return purpose{
		title: "Import arrivals", doc: doc, arrivalsOnly: true, owner: doc.Model().NameOf(id), nodeID: id,
		targets: func(fit.Request) []target { return []target{onNode(doc, *doc.Model().Node(id), arrivalsField)} },
	}
}

func anyNode(doc *canvas.Document) purpose {
	return purpose{title: "Import data", doc: doc, staysOpen: true, targets: func(r fit.Request) []target {
		fields, fresh := []field{arrivalsField}, model.Node{Kind: model.Arrivals}
		switch {
		case r.Use != fit.AsDurations:
		case r.End == nil && r.Column.Mentions("inter", "gap", "between", "arriv"):
			fields = append(fields, timeFields...)
		default:
			fields, fresh.Kind = append(slices.Clone(timeFields), arrivalsField), model.Process
		}
		return append(nodeTargets(doc, fields, r), onNode(doc, fresh, fields[0]))
	}}
}

// nodeTargets puts first the node that the column is named after, then the selected one.
func nodeTargets(doc *canvas.Document, fields []field, r fit.Request) []target {
	var byRank [3][]target
	for i, f := range fields {
		for _, n := range doc.Model().Nodes {
			rank := 2
			switch {
			case n.Kind != f.kind || n.Hold:
				continue
			case i == 0 && r.Column.Closeness(n.Name()) == 1:
				rank = 0
			case i == 0 && slices.Contains(doc.Selection().Nodes, n.ID):
				rank = 1
			}
			byRank[rank] = append(byRank[rank], onNode(doc, n, f))
		}
	}
	return slices.Concat(byRank[:]...)
}

// field is a part of one kind of node that data can fill.
type field struct {
	kind model.Kind
	name string
	set  func(*model.Model, *model.Node, change)
}

var (
	arrivalsField = field{model.Arrivals, "arrivals", setArrivals}
	timeFields    = []field{
		{model.Process, "service time", setTime},
		{model.Bag, "time parked", setTime},
		{model.Path, "travel time", setTime},
		{model.Queue, "patience", setPatience},
	}
)

// onNode targets a node, which it first adds if it has no id.
func onNode(doc *canvas.Document, n model.Node, f field) target {
	label := cmp.Or(n.Name(), "a new "+n.Kind.Label()+" node") + ": " + f.name
	return target{label, func(c change) {
		doc.Edit("Import data", func(m *model.Model) {
			id := n.ID
			if id == "" {
				id = m.FreeID(n.Kind.Label())
				m.Nodes = append(m.Nodes, model.Node{ID: id, Kind: n.Kind, Label: n.Kind.Label()})
			}
			f.set(m, m.Node(id), c)
		})
	}, f.kind != model.Arrivals}
}

func setTime(m *model.Model, n *model.Node, c change) {
	n.Time, n.Length, n.Speed = c.timeAfter(n.Time, m.EntityTypes()), nil, nil
}

func setPatience(m *model.Model, n *model.Node, c change) {
	n.Patience = c.timeAfter(n.Patience, m.EntityTypes())
}

func setArrivals(m *model.Model, n *model.Node, c change) {
	n.Every, n.Times, n.Rates, n.Counts, n.With = nil, nil, nil, nil, nil
	if c.arrivals == nil {
		n.Every = &c.time
		return
	}
	n.First, n.Times, n.Rates, m.Run.Start = nil, c.arrivals.Times, c.arrivals.Rates, c.arrivals.Start
	if n.With = c.arrivals.Orders.AddTo(m, n.ID); n.With != nil && n.With.Types != nil {
		n.Mix = nil
	}
	if c.coverRun {
		m.Run.Warmup, m.Run.Length = 0, new(c.arrivals.Length)
	}
}
