package theory

import (
	"cmp"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// whyNot is empty if the node can be solved. A server's own line may turn
// entities away, which spoils the flow only for those after it.
func (w *network) whyNot(p *part) string {
	if p.line != nil {
		line := w.parts[p.line.ID]
		return cmp.Or(line.spoiled, line.obstacle, p.obstacle)
	}
	return cmp.Or(p.spoiled, p.obstacle)
}

func unsolved(node, why string) result.Solution {
	return result.Solution{Node: node, WhyNot: "No exact formula applies, because " + why + "."}
}

func (w *network) solution(p *part) result.Solution {
	if why := w.whyNot(p); why != "" {
		return unsolved(p.ID, why)
	}
	if p.rate == 0 {
		return unsolved(p.ID, "nothing reaches "+p.Name())
	}
	s := w.station(p)
	solution := result.Solution{Node: p.ID, Formula: s.formula}
	add := func(n *model.Node, measure result.Measure, value float64) {
		solution.Exact = append(solution.Exact, exactly(figure.OfNode(n.ID, measure), value))
	}
	if p.line != nil {
		add(p.line, result.Wait, s.waiting/s.served)
		add(p.line, result.Population, s.waiting)
		if !math.IsNaN(s.withinTarget) {
			add(p.line, result.WithinTarget, s.withinTarget)
		}
	}
	if !p.Places().Unlimited {
		add(p.Node, result.Utilization, s.busy/p.Places().Most())
	}
	add(p.Node, result.Population, s.busy)
	if front := cmp.Or(p.line, p.Node); !front.Places().Unlimited && w.model.Run.Length != nil && w.model.Run.Exits == nil {
		add(front, result.Overflowed, (p.rate-s.served)**w.model.Run.Length)
	}
	return finite(solution)
}

func exactly(path figure.Path, value float64) result.Exact {
	return result.Exact{Figure: path.String(), Value: value}
}

func finite(s result.Solution) result.Solution {
	if slices.ContainsFunc(s.Exact, func(e result.Exact) bool { return math.IsNaN(e.Value) || math.IsInf(e.Value, 0) }) {
		return unsolved(s.Node, "its figures are too large to compute")
	}
	return s
}

// system sums the stations, if all are solved, and applies Little's law.
func (w *network) system(parts []*part) result.Solution {
	var arriving, lost, waiting, present float64
	var formulas []string
	for _, p := range parts {
		arriving += poissonRate(p.Node)
		if p.Kind == model.Exit || p.inLine {
			continue
		}
		if why := w.whyNot(p); why != "" {
			return unsolved("", why)
		}
		if p.Stay() != nil && p.rate > 0 {
			s := w.station(p)
			lost, waiting, present = lost+p.rate-s.served, waiting+s.waiting, present+s.waiting+s.busy
			formulas = append(formulas, s.formula)
		}
	}
	served := arriving - lost
	exact := []result.Exact{exactly(figure.OfSystem(result.Throughput), served), exactly(figure.OfSystem(result.Population), present)}
	if lost == 0 || len(formulas) == 1 { // Otherwise the lost, who do not count, may have spent time inside.
		exact = append(exact, exactly(figure.OfSystem(result.TimeInSystem), present/served),
			exactly(figure.OfSystem(result.Wait), waiting/served))
	}
	solution := result.Solution{Formula: "Jackson network", Exact: exact}
	if len(formulas) == 1 {
		solution.Formula = formulas[0]
	} else if slices.ContainsFunc(parts, func(p *part) bool { return p.spoils != "" && p.Kind != model.Exit }) {
		solution.Formula = "Sum of the stations"
	}
	return finite(solution)
}
