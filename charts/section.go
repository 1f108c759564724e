package charts

import (
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/describe"
	"sluice/internal/lists"
)

// Section is one topic: a tab of the window, or a chapter of the report.
type Section struct {
	Title    string
	Lead     string   // the chief finding, or why there is nothing to show; may be empty
	Notes    []string // further sentences
	Findings int      // so many of the notes go on from the lead; the rest are asides
	Charts   []Chart
	Tables   []Table
}

// Table is a table of text. The first cell of a row is its name; the others
// are figures with their units and intervals.
type Table struct {
	Title  string
	Header []string
	Rows   [][]string
	Note   string

	// Only a large model's tables have these. Their rows are ranked, the worst first.
	IDs   []string // of the node, resource or group of each row
	Chief int      // so many rows are enough for most readers
}

// Highlight is one of the few figures that sum up a run.
type Highlight struct{ Label, Value string }

// Overview opens with the bottleneck. It has up to three charts: where server
// time goes, the waits in the node with the most waiting (or the first measure, if the
// model has one), waiting by cause and, if there is room, the first stock.
func Overview(m *model.Model, r *result.Result) Section {
	return Publish(describe.New(m, r).Overview())
}

// Measures has a histogram for each of the model's measures.
func Measures(m *model.Model, r *result.Result) Section {
	return Publish(describe.New(m, r).Measures())
}

// Utilization shows how the servers and resources spend their time.
func Utilization(m *model.Model, r *result.Result) Section {
	return Publish(describe.New(m, r).Utilization())
}

// Waiting shows where entities wait, for how long, and because of what.
func Waiting(m *model.Model, r *result.Result) Section {
	return Publish(describe.New(m, r).Waiting())
}

// OverTime follows the stock, the queues and the variables through the run, warm-up included.
func OverTime(m *model.Model, r *result.Result) Section {
	return Publish(describe.New(m, r).OverTime())
}

// ByTimeOfDay shows arrivals, waits, queues and staffing against the clock. It
// has charts only if the model has a schedule or a start time, and none for a
// run of several days in which nothing follows the clock.
func ByTimeOfDay(m *model.Model, r *result.Result) Section {
	return Publish(describe.New(m, r).ByTimeOfDay())
}

// Highlights picks the figures that sum up the run.
func Highlights(m *model.Model, r *result.Result) []Highlight {
	return lists.Map(describe.New(m, r).Highlights(), func(h chart.Highlight) Highlight { return Highlight(h) })
}

// Summary says in a line how the model was run, and what ± means.
func Summary(m *model.Model, r *result.Result) string { return describe.New(m, r).Summary() }

// Warnings lists the run's deadlocks and warnings as sentences. They belong
// beside every view of its figures.
func Warnings(m *model.Model, r *result.Result) []string { return describe.New(m, r).Warnings() }

// Tables lists every figure of the run.
func Tables(m *model.Model, r *result.Result) []Table {
	return Publish(describe.New(m, r).AllFigures()).Tables
}

// Publish is for the window and the commands, which also show topics that have no function here.
func Publish(s chart.Section) Section {
	return Section{
		Title: s.Title, Lead: s.Lead, Notes: s.Notes, Findings: s.Findings,
		Charts: lists.Map(s.Charts, func(c chart.Chart) Chart { return Chart{c} }),
		Tables: lists.Map(s.Tables, func(t chart.Table) Table { return Table(t) }),
	}
}

func (s Section) description() chart.Section {
	return chart.Section{
		Title: s.Title, Lead: s.Lead, Notes: s.Notes, Findings: s.Findings,
		Charts: lists.Map(s.Charts, func(c Chart) chart.Chart { return c.description }),
		Tables: lists.Map(s.Tables, func(t Table) chart.Table { return chart.Table(t) }),
	}
}
