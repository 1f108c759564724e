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
