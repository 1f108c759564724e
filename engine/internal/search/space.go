package search

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/relative"
)

// point is a combination: the position of each factor's value.
type point []int

// space is the combinations that may be tried.
type space struct {
	factors []result.Factor // numbers are in rising order, so that neighbours are alike
	budget  *float64
}

// sizeOf is the number that a value is, or that it adds or multiplies by.
func sizeOf(value json.RawMessage) float64 {
	if c, ok := relative.Parse(string(value)); ok {
		return c.By
	}
	v, _ := strconv.ParseFloat(string(value), 64) // A word has no size.
	return v
}

func isNumber(value json.RawMessage) bool {
	_, err := strconv.ParseFloat(string(value), 64)
	return err == nil
}

func newSpace(factors []result.Factor, budget *float64) (space, error) {
	s := space{slices.Clone(factors), budget}
	for i, f := range factors {
		changes := relative.Series(f.Values)
		if changes != nil && changes[0].Scales && budget != nil {
			return s, fmt.Errorf("a budget adds up the varied values, so those of %s cannot be factors; write += in place of *=", f.Path)
		}
		if changes != nil || !slices.ContainsFunc(f.Values, func(v json.RawMessage) bool { return !isNumber(v) }) {
			s.factors[i].Values = slices.SortedFunc(slices.Values(f.Values), func(a, b json.RawMessage) int {
				return cmp.Compare(sizeOf(a), sizeOf(b))
			})
		} else if budget != nil {
			return s, fmt.Errorf("a budget adds up the varied values, so those of %s must all be numbers, or all begin with += or -=", f.Path)
		}
	}
	if !s.holds(make(point, len(factors))) {
		return s, fmt.Errorf("even the lowest values add up to more than the budget of %v", *budget)
	}
	return s, nil
}

func (s space) holds(p point) bool {
	total := 0.0
	for i, at := range p {
		if at < 0 || at >= len(s.factors[i].Values) {
			return false
		}
		total += sizeOf(s.factors[i].Values[at])
	}
	return s.budget == nil || total <= *s.budget+rounding*max(1, *s.budget)
}

func (s space) changes(p point) map[string]json.RawMessage {
	set := map[string]json.RawMessage{}
	for i, f := range s.factors {
		set[f.Path] = f.Values[p[i]]
	}
	return set
}

// list gives every point, or nil if there are more than most. A point outside
// the space is followed only by larger ones, so it ends that factor's turn.
func (s space) list(most int) []point {
	var all []point
	for p := make(point, len(s.factors)); len(all) <= most; {
		all = append(all, slices.Clone(p))
		i := len(p) - 1
		for p[i]++; !s.holds(p); p[i]++ {
			if p[i], i = 0, i-1; i < 0 {
				if len(all) > most {
					return nil
				}
				return all
			}
		}
	}
	return nil
}

// starts are the model as it is, and the lowest, middle and highest values.
func (s space) starts(m *model.Model) []point {
	present, lowest, middle, highest := point{}, point{}, point{}, point{}
	for _, f := range s.factors {
		own, _ := m.Get(f.Path) // A value that is not there matches none.
		at := slices.IndexFunc(f.Values, func(v json.RawMessage) bool {
			c, isChange := relative.Parse(string(v))
			return bytes.Equal(v, own) || isChange && c.None()
		})
		if at < 0 {
			at = len(f.Values) / 2
		}
		present, lowest = append(present, at), append(lowest, 0)
		middle, highest = append(middle, len(f.Values)/2), append(highest, len(f.Values)-1)
	}
	return s.withinBudget([]point{present, lowest, middle, highest})
}

// corners have one value at its highest and the others at their lowest, or the other way round.
func (s space) corners() (corners []point) {
	for odd := range s.factors {
		up, down := make(point, len(s.factors)), make(point, len(s.factors))
		for i, f := range s.factors {
			down[i] = len(f.Values) - 1
		}
		up[odd], down[odd] = down[odd], 0
		corners = append(corners, up, down)
	}
	return s.withinBudget(corners)
}

func (s space) withinBudget(points []point) []point {
	for _, p := range points {
		for !s.holds(p) {
			p[slices.Index(p, slices.Max(p))]--
		}
	}
	return points
}

// neighbours are a stride away in one factor or, with pairs, in two: a trade of
// one for the other, or more of both.
func (s space) neighbours(centre point, stride int, pairs bool) []point {
	var found []point
	move := func(i, a, j, b int) {
		p := slices.Clone(centre)
		p[i] += a * s.strideOf(i, stride)
		p[j] += b * s.strideOf(j, stride)
		if s.holds(p) {
			found = append(found, p)
		}
	}
	for i := range centre {
		if !pairs {
			move(i, -1, i, 0)
			move(i, +1, i, 0)
		}
		for j := 0; pairs && j < i; j++ {
			move(i, +1, j, -1)
			move(i, -1, j, +1)
			move(i, +1, j, +1)
		}
	}
	return found
}

func (s space) strideOf(factor, stride int) int {
	return max(1, min(stride, len(s.factors[factor].Values)/strides))
}

// strides is how many of the first steps cross a factor's range.
const strides = 5

func (s space) longestStride() int {
	longest := 1
	for _, f := range s.factors {
		longest = max(longest, len(f.Values)/strides)
	}
	return longest
}
