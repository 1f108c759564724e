package flow

import (
	"cmp"
	"slices"
	"strconv"

	"sluice/engine/model"
)

// Each cause of breakdown has a clock for the whole Process, or one for each place.
// clocks.go runs them, halting.go pauses the work, repairs.go has the crews, and
// outages.go the figures.

type causePlan struct {
	*model.Breakdowns
	index      int
	up, repair timePlan
	crew       []needPlan
}

func compileBreakdowns(c compiler) builder {
	type plan struct {
		process int
		causes  []causePlan
	}
	var plans []plan
	for _, p := range c.nodesWith(func(n *model.Node) bool { return len(n.Breakdowns.Causes()) > 0 }) {
		plans = append(plans, plan{p.index, c.causes(p.Node)})
		p.pushes = p.pushes || slices.ContainsFunc(p.Breakdowns.Causes(), followsServices)
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		all := &machines{sim: s}
		all.chore = s.newChore(all.review)
		for _, p := range plans {
			all.add(&s.nodes[p.process], p.causes)
		}
	}
}

// followsServices reports whether the end of a service can bring a cause on.
func followsServices(b model.Breakdowns) bool { return b.FinishFirst || b.Clock == model.ServicesClock }

func (c compiler) causes(n *model.Node) (plans []causePlan) {
	causes := n.Breakdowns.Causes()
	for i := range causes {
		b := &causes[i]
		up, repair, crew := drawnFor(n, "breakdowns.up", forUpTimes), drawnFor(n, "breakdowns.repair", forRepairs), inNode(n, "breakdowns.needs")
		if which := strconv.Itoa(i); i > 0 { // The first keeps its random numbers when others are added.
			up, repair, crew = up.within(which), repair.within(which), crew.within(which)
		}
		plans = append(plans, causePlan{b, i, c.time(&b.Up, up), c.time(&b.Repair, repair), c.needs(b.Needs, crew)})
	}
	return plans
}

// machines looks at the clocks that follow the work, once an event's moves and grants are over.
type machines struct {
	sim   *Sim
	chore chore
	noted []*machine
}

// machine is a Process that breaks down.
type machine struct {
	*machines
	node     *node
	causes   []*cause
	whole    outage   // of all its places together
	downHere int      // places that are down by a cause of their own
	byPlace  bool     // some cause fails them one by one
	follows  bool     // some clock follows the work
	touched  []*place // whose work has changed
	isNoted  bool

	awaitsServices bool // the end of one can bring some cause on
}

type cause struct {
	causePlan
	upTimes, repairs durations
	crew             *form       // nil if its repairs need nothing
	clocks           []clock     // one, or one for each place
	stoppages        [2]stoppage // being repaired, and waiting for that
}

// outage is the state of a place's own clocks, or of those for the whole Process.
type outage struct {
	downBy    *clock // nil unless it is down
	notUp     int    // clocks that are due or down
	isTouched bool
	placeTally
}

func (all *machines) add(n *node, plans []causePlan) {
	s := all.sim
	m := &machine{machines: all, node: n}
	n.halts.machine = m
	for _, p := range plans {
		c := &cause{causePlan: p, upTimes: s.durations(p.up), repairs: s.durations(p.repair), clocks: make([]clock, 1)}
		if p.crew != nil {
			c.crew = s.depot.newForm(n, p.crew)
		}
		if p.Each {
			c.clocks = make([]clock, len(n.seating.places))
		}
		for i := range c.clocks {
			k := &c.clocks[i]
			if k.machine, k.cause, k.timer = m, c, s.newUpkeep(capacityRank, k.ring); p.Each {
				k.place = &n.seating.places[i]
			}
		}
		m.causes, m.byPlace = append(m.causes, c), m.byPlace || p.Each
		m.awaitsServices = m.awaitsServices || followsServices(*p.Breakdowns)
		m.follows = m.follows || p.FinishFirst || cmp.Or(p.Clock, model.CalendarClock) != model.CalendarClock
	}
	m.hookIn()
}

