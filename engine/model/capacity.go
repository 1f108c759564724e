package model

import (
	"encoding/json"
	"math"
	"slices"
)

// Capacity is a number of places or units: Unlimited, or by Schedule if that
// is not nil, or else Count. Stock, which need not be whole, has an Amount.
type Capacity struct {
	Count     int       `json:"count" is:"inline" unit:"outer"`
	Unlimited bool      `json:"unlimited" is:"inline"`
	Schedule  *Schedule `json:"schedule" is:"inline" unit:"outer" vary:"shifts"`
	Amount    *float64  `json:"amount" is:"inline" unit:"number" since:"2"`

	Formulas Formulas `json:"-"`
}

// Schedule is a value that changes in steps. The first step is at 0. Without
// Repeat the last value lasts for ever.
type Schedule struct {
	Steps  []Step   `json:"steps,omitempty" unit:"outer"`
	Repeat *float64 `json:"repeat,omitempty" unit:"time" range:"above 0" vary:"never"`

	Formulas Formulas `json:"-"`
}

// Step gives a schedule's value from the time At onwards. In a Process's
// capacity the value may be +Inf, which is written "unlimited".
type Step struct {
	At    float64 `json:"at" is:"required" unit:"time" vary:"never"`
	Value float64 `json:"value" is:"required" unit:"outer" since:"2 +Inf"`

	Formulas Formulas `json:"-"`
}

func (s Step) isUnlimited() bool { return math.IsInf(s.Value, 1) }

func (c *Capacity) uses(field string) bool {
	switch {
	case c.Unlimited:
		return field == "unlimited"
	case c.Schedule != nil:
		return field == "schedule"
	case c.Amount != nil:
		return field == "amount"
	}
	return field == "count"
}

// Most is the greatest that the capacity ever is: +Inf if unlimited.
func (c Capacity) Most() float64 {
	switch {
	case c.Unlimited:
		return math.Inf(1)
	case c.Schedule != nil:
		return c.Schedule.Most()
	case c.Amount != nil:
		return *c.Amount
	}
	return float64(c.Count)
}

// FewestOnShift is the least that the capacity is while it is above 0.
func (c Capacity) FewestOnShift() float64 {
	least := c.Most()
	if c.Schedule != nil {
		for _, step := range c.Schedule.Steps {
			if step.Value > 0 {
				least = min(least, step.Value)
			}
		}
	}
	return least
}

// hasNoLimit reports whether the capacity is ever unlimited.
func (c Capacity) hasNoLimit() bool { return math.IsInf(c.Most(), 1) }

// Most is the greatest value of any step.
func (s *Schedule) Most() float64 {
	most := 0.0
	for _, step := range s.Steps {
		most = max(most, step.Value)
	}
	return most
}

// Mean is the value's average in the long run.
func (s *Schedule) Mean() float64 {
	if len(s.Steps) == 0 {
		return 0
	}
	if s.Repeat == nil {
		return s.Steps[len(s.Steps)-1].Value
	}
	area, end := 0.0, *s.Repeat
	for i := len(s.Steps) - 1; i >= 0; i-- {
		area += s.Steps[i].Value * (end - s.Steps[i].At)
		end = s.Steps[i].At
	}
	return area / *s.Repeat
}

// meanUntil is the value's average from time 0 to an end, or with none in the long run.
func (s *Schedule) meanUntil(end *float64) float64 {
	if end == nil {
		return s.Mean()
	}
	area, rest := 0.0, *end
	if s.Repeat != nil && *end >= *s.Repeat {
		rest = math.Mod(*end, *s.Repeat)
		area = s.Mean() * (*end - rest)
	}
	for _, step := range slices.Backward(s.Steps) {
		if step.At < rest {
			area, rest = area+step.Value*(rest-step.At), step.At
		}
	}
	return area / *end
}

// MarshalJSON writes a number, "unlimited" or a schedule.
func (c Capacity) MarshalJSON() ([]byte, error) {
	switch {
	case c.Unlimited:
		return json.Marshal(unlimited)
	case c.Schedule != nil:
		return json.Marshal(c.Schedule)
	case c.Amount != nil:
		return withFormulas(c.Amount, &c)
	}
	return withFormulas(c.Count, &c)
}

// MarshalJSON writes an infinite value as "unlimited".
func (s Step) MarshalJSON() ([]byte, error) {
	if s.isUnlimited() {
		return withFormulas(map[string]any{"at": s.At, "value": unlimited}, &s)
	}
	type plain Step
	return withFormulas(plain(s), &s)
}

const unlimited = "unlimited"
