// Package course says how a valid model's runs go, as far as that is known
// before one: how they end, what recurs in them, and whether they can differ.
package course

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

// Empties reports whether a run goes on until all have left who can. One that
// stops after a number of exits leaves some on their way, like one with a length.
func Empties(m *model.Model) bool { return m.Run.Drains() && m.Run.Exits == nil }

// ClockCycle is a week if a formula reads the weekday, a day if one reads the hour, and otherwise 0.
func ClockCycle(m *model.Model) float64 {
	day := model.Day.Seconds() / m.TimeUnit.Seconds()
	switch {
	case someTerm(m, func(t *formula.Term) bool { return t.Op == "weekday" }):
		return 7 * day
	case someTerm(m, func(t *formula.Term) bool { return t.Op == "hour" }):
		return day
	}
	return 0
}

// Watches reports whether a formula reads how full some node is, and so may hold its line in bounds.
func Watches(m *model.Model, nodes []string) bool {
	return someTerm(m, func(t *formula.Term) bool {
		return t.Op == formula.Named && t.Of&formula.Node != 0 && slices.Contains(nodes, t.ID)
	})
}

// IsRandom reports whether replications can differ.
func IsRandom(m *model.Model) bool {
	g := m.Graph()
	return fields.Find(m, isRandomTime) != nil || someTerm(m, isDraw) || slices.ContainsFunc(m.Nodes, func(n model.Node) bool {
		return n.Rates != nil || len(n.Mix) > 1 ||
			n.Counts != nil && (!n.Counts.Even || slices.ContainsFunc(n.Counts.Values, func(v float64) bool { return v != math.Trunc(v) })) ||
			g.Routing(n.ID) == model.ByTable && len(g.OutWith(n.ID, model.Ordinary)) > 1
	})
}

func isRandomTime(s *fields.Spot) bool {
	t, isTime := s.Pointer().(*model.Time)
	return isTime && !slices.Contains([]model.Dist{model.Constant, model.Sequence, model.Live}, t.Dist)
}

// isDraw leaves out a route's step, which is only as random as its own time.
func isDraw(t *formula.Term) bool {
	return formula.BuiltinOf(t.Op).Reads&formula.Draws != 0 && t.Op != "sequence" && t.Op != "step"
}

func someTerm(m *model.Model, test func(*formula.Term) bool) (found bool) {
	fields.WalkFormulas(fields.Root(m), func(s *fields.Site) {
		if term, err := s.Parse(); err == nil {
			found = found || slices.ContainsFunc(slices.Collect(term.All()), test)
		}
	})
	return found
}
