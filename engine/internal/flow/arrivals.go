package flow

import (
	"math"
	"slices"

	"sluice/engine/internal/random"
	"sluice/engine/kernel"
	"sluice/engine/model"
)

type sourcePlan struct {
	every, group timePlan
	times        []kernel.Time // sorted
	rates        schedule
	limit        int64
	typ          int           // of every entity, if mix is nil
	mix          random.Choice // by type
}

func (c compiler) source(n *model.Node) *sourcePlan {
	p := &sourcePlan{
		every: c.time(n.Every, drawnFor(n, "every", forTimes)), group: c.time(n.Group, drawnFor(n, "group", forGroups)), limit: math.MaxInt64,
	}
	p.times = make([]kernel.Time, len(n.Times))
	for i, at := range n.Times {
		p.times[i] = kernel.FromUnits(at)
	}
	slices.Sort(p.times)
	if n.Rates != nil {
		p.rates = scheduleOf(n.Rates)
	}
	if n.Limit != nil {
		p.limit = *n.Limit
	}
	weights := make([]float64, len(c.types))
	for id, weight := range n.Mix {
		p.typ = c.typeAt[id]
		weights[p.typ] = weight
	}
	if len(n.Mix) > 1 {
		p.mix = random.NewChoice(weights)
	}
	return p
}

// source is the state of one Arrivals.
type source struct {
	timer     kernel.Timer
	remaining int64 // under the limit
	inGroup   int64 // those of the present group still to come
	started   bool

	endow     func(*entity) // gives it its values; nil if entities have none
	gaps      durations
	pattern   pattern // if there are no gaps
	groups    drawer
	script    *script // nil unless its groups come by one
	typeDraws random.Stream
	*sourcePlan
}

func (s *Sim) buildSource(n *node) {
	p := n.source
	n.arrivals = &source{
		timer:     kernel.Timer{Label: kernel.Label{ID: int32(n.index), Rank: arrivalRank + int32(n.index), Tag: arrivalComes}},
		remaining: p.limit, sourcePlan: p, pattern: s.patternOf(n),
		gaps:   s.durations(p.every),
		groups: s.drawer(p.group), typeDraws: s.stream(n, forTypes),
	}
}

func (s *Sim) startSources() {
	for i := range s.nodes {
		n := &s.nodes[i]
		a := n.arrivals
		if a == nil || a.started || a.remaining == 0 {
			continue
		}
		a.started = true
		var at kernel.Time
		if n.First != nil && a.pattern == nil {
			at = kernel.FromUnits(*n.First)
		} else {
			at = a.after(0)
		}
		switch {
		case n.isPlainSource() && i == s.plan.lastSource:
			s.beginInflow(n, at)
		case a.script == nil:
			s.expectGroup(a, at)
		case at < s.plan.horizon:
			s.Set(&a.timer, at)
		}
	}
}

// after is when the next group comes.
func (a *source) after(now kernel.Time) kernel.Time {
	if a.pattern != nil {
		return a.pattern.after(now)
	}
	return now + a.gaps.next(nil)
}

func (s *Sim) expectGroup(a *source, at kernel.Time) {
	if at >= s.plan.horizon {
		return
	}
	a.inGroup = 1
	if a.groups.Exist() {
		a.inGroup = int64(a.groups.Draw(0))
	}
	s.Set(&a.timer, at)
}

// arrive creates one entity. Each member of a group is an event of its own.
//
//go:noinline
func (s *Sim) arrive(n *node) {
	a, now := n.arrivals, s.Now()
	a.remaining--
	a.inGroup--
	switch {
	case a.remaining == 0:
	case a.inGroup > 0:
		s.Set(&a.timer, now)
	default:
		s.expectGroup(a, a.after(now))
	}

	e := s.create(n, a.nextType())
	l := n.straight
	if !n.shortcut {
		l = s.enter(e, n)
	} else {
		n.countPassing(e)
	}
	s.carry(e, l)
}

// create brings an arrival into being.
func (s *Sim) create(n *node, typ int) *entity {
	s.types[typ].created++
	e := s.spawn(n, typ)
	if endow := n.arrivals.endow; endow != nil {
		endow(e)
	}
	return e
}

func (a *source) nextType() int {
	if a.mix != nil {
		return a.mix.Draw(&a.typeDraws)
	}
	return a.typ
}
