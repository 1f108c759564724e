package flow

import (
	"sluice/engine/model"
)

// Entities wait for a Process with wait_outside in their senders' lines. Each
// makes its requests as it becomes ready. While the Process is open, the request of
// each link's candidate is filed, and on its grant the entity moves in.

func compileOutside(c compiler) builder {
	processes := c.nodesWith(func(n *model.Node) bool { return n.WaitOutside })
	if processes == nil {
		return nil
	}
	return func(s *Sim) {
		all := &outside{depot: s.depot}
		s.depot.outside = all
		lobbies := map[*node]*lobby{}
		for _, p := range processes {
			in := &entrance{outside: all, asker: s.depot.askers[p.index]}
			for _, l := range in.asker.node.feeders {
				if lobbies[l.from] == nil {
					lobbies[l.from] = &lobby{outside: all}
					l.from.followers = append(l.from.followers, lobbies[l.from])
				}
				l.door = &door{entrance: in, link: l}
				lobbies[l.from].doors = append(lobbies[l.from].doors, l.door)
			}
			onMove := func(*entity) { in.look() }
			in.asker.node.add(nodeHooks{begin: in.look, enter: onMove, leave: onMove, reconsidered: in.look})
		}
	}
}

// outside is all the waiting outside, in one replication.
type outside struct {
	depot     *depot
	made      perEntity[*request] // the first of its siblings
	entrances []*entrance         // that may have opened or closed
	doors     []*door             // whose candidate may have changed
}

// entrance is one Process with wait_outside.
type entrance struct {
	*outside
	asker         *asker
	open, doubted bool
}

// door is one link into an entrance.
type door struct {
	*entrance
	link    *link
	filed   *request // nil unless the entrance is open, and the link has a candidate
	inDoubt bool
}

// lobby follows the line of a sender.
type lobby struct {
	*outside
	doors []*door
}

func (b *lobby) joined(e *entity) {
	made := b.made.of(e)
	for _, d := range b.doors {
		if !b.depot.hasChosen(e, d.link) {
			continue
		}
		q := d.asker.requestFor(e, e.node.index)
		q.client, q.door, q.sibling, *made = d, d, *made, q
		q.Ticket, q.Tied = e.order, len(b.doors) > 1
		for i := range q.wants {
			if q.wants[i].same {
				b.depot.loyalty.recall(e, &q.wants[i])
			}
		}
	}
}

func (b *lobby) leaving(e *entity) {
	made := b.made.of(e)
	for q := *made; q != nil; q = q.sibling {
		switch {
		case q.door == nil: // It has been granted.
			continue
		case q.door.filed == q:
			q.door.file(nil)
		}
		q.recycle()
	}
	*made = nil
}

func (b *lobby) changed() {
	for _, d := range b.doors {
		d.doubt()
	}
}

func (in *entrance) look() {
	if !in.doubted {
		in.doubted, in.entrances = true, append(in.entrances, in)
	}
	in.depot.callFor(in.depot.chore)
}

func (d *door) doubt() {
	if !d.inDoubt {
		d.inDoubt, d.doors = true, append(d.doors, d)
	}
	d.depot.callFor(d.depot.chore)
}

// review comes before each grant, when no move is halfway.
func (all *outside) review() {
	for _, in := range all.entrances {
		if n := in.asker.node; in.open != n.isOpen() {
			in.open = n.isOpen()
			for _, l := range n.feeders {
				l.door.doubt()
			}
		}
		in.doubted = false
	}
	for _, d := range all.doors {
		var q *request
		if d.inDoubt = false; d.open {
			q = d.requestOf(d.link.candidate())
		}
		d.file(q)
	}
	all.entrances, all.doors = all.entrances[:0], all.doors[:0]
}

// requestOf is nil for nil.
func (d *door) requestOf(e *entity) *request {
	if e == nil {
		return nil
	}
	q := *d.made.of(e)
	for q.door != d {
		q = q.sibling
	}
	return q
}

// file puts a request, or none, in place of the one that is filed.
func (d *door) file(q *request) {
	if d.filed == q {
		return
	}
	if d.filed != nil {
		d.depot.withdraw(d.filed)
	}
	if d.filed = q; q != nil {
		d.depot.file(q)
	}
}

// preferred is the request that the entity's routing puts first, of those that can be met as this one can.
func (all *outside) preferred(best *request) *request {
	for q := *all.made.of(best.entity); q != nil; q = q.sibling {
		if q != best && q.door.filed == q && q.door.link.isPreferredTo(best.door.link) && all.depot.desk().CanMeet(&q.Request) {
			best = q
		}
	}
	return best
}

// isPreferredTo compares two links out of one node by its routing.
func (l *link) isPreferredTo(other *link) bool {
	switch n := l.from; {
	case n.routing == shortest && l.crowd() != other.crowd():
		return l.crowd() < other.crowd()
	case n.routing == rotating && (l.outAt > n.routedLast) != (other.outAt > n.routedLast):
		return l.outAt > n.routedLast
	}
	return l.outAt < other.outAt
}

func (d *door) granted(q *request) {
	s, e := d.depot.Sim, q.entity
	d.filed, q.door, q.client = nil, nil, d.asker
	s.depart(e, d.link)
	d.depot.users.of(e).request = q
	d.depot.keep(q)
	s.carry(e, d.link)
}

// The wait outside, which is part of that of the sender's line.

func (d *door) obstacle(t tracer) obstacle {
	if d.filed == nil {
		return t.whyClosed(d.link.dest)
	}
	return d.depot.obstacleTo(t, d.filed)
}

func (d *door) stand(j *jam, e *entity) {
	if d.filed != nil && d.filed.entity == e {
		d.filed.stand(j)
	}
}
