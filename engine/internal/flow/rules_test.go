package flow

import (
	"cmp"
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// fact is what an entity is and has drawn, with none of the engine's judgements.
type fact struct {
	number  int64
	node    *model.Node
	of      model.Type
	ready   bool
	readyAt uint64      // counts up as entities become ready
	drawn   *model.Link // if it is ready, and its node has drawn a link for it
	refused uint64      // a bit for each of its node's ordinary links that it decided against on becoming ready
	rank    float64     // in a line that is not in order of readiness alone

	readySince kernel.Time
	place      *berth  // nil unless it is shared
	family     *family // of its latest split
}

// rules says who may move, from the model and the written rules alone.
type rules struct {
	*model.Model
	now   kernel.Time
	facts []fact
	shut  map[string]bool    // broken, about to be maintained, in a gap, or with no working place
	dirty map[string]int     // places being cleaned
	kept  map[string]int     // the places of each Process that clears
	unmet map[condition]bool // for those who are ready, on a fresh look

	bids   map[condition]bid
	pieces map[*family]int // that are present
}

// condition is a link, as it stands for one entity.
type condition struct {
	link   *model.Link
	number int64
}

func rulesOf(s *Sim) rules {
	r := rules{
		Model: s.plan.Model, now: s.Now(), shut: map[string]bool{}, dirty: map[string]int{}, kept: map[string]int{},
		unmet: map[condition]bool{}, bids: map[condition]bid{}, pieces: map[*family]int{},
	}
	for e := range s.present() {
		if s.families != nil {
			for _, split := range s.families.kin.of(e).splits {
				r.pieces[split.family]++
			}
		}
		if e.activity == result.Riding {
			continue
		}
		f := fact{number: e.number, node: e.node.Node, of: r.EntityTypes()[e.typ], ready: e.activity == result.Ready, readyAt: e.order}
		f.readySince, f.place, f.family = e.ready, e.berth, s.families.latest(e)
		if f.rank = float64(f.of.Priority); f.ready {
			r.noteChoices(s, e, &f)
			r.noteBids(s, e)
		}
		r.facts = append(r.facts, f)
	}
	for i := range s.nodes {
		n := &s.nodes[i]
		r.shut[n.ID], r.dirty[n.ID] = n.shutBy != nil || n.barred || stopsByPlace(n.Node) && !hasRoom(n), n.cleaning
		if n.Clears {
			r.kept[n.ID] = n.capacity
		}
	}
	return r
}

// noteChoices takes what formulas gave a ready entity, and works out each while anew.
func (r rules) noteChoices(s *Sim, e *entity, f *fact) {
	if o, ranks := e.node.ranker.(*ordering); ranks {
		f.rank = *o.keys.of(e)
	}
	sifter := e.node.sifter
	if d, sends := sifter.(*sender); sends {
		sifter = d.sifter
	}
	if q, quits := sifter.(*quitters); quits {
		sifter, r.unmet[condition{&r.Links[q.renege.index], e.number}] = q.sifter, !s.holds(q.while, e)
	}
	c, chooses := sifter.(*chooser)
	if !chooses && r.drawsLink(f.node) {
		f.drawn = &r.Links[e.drawn.index]
	}
	for at := 0; chooses && at < len(c.ways); at++ {
		if !c.of(e)[at] {
			f.refused |= 1 << at
		} else if while := c.ways[at].while; while != nil {
			r.unmet[condition{r.linksFrom(f.node, model.Ordinary)[at], e.number}] = !s.holds(while, e)
		}
	}
}

func (r rules) linksFrom(n *model.Node, role model.Role) (links []*model.Link) {
	for i := range r.Links {
		if l := &r.Links[i]; l.From == n.ID && l.Role == role {
			links = append(links, l)
		}
	}
	return links
}

func (r rules) drawsLink(n *model.Node) bool {
	links := r.linksFrom(n, model.Ordinary)
	weighted := slices.ContainsFunc(links, func(l *model.Link) bool { return l.Weight != nil })
	return len(links) > 1 && (n.Routing == model.ByTable || n.Routing == "" && (weighted || n.Kind == model.Arrivals))
}

// chosen is the links that an entity would take, were their conditions to hold.
func (r rules) chosen(f fact) (links []*model.Link) {
	for at, l := range r.linksFrom(f.node, model.Ordinary) {
		if l.Admits(f.of.ID) && (f.drawn == nil || f.drawn == l) && f.refused&(1<<at) == 0 {
			links = append(links, l)
		}
	}
	return links
}

func (r rules) accepted(f fact) []*model.Link {
	links := r.chosen(f)
	isStaffed := func(l *model.Link) bool { return l.Admits(f.of.ID) && !r.isOffShift(l) }
	if f.node.Routing == model.LeastBusy && slices.ContainsFunc(r.linksFrom(f.node, model.Ordinary), isStaffed) {
		links = slices.DeleteFunc(links, r.isOffShift)
	}
	return slices.DeleteFunc(links, func(l *model.Link) bool { return r.unmet[condition{l, f.number}] })
}

// mustGiveUp reports whether the while of a renege link holds for a ready entity.
func (r rules) mustGiveUp(f fact) bool {
	return slices.ContainsFunc(r.linksFrom(f.node, model.Renege), func(l *model.Link) bool {
		return l.While != "" && !r.unmet[condition{l, f.number}]
	})
}

// isFickle reports whether who may leave a node can change and change back within one event.
func (r rules) isFickle(n *model.Node) bool {
	return slices.ContainsFunc(r.Links, func(l model.Link) bool { return l.From == n.ID && l.While != "" })
}

func (r rules) isOffShift(l *model.Link) bool {
	n := r.destination(r.Node(l.To))
	if out := r.linksFrom(n, model.Ordinary); n.Kind == model.Queue && len(out) == 1 {
		n = r.destination(r.Node(out[0].To))
	}
	return n.Kind == model.Process && !n.Places().Unlimited && r.capacity(n) == 0
}

// waitsFor reports whether an entity is ready and waiting to enter a node.
func (r rules) waitsFor(f fact, n *model.Node) bool {
	return f.ready && r.linksFrom(n, model.Overflow) == nil &&
		slices.ContainsFunc(r.accepted(f), func(l *model.Link) bool { return r.destination(r.Node(l.To)) == n })
}

func (r rules) destination(n *model.Node) *model.Node {
	for n.Kind == model.Path {
		n = r.Node(r.linksFrom(n, model.Ordinary)[0].To)
	}
	return n
}

func (r rules) capacity(n *model.Node) int { return cmp.Or(r.scheduled(n), r.kept[n.ID]) }

func (r rules) scheduled(n *model.Node) int {
	places := n.Places()
	if places.Schedule == nil {
		return places.Count
	}
	at, capacity := r.now, 0
	if repeat := places.Schedule.Repeat; repeat != nil {
		at %= kernel.FromUnits(*repeat)
	}
	for _, step := range places.Schedule.Steps {
		if kernel.FromUnits(step.At) <= at {
			capacity = int(min(step.Value, model.MaxCount))
		}
	}
	return capacity
}

func (r rules) isOpen(l *model.Link) bool {
	n, taken, shared := r.destination(r.Node(l.To)), 0, map[*berth]bool{}
	if n.Places().Unlimited || r.linksFrom(n, model.Overflow) != nil {
		return true
	}
	for _, f := range r.facts {
		if r.destination(f.node) == n && !shared[f.place] {
			taken, shared[f.place] = taken+1, f.place != nil
		}
	}
	return !r.shut[n.ID] && (taken+r.dirty[n.ID] < r.capacity(n) || !allowsOvertime(n.Overtime))
}

// isAhead reports whether two entities are in one line, in this order.
func isAhead(a, b fact) bool {
	order := cmp.Compare(a.readyAt, b.readyAt)
	switch {
	case a.node.Discipline == model.LIFO:
		order = -order
	case a.node.Discipline == model.ByPriority, a.node.OrderBy != "":
		order = cmp.Or(cmp.Compare(a.rank, b.rank), order)
	}
	return a.ready && b.ready && a.node == b.node && order < 0
}

func (r rules) couldMove(f fact) bool {
	if f.node.Kind == model.Path { // Nobody waits on a Path.
		return true
	}
	heldUp := f.node.IsForwardExclusive() && slices.ContainsFunc(r.facts, func(other fact) bool { return isAhead(other, f) })
	return !heldUp && slices.ContainsFunc(r.accepted(f), func(l *model.Link) bool { return !r.leadsToSet(l) && !r.Node(l.To).WaitOutside && r.isOpen(l) })
}

func (r rules) avoidsChangeovers(l *model.Link) bool {
	c := r.destination(r.Node(l.To)).Changeover
	return c != nil && c.Avoid
}

// mayPass reports whether an entity may leave before one that is ahead of it.
func (r rules) mayPass(f, ahead fact) bool {
	refused := func(l *model.Link) bool { return !slices.Contains(r.accepted(ahead), l) }
	return !f.node.IsForwardExclusive() && (r.isFickle(f.node) || slices.ContainsFunc(r.accepted(f), refused))
}
