package model

import (
	"maps"
	"slices"
	"strings"
)

func (c *checker) checkNode(n *Node) {
	r := c.atNode(n)
	if Kinds.Of(n.Kind).Value != n.Kind {
		r.fail("kind cannot be %.40q%s", n.Kind, nearestOf(string(n.Kind), spellingsOf[Kind]()))
		return
	}
	sound := checkFields(r, n, n.Kind)
	r.position(n.X, n.Y)
	r.wakes(n.Wakes)
	r.adds(n)
	r.sets(n)
	switch n.Kind {
	case Arrivals:
		r.arrivals(n, sound)
	case Path:
		r.path(n)
	case Queue, Bag:
		r.holder(n)
	case Process:
		r.holder(n)
		r.staff(n)
		r.breakdowns(n)
		r.changeover(n)
		r.overtime(n.Overtime, n.Places())
		r.clears(n.Clears, n.Places())
	case Entry, Exit:
	}
}

func (r reporter) holder(n *Node) {
	places := n.Places()
	if !places.Unlimited && places.Schedule != nil && n.Kind != Process {
		r.fail("only a Process's capacity can follow a schedule; give a number")
	}
	if n.Cost != nil && places.hasNoLimit() {
		r.fail("its cost is per place, but its capacity is unlimited; give it a capacity, or remove the cost")
	}
	if n.OrderBy != "" && n.Discipline != "" {
		r.fail("has both a discipline and order_by; remove one")
	}
	if n.Cleanup != nil && places.hasNoLimit() {
		r.fail("its clean-up keeps a place taken, but its capacity is unlimited; give it a capacity, or remove the clean-up")
	}
	if n.Conveyor != nil && n.Kind == Queue {
		r.conveyor(n)
	}
	if n.Time == nil && n.Kind != Queue && !n.Hold && n.CarriesTo == "" && (n.Kind != Bag || n.Collect == nil) {
		r.fail("has no time; say how long each entity takes here")
	}
}

func (r reporter) path(n *Node) {
	if timed := n.Time != nil; timed == (n.Length != nil) || timed == (n.Speed != nil) {
		r.fail("give it either a time, or a length and a speed")
	}
}

func (r reporter) wakes(w *Wakes) {
	if w == nil {
		return
	}
	if bag := r.Node(w.Bag); bag != nil && (bag.Kind != Bag || !bag.Hold) {
		r.fail("wakes %s, which is not a holding Bag; name a Bag that has hold turned on", mention(bag.Label, bag.ID))
	}
}

func (r reporter) arrivals(n *Node, sound bool) {
	before := len(r.errors)
	r.pattern(n)
	r.table(n)
	if n.Limit != nil && *n.Limit < 0 {
		r.fail("limit must be a whole number of 0 or more, not %d", *n.Limit)
	}
	if sound && len(r.errors) == before && n.Limit == nil {
		switch {
		case n.Every != nil && instant(n.Every.Average()):
			r.fail("the time between arrivals is always 0, so the run can never end; make it above 0, or give a limit")
		case r.model.Run.Length == nil && r.model.Run.Exits == nil && n.meanRate(nil) != 0:
			r.fail("its arrivals never stop, so the run can never end; give the run a length, or this node a limit")
		}
	}
	if n.Mix != nil && !slices.ContainsFunc(slices.Collect(maps.Values(n.Mix)), func(w float64) bool { return w != 0 }) {
		r.fail("its mix creates no type; give some type a weight above 0")
	}
}

func (r reporter) pattern(n *Node) {
	set := map[string]bool{"every": n.Every != nil, "times": n.Times != nil, "rates": n.Rates != nil, "counts": n.Counts != nil}
	given := slices.DeleteFunc([]string{"every", "times", "rates", "counts"}, func(name string) bool { return !set[name] })
	switch {
	case len(given) == 0:
		r.fail("does not say when entities arrive; give it one of every, times, rates and counts")
	case len(given) > 1:
		r.fail("has %s; keep only one of them", strings.Join(given, " and "))
	case n.First != nil && n.Every == nil:
		r.fail("first goes only with every; remove it")
	}
	if n.Rates != nil && slices.ContainsFunc(n.Rates.Steps, Step.isUnlimited) {
		r.fail("rates cannot be unlimited; give each step a number")
	} else if n.Rates != nil && n.Rates.Most() > MaxCount {
		r.fail("rates must be at most %d per time unit; use a smaller time unit", MaxCount)
	}
	if n.Counts != nil {
		r.resolvable("counts.block", n.Counts.Block)
		if r.filled("counts.values", n.Counts.Values) && slices.Max(n.Counts.Values) > MaxCount {
			r.fail("counts.values must be at most %d each", MaxCount)
		}
	}
}

func (r reporter) table(n *Node) {
	if n.With == nil {
		return
	}
	if n.Times == nil {
		r.fail("with goes only with times; remove it")
		return
	}
	column := func(name string, length int) {
		if length != len(n.Times) {
			r.fail("with.%s has %d values for %d times; give one for each", name, length, len(n.Times))
		}
	}
	if n.With.Types != nil {
		column("type", len(n.With.Types))
	}
	for _, id := range sortedKeys(n.With.Values) {
		column(id, len(n.With.Values[id]))
	}
}

// meanRate is the arrivals per time unit of a sound Arrivals up to an end, or
// with none in the long run. A group counts once, and a fixed lot not at all.
// It is NaN if the gaps are a formula.
func (n *Node) meanRate(end *float64) float64 {
	switch {
	case n.Limit != nil:
	case n.Every != nil:
		return 1 / n.Every.Average()
	case n.Rates != nil:
		return n.Rates.meanUntil(end)
	case n.Counts != nil && n.Counts.Repeat:
		rates := Schedule{Repeat: new(n.Counts.Block * float64(len(n.Counts.Values)))}
		for i, count := range n.Counts.Values {
			rates.Steps = append(rates.Steps, Step{At: float64(i) * n.Counts.Block, Value: count / n.Counts.Block})
		}
		return rates.meanUntil(end)
	}
	return 0
}
