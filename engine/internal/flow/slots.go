package flow

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/spelling"
)

// Paths names all the plan's figures, in the order of its Slots.
func (p *Plan) Paths() []string {
	paths := make([]string, len(p.Slots))
	for i, slot := range p.Slots {
		paths[i] = slot.String()
	}
	return paths
}

// SlotOf finds the position in Slots of the figure at a path, as a user typed it.
func (p *Plan) SlotOf(typed string) (int, error) {
	typed = strings.TrimSpace(typed)
	path, ok := figure.Parse(typed)
	if i := slices.Index(p.Slots, path); i >= 0 {
		return i, nil
	}
	if ok {
		typed = path.String()
	}
	hint := spelling.Suggest(typed, p.Paths())
	if strings.EqualFold(typed, path.Measure) {
		hint = spelling.Suggest(figure.OfSystem(path.Measure).String(), p.Paths())
	}
	switch {
	case path == figure.OfSystem(result.Cost):
		return 0, errors.New("there is no system.cost, because nothing has a cost; give one to a resource, or to a node with a capacity")
	case strings.HasPrefix(path.Measure, string(result.WithinTarget)) && !strings.Contains(hint, path.Measure):
		hint = "; give that Queue a target"
	case path.Measure == "mean":
		hint = "; leave out .mean, which is implied"
	case hint == "":
		hint = "; write a path such as system.wait or nodes.ID.utilization"
	}
	return 0, fmt.Errorf("there is no figure %.100q%s", typed, hint)
}
