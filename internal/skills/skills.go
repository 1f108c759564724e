// Package skills reads and writes who may do what: the needs of a model's
// Processes, as a table of staff by tasks.
package skills

import (
	"fmt"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/notation"
)

// Task is one column of the table: a need of a Process for staff.
type Task struct {
	Node    string
	Need    int      // its position in the Process's needs; past their end if there is none yet
	Name    string   // the Process's, with a number if that has several needs
	Options []string // the preferred one first
}

// Rank is a resource's place in the order of preference, from 1, or else 0.
func (t Task) Rank(resource string) int { return slices.Index(t.Options, resource) + 1 }

// Staff lists the resources that are given back after use.
func Staff(m *model.Model) []model.Resource {
	return slices.DeleteFunc(slices.Clone(m.Resources), func(r model.Resource) bool { return r.Stock != nil })
}

// IsStock reports whether a need is for something that is used up.
func IsStock(m *model.Model, need model.Need) bool {
	r := m.Resource(need.Resource)
	return r != nil && r.Stock != nil
}

// Has reports whether a node needs anyone or anything but stock.
func Has(m *model.Model, n *model.Node) bool {
	return slices.ContainsFunc(n.Needs, func(need model.Need) bool { return !IsStock(m, need) })
}

// Tasks has at least one for each Process.
func Tasks(m *model.Model) (tasks []Task) {
	names := notation.NamesOf(m)
	for i := range m.Nodes {
		n := &m.Nodes[i]
		if n.Kind != model.Process {
			continue
		}
		var own []Task
		for at, need := range n.Needs {
			if !IsStock(m, need) {
				own = append(own, Task{n.ID, at, fmt.Sprintf("%s (%d)", names.Of(n.ID), len(own)+1), need.Options()})
			}
		}
		if own == nil {
			own = []Task{{Node: n.ID, Need: len(n.Needs)}}
		}
		if len(own) == 1 {
			own[0].Name = names.Of(n.ID)
		}
		tasks = append(tasks, own...)
	}
	return tasks
}

// WorthShowing reports whether the table would have more than one cell.
func WorthShowing(m *model.Model) bool {
	staff, processes := len(Staff(m)), 0
	for i := range m.Nodes {
		if m.Nodes[i].Kind == model.Process {
			processes++
		}
	}
	return staff*processes > 1
}

// SetOptions writes one resource as a need's Resource, and several as its Any.
func SetOptions(need *model.Need, options []string) {
	if need.Resource, need.Any = "", nil; len(options) == 1 {
		need.Resource = options[0]
	} else {
		need.Any = new(slices.Clone(options))
	}
}

// Ranked is the options with a resource at a rank, or with 0 without it.
func Ranked(options []string, resource string, rank int) []string {
	others := slices.DeleteFunc(slices.Clone(options), func(id string) bool { return id == resource })
	if rank == 0 {
		return others
	}
	return slices.Insert(others, min(rank-1, len(others)), resource)
}

// Assign gives some tasks the Options that they have. A Process can name a
// resource only once, so its other needs lose those. A need that nobody can meet goes.
func Assign(m *model.Model, tasks ...Task) {
	for _, t := range tasks {
		n := m.Node(t.Node)
		if n == nil {
			continue
		}
		if t.Need >= len(n.Needs) {
			t.Need, n.Needs = len(n.Needs), append(n.Needs, model.Need{Units: 1})
		}
		for i := range n.Needs {
			if i == t.Need {
				SetOptions(&n.Needs[i], t.Options)
			} else if slices.ContainsFunc(t.Options, n.Needs[i].Names) {
				SetOptions(&n.Needs[i], slices.DeleteFunc(slices.Clone(n.Needs[i].Options()), func(id string) bool { return t.Rank(id) > 0 }))
			}
		}
	}
	for _, t := range tasks {
		if n := m.Node(t.Node); n != nil {
			n.Needs = Tidied(n.Needs)
		}
	}
}

// Tidied is the needs less those with no options, and with no list of only one.
func Tidied(needs []model.Need) (kept []model.Need) {
	for _, need := range needs {
		if need.Any != nil && len(*need.Any) == 1 && need.Resource == "" {
			SetOptions(&need, *need.Any)
		}
		if len(need.Options()) > 0 {
			kept = append(kept, need)
		}
	}
	return kept
}

// EachList calls a function on the needs of a node's services, and on those of each repair.
func EachList(n *model.Node, visit func(*[]model.Need)) {
	visit(&n.Needs)
	if b := n.Breakdowns; b != nil {
		visit(&b.Needs)
		for i := range b.List {
			visit(&b.List[i].Needs)
		}
	}
}

// IsOnlyStaff reports whether a Process's places stand for nothing of their own,
// such as machines, so that it could do without a limit to them.
func IsOnlyStaff(n *model.Node) bool {
	return n.Breakdowns == nil && n.Changeover == nil && n.Cleanup == nil && n.Cost == nil && n.Collect == nil && n.Pull == ""
}

// LacksServers reports whether a Process still has the one server that it began
// with, though those who may do its work could serve more.
func LacksServers(m *model.Model, n *model.Node) bool {
	if n.Capacity != nil || !n.WaitOutside || !IsOnlyStaff(n) {
		return false
	}
	return !slices.ContainsFunc(n.Needs, func(need model.Need) bool {
		services := 0.0
		for _, id := range need.Options() {
			if r := m.Resource(id); r != nil {
				services += math.Floor(r.Units.Most() / float64(need.Units))
			}
		}
		return services <= 1
	})
}
