package flow

import (
	"math"
	"slices"

	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// The units of a resource with a speed are each at some site. A request takes the
// nearest, and its service or repair begins when the last has come. carrying.go
// has the trips that they make loaded.

func compileMoving(c compiler) builder {
	type plan struct {
		resource int
		speeds   timePlan
	}
	var plans []plan
	for i, r := range c.Model.Resources {
		if r.Speed != nil {
			plans = append(plans, plan{i, c.time(r.Speed, inItem("resource", r.ID, "speed"))})
		}
	}
	if plans == nil {
		return nil
	}
	sites := c.sites()
	return func(s *Sim) {
		all := &traffic{depot: s.depot, sitesPlan: sites}
		s.depot.traffic = all
		all.comes, all.crewComes = s.newEvent(stayRank, func(id int32) { all.arrive(all.units[id]) }), newAlarms(s, stayRank, all.arrive)
		for _, p := range plans {
			all.addFleet(&s.depot.resources[p.resource], s.drawer(p.speeds))
		}
		for _, a := range s.depot.askers {
			if a != nil && a.form.mayTake((*resource).moves) {
				f := &fetcher{traffic: all}
				f.install(s, a.node, f, result.Short, result.AwaitingResource)
			}
		}
		s.add(runHooks{reset: all.reset, figures: all.figures, snapshot: all.snapshot})
	}
}

func (r *resource) moves() bool { return r.row.Resource.Speed != nil }

// traffic is all that moves in one replication.
type traffic struct {
	*sitesPlan
	depot     *depot
	fleets    []*fleet
	units     []*unit // by their timers' ids
	comes     kernel.Label
	crewComes *alarms[*unit]
}

// fleet is the units of one resource that moves.
type fleet struct {
	*traffic
	of     *resource
	speeds drawer
	bySite []vacancies

	coming     int
	since      kernel.Time
	comingArea float64
}

// journey is where a unit that moves is, or is bound for, and its latest trip.
type journey struct {
	site, from  int
	summoner    *request // nil unless it is on its way, empty
	loaded      bool
	ends, lasts kernel.Time // a loaded trip ends with its entity's stay
	timer       kernel.Timer
}

func (j *journey) isComing() bool { return j.summoner != nil }

// fetch is a granted request's wait for units that move.
type fetch struct {
	summoned []*unit // until they set out
	awaited  int
	gatherer gatherer
}

// gatherer hears that the last of a request's units has come.
type gatherer interface{ gathered(q *request) }

func (all *traffic) addFleet(r *resource, speeds drawer) {
	f := &fleet{traffic: all, of: r, speeds: speeds, bySite: slices.Repeat([]vacancies{{listing: ofClass}}, len(all.names))}
	r.numbered.fleet, all.fleets = f, append(all.fleets, f)
	for i := range r.numbered.units {
		u := &r.numbered.units[i]
		u.timer.Label, u.timer.ID, all.units = all.comes, int32(len(all.units)), append(all.units, u)
		u.setVacant(&r.numbered.vacant, false)
		f.send(u, all.find(r.row.Resource.Home))
		u.review()
	}
}

// send gives a unit that is not vacant its next site.
func (f *fleet) send(u *unit, site int) {
	u.from, u.site, u.class, u.loaded = u.site, site, &f.bySite[site], false
}

// nearest is the free unit that a node would take.
func (f *fleet) nearest(n *node) *unit {
	best, site := f.of.numbered.vacant.next(), f.ofNode[n.index]
	if site != none {
		shortest := math.NaN()
		for _, start := range f.nearness[site] {
			if f.lengths[start][site] > shortest {
				break
			}
			if next := f.bySite[start].next(); next != nil && (math.IsNaN(shortest) || next.isBefore(best)) {
				best, shortest = next, f.lengths[start][site]
			}
		}
	}
	return &f.of.numbered.units[best.number-1]
}

// summon notes a unit that a request has just taken.
func (f *fleet) summon(u *unit, q *request) {
	if u.loaded = false; f.ofNode[q.node.index] != none {
		q.summoned = append(q.summoned, u)
	}
}

func (all *traffic) way(from, to int) float64 {
	if math.IsInf(all.lengths[from][to], 1) {
		stopOn(all.depot.errorf("there is no way from the site %.80q to %.80q; add a distance", all.names[from], all.names[to]))
	}
	return all.lengths[from][to]
}

func (f *fleet) speed() float64 {
	speed := f.speeds.time(nil)
	if speed == 0 {
		stopOn(f.depot.errorf("resource %q has drawn a speed of 0, and would never arrive; keep its speed above 0", f.of.row.ID))
	}
	return speed
}

// setOut sends a request's units to its node, and reports whether any has a way to go.
func (all *traffic) setOut(q *request, then gatherer) bool {
	s := all.depot.Sim
	for _, u := range q.summoned {
		f := u.resource.numbered.fleet
		f.send(u, all.ofNode[q.node.index])
		way := all.way(u.from, u.site)
		if way == 0 {
			continue
		}
		u.summoner, u.lasts = q, kernel.FromUnits(way/f.speed())
		if u.ends = s.Now() + u.lasts; q.entity != nil {
			s.Set(&u.timer, u.ends)
		} else {
			all.crewComes.setAfter(u.lasts, u)
		}
		f.changeComing(+1)
		q.awaited++
	}
	q.summoned, q.gatherer = q.summoned[:0], then
	return q.awaited > 0
}

func (all *traffic) arrive(u *unit) {
	q := u.summoner
	u.summoner = nil
	u.resource.numbered.fleet.changeComing(-1)
	if q.awaited--; q.awaited == 0 {
		q.gatherer.gathered(q)
	}
}

// onItsWay is the obstacle of a request whose units have not all come.
func (all *traffic) onItsWay(q *request) (o obstacle) {
	blame := func(h holding) {
		for u := h.first; u != nil; u = u.next {
			if u.summoner == q {
				o = obstacle{owner: h.of.row.Owner, reason: result.OnItsWay}
			}
		}
	}
	if q.entity != nil {
		all.depot.eachHolding(q.entity, blame)
	}
	for _, h := range q.held {
		blame(h)
	}
	return o
}

// fetcher detains those whose units are on their way. Nobody pre-empts them, nor
// any service with a unit that moves.
type fetcher struct {
	detention
	traffic *traffic
}

func (f *fetcher) request(e *entity) *request { return f.traffic.depot.users.of(e).request }

func (f *fetcher) detains(e *entity) bool {
	q := f.request(e)
	waits := f.traffic.setOut(q, f)
	if f.traffic.depot.desk().Protect(&q.Request, waits || q.hasMover()); waits {
		f.take(e, result.Fetching)
	}
	return waits
}

func (q *request) hasMover() bool {
	return slices.ContainsFunc(q.held, func(h holding) bool { return h.of.row.Resource.Speed != nil })
}

func (f *fetcher) gathered(q *request) {
	if !q.hasMover() {
		f.traffic.depot.desk().Protect(&q.Request, false)
		f.traffic.depot.changed()
	}
	f.node.advance(f.sim.Now())
	f.release(q.entity)
}

func (f *fetcher) obstacle(_ tracer, e *entity) obstacle { return f.traffic.onItsWay(f.request(e)) }
func (f *fetcher) closure(t tracer) obstacle             { return f.node.blamed(f.reason, f.one(t)) }

// The figures.

// onTheirWay is 0 for nil, and for units that do not move.
func (n *numbering) onTheirWay() int {
	if n == nil || n.fleet == nil {
		return 0
	}
	return n.fleet.coming
}

func (f *fleet) changeComing(by int) {
	now := f.depot.Now()
	f.comingArea += float64(now-f.since) * float64(f.coming)
	f.since, f.coming = now, f.coming+by
}

func (all *traffic) reset() {
	for _, f := range all.fleets {
		f.since, f.comingArea = all.depot.Now(), 0
	}
}

func (all *traffic) figures(w *sheet) {
	for _, f := range all.fleets {
		f.changeComing(0)
		w.turnTo(f.of.row)
		w.put(result.Travelling, stats.Quotient(f.comingArea, all.depot.desk().Usage(&f.of.Resource).Available))
	}
}

func (all *traffic) snapshot(shot *result.Snapshot, at kernel.Time) {
	for _, f := range all.fleets {
		units := f.of.numbered.units
		for i := range units[:min(len(units), result.MaxShown)] {
			if u := &units[i]; u.taken || u.isOnShift() {
				shot.Movers = append(shot.Movers, all.moverAt(u, at))
			}
		}
	}
}

func (all *traffic) moverAt(u *unit, at kernel.Time) result.Mover {
	spell := u.spell(at)
	m := result.Mover{Resource: u.resource.row.ID, Unit: u.number, From: all.names[u.site], To: all.names[u.site], Duty: spell.Duty, Entity: spell.Entity}
	switch left := u.tripLeft(at); {
	case left >= u.lasts && left > 0: // It is still being loaded.
		m.From, m.To = all.names[u.from], all.names[u.from]
	case left > 0:
		m.From, m.Progress = all.names[u.from], 1-float64(left)/float64(u.lasts)
	}
	return m
}
