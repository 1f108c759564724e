// Package describe turns results into descriptions of charts, tables and
// sentences. It decides what is shown and in what order, and draws nothing.
//
// A result may be older than its model, so anything may lack its figures.
package describe

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/palette"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

// Run is a model with the result of running it.
type Run struct {
	model  *model.Model
	result *result.Result
	writer *notation.Writer
	names  notation.Names

	nodes, resources, groups []subject
	causesOfWaiting          []result.Cause
}

// subject is the system, or anything else that has figures.
type subject struct {
	id, name string
	kind     model.Kind // empty unless it is a node
	figures  result.Figures
	section  figure.Section // empty for the system and the types
}

func (s subject) has(m result.Measure) bool {
	_, applies := s.figures[m]
	return applies
}

func (s subject) isResource() bool { return s.section == figure.Resources }

func (s subject) is() trait.Traits { return trait.Of(s.kind) }

// New prepares to describe a run.
func New(m *model.Model, r *result.Result) *Run {
	w := notation.For(m)
	run := &Run{model: m, result: r, writer: w, names: w.Names, causesOfWaiting: r.Causes}
	for _, n := range m.Nodes {
		run.nodes = append(run.nodes, subject{n.ID, run.names.Of(n.ID), n.Kind, r.Nodes[n.ID], figure.Nodes})
	}
	for _, res := range m.Resources {
		run.resources = append(run.resources, run.owner(figure.Resources, res.ID, r.Resources[res.ID]))
	}
	run.groups = lists.Map(m.Groups, func(g model.Group) subject { return run.owner(figure.Groups, g.ID, r.Groups[g.ID]) })
	return run
}

// owner is the subject with an id in some section of the result.
func (r *Run) owner(section figure.Section, id string, figures result.Figures) subject {
	return subject{id: id, name: r.writer.Figure(figure.Of(section, id, "")).Owner, figures: figures, section: section}
}

// nodesOf lists the nodes of a kind, in the model's order.
func (r *Run) nodesOf(kind model.Kind) []subject {
	return lists.Keep(r.nodes, func(s subject) bool { return s.kind == kind })
}

// serving lists the nodes whose places are for work or parking.
func (r *Run) serving() []subject {
	return lists.Keep(r.nodes, func(s subject) bool { return s.is().Serves })
}

func (r *Run) figure(s subject, m result.Measure) notation.Figure {
	return r.writer.Figure(figure.Of(s.section, s.id, m))
}

func (r *Run) words(s subject, m result.Measure) string {
	return phrase.Figure(r.figure(s, m), s.figures.Get(m), r.result.TimeUnit)
}

// unit is the label of an axis of durations, such as "minutes".
func (r *Run) unit() string { return phrase.UnitName(r.result.TimeUnit) }

// intervals explains whiskers or bands, or why there are none.
func (r *Run) intervals(drawnAs string) string {
	if r.result.Replications < 2 {
		return "One replication gives no intervals."
	}
	return drawnAs + " are 95% intervals of the mean."
}

// ranked orders subjects by a score, the greatest first and unknown ones last.
func ranked(subjects []subject, score func(subject) float64) []subject {
	scores := lists.Map(subjects, score)
	order := make([]int, len(subjects))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	return lists.Map(order, func(i int) subject { return subjects[i] })
}

func meanOf(m result.Measure) func(subject) float64 {
	return func(s subject) float64 { return s.figures.Mean(m) }
}

// positive keeps the subjects whose score is above 0, the greatest first.
func positive(subjects []subject, score func(subject) float64) []subject {
	return ranked(lists.Keep(subjects, func(s subject) bool { return score(s) > 0 }), score)
}

// sentences joins those that are not empty.
func sentences(parts ...string) string {
	return strings.Join(lists.Keep(parts, func(s string) bool { return s != "" }), " ")
}

func busyInk(p *palette.Palette) color.NRGBA    { return p.Busy }
func waitingInk(p *palette.Palette) color.NRGBA { return p.Waiting }
func textInk(p *palette.Palette) color.NRGBA    { return p.Text }

func shareInk(m result.Measure) chart.Ink {
	return func(p *palette.Palette) color.NRGBA { return p.Share(m) }
}

func seriesInk(i int) chart.Ink {
	return func(*palette.Palette) color.NRGBA { return palette.Series(i) }
}
