package flow

import (
	"cmp"
	"math"
	"slices"

	"sluice/internal/formula"
)

// sitesPlan has the shortest distance between every two sites, worked out once.
type sitesPlan struct {
	names    []string
	ofNode   []int       // a site, or none
	lengths  [][]float64 // by start and end; +Inf if nothing joins them
	nearness [][]int     // by end: the starts, the nearest first
}

func (c compiler) sites() *sitesPlan {
	p := &sitesPlan{names: c.Model.Sites()}
	for i := range c.nodes {
		p.ofNode = append(p.ofNode, p.find(c.nodes[i].Site))
	}
	for start := range p.names {
		p.lengths = append(p.lengths, slices.Repeat([]float64{math.Inf(1)}, len(p.names)))
		p.lengths[start][start] = 0
	}
	for _, d := range c.Model.Distances {
		p.join(d.To, d.From, d.Length)
	}
	for _, d := range c.Model.Distances {
		p.join(d.From, d.To, d.Length)
	}
	p.shorten()
	for end := range p.names {
		starts := make([]int, len(p.names))
		for i := range starts {
			starts[i] = i
		}
		slices.SortStableFunc(starts, func(a, b int) int { return cmp.Compare(p.lengths[a][end], p.lengths[b][end]) })
		p.nearness = append(p.nearness, starts)
	}
	return p
}

// find is none for a name that is no site's.
func (p *sitesPlan) find(name string) int {
	if at, found := slices.BinarySearch(p.names, name); found {
		return at
	}
	return none
}

func (p *sitesPlan) join(from, to string, length float64) {
	if from != to {
		p.lengths[p.find(from)][p.find(to)] = length
	}
}

// shorten goes by way of each site in turn. It rounds, so that equal ways tie.
func (p *sitesPlan) shorten() {
	for via, onward := range p.lengths {
		for _, from := range p.lengths {
			for end, rest := range onward {
				from[end] = min(from[end], from[via]+rest)
			}
		}
	}
	for _, from := range p.lengths {
		for end, length := range from {
			from[end] = formula.Tidy(length)
		}
	}
}
