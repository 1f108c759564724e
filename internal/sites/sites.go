// Package sites edits the sites that a model names, and the distances between them.
// A site has no record of its own: it is there for as long as something names it.
package sites

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
	"sluice/internal/table"
)

// Called is the site with a name, whatever its letter case, or "".
func Called(m *model.Model, name string) string {
	all := m.Sites()
	if i := slices.IndexFunc(all, func(site string) bool { return table.NameKey(site) == table.NameKey(name) }); i >= 0 {
		return all[i]
	}
	return ""
}

// FreeName makes from a name one that no site has.
func FreeName(m *model.Model, name string) string {
	name = notation.OneLine(name)
	free := name
	for n := 2; CheckName(m, "", free) != nil; n++ {
		free = strings.TrimSpace(name + " " + strconv.Itoa(n))
	}
	return free
}

// CheckName says why a site cannot be given a name.
func CheckName(m *model.Model, site, name string) error {
	switch other := Called(m, name); {
	case name == "":
		return errors.New("type a name")
	case name == model.NextSite:
		return errors.New("“next” stands for the next step of a route; choose another name")
	case other != "" && other != site:
		return fmt.Errorf("there is a site called “%s” already", other)
	}
	return nil
}

// Rename gives a site another name wherever it has the old one, in scenarios too.
func Rename(m *model.Model, old, name string) {
	follow := func(sites ...*string) {
		for _, site := range sites {
			if *site == old {
				*site = name
			}
		}
	}
	for i := range m.Nodes {
		follow(&m.Nodes[i].Site, &m.Nodes[i].CarriesTo)
	}
	for i := range m.Resources {
		follow(&m.Resources[i].Home)
	}
	for i := range m.Distances {
		follow(&m.Distances[i].From, &m.Distances[i].To)
	}
	for _, s := range m.Scenarios {
		for path, value := range s.Set {
			var site string
			field := strings.ToLower(path[strings.LastIndex(path, ".")+1:])
			if slices.Contains([]string{"site", "carries_to", "home"}, field) && json.Unmarshal(value, &site) == nil && site == old {
				s.Set[path], _ = json.Marshal(name) // Any string can be written.
			}
		}
	}
}

// Given is the position of the distance that counts for one way between two sites, or -1.
func Given(m *model.Model, from, to string) int {
	for i, d := range slices.Backward(m.Distances) {
		if d.From == from && d.To == to {
			return i
		}
	}
	return -1
}

// Set gives the distance for one way, which is a formula if text is not empty. With a nil length it takes that away.
func Set(m *model.Model, from, to string, length *float64, text string) {
	at := Given(m, from, to)
	switch {
	case length == nil:
		if m.Distances = slices.DeleteFunc(m.Distances, func(d model.Distance) bool { return d.From == from && d.To == to }); len(m.Distances) == 0 {
			m.Distances = nil
		}
		return
	case at < 0:
		at, m.Distances = len(m.Distances), append(m.Distances, model.Distance{From: from, To: to})
	}
	m.Distances[at].Length = *length
	fields.PutFormula(&m.Distances[at], "length", text)
}

// Reached is the set of the sites to which the distances lead from some others, those included.
func Reached(m *model.Model, from ...string) map[string]bool {
	next := map[string][]string{}
	for _, d := range m.Distances {
		next[d.From], next[d.To] = append(next[d.From], d.To), append(next[d.To], d.From)
	}
	reached := map[string]bool{}
	for todo := slices.Clone(from); len(todo) > 0; todo = todo[1:] {
		if !reached[todo[0]] {
			reached[todo[0]], todo = true, append(todo, next[todo[0]]...)
		}
	}
	return reached
}

// Movers lists the resources that move among the options of some needs.
func Movers(m *model.Model, needs []model.Need) (movers []*model.Resource) {
	for _, need := range needs {
		for _, id := range need.Options() {
			if r := m.Resource(id); r != nil && r.Speed != nil {
				movers = append(movers, r)
			}
		}
	}
	return movers
}

// MayCarry reports whether a Process needs something that moves, or could be brought one that is kept.
func MayCarry(m *model.Model, n *model.Node) bool {
	isKept := func(need model.Need) bool { return need.Until != "" && Movers(m, []model.Need{need}) != nil }
	return Movers(m, n.Needs) != nil || slices.ContainsFunc(m.Nodes, func(other model.Node) bool { return slices.ContainsFunc(other.Needs, isKept) })
}
