package fit

import (
	"errors"
	"fmt"
	"strings"

	"sluice/internal/table"
)

// ByType is what the rows of each type give.
type ByType struct {
	Outcomes []*Outcome // in the order in which the types first come
	Notes    []string   // on the reading of all the rows
}

// AnalyseByType reads the column once, and fits the rows of each label under
// [Request.Types] apart. Its errors are those of [Analyse].
func AnalyseByType(r Request) (*ByType, error) {
	values, origin, err := r.read()
	if err != nil {
		return nil, err
	}
	groups, notes, err := r.Types.Group(values)
	if err != nil {
		return nil, err
	}
	all := &ByType{Notes: notes}
	for _, rows := range groups {
		switch o, err := r.outcome(rows, origin); {
		case errors.Is(err, errOneArrival):
			all.Notes = append(all.Notes, fmt.Sprintf("Left out as having only one arrival: %q.", rows.Label))
		case err != nil:
			return nil, err
		default:
			all.Outcomes = append(all.Outcomes, o)
		}
	}
	if all.Outcomes == nil {
		return nil, errOneArrival
	}
	return all, nil
}

func (r Request) ownRows(values table.Values) (table.Group, []string, error) {
	groups, notes, err := r.Types.Group(values)
	if err != nil {
		return table.Group{}, nil, err
	}
	var others []string
	for _, rows := range groups {
		if table.SameLabel(rows.Label, r.Type) {
			return rows, notes, nil
		}
		others = append(others, fmt.Sprintf("%q", rows.Label))
	}
	return table.Group{}, nil, fmt.Errorf("no row with a value has %q under %q; the types there are %s",
		r.Type, r.Types.Name, strings.Join(others, ", "))
}

func ofType(rows table.Group, summary string) string {
	if rows.Label == "" {
		return summary
	}
	return rows.Label + ": " + summary
}
