package model

import (
	"math"
	"strconv"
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
	perTime := conversion{c.to, c.from}
	c.numbers(&m.Run.Warmup, m.Run.Length)
	for _, r := range m.Resources {
		c.schedule(r.Units.Schedule)
		perTime.numbers(r.Cost)
	}
	for i := range m.Nodes {
		n := &m.Nodes[i]
		c.numbers(n.First, n.Target)
		c.list(n.Times)
		c.times(n.Every, n.Time, n.Patience)
		c.schedule(n.Places().Schedule)
		perTime.numbers(n.Speed, n.Cost)
		if n.Rates != nil {
			c.schedule(n.Rates)
			for k := range n.Rates.Steps {
				perTime.numbers(&n.Rates.Steps[k].Value)
			}
		}
		if n.Counts != nil {
			c.numbers(&n.Counts.Block)
		}
		if n.Breakdowns != nil {
			c.times(&n.Breakdowns.Up, &n.Breakdowns.Repair)
		}
	}
}

func (c conversion) schedule(s *Schedule) {
	if s == nil {
		return
	}
	c.numbers(s.Repeat)
	for i := range s.Steps {
		c.numbers(&s.Steps[i].At)
	}
}

func (c conversion) times(times ...*Time) {
	for _, t := range times {
		if t == nil {
			continue
		}
		for id, own := range t.ByType {
			c.times(&own)
			t.ByType[id] = own
		}
		for _, p := range t.Dist.Family().Params {
			switch {
			case !p.IsTime:
			case p.List != nil:
				c.list(*p.List(t))
			default:
				c.numbers(p.Number(t))
			}
		}
	}
}

func (c conversion) list(values []float64) {
	for i := range values {
		c.numbers(&values[i])
	}
}

func (c conversion) numbers(numbers ...*float64) {
	for _, number := range numbers {
		if number != nil {
			*number = tidy(*number * c.from / c.to)
		}
	}
}

// tidy removes the error of rounding, so that 0.1 comes back as 0.1.
func tidy(v float64) float64 {
	short, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'g', 12, 64), 64)
	if math.Abs(short-v) <= 1e-15*math.Abs(v) {
		return short
	}
	return v
}
