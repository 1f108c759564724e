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
}

// rules says who may move, from the model and the written rules alone.
type rules struct {
	*model.Model
	now   kernel.Time
	facts []fact
	down  map[string]bool
	kept  map[string]int // the places of each Process that clears
}

func rulesOf(s *Sim) rules {
	r := rules{Model: s.plan.Model, now: s.Now(), down: map[string]bool{}, kept: map[string]int{}}
	for e := range s.present() {
		f := fact{number: e.number, node: e.node.Node, of: r.EntityTypes()[e.typ], ready: e.activity == result.Ready, readyAt: e.order}
		if f.ready && r.drawsLink(f.node) {
			f.drawn = &r.Links[e.drawn.index]
		}
		r.facts = append(r.facts, f)
	}
	for i := range s.nodes {
		r.down[s.nodes[i].ID] = s.nodes[i].shutBy != nil
		if n := &s.nodes[i]; n.Clears {
			r.kept[n.ID] = n.capacity
		}
	}
	return r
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

func (r rules) accepted(f fact) []*model.Link {
	links := slices.DeleteFunc(r.linksFrom(f.node, model.Ordinary), func(l *model.Link) bool {
		return l.Only != nil && !slices.Contains(l.Only, f.of.ID) || f.drawn != nil && f.drawn != l
	})
	staffed := slices.DeleteFunc(slices.Clone(links), r.isOffShift)
	if f.node.Routing == model.LeastBusy && len(staffed) > 0 {
		return staffed
	}
	return links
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
	n, taken := r.destination(r.Node(l.To)), 0
	if n.Places().Unlimited || r.linksFrom(n, model.Overflow) != nil {
		return true
	}
	for _, f := range r.facts {
		if r.destination(f.node) == n {
			taken++
		}
	}
	return !r.down[n.ID] && taken < r.capacity(n)
}

// isAhead reports whether two entities are in one line, in this order.
func isAhead(a, b fact) bool {
	order := cmp.Compare(a.readyAt, b.readyAt)
	switch a.node.Discipline {
	case model.LIFO:
		order = -order
	case model.ByPriority:
		order = cmp.Or(cmp.Compare(a.of.Priority, b.of.Priority), order)
	}
	return a.ready && b.ready && a.node == b.node && order < 0
}

func (r rules) couldMove(f fact) bool {
	if f.node.Kind == model.Path { // Nobody waits on a Path.
		return true
	}
	heldUp := f.node.IsForwardExclusive() && slices.ContainsFunc(r.facts, func(other fact) bool { return isAhead(other, f) })
	return !heldUp && slices.ContainsFunc(r.accepted(f), r.isOpen)
}

// mayPass reports whether an entity may leave before one that is ahead of it.
func (r rules) mayPass(f, ahead fact) bool {
	refused := func(l *model.Link) bool { return !slices.Contains(r.accepted(ahead), l) }
	return !f.node.IsForwardExclusive() && slices.ContainsFunc(r.accepted(f), refused)
}
