package model

import (
	"math"
	"strconv"

	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/formula"
)

// ConvertUnit changes the time unit, and with it every time, rate, speed and
// cost, those in scenarios too, so that the model means what it meant. Values
// have no unit, so a formula goes on working in the old one, and is scaled.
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
	fields.ChangeFormulas(fields.Root(m), func(s *fields.Site) { s.Text = c.formula(m, s) })
	fields.Change(m, func(s *fields.Spot) bool {
		own, changes := c.forUnit(s.Unit())
		if !changes {
			return !s.Looks
		}
		switch v := s.Pointer().(type) {
		case *float64:
			s.KeepingFormulas(func() { *v = own.of(*v) })
		case *[]float64:
			s.KeepingFormulas(func() { replaceEach(*v, own.of) })
		}
		return true
	})
}

// formula turns the times that a formula reads back into the old unit, and its
// result, if that is a time or a rate, into the new.
func (c conversion) formula(m *Model, s *fields.Site) string {
	term, err := s.Parse()
	if err != nil || term.Op == "step" {
		return s.Text
	}
	text := formula.ScaleReads(s.Text, term, func(read *formula.Term) float64 {
		if own, changes := c.forUnit(m.unitRead(read)); changes {
			return own.to / own.from
		}
		return 1
	})
	if own, changes := c.forUnit(s.Unit()); changes {
		return formula.Scale(text, own.from/own.to)
	}
	return text
}

func (m *Model) unitRead(t *formula.Term) fields.Unit {
	switch t.Op {
	case "now", "age", "step":
		return fields.Time
	case formula.Figure:
		path, _ := figure.Parse(t.ID)
		measure := withID(m.Measures, path.ID)
		switch unit := path.About().Unit; {
		case unit == figure.Duration || unit == figure.Recorded && measure != nil && measure.Value == "":
			return fields.Time
		case unit == figure.Rate:
			return fields.Rate
		}
	}
	return fields.Number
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
