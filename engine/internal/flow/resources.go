package flow

import (
	"sluice/engine/internal/grant"
	"sluice/engine/internal/outcome"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// An entity in a Process with needs waits for units of resources, which it may
// keep across nodes, or lose to a more urgent entity. requests.go has the asking
// and granting, and holdings.go the keeping and giving back.

type resourcesPlan struct {
	shifts []*shifts // by resource
	askers []askerPlan
	untils map[int]bool // the nodes on leaving which some units are given back
}

type askerPlan struct {
	node        int
	needs       []needPlan
	priority    *live // nil for the entity's own
	interrupted int   // a link, or none
}

func compileResources(c compiler) builder {
	resources := c.Model.Resources
	if len(resources) == 0 {
		return nil
	}
	p := &resourcesPlan{untils: map[int]bool{}}
	for _, r := range resources {
		p.shifts = append(p.shifts, shiftsOf(r.Units))
		c.costed = c.costed || r.Cost != nil
	}
	for _, n := range c.nodesWith(func(n *model.Node) bool { return len(n.Needs) > 0 }) {
		a := askerPlan{n.index, c.needs(n.Needs, inNode(n.Node, "needs")), c.live(n.Priority, inNode(n.Node, "priority")), c.linkWith(n.Node, model.Interrupted)}
		for _, need := range a.needs {
			if need.until != none {
				p.untils[need.until] = true
			}
		}
		p.askers = append(p.askers, a)
	}
	return p.build
}

// depot is all the resources of one replication.
type depot struct {
	*Sim
	resources []resource
	askers    []*asker // by node
	users     perEntity[user]
	keeps     bool // some units are kept across nodes
	watched   []*resource
	cleanups  *alarms[holding]
	granting

	// Each is nil unless the model has that feature.
	loyalty *loyalty
	outside *outside
	traffic *traffic
}

type resource struct {
	grant.Resource
	row      outcome.Row
	ceiling  int
	keepers  []*entity  // those who keep units across nodes, in no order
	cleaning int        // units
	lent     int        // units at repairs
	stock    *stock     // nil unless it is used up
	numbered *numbering // nil unless its units are told apart

	watchers watchers
	seen     [2]int // its units and those in use, when the watchers were last told
}

// user is an entity's dealings with resources.
type user struct {
	request *request // made in its present node; nil once its service has ended
	kept    []keptUnits
}

// asker is a Process with needs. It detains those who wait for units.
type asker struct {
	unitsWait
	form        *form
	priority    *live
	interrupted *link // nil if the interrupted ask again
}

func (p *resourcesPlan) build(s *Sim) {
	d := &depot{Sim: s, resources: make([]resource, len(p.shifts)), askers: make([]*asker, len(s.nodes)), keeps: len(p.untils) > 0}
	d.chore, d.cleanups, s.depot = s.newChore(d.grant), newAlarms(s, stayRank, d.endCleanup), d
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
	for _, plan := range p.askers {
		a := &asker{form: d.newForm(&s.nodes[plan.node], plan.needs), priority: plan.priority}
		if plan.interrupted != none {
			a.interrupted = &s.links[plan.interrupted]
		}
		a.open(d, a.form.node, a)
		a.node.add(nodeHooks{endStay: d.endService})
		d.askers[plan.node] = a
	}
	for until := range p.untils {
		s.nodes[until].add(nodeHooks{leave: func(e *entity) { d.releaseKept(e, until) }})
	}
	hooks := runHooks{reset: d.reset, figures: d.figures, totals: d.totals, snapshot: d.snapshot, holdings: d.holdings}
	if d.keeps {
		hooks.retire = func(e *entity) { d.releaseKept(e, none) }
	}
	s.add(hooks)
}

func (d *depot) resize(r *resource, to size) {
	r.ceiling = to.ceiling
	if d.desk().Resize(&r.Resource, to.capacity); r.numbered != nil {
		r.numbered.resize(to.capacity)
	}
	d.changed()
}

// changed follows any change in the units that are there, or in use.
func (d *depot) changed() {
	if d.grants.MayMeet() {
		d.callFor(d.chore)
	}
	if d.watched != nil {
		d.tellWatchers()
	}
}

func (d *depot) tellWatchers() {
	for _, r := range d.watched {
		if now := [2]int{r.Units(), r.Used()}; now != r.seen {
			r.seen = now
			r.watchers.tell()
		}
	}
}

// detains requests what the Process needs, unless the entity came in with it.
func (a *asker) detains(e *entity) bool {
	d := a.depot
	u := d.users.of(e)
	if u.request != nil {
		return false
	}
	u.request = a.requestFor(e, none)
	a.take(e, result.Awaiting)
	d.ask(u.request)
	return true
}

// requestFor is given the node in whose line the entity waits outside, or none.
func (a *asker) requestFor(e *entity, sender int) *request {
	d := a.depot
	q := d.newRequest(a.form, a, e, sender)
	if a.priority != nil {
		q.Priority = urgencyOf(d.value(a.priority, e))
	} else {
		q.Priority = urgencyOf(d.priorityOf(e))
	}
	return q
}

func (a *asker) granted(q *request) {
	a.node.advance(a.sim.Now())
	a.depot.keep(q)
	a.release(q.entity)
}

func (d *depot) endService(e *entity) {
	u := d.users.of(e)
	q := u.request
	u.request = nil
	d.finishWith(q)
}
