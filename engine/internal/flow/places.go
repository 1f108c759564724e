package flow

import (
	"cmp"
	"slices"

	"sluice/engine/model"
)

// The places of a Process have numbers only where it matters which is which: if
// they change over, fail alone, or do no overtime. Those on shift are the lowest.

func compilePlaces(c compiler) builder {
	processes := c.nodesWith(func(n *model.Node) bool { return n.Kind == model.Process })
	matters := make([]bool, len(processes))
	for i, p := range processes {
		matters[i] = p.Changeover != nil || stopsByPlace(p.Node)
	}
	return func(s *Sim) {
		var seats *perEntity[*place]
		for i, p := range processes {
			if !matters[i] && !s.showsDutiesOf(p.opening.ceiling) {
				continue
			}
			if seats == nil {
				seats = new(perEntity[*place])
				s.add(runHooks{appear: func(e, beside *entity) { *seats.of(e) = *seats.of(beside) }})
			}
			newSeating(s, &s.nodes[p.index], seats)
		}
	}
}

// stopsByPlace reports whether a place can be out of use while others of its node are not.
func stopsByPlace(n *model.Node) bool {
	return !allowsOvertime(n.Overtime) || slices.ContainsFunc(n.Breakdowns.Causes(), func(b model.Breakdowns) bool { return b.Each })
}

// seating is the numbered places of one Process.
type seating struct {
	sim     *Sim
	node    *node
	seats   *perEntity[*place]
	places  []place
	onShift int
	seated  int // places that are taken
	vacant  vacancies

	prefers func(e *entity) *vacancies // the class that a newcomer takes if it can; may be nil
	changed []func(*place)             // it has been taken or freed, or has changed shift
}

type place struct {
	slot
	worker    *entity // who has it, until its timed stay ends
	entity    int64   // the number of the leader of those who have it
	cleaning  bool
	withdrawn bool // broken, or about to be maintained, by a cause of its own
	outage
}

func newSeating(s *Sim, n *node, seats *perEntity[*place]) {
	g := &seating{sim: s, node: n, seats: seats, places: make([]place, n.ceiling)}
	n.seating = g
	for i := range g.places {
		g.places[i].number = i + 1
	}
	g.resize()
	n.add(nodeHooks{admit: g.seat, endStay: g.dismiss, vacate: g.vacate, resized: g.resize})
}

func (g *seating) of(e *entity) *place { return *g.seats.of(e) }

func (g *seating) isOnShift(p *place) bool { return p.number <= g.onShift }

func (g *seating) resize() {
	before := g.onShift
	g.onShift = g.node.capacity
	for i := min(before, g.onShift); i < max(before, g.onShift); i++ {
		g.review(&g.places[i])
	}
}

// review follows any change in whether a place can be had.
func (g *seating) review(p *place) {
	p.setVacant(&g.vacant, !p.taken && !p.withdrawn && g.isOnShift(p))
	for _, changed := range g.changed {
		changed(p)
	}
}

func (g *seating) seat(leader *entity) {
	var preferred *vacancies
	if g.prefers != nil {
		preferred = g.prefers(leader)
	}
	p := g.pick(preferred)
	p.taken, p.worker, p.entity = true, leader, leader.number
	g.seated++
	*g.seats.of(leader) = p
	if b := leader.berth; b != nil {
		for _, member := range b.members {
			*g.seats.of(member) = p
		}
	}
	g.review(p)
}

func (g *seating) pick(preferred *vacancies) *place {
	switch {
	case g.vacant.count == 0 || g.node.barred:
		return g.leastBad(preferred)
	case preferred != nil && preferred.count > 0:
		return &g.places[preferred.next().number-1]
	}
	return &g.places[g.vacant.next().number-1]
}

// leastBad is for a traveller, whose place may have broken or gone off shift since it was promised.
func (g *seating) leastBad(preferred *vacancies) (best *place) {
	faults := func(p *place) int {
		return 4*oneIf(!g.isOnShift(p)) + 2*oneIf(p.withdrawn && !g.node.barred) + oneIf(preferred != nil && p.class != preferred)
	}
	for i := range g.places {
		if p := &g.places[i]; !p.taken && (best == nil || cmp.Or(cmp.Compare(faults(p), faults(best)), cmp.Compare(p.since, best.since)) < 0) {
			best = p
		}
	}
	return best
}

func (g *seating) dismiss(e *entity) { g.of(e).worker = nil }

func (g *seating) vacate(e *entity) {
	p := g.of(e)
	if p.worker, p.cleaning = nil, g.node.Cleanup != nil; p.cleaning {
		g.review(p)
	} else {
		g.free(p)
	}
}

func (g *seating) free(p *place) {
	p.taken, p.cleaning, p.since = false, false, g.sim.Now()
	g.seated--
	g.review(p)
}