func (m *machine) hookIn() {
	n, hooks := m.node, nodeHooks{begin: m.start}
	if m.follows {
		hooks.workChanges = func(e *entity, _ int) { m.note(m.placeOf(e)) }
	}
	if slices.ContainsFunc(m.causes, func(c *cause) bool { return c.FinishFirst }) {
		hooks.vacate, hooks.reconsidered = func(e *entity) { m.note(m.placeOf(e)) }, func() { m.note(nil) }
	}
	n.add(hooks)
	if m.awaitsServices {
		readies, alone := n.readies, make([]*entity, 1)
		n.readies = func(e *entity) { // The failure comes once it has chosen its links, and before anyone moves.
			p := m.placeOf(e)
			if alone[0] = e; readies == nil {
				m.sim.readyTogether(alone, m.sim.choose)
			} else {
				readies(e)
			}
			m.countService(p)
		}
	}
}

// placeOf is nil unless it matters.
func (m *machine) placeOf(e *entity) *place {
	if !m.byPlace {
		return nil
	}
	return m.node.seating.of(e)
}

// eachClock visits, in the order of the causes, the clocks of the whole Process and those of some places.
func (m *machine) eachClock(places []*place, visit func(*clock)) {
	for _, c := range m.causes {
		if !c.Each {
			visit(&c.clocks[0])
			continue
		}
		for _, p := range places {
			visit(&c.clocks[p.number-1])
		}
	}
}

// around visits the clocks that a change at a place could affect. For nil that is all of them.
func (m *machine) around(p *place, visit func(*clock)) {
	if p != nil {
		m.eachClock([]*place{p}, visit)
		return
	}
	for _, c := range m.causes {
		for i := range c.clocks {
			visit(&c.clocks[i])
		}
	}
}

func (m *machine) start() {
	m.around(nil, (*clock).wind)
	m.around(nil, (*clock).keepTime)
}

func (m *machine) countService(p *place) {
	m.around(p, func(k *clock) {
		if k.cause.Clock == model.ServicesClock && k.state == isUp {
			k.left--
		}
	})
	m.around(p, (*clock).happen)
}

// note has the chore look at the clocks of the whole Process, and of a place unless that is nil.
func (m *machine) note(p *place) {
	if p != nil && !p.isTouched {
		p.isTouched, m.touched = true, append(m.touched, p)
	}
	if !m.isNoted {
		m.isNoted, m.noted = true, append(m.noted, m)
	}
	m.sim.callFor(m.chore)
}

func (all *machines) review() {
	if len(all.noted) > 1 {
		slices.SortFunc(all.noted, func(a, b *machine) int { return cmp.Compare(a.node.index, b.node.index) })
	}
	for _, m := range all.noted {
		if len(m.touched) > 1 {
			slices.SortFunc(m.touched, func(a, b *place) int { return cmp.Compare(a.number, b.number) })
		}
		if !m.awaitsServices {
			continue
		}
		if m.eachClock(m.touched, (*clock).happen); all.sim.isOvertaken(all.chore) {
			all.sim.callFor(all.chore)
			return
		}
	}
	for _, m := range all.noted {
		m.eachClock(m.touched, (*clock).followWork)
		for _, p := range m.touched {
			p.isTouched = false
		}
		m.isNoted, m.touched = false, m.touched[:0]
	}
	all.noted = all.noted[:0]
}

// broken is how many of the places on shift are down. It is 0 in an unlimited node.
func (n *node) broken() (places int) {
	switch {
	case n.isDown():
		return n.capacity % unlimited
	case n.halts == nil || n.halts.machine == nil:
		return 0
	}
	places = n.halts.machine.downHere
	for i := n.capacity; places > 0 && i < len(n.seating.places); i++ {
		places -= oneIf(n.seating.places[i].downBy != nil)
	}
	return places
}
