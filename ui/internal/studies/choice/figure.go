package choice

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/figure"
	"sluice/internal/headcount"
	"sluice/internal/notation"
)

// Figure is the path of a figure, as in [result.Result.Find].
type Figure string

// The figures that every model has, or can be given.
var (
	TimeInSystem = Figure(figure.OfSystem(result.TimeInSystem).String())
	Cost         = Figure(figure.OfSystem(result.Cost).String())
)

// WithinTarget is the share of a Queue's visits that wait no longer than its target.
func WithinTarget(queue string) Figure {
	return Figure(figure.OfNode(queue, result.WithinTarget).String())
}

func (f Figure) path() figure.Path {
	path, _ := figure.Parse(string(f)) // With none chosen, it has no parts.
	return path
}

// Measure is what the figure measures.
func (f Figure) Measure() result.Measure { return result.Measure(f.path().Measure) }

// Owner is the id of the figure's node, resource or type; it is empty for the system.
func (f Figure) Owner() string { return f.path().ID }

// Notation is how the figure's values are typed.
func (f Figure) Notation(m *model.Model) notation.Number {
	return notation.Number{Quantity: result.Quantity(f.path().About().Unit), Unit: m.TimeUnit}
}

// MoreIsBetter reports whether people usually want the figure high.
func (f Figure) MoreIsBetter() bool { return f.path().About().Better == figure.Higher }

// FiguresOf lists the figures that a run of the model gives; none if it cannot run.
func FiguresOf(m *model.Model) []Figure {
	var figures []Figure
	for _, path := range study.FigurePaths(m) {
		if f := Figure(path); headcount.Applies(m, f.Measure()) {
			figures = append(figures, f)
		}
	}
	return figures
}

// PossibleFigures adds those that the model has once it has costs and targets.
func PossibleFigures(m *model.Model) []Figure {
	figures := slices.DeleteFunc(FiguresOf(m), func(f Figure) bool { return f == Cost || f.Measure() == result.WithinTarget })
	for _, n := range m.Nodes {
		if n.Kind.Has("target") {
			figures = append(figures, WithinTarget(n.ID))
		}
	}
	return append(figures, Cost)
}
