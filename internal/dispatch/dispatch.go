// Package dispatch knows the usual rules for ordering a line by a formula.
//
// The model keeps only the formula, so a rule is told by what that reads: a line
// goes shortest job first if it is ordered by the time of the Process that follows.
package dispatch

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

// The rules that stand in a menu beside [model.Disciplines]. No model holds these values.
const (
	ShortestJob model.Discipline = "shortest_job"
	EarliestDue model.Discipline = "earliest_due"
	Lowest      model.Discipline = "lowest"
)

// Orders lists the disciplines, and then the rules. It is read-only.
var Orders = slices.Concat(model.Disciplines, model.Choices[model.Discipline]{
	{Value: ShortestJob, Label: "Shortest job first"},
	{Value: EarliestDue, Label: "Earliest due date"},
	{Value: Lowest, Label: "Lowest first"},
})

// Of is the order of a Queue's line.
func Of(m *model.Model, queue *model.Node) model.Discipline {
	switch {
	case queue.OrderBy == "":
		return model.Disciplines.Of(queue.Discipline).Value
	case queue.OrderBy == JobSize(m, queue.ID):
		return ShortestJob
	case slices.Contains(DueDates(m), string(queue.OrderBy)):
		return EarliestDue
	}
	return Lowest
}

// Servers lists the Processes that a Queue leads to, perhaps along Paths.
func Servers(m *model.Model, queue string) (servers []*model.Node) {
	g := m.Graph()
	for _, i := range g.OutWith(queue, model.Ordinary) {
		if n := g.Destination(m.Links[i].To); n.Kind == model.Process && n.Time != nil {
			servers = append(servers, n)
		}
	}
	return servers
}

// JobSize tells how long those in a Queue will take at the Process that follows.
// It is empty if that is drawn only when the service begins.
func JobSize(m *model.Model, queue string) model.Formula {
	servers := Servers(m, queue)
	if servers == nil {
		return ""
	}
	time := servers[0].Time.Formula
	if fields.IsStep(string(time)) {
		return meanSteps(m, queue)
	}
	if t, err := formula.Parse(string(time)); err != nil || t.Draws() {
		return ""
	}
	return time
}

// meanSteps gives each type the mean time of its steps at a station, since a
// step's own time is not drawn while the entity waits.
func meanSteps(m *model.Model, station string) model.Formula {
	var terms []string
	for _, t := range m.Types {
		var means []float64
		for _, step := range t.Steps() {
			if step.To == station && step.Time != nil {
				own, _ := step.Time.For(t.ID)
				means = append(means, own.Average())
			}
		}
		if means == nil {
			continue
		}
		mean := stat.Mean(means, nil)
		if !formula.IsFinite(mean) {
			return ""
		}
		terms = append(terms, formula.Numeral(formula.Tidy(mean))+" * (type = "+formula.Quote(t.ID)+")")
	}
	return model.Formula(strings.Join(terms, " + "))
}

// DueDates lists the attributes that can be due dates: those that are drawn from
// the clock, and those whose ids say so, as one from a table of orders may.
func DueDates(m *model.Model) (ids []string) {
	for _, a := range m.Attributes {
		if _, counted := Allowance(a); counted || strings.Contains(strings.ToLower(a.ID), "due") {
			ids = append(ids, a.ID)
		}
	}
	return ids
}

// DueAfter is the value of a due date that comes so long after an entity's creation.
func DueAfter(allowance string) *model.Time {
	return &model.Time{Dist: model.Live, Formula: model.Formula("now + " + allowance)}
}

// Allowance is the inverse of [DueAfter].
func Allowance(a model.Attribute) (allowance string, counted bool) {
	if a.Value == nil {
		return "", false
	}
	return strings.CutPrefix(string(a.Value.Formula), "now + ")
}
