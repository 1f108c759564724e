package model

import (
	"maps"
	"slices"
)

// Clone returns a copy that shares nothing with the model.
func (m *Model) Clone() *Model {
	c := *m
	c.Run.Length = clonePointer(m.Run.Length)
	c.Types, c.Notes = slices.Clone(m.Types), slices.Clone(m.Notes)
	c.Resources = cloneEach(m.Resources, Resource.clone)
	c.Nodes = cloneEach(m.Nodes, Node.clone)
	c.Links = cloneEach(m.Links, Link.clone)
	c.Scenarios = cloneEach(m.Scenarios, Scenario.clone)
	return &c
}

func (r Resource) clone() Resource {
	r.Units, r.Cost = r.Units.clone(), clonePointer(r.Cost)
	return r
}

func (n Node) clone() Node {
	for _, number := range []**float64{&n.X, &n.Y, &n.First, &n.Length, &n.Speed, &n.Target, &n.Cost} {
		*number = clonePointer(*number)
	}
	for _, t := range []**Time{&n.Every, &n.Group, &n.Time, &n.Patience} {
		*t = cloneWith(*t, Time.clone)
	}
	n.Times, n.Mix, n.Needs = slices.Clone(n.Times), maps.Clone(n.Mix), slices.Clone(n.Needs)
	n.Limit, n.ForwardExclusive = clonePointer(n.Limit), clonePointer(n.ForwardExclusive)
	n.Rates = cloneWith(n.Rates, Schedule.clone)
	n.Capacity = cloneWith(n.Capacity, Capacity.clone)
	n.Counts = cloneWith(n.Counts, func(c Counts) Counts {
		c.Values = slices.Clone(c.Values)
		return c
	})
	n.Breakdowns = cloneWith(n.Breakdowns, func(b Breakdowns) Breakdowns {
		return Breakdowns{b.Up.clone(), b.Repair.clone(), b.Clock}
	})
	n.Wakes = cloneWith(n.Wakes, func(w Wakes) Wakes { return Wakes{w.Bag, clonePointer(w.Count)} })
	return n
}

func (l Link) clone() Link {
	l.Only = slices.Clone(l.Only)
	l.Weight = cloneWith(l.Weight, func(w Weight) Weight { return Weight{w.All, maps.Clone(w.ByType)} })
	return l
}

func (s Scenario) clone() Scenario {
	s.Set = maps.Clone(s.Set)
	for path, value := range s.Set {
		s.Set[path] = slices.Clone(value)
	}
	return s
}

func (t Time) clone() Time {
	t.Values, t.Weights, t.ByType = slices.Clone(t.Values), slices.Clone(t.Weights), maps.Clone(t.ByType)
	for id, own := range t.ByType {
		t.ByType[id] = own.clone()
	}
	return t
}

func (c Capacity) clone() Capacity {
	c.Schedule = cloneWith(c.Schedule, Schedule.clone)
	return c
}

func (s Schedule) clone() Schedule { return Schedule{slices.Clone(s.Steps), clonePointer(s.Repeat)} }

func clonePointer[T comparable](p *T) *T { return cloneWith(p, func(v T) T { return v }) }

func cloneWith[T any](p *T, clone func(T) T) *T {
	if p == nil {
		return nil
	}
	return new(clone(*p))
}

func cloneEach[T any](items []T, clone func(T) T) []T {
	items = slices.Clone(items)
	for i := range items {
		items[i] = clone(items[i])
	}
	return items
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
