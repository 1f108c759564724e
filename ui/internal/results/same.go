package results

import (
	"slices"

	"sluice/engine/model"
)

// sameWords reports whether two models that behave alike also have the same
// charts, so that dragging a node redraws none.
func sameWords(a, b *model.Model) bool {
	return a.Run.Start == b.Run.Start && sameNames(a.Nodes, b.Nodes) && sameNames(a.Types, b.Types) && sameNames(a.Resources, b.Resources) &&
		sameNames(a.Parameters, b.Parameters) && sameNames(a.Variables, b.Variables) && sameNames(a.Attributes, b.Attributes) &&
		sameNames(a.Measures, b.Measures) && sameNames(a.Groups, b.Groups) && sameNames(a.Scores, b.Scores) &&
		slices.EqualFunc(a.Nodes, b.Nodes, sameCauses)
}

func sameCauses(a, b model.Node) bool {
	return slices.EqualFunc(a.Breakdowns.Causes(), b.Breakdowns.Causes(), func(x, y model.Breakdowns) bool { return x.Label == y.Label })
}

func sameNames[T any, Named interface {
	*T
	Name() string
}](a, b []T) bool {
	return slices.EqualFunc(a, b, func(x, y T) bool { return Named(&x).Name() == Named(&y).Name() })
}
