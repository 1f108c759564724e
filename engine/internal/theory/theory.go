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

	"sluice/engine/internal/digraph"
	"sluice/engine/internal/traffic"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/trait"
)

type network struct {
	*model.Graph
	model *model.Model
	parts map[string]*part
}

// part is what is known of one node.
type part struct {
	*model.Node
	position int         // in the model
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
		w.parts[m.Nodes[i].ID] = &part{Node: &m.Nodes[i], position: i}
	}
	parts := make([]*part, len(m.Nodes))
	for i := range parts {
		parts[i] = w.parts[m.Nodes[i].ID]
		w.pair(parts[i])
	}
	w.findRates(parts)
	everywhere := beyondTheory(m)
	for _, p := range parts {
		p.obstacle = cmp.Or(everywhere, p.obstacle, w.obstacle(p))
		if p.spoils = p.obstacle; p.spoils == "" {
			p.spoils = w.spoils(p)
		}
	}
	for _, p := range parts {
		w.spoil(p, p.spoils)
	}
	solved := &result.Theory{Parts: []result.Solution{w.system(parts)}}
	for _, p := range parts {
		if trait.Of(p.Kind).Serves {
			solved.Parts = append(solved.Parts, w.solution(p))
		}
	}
	return solved
}

func (w *network) next(link int) *part { return w.parts[w.model.Links[link].To] }

func (w *network) pair(p *part) {
	in := w.In(p.ID)
	if !trait.Of(p.Kind).Serves || !w.Exclusive(p.ID) || len(in) != 1 {
		return
	}
	if line := w.parts[w.model.Links[in[0]].From]; line.Kind == model.Queue && len(w.OutWith(line.ID, model.Ordinary)) == 1 {
		p.line, line.inLine = line.Node, true
	}
}

// findRates gives each part its rate, which is true wherever the flow is not spoiled.
func (w *network) findRates(parts []*part) {
	const mostVisits = 10_000_000 // to nodes
	links, rates := make(digraph.Graph, len(parts)), make([]float64, len(parts))
	ways := make([][]traffic.Way, len(parts))
	for i, p := range parts {
		rates[i], ways[i] = poissonRate(p.Node), w.waysOut(p)
		for _, way := range ways[i] {
			links.Add(i, way.To)
		}
	}
	unsettled := traffic.Network{
		Links:   links,
		StopsOf: func(node int) []int { return []int{node} },
		WaysOf:  func(node int) []traffic.Way { return ways[node] },
	}.Solve(rates, 1+mostVisits/len(parts))
	for i, p := range parts {
		p.rate = rates[i]
	}
	for _, i := range unsettled {
		parts[i].obstacle = "entities go round the loop through " + parts[i].Name() + " almost for ever"
	}
}

func (w *network) waysOut(p *part) (ways []traffic.Way) {
	links, total := w.OutWith(p.ID, model.Ordinary), 0.0
	if len(links) == 1 { // Its weight may be by type, and does not matter.
		return []traffic.Way{{To: w.next(links[0]).position, Share: 1}}
	}
	for _, i := range links {
		total += w.model.Links[i].WeightFor("")
	}
	for _, i := range links {
		if weight := w.model.Links[i].WeightFor(""); weight > 0 {
			ways = append(ways, traffic.Way{To: w.next(i).position, Share: weight / total})
		}
	}
	return ways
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
