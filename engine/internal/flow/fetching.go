package flow

import (
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/result"
)

// A service or a repair with units that move begins when the last of them has come.

// fetch is a granted request's wait for units that move.
type fetch struct {
	summoned []*unit // until they set out
	awaited  int
	gatherer gatherer
}

// gatherer hears that the last of a request's units has come.
type gatherer interface{ gathered(q *request) }

// summon notes a unit that a request has just taken.
func (f *fleet) summon(u *unit, q *request) {
	if u.loaded = false; f.ofNode[q.node.index] != none {
		q.summoned = append(q.summoned, u)
	}
}

// setOut sends a request's units to its node, and reports whether any has a way to go.
func (all *traffic) setOut(q *request, then gatherer) bool {
	s := all.depot.Sim
	for _, u := range q.summoned {
		f := u.fleet()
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
	u.fleet().changeComing(-1)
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
type fetcher struct{ unitsWait }

func (all *traffic) addFetchers() {
	for _, a := range all.depot.askers {
		if a != nil && a.form.mayTake((*resource).moves) {
			f := new(fetcher)
			f.open(all.depot, a.node, f)
		}
	}
}

func (f *fetcher) detains(e *entity) bool {
	q := f.request(e)
	waits := f.depot.traffic.setOut(q, f)
	if f.depot.desk().Protect(&q.Request, waits || q.hasMover()); waits {
		f.take(e, result.Fetching)
	}
	return waits
}

func (q *request) hasMover() bool {
	return slices.ContainsFunc(q.held, func(h holding) bool { return h.of.moves() })
}

func (f *fetcher) gathered(q *request) {
	if !q.hasMover() {
		f.depot.desk().Protect(&q.Request, false)
		f.depot.changed()
	}
	f.node.advance(f.sim.Now())
	f.release(q.entity)
}

func (f *fetcher) obstacle(_ tracer, e *entity) obstacle {
	return f.depot.traffic.onItsWay(f.request(e))
}
