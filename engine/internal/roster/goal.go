package roster

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/trait"
)

// complete fills in what a goal leaves to the model, or says why it cannot.
func complete(m *model.Model, goal result.RosterGoal) (_ result.RosterGoal, err error) {
	switch {
	case !(goal.Share > 0 && goal.Share < 1):
		return goal, refusal("the share must be above 0%% and below 100%%: by chance, somebody may always wait")
	case model.AboveZero.Check(goal.Period) != nil:
		return goal, refusal("the period must be a time above 0")
	case goal.Target != nil && model.FromZero.Check(*goal.Target) != nil:
		return goal, refusal("the target must be a time of 0 or more")
	}
	g := m.Graph()
	if goal.Queue, err = queueFor(m, g, goal); err != nil {
		return goal, err
	}
	if goal.Staff, err = staffFor(m, g, goal); err != nil {
		return goal, err
	}
	if queue := m.Node(goal.Queue); goal.Target == nil {
		if queue.Target == nil {
			return goal, result.OpenChoice{Field: "target", Question: "there is no waiting target for " + named(m, goal.Queue) + "; give the longest wait that will do"}
		}
		goal.Target = new(*queue.Target)
	}
	return goal, nil
}

// queueFor is the Queue that is named, or the only one that suits, or the only such with a target.
func queueFor(m *model.Model, g *model.Graph, goal result.RosterGoal) (string, error) {
	var all, suited []string
	for _, n := range m.Nodes {
		if staff := trait.StaffOf(m, g, n.ID); staff != nil {
			all = append(all, n.ID)
			if slices.Contains(staff, goal.Staff) {
				suited = append(suited, n.ID)
			}
		}
	}
	switch {
	case all == nil:
		return "", refusal("a roster needs a Queue that leads to a Process, and the model has none")
	case slices.Contains(all, goal.Queue):
		return goal.Queue, nil
	case goal.Queue != "":
		return "", refusal("%q is no Queue that leads to a Process; choose %s", goal.Queue, named(m, all...))
	case goal.Staff == "":
		suited = all
	case suited == nil:
		return "", refusal("%q is no Process after a Queue, nor a resource that such a Process needs", goal.Staff)
	}
	if suited = preferring(suited, func(id string) bool { return g.Node(id).Target != nil }); len(suited) > 1 {
		return "", result.OpenChoice{Field: "queue", Question: "the roster could be for " + named(m, suited...) + "; choose one Queue"}
	}
	return suited[0], nil
}

// staffFor is the staff who are named, or the only ones who serve the Queue, or the only such with shifts.
func staffFor(m *model.Model, g *model.Graph, goal result.RosterGoal) (string, error) {
	staff := trait.StaffOf(m, g, goal.Queue)
	switch {
	case slices.Contains(staff, goal.Staff):
		return goal.Staff, nil
	case goal.Staff != "":
		return "", refusal("nobody in %s waits for %q; choose %s", named(m, goal.Queue), goal.Staff, named(m, staff...))
	}
	if staff = preferring(staff, func(id string) bool { return postOf(m, id).today.Schedule != nil }); len(staff) > 1 {
		return "", result.OpenChoice{Field: "staff", Question: "the roster could be of " + named(m, staff...) + "; choose one"}
	}
	return staff[0], nil
}

// preferring narrows a list to those that pass a test, if any do.
func preferring(ids []string, passes func(id string) bool) []string {
	if !slices.ContainsFunc(ids, passes) {
		return ids
	}
	return slices.DeleteFunc(ids, func(id string) bool { return !passes(id) })
}

// named gives both the label, which a reader knows, and the id, which a command takes.
func named(m *model.Model, ids ...string) string {
	names := slices.Clone(ids)
	for i, id := range ids {
		if name := m.NameOf(id); name != id {
			names[i] = fmt.Sprintf("%s (%s)", name, id)
		}
	}
	return strings.Join(names, " or ")
}

func refusal(format string, args ...any) error {
	return model.Problems{{Message: fmt.Sprintf(format, args...)}}
}

// post is the capacity or the units that a roster sets.
type post struct {
	id, path string
	today    model.Capacity
}

func postOf(m *model.Model, id string) post {
	if r := m.Resource(id); r != nil {
		return post{id, id + ".units", r.Units}
	}
	return post{id, id + ".capacity", m.Node(id).Places()}
}

func (p post) fill(m *model.Model, staff model.Capacity) {
	if r := m.Resource(p.id); r != nil {
		r.Units = staff
	} else {
		m.Node(p.id).Capacity = &staff
	}
}

// needAt is what one service at a node takes of the staff. It has no units if they do not work there.
func (p post) needAt(n *model.Node) model.Need {
	if n.ID == p.id {
		return model.Need{Units: 1, Cleanup: n.Cleanup}
	}
	if i := slices.IndexFunc(n.Needs, func(need model.Need) bool { return need.Names(p.id) }); i >= 0 {
		return n.Needs[i]
	}
	return model.Need{}
}
