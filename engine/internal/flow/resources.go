package flow

import (
	"math"
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// An entity in a Process with needs waits for units of resources, which it may
// keep across nodes, or lose to a more urgent entity.

type resourcesPlan struct {
	shifts []*shifts    // by resource
	needs  [][]needPlan // by node
	untils []int        // the nodes on leaving which some units are given back
}

type needPlan struct {
	resource, units, until int
	amount                 *live // in place of units, if not nil
}

func compileResources(c compiler) builder {
	resources := c.Model.Resources
	if len(resources) == 0 {
		return nil
	}
	p := &resourcesPlan{needs: make([][]needPlan, len(c.nodes))}
	for _, r := range resources {
		p.shifts = append(p.shifts, shiftsOf(r.Units))
		c.costed = c.costed || r.Cost != nil
	}
	for i := range c.nodes {
		for _, need := range c.nodes[i].Needs {
			until := c.nodeAt.of(need.Until)
			amount := c.live(need.Amount(), inNode(c.nodes[i].Node, "needs").within(need.Resource))
			p.needs[i] = append(p.needs[i], needPlan{c.resourceAt[need.Resource], need.Units, until, amount})
			if until != none && !slices.Contains(p.untils, until) {
				p.untils = append(p.untils, until)
			}
		}
	}
	return p.build
}

// depot is all the resources of one replication.
type depot struct {
	*Sim
	resources []resource
	askers    []*asker // by node
	users     perEntity[user]
	granting  chore
	claims    []kernel.Claim // reused
	watched   []*resource
}

type resource struct {
	kernel.Resource
	row     outcome.Row
	ceiling int
	keepers []*entity // those who keep units across nodes, in no order
	stock   *stock    // nil unless it is used up

	watchers watchers
	seen     [2]int // its units and those in use, when the watchers were last told
}

// user is an entity's dealings with resources.
type user struct {
	request kernel.Request
	kept    []keptUnits
}

// keptUnits is a need that outlasts its service.
type keptUnits struct {
	needPlan
	at int // the entity's position among the resource's keepers
}

// asker is a Process with needs. It detains those who wait for units.
type asker struct {
	detention
	depot *depot
	needs []needPlan
}

func (p *resourcesPlan) build(s *Sim) {
	d := &depot{Sim: s, resources: make([]resource, len(p.shifts)), askers: make([]*asker, len(s.nodes))}
	d.granting, s.depot = s.newChore(d.grant), d
	for i, row := range s.plan.Owners.In(figure.Resources) {
		r := &d.resources[i]
		r.row, r.ID, r.ByPriority, r.Preempt = row, int32(i), row.Resource.Discipline == model.ByPriority, row.Resource.Preempt
		if r.watchers = s.resourceWatchers[i]; r.watchers != nil {
			d.watched = append(d.watched, r)
		}
		if row.Resource.Stock == nil {
			d.resize(r, openingSize(row.Resource.Units))
		}
		if shifts := p.shifts[i]; shifts != nil {
			s.newRoster(r.row.Owner, shifts, func(to size) { d.resize(r, to) }).follow(s)
		}
	}
	for i, needs := range p.needs {
		if needs != nil {
			a := &asker{depot: d, needs: needs}
			a.install(s, &s.nodes[i], a, result.Short, result.AwaitingResource)
			a.node.add(nodeHooks{endStay: d.endService})
			d.askers[i] = a
		}
	}
	for _, until := range p.untils {
		s.nodes[until].add(nodeHooks{leave: func(e *entity) { d.releaseKept(e, until) }})
	}
	hooks := runHooks{reset: d.reset, figures: d.figures, totals: d.totals, snapshot: d.snapshot}
	if p.untils != nil {
		hooks.retire, hooks.holdings = func(e *entity) { d.releaseKept(e, none) }, d.holdings
	}
	s.add(hooks)
}

func (d *depot) resize(r *resource, to size) {
	r.ceiling = to.ceiling
	d.Resize(&r.Resource, to.capacity)
	d.changed()
}

// changed follows any change in the units that are there, or in use.
func (d *depot) changed() {
	d.callFor(d.granting)
	for _, r := range d.watched {
		if now := [2]int{r.Units(), r.Used()}; now != r.seen {
			r.seen = now
			r.watchers.tell()
		}
	}
}

// detains requests what the Process needs, less any resource that the entity keeps.
func (a *asker) detains(e *entity) bool {
	d := a.depot
	u := d.users.of(e)
	d.claims = d.claims[:0]
	for _, need := range a.needs {
		if u.keeping(need.resource) != nil {
			continue
		}
		if r, units := &d.resources[need.resource], d.unitsFor(need, e); units > 0 {
			d.claims = append(d.claims, kernel.Claim{Resource: &r.Resource, Units: units, Keep: need.until != none || r.stock != nil})
		}
	}
	a.take(e, result.Awaiting)
	d.Ask(&u.request, &e.Process, d.urgencyOf(e), d.claims...)
	for _, c := range d.claims {
		if stock := a.resourceOf(c).stock; stock != nil {
			stock.asked(c.Units)
		}
	}
	d.callFor(d.granting)
	return true
}

// unitsFor is in the kernel's units.
func (d *depot) unitsFor(need needPlan, e *entity) int {
	switch isStock := d.resources[need.resource].stock != nil; {
	case need.amount == nil && isStock:
		return need.units * grains
	case need.amount == nil:
		return need.units
	case isStock:
		return grainsOf(d.amount(need.amount, e))
	}
	return d.count(need.amount, e)
}

// urgencyOf is a whole number that is in the order of the entities' priorities.
func (d *depot) urgencyOf(e *entity) int {
	if !d.plan.setsPriority {
		return int(d.plan.urgency[e.typ])
	}
	priority := d.priorityOf(e)
	size := int(math.Float64bits(math.Abs(priority))) // The bits of a size are in the order of its value.
	if priority < 0 {
		return -size
	}
	return size
}

func (d *depot) grant() {
	for granted, interrupted := d.Grant(); granted != nil; granted, interrupted = d.Grant() {
		for _, request := range interrupted {
			e, a := d.whoMade(request)
			a.take(e, result.Interrupted)
		}
		e, a := d.whoMade(granted)
		for _, c := range granted.Claims() {
			if c.Keep {
				a.keep(e, c, granted.Since())
			}
		}
		a.release(e)
		if d.watched != nil {
			if d.changed(); d.isOvertaken(d.granting) {
				return
			}
		}
	}
}

// whoMade also brings the tally of the entity's node up to date.
func (d *depot) whoMade(q *kernel.Request) (*entity, *asker) {
	e := d.entities[q.Process().ID]
	e.node.advance(d.Now())
	return e, d.askers[e.node.index]
}

func (d *depot) endService(e *entity) {
	d.EndService(&d.users.of(e).request)
	d.changed()
}

// usedBy is the units of a resource that an entity has. It is not asked of one who waits for units.
func (d *depot) usedBy(e *entity, resource int) int {
	u := d.users.of(e)
	if kept := u.keeping(resource); kept != nil {
		return kept.units
	}
	for _, c := range u.request.Claims() {
		if int(c.Resource.ID) == resource && !c.Keep {
			return c.Units
		}
	}
	return 0
}
