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
		t, err := changed.resolve(change.Path)
		if err != nil || change.Value == "null" {
			continue
		}
		if by, isRelative := t.relativeAt(change.Value); isRelative {
			if own, changes := c.forUnit(t.last.Unit()); changes && !by.Scales {
				by.By = own.of(by.By)
			}
			s.Set[change.Path] = by.JSON()
		} else if converted, err := changed.Get(change.Path); err == nil {
			s.Set[change.Path] = converted
		}
	}
}

// forUnit is the conversion of numbers in a declared unit, if they have one.
func (c conversion) forUnit(unit fields.Unit) (conversion, bool) {
	if unit == fields.Rate || unit == fields.Speed {
		return conversion{c.to, c.from}, true
	}
	return c, unit == fields.Time
}

func (c conversion) model(m *Model) {
	fields.Change(m, func(s *fields.Spot) bool {
		own, changes := c.forUnit(s.Unit())
		if !changes {
			return !s.Looks
		}
		switch v := s.Pointer().(type) {
		case *float64:
			*v = own.of(*v)
		case *[]float64:
			replaceEach(*v, own.of)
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
