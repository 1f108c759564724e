package flow

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sluice/engine/internal/spelling"
	"sluice/engine/result"
)

// Path names the figure as [result.Result.Find] does.
func (s Slot) Path() string {
	if s.Group == OfSystem {
		return "system." + string(s.Measure)
	}
	return [...]string{OfType: "types", OfNode: "nodes", OfResource: "resources"}[s.Group] + "." + s.ID + "." + string(s.Measure)
}

// Paths names all the plan's figures, in the order of its Slots.
func (p *Plan) Paths() []string {
	paths := make([]string, len(p.Slots))
	for i, slot := range p.Slots {
		paths[i] = slot.Path()
	}
	return paths
}

// SlotOf finds the position in Slots of the figure at a path. As in a model,
// only the id's letter case counts.
func (p *Plan) SlotOf(path string) (int, error) {
	parts := strings.Split(strings.TrimSpace(path), ".")
	last := len(parts) - 1
	parts[0], parts[last] = strings.ToLower(parts[0]), strings.ToLower(parts[last])
	path, measure := strings.Join(parts, "."), result.Measure(parts[last])
	if i := slices.IndexFunc(p.Slots, func(s Slot) bool { return s.Measure == measure && s.Path() == path }); i >= 0 {
		return i, nil
	}
	hint := spelling.Suggest(path, p.Paths())
	if last == 0 {
		hint = spelling.Suggest("system."+path, p.Paths())
	}
	switch {
	case path == "system.cost":
		return 0, errors.New("there is no system.cost, because nothing has a cost; give one to a resource, or to a node with a capacity")
	case measure == result.WithinTarget && !strings.Contains(hint, string(measure)):
		hint = "; give that Queue a target"
	case measure == "mean":
		hint = "; leave out .mean, which is implied"
	case hint == "":
		hint = "; write a path such as system.wait or nodes.ID.utilization"
	}
	return 0, fmt.Errorf("there is no figure %.100q%s", path, hint)
}
