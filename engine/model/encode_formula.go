package model

import (
	"encoding/json"
	"math"
	"strconv"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
)

// withFormulas writes the JSON form of a struct, with its formulas in place of their numbers.
func withFormulas[Form, T any](form Form, record *T) ([]byte, error) {
	var whole *jsontree.Value
	for _, f := range fields.Of[T]() {
		for _, one := range f.FormulasIn(fields.Root(record)) {
			var err error
			if whole == nil {
				whole, err = jsontree.Of(form)
			}
			steps := one.Inside()
			if !f.Inline {
				steps = append([]string{f.Name}, steps...)
			}
			if err == nil {
				err = putFormula(whole, steps, one.Text)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	if whole == nil {
		return json.Marshal(form)
	}
	return whole.Compact(), nil
}

// putFormula writes a formula some steps inside a value. An amount of stock that
// is not whole goes back as the number that it was.
func putFormula(v *jsontree.Value, steps []string, text string) error {
	if number, err := strconv.ParseFloat(text, 64); err != nil || !isNumeral(text) || number == math.Trunc(number) {
		quoted, _ := json.Marshal(text) // A text always can be.
		text = string(quoted)
	}
	if len(steps) > 1 {
		if outer, err := v.Reach(steps[:len(steps)-1]); err == nil && outer.Data == steps[len(steps)-1] {
			outer.Data = nil // A mix of one type was written as just its id.
		}
	}
	_, err := v.Change(steps, text)
	return err
}

// MarshalJSON writes formulas in place of their numbers.
func (r Run) MarshalJSON() ([]byte, error) {
	type plain Run
	return withFormulas(plain(r), &r)
}

// MarshalJSON writes formulas in place of their numbers.
func (t Type) MarshalJSON() ([]byte, error) {
	type plain Type
	return withFormulas(plain(t), &t)
}

// MarshalJSON writes formulas in place of their numbers.
func (r Resource) MarshalJSON() ([]byte, error) {
	type plain Resource
	return withFormulas(plain(r), &r)
}

// MarshalJSON writes formulas in place of their numbers.
func (s Stock) MarshalJSON() ([]byte, error) {
	type plain Stock
	return withFormulas(plain(s), &s)
}

// MarshalJSON writes formulas in place of their numbers.
func (n Node) MarshalJSON() ([]byte, error) {
	type plain Node
	return withFormulas(plain(n), &n)
}

// MarshalJSON writes formulas in place of their numbers.
func (c Counts) MarshalJSON() ([]byte, error) {
	type plain Counts
	return withFormulas(plain(c), &c)
}

// MarshalJSON writes formulas in place of their numbers.
func (n Need) MarshalJSON() ([]byte, error) {
	type plain Need
	if n.Any == nil { // Even an empty resource is written, so that unfinished work is read back.
		return withFormulas(struct {
			Resource string `json:"resource"`
			plain
		}{n.Resource, plain(n)}, &n)
	}
	return withFormulas(plain(n), &n)
}

// MarshalJSON writes formulas in place of their numbers.
func (w Wakes) MarshalJSON() ([]byte, error) {
	type plain Wakes
	return withFormulas(plain(w), &w)
}

// MarshalJSON writes formulas in place of their numbers.
func (s Schedule) MarshalJSON() ([]byte, error) {
	type plain Schedule
	return withFormulas(plain(s), &s)
}

// MarshalJSON writes formulas in place of their numbers.
func (m Measure) MarshalJSON() ([]byte, error) {
	type plain Measure
	m.To = append([]string{}, m.To...)
	return withFormulas(plain(m), &m)
}

// MarshalJSON writes formulas in place of their numbers.
func (l Link) MarshalJSON() ([]byte, error) {
	type plain Link
	return withFormulas(plain(l), &l)
}

// MarshalJSON writes formulas in place of their numbers.
func (c Collect) MarshalJSON() ([]byte, error) {
	type plain Collect
	return withFormulas(plain(c), &c)
}

// MarshalJSON writes formulas in place of their numbers.
func (c Conveyor) MarshalJSON() ([]byte, error) {
	type plain Conveyor
	return withFormulas(plain(c), &c)
}

// MarshalJSON writes formulas in place of their numbers.
func (d Distance) MarshalJSON() ([]byte, error) {
	type plain Distance
	return withFormulas(plain(d), &d)
}

// MarshalJSON writes an empty list, and not null, for a group with nothing in it.
func (g Group) MarshalJSON() ([]byte, error) {
	type plain Group
	g.Nodes = append([]string{}, g.Nodes...)
	return json.Marshal(plain(g))
}

// MarshalJSON writes one object with a list for each column.
func (t Table) MarshalJSON() ([]byte, error) {
	columns := map[string]any{}
	for id, values := range t.Values {
		columns[id] = append([]float64{}, values...)
	}
	if t.Types != nil {
		columns["type"] = t.Types
	}
	return withFormulas(columns, &t)
}
