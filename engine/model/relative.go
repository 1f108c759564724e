package model

import (
	"errors"
	"fmt"
	"math"
	"reflect"

	"sluice/internal/fields"
	"sluice/internal/relative"
)

// relativeAt reads a value as a relative change, unless the path leads to a text.
func (t target) relativeAt(value string) (relative.Change, bool) {
	c, ok := relative.Parse(value)
	return c, ok && t.last.Type.Kind() != reflect.String
}

// adjust changes the numbers. Like any other change, it replaces the whole field.
func (t target) adjust(c relative.Change) (err error) {
	if math.IsNaN(c.By) || c.Scales && c.By < 0 {
		return errors.New("write a relative change as +=1, -=1 or *=0.9")
	}
	own := reflect.New(t.value.Type()).Elem()
	if own.Set(t.value); t.node != nil && t.Name == "capacity" {
		own.Set(reflect.ValueOf(new(t.node.Places())))
	}
	if !fields.ChangeCopy(t.Field, own, t.inside, func(s *fields.Spot) { err = adjustValue(s, c) }) {
		return fmt.Errorf("it is not set, so %v has nothing to start from; give it a value", c)
	}
	if err == nil {
		t.value.Set(own)
	}
	return err
}

func adjustValue(s *fields.Spot, c relative.Change) error {
	capacity, _ := s.Pointer().(*Capacity)
	whole := s.Range().IsWhole() && (capacity == nil || capacity.Amount == nil)
	if whole && !c.Scales && c.By != math.Trunc(c.By) {
		return fmt.Errorf("it is a whole number, so it cannot change by %v", c.By)
	}
	var err error
	of := func(v float64) float64 {
		if math.IsInf(v, 1) {
			return v // An unlimited step stays so.
		}
		after := tidy(c.Of(v))
		if whole {
			after = c.OfCount(v)
		}
		if math.IsInf(after, 0) || whole && math.Abs(after) > 1<<53 {
			err = fmt.Errorf("%v makes it too large", c)
		}
		return after
	}
	if !adjustNumbers(s, c, of) {
		return fmt.Errorf("%v works on a number, a time, a capacity or a schedule; name one of those", c)
	}
	return err
}

// adjustNumbers reports whether a value is of a sort that can change in this way.
func adjustNumbers(s *fields.Spot, c relative.Change, of func(float64) float64) bool {
	inSteps := func(v float64) float64 { // A break stays a break.
		if v == 0 {
			return 0
		}
		return max(0, of(v))
	}
	switch v := s.Pointer().(type) {
	case *float64:
		*v = of(*v)
	case *[]float64:
		replaceEach(*v, of)
	case *Counts:
		replaceEach(v.Values, inSteps)
	case *Schedule:
		for i := range v.Steps {
			v.Steps[i].Value = inSteps(v.Steps[i].Value)
		}
	case *Time:
		v.adjust(c, of)
	case *Capacity, *Weight, *Level, *Quantity, *map[string]float64, *map[string]Time, *map[string]map[string]Time:
		s.Change(func(part *fields.Spot) bool {
			adjustNumbers(part, c, of) // What is unlimited stays so.
			return false
		})
	default:
		if !s.Value.CanInt() {
			return false
		}
		s.Value.SetInt(int64(of(float64(s.Value.Int()))))
	}
	return true
}

// adjust scales every draw, or moves the mean and leaves any spread that is given.
func (t *Time) adjust(c relative.Change, of func(float64) float64) {
	for id, own := range t.ByType {
		own.adjust(c, of)
		t.ByType[id] = own
	}
	if t.Formula != "" {
		t.Formula = Formula(changed(string(t.Formula), c, false))
		return
	}
	for _, p := range t.Dist.Family().Params {
		switch {
		case t.ByType != nil || !p.IsTime || p.Name == "sd" && !c.Scales:
		case p.List != nil:
			replaceEach(*p.List(t), of)
		case t.Dist == Weibull && !c.Scales:
			t.Scale *= of(t.Average()) / t.Average()
		default:
			*p.Number(t) = of(*p.Number(t))
		}
	}
}

func replaceEach(numbers []float64, of func(float64) float64) {
	for i, v := range numbers {
		numbers[i] = of(v)
	}
}
