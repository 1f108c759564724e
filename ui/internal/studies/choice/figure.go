package choice

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/figure"
	"sluice/internal/headcount"
	"sluice/internal/notation"
	"sluice/internal/phrase"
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

// MeasuredWithinTarget is the share of what a measure records that is within its target.
func MeasuredWithinTarget(measure string) Figure {
	return Figure(figure.Of(figure.Measured, measure, result.WithinTarget).String())
}

// FilledAtOnce is the share of the requests for some stock that do not wait.
func FilledAtOnce(stock string) Figure {
	return Figure(figure.Of(figure.Resources, stock, result.FilledAtOnce).String())
}

// Path is the figure in its parts.
func (f Figure) Path() figure.Path {
	path, _ := figure.Parse(string(f)) // With none chosen, it has no parts.
	return path
}

// Measure is what the figure measures.
func (f Figure) Measure() result.Measure { return result.Measure(f.Path().Measure) }

// Owner is the id of the figure's node, resource or type; it is empty for the system.
func (f Figure) Owner() string { return f.Path().ID }

// IsQueuesTarget reports whether the figure is one that [WithinTarget] gives.
func (f Figure) IsQueuesTarget() bool { return f == WithinTarget(f.Owner()) }

// Notation is how the figure's values are typed.
func (f Figure) Notation(m *model.Model) notation.Number {
	return notation.Number{Quantity: phrase.QuantityOf(m, f.Path()), Unit: m.TimeUnit}
}

// MoreIsBetter reports whether people usually want the figure high.
func (f Figure) MoreIsBetter() bool { return f.Path().About().Better == figure.Higher }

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
	figures := slices.DeleteFunc(FiguresOf(m), func(f Figure) bool { return f == Cost || f.IsQueuesTarget() })
	for _, n := range m.Nodes {
		if n.Kind.Has("target") {
			figures = append(figures, WithinTarget(n.ID))
		}
	}
	return append(figures, Cost)
}
