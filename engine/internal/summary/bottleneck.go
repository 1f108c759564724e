package summary

import (
	"sluice/engine/model"
	"sluice/engine/result"
)

const (
	// realWaiting is the least share of the entities present that a bottleneck
	// keeps waiting.
	realWaiting = 0.03

	// A Queue has a backlog if at some time it holds this many, and this share
	// of all who enter it.
	backlogSize  = 8
	backlogShare = 0.15
)

// bottleneck is the cause of the most waiting that more capacity would remove.
// Waiting on the way to another cause's backlog would only move there.
func bottleneck(m *model.Model, r *result.Result) (id string, lanes []string) {
	causes, lanesOf := joinLanes(m, r.Causes)
	if len(causes) == 0 || causes[0].Waiting < realWaiting*r.System.Mean(result.Population) {
		return "", nil
	}
	backlogs, most := findBacklogs(m, r, causes), -1.0
	for _, c := range causes {
		if c.Waiting <= most {
			break
		}
		removable := 0.0
		for i := range m.Nodes {
			if node := m.Nodes[i].ID; c.In[node] > 0 {
				removable += c.In[node] * (1 - movedOn(backlogs, c.ID, node, r.Nodes[node].Mean(result.Left)))
			}
		}
		if removable > most {
			id, most = c.ID, removable
		}
	}
	return id, lanesOf[id]
}

type backlog struct {
	cause    string
	entered  float64
	upstream map[string]bool
}

// movedOn is about the share of those who leave a node that join a backlog of another cause.
func movedOn(backlogs []backlog, cause, node string, left float64) (share float64) {
	for _, b := range backlogs {
		if b.cause != cause && b.upstream[node] && left > 0 {
			share = max(share, min(1, b.entered/left))
		}
	}
	return share
}

func findBacklogs(m *model.Model, r *result.Result, causes []result.Cause) (backlogs []backlog) {
	graph := m.Graph()
	for i := range m.Nodes {
		n := &m.Nodes[i]
		entered := r.Nodes[n.ID].Mean(result.Entered)
		if n.Kind != model.Queue || !n.Places().Unlimited || r.Nodes[n.ID].Mean(result.PopulationMax) < max(backlogSize, backlogShare*entered) {
			continue
		}
		b, most := backlog{entered: entered, upstream: upstreamOf(n.ID, m, graph)}, 0.0
		for _, c := range causes {
			if c.In[n.ID] > most {
				b.cause, most = c.ID, c.In[n.ID]
			}
		}
		if most > 0 && !b.upstream[n.ID] { // On a loop, each would excuse the other.
			backlogs = append(backlogs, b)
		}
	}
	return backlogs
}

func upstreamOf(id string, m *model.Model, graph *model.Graph) map[string]bool {
	found := map[string]bool{}
	for todo := []string{id}; len(todo) > 0; todo = todo[1:] {
		for _, i := range graph.In(todo[0]) {
			if from := m.Links[i].From; !found[from] {
				found[from], todo = true, append(todo, from)
			}
		}
	}
	return found
}
