package model

import (
	"math"
	"strconv"

	"sluice/internal/fields"
)

// ConvertUnit changes the time unit, and with it every time, rate, speed and
// cost, those in scenarios too, so that the model means what it meant.
func (m *Model) ConvertUnit(to TimeUnit) {
	c := conversion{m.TimeUnit.Seconds(), to.Seconds()}
	*m = *m.Clone() // A number that two fields point to must not be converted twice.
	m.TimeUnit = to
	if c.from == c.to {
		return
	}
	for _, s := range m.Scenarios {
		c.scenario(m, s)
	}
	c.model(m)
}

// conversion holds the seconds in the old and the new unit.
type conversion struct{ from, to float64 }

// scenario reads the values back from the changed model, once that is converted.
func (c conversion) scenario(base *Model, s Scenario) {
	changed := base.Clone()
	var applied []Change
	for group := range changed.byField(s.Changes()) {
		if changed.set(group) == nil {
			applied = append(applied, group...)
		}
	}
	c.model(changed)
	for _, change := range applied {
		if converted, err := changed.Get(change.Path); err == nil && change.Value != "null" {
			s.Set[change.Path] = converted
		}
	}
}

func (c conversion) model(m *Model) {
	byUnit := map[fields.Unit]conversion{fields.Time: c, fields.Rate: {c.to, c.from}, fields.Speed: {c.to, c.from}}
	fields.Change(m, func(s *fields.Spot) bool {
		own, changes := byUnit[s.Unit()]
		if !changes {
			return !s.Looks
		}
		switch v := s.Pointer().(type) {
		case *float64:
			*v = own.of(*v)
		case *[]float64:
			for i, number := range *v {
				(*v)[i] = own.of(number)
			}
		}
		return true
	})
}

func (c conversion) of(v float64) float64 { return tidy(v * c.from / c.to) }

// tidy removes the error of rounding, so that 0.1 comes back as 0.1.
func tidy(v float64) float64 {
	short, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'g', 12, 64), 64)
	if math.Abs(short-v) <= 1e-15*math.Abs(v) {
		return short
	}
	return v
}
