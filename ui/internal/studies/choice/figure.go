package choice

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

// Figure is the path of a figure, as in [result.Result.Find].
type Figure string

// The figures that every model has, or can be given.
const (
	TimeInSystem Figure = "system.time_in_system"
	Cost         Figure = "system.cost"
)

// WithinTarget is the share of a Queue's visits that wait no longer than its target.
func WithinTarget(queue string) Figure {
	return Figure("nodes." + queue + "." + string(result.WithinTarget))
}

// Measure is what the figure measures.
func (f Figure) Measure() result.Measure {
	return result.Measure(f[strings.LastIndex(string(f), ".")+1:])
}

// Owner is the id of the figure's node, resource or type; it is empty for the system.
func (f Figure) Owner() string {
	if parts := strings.Split(string(f), "."); len(parts) == 3 {
		return parts[1]
	}
	return ""
}

// Notation is how the figure's values are typed.
func (f Figure) Notation(m *model.Model) Notation {
	return Notation{f.Measure().Describe().Quantity, m.TimeUnit}
}

// MoreIsBetter reports whether people usually want the figure high.
func (f Figure) MoreIsBetter() bool {
	return slices.Contains([]result.Measure{result.Exited, result.Left, result.Throughput, result.WithinTarget}, f.Measure())
}

// FiguresOf lists the figures that a run of the model gives; none if it cannot run.
func FiguresOf(m *model.Model) []Figure {
	var figures []Figure
	for _, path := range study.FigurePaths(m) {
		figures = append(figures, Figure(path))
	}
	return figures
}

// PossibleFigures adds those that the model has once it has costs and targets.
func PossibleFigures(m *model.Model) []Figure {
	figures := slices.DeleteFunc(FiguresOf(m), func(f Figure) bool { return f == Cost || f.Measure() == result.WithinTarget })
	for _, n := range m.Nodes {
		if n.Kind == model.Queue {
			figures = append(figures, WithinTarget(n.ID))
		}
	}
	return append(figures, Cost)
}
