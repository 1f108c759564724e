package summary

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/fields"
	"sluice/internal/trait"
)

// joinLanes makes one cause of each set of equal lanes, under the id of the
// greatest. Each alone would seem to matter less than it does. It also lists
// the sets by that id, in the model's order.
func joinLanes(m *model.Model, causes []result.Cause) (joined []result.Cause, lanes map[string][]string) {
	graph, designs, members := m.Graph(), map[string]string{}, map[string][]string{}
	for i := range m.Nodes {
		if n := &m.Nodes[i]; trait.Of(n.Kind).Serves && graph.Exclusive(n.ID) {
			design := designOf(m, graph, n)
			designs[n.ID], members[design] = design, append(members[design], n.ID)
		}
	}
	lanes = map[string][]string{}
	positions := map[string]int{}
	for _, c := range causes {
		design := designs[c.ID]
		if at, known := positions[design]; known {
			joined[at].Waiting += c.Waiting
			for node, waiting := range c.In {
				joined[at].In[node] += waiting
			}
			continue
		}
		if len(members[design]) > 1 {
			positions[design], lanes[c.ID], c.In = len(joined), members[design], maps.Clone(c.In)
		}
		joined = append(joined, c)
	}
	slices.SortStableFunc(joined, func(a, b result.Cause) int { return cmp.Compare(b.Waiting, a.Waiting) })
	return joined, lanes
}

// designOf is the same for servers that are alike, and that the same nodes feed
// on the same terms, directly or through Queues and Paths of their own.
func designOf(m *model.Model, graph *model.Graph, n *model.Node) string {
	var ways []model.Link
	for _, i := range graph.In(n.ID) {
		way := m.Links[i]
		for way.Role == model.Ordinary && !graph.Conditional(way.From) && leadsOneWay(graph, way.From) {
			way = m.Links[graph.In(way.From)[0]]
		}
		if graph.Routing(way.From) != model.ByRoute { // A route names its station, and no other will do.
			way.To = ""
		}
		ways = append(ways, way)
	}
	slices.SortStableFunc(ways, func(a, b model.Link) int { return cmp.Compare(a.From, b.From) })
	design, _ := json.Marshal(struct { // A valid model always marshals.
		Ways []model.Link
		Node model.Node
	}{fields.Bare(ways), asServer(*n)})
	return string(design)
}

// asServer leaves out what is known not to change how a node serves. Any other
// field tells lanes apart.
func asServer(n model.Node) model.Node {
	n.Capacity = new(n.Places())
	n.ID, n.Kind, n.Pull, n.Routing, n.ForwardExclusive, n.Wakes, n.Cost = "", "", "", "", nil, nil, nil
	return fields.Bare(n)
}

func leadsOneWay(graph *model.Graph, id string) bool {
	kind := graph.Node(id).Kind
	return (kind == model.Queue || kind == model.Path) && len(graph.In(id)) == 1 && len(graph.OutWith(id, model.Ordinary)) == 1
}
