package model

import (
	"fmt"
	"maps"
	"slices"
)

// NextSite stands, in a Process's CarriesTo, for the site of the next step of the entity's route.
const NextSite = "next"

// Distance joins two sites both ways, unless the way back has one of its own.
type Distance struct {
	From   string  `json:"from" is:"required"`
	To     string  `json:"to" is:"required"`
	Length float64 `json:"length" is:"required" unit:"number" vary:"travel"`

	Formulas Formulas `json:"-"`
}

func (d Distance) place() string { return fmt.Sprintf("Distance from %.80q to %.80q", d.From, d.To) }

// Sites lists, in order, every site that a node, a resource or a distance names.
func (m *Model) Sites() []string {
	named := map[string]bool{}
	for i := range m.Nodes {
		named[m.Nodes[i].Site] = true
		if to := m.Nodes[i].CarriesTo; to != NextSite {
			named[to] = true
		}
	}
	for i := range m.Resources {
		named[m.Resources[i].Home] = true
	}
	for _, d := range m.Distances {
		named[d.From], named[d.To] = true, true
	}
	delete(named, "")
	return slices.Sorted(maps.Keys(named))
}
