package flow

import (
	"math"
	"slices"

	"sluice/engine/internal/grant"
	"sluice/engine/model"
	"sluice/internal/trait"
)

// A request is for all that some needs ask at once. Whoever makes it, an entity
// or a repair, is its client, and hears of the grant.

type needPlan struct {
	resources    []int // the preferred one first
	chooses      bool  // it has any
	same         bool
	units, until int
	amount       *live // in place of units, if not nil
	cleanupTimes *timePlan
}

func (c compiler) needs(needs []model.Need, at origin) (plans []needPlan) {
	for _, n := range needs {
		at := at.within(n.Options()[0])
		p := needPlan{chooses: n.Any != nil, same: n.Same, units: n.Units, until: c.nodeAt.of(n.Until), amount: c.live(trait.LiveUnits(n), at)}
		for _, id := range n.Options() {
			p.resources = append(p.resources, c.resourceAt[id])
		}
		if n.Cleanup != nil {
			p.cleanupTimes = new(c.time(n.Cleanup, at.within("cleanup")))
		}
		plans = append(plans, p)
	}
	return plans
}

// need is a needPlan in one replication.
type need struct {
	*needPlan
	options []*resource
	cleanup *durations // nil if it has none
}

// form is the needs of a Process or a repair, from which its requests are made.
type form struct {
	node   *node
	needs  []need
	fixed  bool // all its requests want and claim the same, so a spare is ready as it is
	spares []*request
}

func (d *depot) newForm(n *node, plans []needPlan) *form {
	f := &form{node: n, needs: make([]need, len(plans)), fixed: !d.keeps}
	for i := range plans {
		n := &f.needs[i]
		n.needPlan = &plans[i]
		for _, at := range n.resources {
			n.options = append(n.options, &d.resources[at])
		}
		if n.cleanupTimes != nil {
			n.cleanup = new(d.durations(*n.cleanupTimes))
		}
		f.fixed = f.fixed && n.amount == nil && !n.same && n.options[0].row.Resource.Stock == nil
	}
	return f
}

// mayTake reports whether any need has some sort of resource among its options.
func (f *form) mayTake(is func(*resource) bool) bool {
	return slices.ContainsFunc(f.needs, func(n need) bool { return slices.ContainsFunc(n.options, is) })
}

// outlasts reports whether the units are not given back at the end of the service.
func (n *need) outlasts() bool { return n.until != none || n.options[0].stock != nil }

type client interface{ granted(q *request) }

// request is pooled. From its grant it is a service.
type request struct {
	grant.Request
	*form
	client client
	entity *entity // nil for a repair
	wants  []want
	held   []holding // by want, from the grant

	door    *door    // by which its entity waits to come in, or nil
	sibling *request // the entity's next from outside
	fetch

	// Where the lists begin, so that a request of one need lies in one piece of memory.
	oneWant    [1]want
	oneClaim   [1]grant.Claim
	oneHolding [1]holding
}

// want is a need with its units worked out.
type want struct {
	*need
	units int   // the desk's
	last  *unit // which it would have again, while it waits; may be nil
}

// granting is the depot's part of the work on requests.
type granting struct {
	grants   grant.Desk // see desk
	chore    chore
	requests []*request // by ID
	leavers  []*request // reused
}

func (d *depot) desk() *grant.Desk { return d.grants.At(int64(d.Now())) }

// newRequest leaves out what the entity keeps, unless only until it leaves a sender.
func (d *depot) newRequest(f *form, c client, e *entity, sender int) (q *request) {
	last := len(f.spares) - 1
	if last >= 0 {
		q, f.spares = f.spares[last], f.spares[:last]
	} else {
		q = &request{form: f}
		q.wants, q.Claims, q.held = q.oneWant[:0], q.oneClaim[:0], q.oneHolding[:0]
		q.ID, d.requests = int32(len(d.requests)), append(d.requests, q)
	}
	q.client, q.entity, q.door, q.Standing = c, e, nil, grant.Standing{Since: int64(d.Now())}
	if last < 0 || !f.fixed {
		d.fillIn(q, sender)
	}
	return q
}

func (q *request) recycle() { q.spares = append(q.spares, q) }

func (d *depot) fillIn(q *request, sender int) {
	q.wants = q.wants[:0]
	for i := range q.needs {
		if n := &q.needs[i]; !d.keeps || q.entity == nil || !d.users.of(q.entity).keepsFor(n, sender) {
			d.want(q, n)
		}
	}
	if q.fixed {
		d.claim(q)
	}
}

// want adds a need to a request, unless it comes to nothing.
func (d *depot) want(q *request, n *need) {
	units := n.units
	switch isStock := n.options[0].stock != nil; {
	case n.amount == nil && isStock:
		units *= grains
	case n.amount == nil:
	case isStock:
		units = grainsOf(d.amount(n.amount, q.entity))
	default:
		units = d.count(n.amount, q.entity)
	}
	if units > 0 {
		q.wants = append(q.wants, want{need: n, units: units})
	}
}

// urgencyOf is a whole number that is in the order of the priorities.
func urgencyOf(priority float64) int {
	size := int(math.Float64bits(math.Abs(priority))) // The bits of a size are in the order of its value.
	if priority < 0 {
		return -size
	}
	return size
}

// ask makes a new request, behind all others.
func (d *depot) ask(q *request) {
	d.ticket++
	q.Ticket = d.ticket
	d.file(q)
	for i := 0; !q.fixed && i < len(q.wants); i++ {
		if stock := q.wants[i].options[0].stock; stock != nil {
			stock.asked(q.wants[i].units)
		}
	}
}

func (d *depot) file(q *request) {
	if !q.fixed {
		d.claim(q)
	}
	d.desk().File(&q.Request)
	d.callFor(d.chore)
}

// claim puts a request's wants in the desk's terms.
func (d *depot) claim(q *request) {
	q.Claims = q.Claims[:0]
	for i := range q.wants {
		w, first := &q.wants[i], len(q.Claims)
		for at, r := range w.options {
			c := grant.Claim{Resource: &r.Resource, Units: w.units, Keep: w.outlasts()}
			if w.chooses {
				c.Option = at + 1
			}
			q.Claims = append(q.Claims, c)
		}
		if w.same {
			d.loyalty.insist(q, w, q.Claims[first:])
		}
	}
}

func (d *depot) withdraw(q *request) {
	d.desk().Withdraw(&q.Request)
	q.stopInsisting()
	d.callFor(d.chore)
}

func (d *depot) grant() {
	for q := d.nextToGrant(); q != nil; q = d.nextToGrant() {
		d.leavers = d.leavers[:0]
		victims := d.desk().Meet(&q.Request)
		if !q.fixed {
			q.stopInsisting()
		}
		for _, victim := range victims {
			d.preempt(d.requests[victim.ID])
		}
		d.take(q)
		q.client.granted(q)
		for _, leaver := range d.leavers {
			d.askers[leaver.node.index].sendAway(leaver)
		}
		if d.changed(); d.isOvertaken(d.chore) {
			return
		}
	}
	d.callOff(d.chore)
}

// nextToGrant is nil if no request can be met.
func (d *depot) nextToGrant() *request {
	if d.outside != nil {
		d.outside.review()
	}
	if !d.grants.MayMeet() {
		return nil
	}
	next := d.desk().NextToMeet()
	if next == nil {
		return nil
	}
	q := d.requests[next.ID]
	if q.door != nil {
		return d.outside.preferred(q)
	}
	return q
}
