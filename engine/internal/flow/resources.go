package flow

import (
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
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

type needPlan struct{ resource, units, until int }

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
	resourceAt := positionsOf(resources, func(r *model.Resource) string { return r.ID })
	for i := range c.nodes {
		for _, need := range c.nodes[i].Needs {
			until := c.nodeAt.of(need.Until)
			p.needs[i] = append(p.needs[i], needPlan{resourceAt[need.Resource], need.Units, until})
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
}

type resource struct {
	kernel.Resource
	row     outcome.Row
	ceiling int
	keepers []*entity // those who keep units across nodes, in no order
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
		d.resize(r, openingSize(row.Resource.Units))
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
	d.callFor(d.granting)
}

// detains requests what the Process needs, less any resource that the entity keeps.
func (a *asker) detains(e *entity) bool {
	d := a.depot
	u := d.users.of(e)
	d.claims = d.claims[:0]
	for _, need := range a.needs {
		if u.keeping(need.resource) == nil {
			d.claims = append(d.claims, kernel.Claim{
				Resource: &d.resources[need.resource].Resource, Units: need.units, Keep: need.until != none,
			})
		}
	}
	a.take(e, result.Awaiting)
	d.Ask(&u.request, &e.Process, int(e.urgency), d.claims...)
	d.callFor(d.granting)
	return true
}

func (d *depot) grant() {
	for granted, interrupted := d.Grant(); granted != nil; granted, interrupted = d.Grant() {
		for _, request := range interrupted {
			e, a := d.whoMade(request)
			a.take(e, result.Interrupted)
		}
		e, a := d.whoMade(granted)
		d.keepUnits(e, a.needs)
		a.release(e)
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
	d.callFor(d.granting)
}

// keeping is what the entity keeps of a resource, or nil.
func (u *user) keeping(resource int) *keptUnits {
	for i := range u.kept {
		if u.kept[i].resource == resource {
			return &u.kept[i]
		}
	}
	return nil
}

func (d *depot) keepUnits(e *entity, needs []needPlan) {
	for _, need := range needs {
		if need.until == none {
			continue
		}
		if u, r := d.users.of(e), &d.resources[need.resource]; u.keeping(need.resource) == nil {
			u.kept, r.keepers = append(u.kept, keptUnits{need, len(r.keepers)}), append(r.keepers, e)
		}
	}
}

// releaseKept gives back what an entity keeps until it leaves a node or, for none, all.
func (d *depot) releaseKept(e *entity, until int) {
	u := d.users.of(e)
	for i, kept := range slices.Backward(u.kept) {
		if until != none && kept.until != until {
			continue
		}
		r := &d.resources[kept.resource]
		d.Release(&r.Resource, kept.units)
		d.callFor(d.granting)
		last := r.keepers[len(r.keepers)-1]
		d.users.of(last).keeping(kept.resource).at = kept.at
		r.keepers[kept.at] = last
		r.keepers = r.keepers[:len(r.keepers)-1]
		u.kept = slices.Delete(u.kept, i, i+1)
	}
}

// The wait for units.

func (a *asker) request(e *entity) *kernel.Request { return &a.depot.users.of(e).request }

func (a *asker) resourceOf(c kernel.Claim) *resource { return &a.depot.resources[c.Resource.ID] }

func (a *asker) closure(t tracer) obstacle { return a.node.blamed(a.reason, a.one(t)) }

func (a *asker) obstacle(t tracer, e *entity) obstacle {
	r := &a.depot.resources[a.request(e).Shortage().ID]
	o := obstacle{owner: r.row.Owner, reason: result.Busy}
	switch {
	case r.Units() == 0 || r.Used() == 0:
		o.reason = result.OffShift
	case len(r.keepers) > 0:
		keeper := r.keepers[t.anyOf(len(r.keepers))]
		kept := min(r.Used(), len(r.keepers)*a.depot.users.of(keeper).keeping(int(r.ID)).units)
		if keeper.wait() != nil && t.fork(kept, r.Used()-kept) == 0 {
			o.reason, o.next = result.Kept, keeper
		}
	}
	return o
}

// starves reports whether a jam keeps so much that a request for units can never be granted.
func (r *resource) starves(j *jam, units int) bool {
	kept := j.taken[r.row.Owner]
	return kept > 0 && units+kept > r.ceiling
}

func (a *asker) stand(j *jam, e *entity) {
	for _, c := range a.request(e).Claims() {
		r := a.resourceOf(c)
		if head := &j.heads[r.row.Owner]; r.starves(j, c.Units) && (*head == nil || a.request(e).Precedes(a.request(*head), c.Resource)) {
			*head = e
		}
	}
}

func (a *asker) heldBy(j *jam, e *entity, visit func(vertex)) (stuck bool) {
	for _, c := range a.request(e).Claims() {
		r := a.resourceOf(c)
		if r.starves(j, c.Units) {
			visit(ownerVertex(r.row.Owner))
			stuck = true
		}
		if head := j.heads[r.row.Owner]; head != nil && a.request(head).Precedes(a.request(e), c.Resource) {
			visit(entityVertex(head))
			stuck = true
		}
	}
	return stuck
}

func (a *asker) couldEnd() bool {
	tooLarge := func(c kernel.Claim) bool { return c.Units > a.resourceOf(c).ceiling-c.Resource.Used() }
	for e := a.node.unready.first; e != nil; e = e.next {
		if e.detention == &a.detention && !slices.ContainsFunc(a.request(e).Claims(), tooLarge) {
			return true
		}
	}
	return false
}

func (d *depot) holdings(e *entity, has holds) {
	for _, kept := range d.users.of(e).kept {
		has(d.resources[kept.resource].row.Owner, kept.units)
	}
}

// The figures.

func (d *depot) reset() {
	for i := range d.resources {
		d.ResetUsage(&d.resources[i].Resource)
	}
}

func (d *depot) figures(w *sheet) {
	for i := range d.resources {
		r := &d.resources[i]
		u := d.Usage(&r.Resource)
		w.turnTo(r.row)
		w.put(result.Utilization, stats.Quotient(u.Used, u.Available))
		w.meanTime(result.Wait, u.Waited, u.Grants)
		w.average(result.QueueLength, u.Waiting)
		w.charge(r.row.Resource.Cost, u.Available)
	}
}

func (d *depot) totals(byOwner []outcome.Totals) {
	for i := range d.resources {
		r := &d.resources[i]
		u := d.Usage(&r.Resource)
		byOwner[r.row.Owner] = outcome.Totals{Left: float64(u.Grants), Waited: u.Waited, Inside: u.Waiting, Busy: u.Used, Capacity: u.Units}
	}
}

func (d *depot) snapshot(shot *result.Snapshot) {
	for i := range d.resources {
		r := &d.resources[i]
		shot.Resources[r.row.ID] = result.ResourceState{Units: r.Units(), Used: r.Used(), Waiting: r.Waiting()}
	}
}
