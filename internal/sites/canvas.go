package sites

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/limit"
	"sluice/internal/phrase"
)

// Square is the stretch of the diagram for which a scale gives a distance. It is about a Process's width.
const Square = 100

const usualScale = 10

type point struct{ x, y float64 }

func (p point) squaresTo(q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) / Square }

// positions gives each site the middle of its nodes. One that entities are only
// carried to is where they go next.
func positions(m *model.Model) map[string]point {
	nodes, g := map[string][]*model.Node{}, m.Graph()
	for i := range m.Nodes {
		nodes[m.Nodes[i].Site] = append(nodes[m.Nodes[i].Site], &m.Nodes[i])
	}
	for i := range m.Nodes {
		n := &m.Nodes[i]
		if out := g.OutWith(n.ID, model.Ordinary); nodes[n.CarriesTo] == nil && n.CarriesTo != model.NextSite && len(out) > 0 {
			nodes[n.CarriesTo] = []*model.Node{g.Node(m.Links[out[0]].To)}
		}
	}
	delete(nodes, "")
	at := map[string]point{}
	for site, own := range nodes {
		own = slices.DeleteFunc(own, func(n *model.Node) bool { return n.X == nil || n.Y == nil })
		for _, n := range own {
			at[site] = point{at[site].x + *n.X/float64(len(own)), at[site].y + *n.Y/float64(len(own))}
		}
	}
	return at
}

// Scale is the distance for each [Square] that best fits the distances that the model has.
func Scale(m *model.Model) float64 {
	var length, squares float64
	at := positions(m)
	for _, d := range m.Distances {
		from, placed := at[d.From]
		if to, also := at[d.To]; placed && also {
			length, squares = length+d.Length, squares+from.squaresTo(to)
		}
	}
	if !(length > 0 && squares > 0) {
		return usualScale
	}
	return phrase.Rounded(length/squares, 2)
}

// FromCanvas replaces the distances among the sites that are on the diagram by straight lines at a scale.
func FromCanvas(m *model.Model, scale float64) error {
	at := positions(m)
	placed := slices.Sorted(maps.Keys(at))
	kept := slices.DeleteFunc(slices.Clone(m.Distances), func(d model.Distance) bool {
		_, from := at[d.From]
		_, to := at[d.To]
		return from && to
	})
	switch n := len(placed); {
	case n < 2:
		return errors.New("fewer than two sites are on the canvas; select a node and give it a site")
	case len(kept)+n*(n-1)/2 > limit.Distances:
		return errTooMany
	}
	for i, from := range placed {
		for _, to := range placed[i+1:] {
			kept = append(kept, model.Distance{From: from, To: to, Length: phrase.Rounded(scale*at[from].squaresTo(at[to]), 3)})
		}
	}
	m.Distances = kept
	return nil
}

var errTooMany = fmt.Errorf("a model has at most %s sites and %s distances", phrase.Number(limit.Sites), phrase.Number(limit.Distances))

// Join adds a way to a site from the nearest that can be reached from another,
// unless there is one. A single new way cannot shorten those that are there.
func Join(m *model.Model, from, site string) (added model.Distance, lacked bool) {
	const usualSquares = 5
	reached := Reached(m, from)
	if reached[site] {
		return added, false
	}
	at, nearest, least := positions(m), from, math.Inf(1)
	if here, placed := at[site]; placed {
		for _, other := range slices.Sorted(maps.Keys(reached)) {
			if there, placed := at[other]; placed && here.squaresTo(there) < least {
				nearest, least = other, here.squaresTo(there)
			}
		}
	}
	if math.IsInf(least, 1) {
		least = 0
	}
	added = model.Distance{From: nearest, To: site, Length: phrase.Rounded(Scale(m)*cmp.Or(least, usualSquares), 2)}
	m.Distances = append(m.Distances, added)
	return added, true
}
