package flow

import (
	"slices"

	"sluice/engine/internal/grant"
)

// A need with same waits for the very unit that the entity last had, while that is on shift.

func compileLoyalty(c compiler) builder {
	resources := c.askedForAgain()
	if len(resources) == 0 {
		return nil
	}
	return func(s *Sim) {
		l := &loyalty{depot: s.depot}
		s.depot.loyalty = l
		for i := range resources {
			s.depot.resources[i].numbered.remembered = true
		}
		s.add(runHooks{
			retire:  func(e *entity) { *l.had.of(e) = (*l.had.of(e))[:0] },
			imitate: func(piece, of *entity) { *l.had.of(piece) = append(*l.had.of(piece), *l.had.of(of)...) },
		})
	}
}

// askedForAgain is the set of the resources that some need with same names.
func (c compiler) askedForAgain() map[int]bool {
	resources := map[int]bool{}
	for i := range c.nodes {
		for _, need := range c.nodes[i].Needs {
			for at := 0; need.Same && at < len(need.Options()); at++ {
				resources[c.resourceAt[need.Options()[at]]] = true
			}
		}
	}
	return resources
}

type loyalty struct {
	depot   *depot
	had     perEntity[[]*unit] // one of each resource, the latest last
	refiled []*request         // reused
}

func (l *loyalty) remember(e *entity, u *unit) {
	had := l.had.of(e)
	*had = append(slices.DeleteFunc(*had, func(old *unit) bool { return old.resource == u.resource }), u)
}

// recall finds the unit that a want would have again.
func (l *loyalty) recall(e *entity, w *want) {
	w.last = nil
	for _, u := range *l.had.of(e) {
		if slices.Contains(w.options, u.resource) {
			w.last = u
		}
	}
}

// very is the one unit that will do for the want at present, or nil.
func (w want) very() *unit {
	if w.last != nil && w.last.isOnShift() {
		return w.last
	}
	return nil
}

// insist narrows the claims of a request that is about to be filed.
func (l *loyalty) insist(q *request, w *want, claims []grant.Claim) {
	if l.recall(q.entity, w); w.last == nil {
		return
	}
	w.last.awaited = append(w.last.awaited, q)
	for at := 0; w.very() != nil && at < len(claims); at++ {
		c := &claims[at]
		c.Option, c.Unit, c.Barred = at+1, w.last.number, w.last.taken || w.options[at] != w.last.resource
	}
}

// stopInsisting follows a grant or a withdrawal.
func (q *request) stopInsisting() {
	for _, w := range q.wants {
		if w.last != nil {
			w.last.awaited = slices.DeleteFunc(w.last.awaited, func(other *request) bool { return other == q })
		}
	}
}

// reconsider files afresh the requests for a unit that has been taken or freed, or has changed shift.
func (l *loyalty) reconsider(u *unit) {
	l.refiled = append(l.refiled[:0], u.awaited...)
	for _, q := range l.refiled {
		l.depot.withdraw(q)
		l.depot.file(q)
	}
}
