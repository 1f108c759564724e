package table

import (
	"fmt"
	"strings"

	"sluice/engine/model"
)

// ReadChangeovers reads the times from one of a model's types to another, as a
// matrix or a list. The times from a type to itself are left out.
func ReadChangeovers(pasted string, m *model.Model) (map[string]map[string]model.Time, error) {
	ids := map[string]string{}
	for _, t := range m.EntityTypes() {
		ids[NameKey(t.ID)] = t.ID
	}
	for _, t := range m.EntityTypes() {
		ids[NameKey(t.Name())] = t.ID
	}
	pairs, err := ReadPairs(pasted, func(cell string) bool {
		return BeginsAsNumber(cell) || ids[NameKey(cell)] == "" && strings.Contains(cell, "(") && !isHeadingWithUnit(cell)
	})
	if err != nil {
		return nil, err
	}
	unit, times := unitOfTable(pasted, m.TimeUnit), map[string]map[string]model.Time{}
	for _, p := range pairs {
		for _, name := range []string{p.From, p.To} {
			if ids[NameKey(name)] == "" {
				return nil, fmt.Errorf("no entity type is called “%.40s”; add that type first, or mend the name", name)
			}
		}
		from, to := ids[NameKey(p.From)], ids[NameKey(p.To)]
		if from == to || IsNone(p.Value) {
			continue
		}
		t, err := ReadTime(p.Value, unit, m.TimeUnit)
		if err != nil {
			return nil, p.Fault(err)
		}
		if times[from] == nil {
			times[from] = map[string]model.Time{}
		}
		times[from][to] = *t
	}
	return times, nil
}

func isHeadingWithUnit(cell string) bool {
	_, has := unitIn(cell)
	return has
}

// unitOfTable is the unit that a title, a matrix's corner or a list's heading names.
func unitOfTable(pasted string, usual model.TimeUnit) model.TimeUnit {
	rows, _ := pastedRows(pasted) // They have been read as pairs.
	for _, r := range rows {
		from, to := nameColumns(r)
		for i, heading := range r.cells {
			ofValues := from >= 0 && to >= 0 && i != from && i != to
			if unit, has := unitIn(heading); has && (r.filled() == 1 || ofValues || i == 0 && strings.Contains(heading, "(")) {
				return unit
			}
		}
		if r.filled() > 1 {
			break
		}
	}
	return usual
}
