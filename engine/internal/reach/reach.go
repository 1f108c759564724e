// Package reach says where entities can have come from and go on to, and where they wait to try again.
package reach

import "sluice/engine/model"

// Map is a valid model with its graph.
type Map struct {
	*model.Graph
	Model *model.Model
}

// Of maps a model.
func Of(m *model.Model) Map { return Map{m.Graph(), m} }

// Upstream is the nodes from which links lead to this one. It has the node itself if that is on a loop.
func (m Map) Upstream(id string) map[string]bool {
	return spread(id, m.In, func(link int) string { return m.Model.Links[link].From })
}

// Downstream is the nodes to which ordinary links lead from this one.
func (m Map) Downstream(id string) map[string]bool {
	ordinary := func(id string) []int { return m.OutWith(id, model.Ordinary) }
	return spread(id, ordinary, func(link int) string { return m.Model.Links[link].To })
}

func spread(id string, linksOf func(id string) []int, farEnd func(link int) string) map[string]bool {
	found := map[string]bool{}
	for todo := []string{id}; len(todo) > 0; todo = todo[1:] {
		for _, link := range linksOf(todo[0]) {
			if next := farEnd(link); !found[next] {
				found[next], todo = true, append(todo, next)
			}
		}
	}
	return found
}
