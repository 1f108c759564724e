package phrase

import (
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

func deadlockSentence(m *model.Model, r *result.Result) string {
	replications := map[int]bool{}
	for _, d := range r.Deadlocks {
		replications[d.Replication] = true
	}
	often := ""
	if r.Replications > 1 {
		often = fmt.Sprintf(" in %s of %s", Number(float64(len(replications))),
			Count(r.Replications, "replication", "replications"))
	}
	first := r.Deadlocks[0]
	return fmt.Sprintf("The model deadlocks%s: entities in %s wait on each other for ever.%s", often, list(m, first.Nodes), DeadlockRemedy(m, first))
}

// DeadlockRemedy follows a sentence about a deadlock with what most likely closed
// the ring, and how to open it. It is empty for a ring of nodes that are only full.
func DeadlockRemedy(m *model.Model, d result.Deadlock) string {
	ring := slices.DeleteFunc(slices.Clone(m.Nodes), func(n model.Node) bool { return !slices.Contains(d.Nodes, n.ID) })
	for _, n := range ring {
		for _, crew := range crewsOf(&n) {
			if isNeeded(crew, n.Needs) || isKept(m, crew) ||
				slices.ContainsFunc(ring, func(other model.Node) bool { return other.Breakdowns != nil && isNeeded(crew, other.Needs) }) {
				return " A repair at " + n.Name() + " needs " + m.NameOf(crew) + ", and paused work keeps its staff. " +
					"Give the repair to others, or let the work in hand finish first."
			}
		}
	}
	for _, l := range m.Links {
		next := m.Node(l.To)
		awaited := next != nil && (slices.Contains(d.Nodes, l.To) || next.WaitOutside && slices.Contains(d.Nodes, l.From))
		if !awaited {
			continue
		}
		for _, need := range next.Needs {
			if kept := need.Options()[0]; (next.WaitOutside || need.Same) && isKept(m, kept) {
				return " Some wait to have " + m.NameOf(kept) + " at " + next.Name() + ", while others keep those units and cannot go on. " +
					"Keep them until an earlier node, or add units."
			}
		}
	}
	if at := slices.IndexFunc(ring, func(n model.Node) bool { return n.Conveyor != nil }); at >= 0 {
		return " There is a jam on " + ring[at].Name() + ". Let fewer onto the loop at once, or give the loop a Queue with no limit."
	}
	return ""
}

// isKept reports whether entities hold a resource beyond the service that they took it for.
func isKept(m *model.Model, resource string) bool {
	return slices.ContainsFunc(m.Nodes, func(n model.Node) bool {
		return slices.ContainsFunc(n.Needs, func(need model.Need) bool { return need.Until != "" && need.Names(resource) })
	})
}
