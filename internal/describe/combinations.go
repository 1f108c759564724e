package describe

import (
	"encoding/json"
	"slices"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/notation"
)

// mostValueColumns is how many varied values leave a table room for its figures.
const mostValueColumns = 2

// combinations is a table whose rows begin with the values that were varied: in
// a column each or, if there are many, in one list.
type combinations struct {
	chart.Table
	study   *Study
	factors []result.Factor
}

func (s *Study) combinations(title string, factors []result.Factor, header ...string) *combinations {
	c := &combinations{chart.Table{Title: title}, s, factors}
	name := func(f result.Factor) string {
		v := s.varied(f.Path)
		if v.unit == "" {
			return v.Name
		}
		return v.Name + " (" + v.unit + ")"
	}
	if c.Header = lists.Map(factors, name); c.listsValues() {
		c.Header, c.Note = []string{"Values"}, "The values, in order: "+notation.Listed(factors, name)+"."
	}
	c.Header = append(c.Header, header...)
	return c
}

func (c *combinations) listsValues() bool {
	return len(c.factors) == 0 || len(c.factors) > mostValueColumns
}

// add appends a row. The flag follows its first cell.
func (c *combinations) add(set map[string]json.RawMessage, flag string, cells ...string) {
	value := func(f result.Factor) string { return c.study.varied(f.Path).tick(set[f.Path]) }
	values := lists.Map(c.factors, value)
	if c.listsValues() {
		values = []string{notation.Listed(c.factors, value)}
	}
	values[0] += flag
	c.Rows = append(c.Rows, slices.Concat(values, cells))
}
