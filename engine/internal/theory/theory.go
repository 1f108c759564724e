// Package theory gives the exact long-run figures of the parts of a model that
// queueing theory can solve, and says why it cannot solve the others.
//
// It rests on one fact: Poisson arrivals stay as good as Poisson through random
// routing, stable M/M/c stations and unlimited nodes, loops included. Any other
// node spoils the flow for everything downstream, though it may itself be
// solved if nothing spoils the flow into it.
package theory

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

type network struct {
	*model.Graph
	model *model.Model
	parts map[string]*part
}

// part is what is known of one node.
type part struct {
	*model.Node
	line     *model.Node // the Queue that belongs to this server alone
	inLine   bool        // it is such a Queue
	rate     float64     // of arrivals
	obstacle string      // why it cannot be solved, whatever comes to it
	spoils   string      // why those who leave it are not Poisson
	spoiled  string      // why those who come to it are not
}

// Solve takes a valid model.
func Solve(m *model.Model) *result.Theory {
	w := &network{Graph: m.Graph(), model: m, parts: map[string]*part{}}
	for i := range m.Nodes {
		w.parts[m.Nodes[i].ID] = &part{Node: &m.Nodes[i]}
	}
	parts := make([]*part, len(m.Nodes))
	for i := range parts {
		parts[i] = w.parts[m.Nodes[i].ID]
		w.pair(parts[i])
	}
	w.findRates(parts)
	for _, p := range parts {
		p.obstacle = cmp.Or(p.obstacle, w.obstacle(p))
		if p.spoils = p.obstacle; p.spoils == "" {
			p.spoils = w.spoils(p)
		}
	}
	for _, p := range parts {
		w.spoil(p, p.spoils)
	}
	solved := &result.Theory{Parts: []result.Solution{w.system(parts)}}
	for _, p := range parts {
		if p.Kind == model.Process || p.Kind == model.Bag {
			solved.Parts = append(solved.Parts, w.solution(p))
		}
	}
	return solved
}

func (w *network) next(link int) *part { return w.parts[w.model.Links[link].To] }

func (w *network) pair(p *part) {
	in := w.In(p.ID)
	if p.Kind != model.Process && p.Kind != model.Bag || !w.Exclusive(p.ID) || len(in) != 1 {
		return
	}
	if line := w.parts[w.model.Links[in[0]].From]; line.Kind == model.Queue && len(w.OutWith(line.ID, model.Ordinary)) == 1 {
		p.line, line.inLine = line.Node, true
	}
}

// findRates solves the traffic equations by passing flow on until next to none
// is left. The rates are true wherever the flow is not spoiled.
func (w *network) findRates(parts []*part) {
	pending := map[*part]float64{}
	var due []*part
	add := func(p *part, rate float64) {
		if p.rate += rate; rate > 1e-16*p.rate {
			if pending[p] == 0 {
				due = append(due, p)
			}
			pending[p] += rate
		}
	}
	for _, p := range parts {
		add(p, poissonRate(p.Node))
	}
	weight := func(link int, among []int) float64 {
		if len(among) == 1 { // Its weight may be by type, and does not matter.
			return 1
		}
		return w.model.Links[link].WeightFor("")
	}
	const mostSteps = 2_000_000
	for steps := 0; len(due) > 0 && steps < mostSteps; steps++ {
		p, total := due[0], 0.0
		rate, links := pending[p], w.OutWith(p.ID, model.Ordinary)
		due, pending[p], steps = due[1:], 0, steps+len(links)
		for _, i := range links {
			total += weight(i, links)
		}
		for _, i := range links {
			if total > 0 {
				add(w.next(i), rate*weight(i, links)/total)
			}
		}
	}
	for _, p := range due {
		p.obstacle = "entities go round the loop through " + p.Name() + " almost for ever"
	}
}

// poissonRate is 0 unless the node makes an endless, steady Poisson stream.
func poissonRate(n *model.Node) float64 {
	switch {
	case n.Limit != nil || n.Group != nil && n.Group.Average() != 1:
	case n.Every != nil && n.Every.Dist == model.Exponential:
		return 1 / n.Every.Mean
	case n.Rates != nil && len(n.Rates.Steps) == 1:
		return n.Rates.Steps[0].Value
	}
	return 0
}

func (w *network) spoil(from *part, why string) {
	if why == "" {
		return
	}
	for _, i := range w.Out(from.ID) {
		if p := w.next(i); p.spoiled == "" {
			p.spoiled = why
			w.spoil(p, why)
		}
	}
}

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
		solution.Exact = append(solution.Exact, result.Exact{Figure: fmt.Sprintf("nodes.%s.%s", n.ID, measure), Value: value})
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
	if front := cmp.Or(p.line, p.Node); !front.Places().Unlimited && w.model.Run.Length != nil {
		add(front, result.Overflowed, (p.rate-s.served)**w.model.Run.Length)
	}
	return finite(solution)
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
	exact := []result.Exact{{Figure: "system.throughput", Value: served}, {Figure: "system.population", Value: present}}
	if lost == 0 || len(formulas) == 1 { // Otherwise the lost, who do not count, may have spent time inside.
		exact = append(exact, result.Exact{Figure: "system.time_in_system", Value: present / served},
			result.Exact{Figure: "system.wait", Value: waiting / served})
	}
	solution := result.Solution{Formula: "Jackson network", Exact: exact}
	if len(formulas) == 1 {
		solution.Formula = formulas[0]
	} else if slices.ContainsFunc(parts, func(p *part) bool { return p.spoils != "" && p.Kind != model.Exit }) {
		solution.Formula = "Sum of the stations"
	}
	return finite(solution)
}
