package trait

import (
	"slices"

	"sluice/engine/model"
)

// StaffOf lists the resources that the Processes after a Queue need, other than
// stock, and then those Processes. It is nil for any other node.
func StaffOf(m *model.Model, g *model.Graph, queue string) []string {
	var resources, processes []string
	for _, n := range processesAfter(m, g, queue) {
		if !n.WaitOutside || !n.Places().Unlimited { // Otherwise only its staff are waited for.
			processes = append(processes, n.ID)
		}
		for _, need := range n.Needs {
			for _, id := range need.Options() {
				if r := m.Resource(id); r != nil && r.Stock == nil && !slices.Contains(resources, id) {
					resources = append(resources, id)
				}
			}
		}
	}
	return append(resources, processes...)
}

// processesAfter lists the Processes that a Queue leads to, perhaps along Paths.
func processesAfter(m *model.Model, g *model.Graph, queue string) (found []*model.Node) {
	if n := g.Node(queue); n == nil || n.Kind != model.Queue {
		return nil
	}
	for _, l := range g.OutWith(queue, model.Ordinary) {
		if n := g.Destination(m.Links[l].To); n != nil && n.Kind == model.Process && !slices.Contains(found, n) {
			found = append(found, n)
		}
	}
	return found
}

// RosterStaff gives, for each Queue that can have a roster, the ids of the
// resources and then the Processes that serve it.
func RosterStaff(m *model.Model) map[string][]string {
	g, all := m.Graph(), map[string][]string{}
	for _, n := range m.Nodes {
		if staff := StaffOf(m, g, n.ID); staff != nil {
			all[n.ID] = staff
		}
	}
	return all
}
