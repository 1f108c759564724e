package model

import (
	"math"
	"slices"
)

// sets checks the fields by which entities come together or go apart.
func (r reporter) sets(n *Node) {
	given := map[string]bool{"collect": n.Collect != nil, "unpack": n.Unpack != "", "split": n.Split != nil, `routing "all"`: n.Routing == ToAll}
	if names := slices.DeleteFunc(sortedKeys(given), func(name string) bool { return !given[name] }); len(names) > 1 {
		r.fail("has %s; keep one of them, and put the others in nodes of their own", inWords(names))
	}
	switch {
	case n.Routing != ToAll:
	case n.Kind == Arrivals || n.Kind == Path || n.Kind == Exit:
		r.fail("cannot send a piece down every link; route to all from an Entry, Queue, Process or Bag")
	case n.Patience != nil:
		r.fail("cannot both route to all and have a patience; put a second Queue after it")
	}
	if n.Collect != nil && n.Kind.Has("collect") && r.Node(n.ID) == n {
		r.collect(n)
		r.senders(n)
	}
}

func (r reporter) collect(n *Node) {
	switch c := n.Collect; {
	case c.Rule == "":
		r.fail("does not say what it collects; give collect a rule")
	case n.Hold:
		r.fail("collects, so it cannot hold; turn hold off")
	case c.Rule == Batch && c.Size == nil:
		r.fail("does not say how many make a batch; give collect a size")
	case c.Rule == Batch && c.Size.Number() < 1:
		r.fail("collect.size must be a whole number above 0, not %d", c.Size.Count)
	case c.Rule != Batch && (c.Size != nil || c.Min != nil || c.After != nil):
		r.fail("size, min and after are only for a batch; remove them, or give each link in a take")
	case c.Rule == Rejoin && (c.By != "" || c.Ending() != Merge):
		r.fail("a rejoin merges the pieces of one entity, so it has no by and no other ending; remove them")
	}
}

func (r reporter) senders(n *Node) {
	for _, i := range r.OutWith(n.ID, Overflow) {
		r.atLink(i).mend(RemoveLink).fail("is an overflow link from a node that takes sets from their lines; move it to a Queue in front")
	}
	for at, i := range r.In(n.ID) {
		l, link := &r.model.Links[i], r.atLink(i)
		switch {
		case l.Role != Ordinary || !r.Node(l.From).Kind.Has("capacity"):
			link.mend(InsertQueue).fail("leads into a node that collects, and there is nowhere to wait for a set; put a Queue in between")
		case at > 0 && n.Collect.Rule == Batch:
			link.fail("is a second way into a batch, which comes from one line; link it to the Queue in front")
		case at == 0 && n.Collect.Rule == Assemble && (!(l.Take.Number() >= 1) || l.Min != nil && *l.Min == 0):
			link.fail("is the first link in, and gives the leader of each set; have it take a fixed number from 1, or put another link first")
		}
	}
}

func (r reporter) take(l *Link) {
	if c := r.Node(l.To).Collect; (l.Take != nil || l.Min != nil) && (c == nil || c.Rule != Assemble) {
		r.fail("take and min are only for a link into a node that assembles; remove them")
	}
}

// neverLeads reports whether those who take a link are always merged or packed where it ends.
func (c *checker) neverLeads(link int) bool {
	to := c.vertex(c.model.Links[link].To)
	collect := to.node.Collect
	return collect != nil && collect.Rule == Assemble && collect.Ending() != Apart && to.in[0] != link
}

// unpackAll lets every type that can be packed appear wherever riders get off.
func (j *journeys) unpackAll(packed int) {
	for i, v := range j.vertices {
		if v.node.Unpack != "" {
			at := j.stops[packed].visit
			at.node, at.ends = i, false
			j.stopAt(at)
		}
	}
}

// perSet is how many entities share one timed stay in a node, at most. It is NaN if only a run can tell.
func (n *Node) perSet() float64 {
	switch {
	case n.Collect == nil:
		return 1
	case n.Collect.Rule == Batch && !math.IsInf(n.Collect.Size.Number(), 1):
		return n.Collect.Size.Number()
	}
	return math.NaN()
}

// yield is how many leave a node for each that enters, at least. Routing to all is counted by its links.
func (n *Node) yield() float64 {
	switch {
	case n.Split != nil:
		return float64(*n.Split)
	case n.Collect != nil && n.Collect.Ending() != Apart:
		return 1 / n.perSet()
	}
	return 1
}

// checkReunions warns of a split whose pieces go to different rejoins, where each waits for ever.
func (c *checker) checkReunions() {
	for _, v := range c.vertices {
		var first []int
		for i := 0; v.node.Routing == ToAll && i < len(v.ordinary); i++ {
			own := c.rejoinsAfter(v.ordinary[i])
			if first == nil {
				first = own
			} else if own != nil && !slices.ContainsFunc(own, func(node int) bool { return slices.Contains(first, node) }) {
				_, names := c.atNodes([]int{first[0], own[0]})
				c.atNode(v.node).warn("its pieces can never meet again, since they wait for each other in different nodes, %s; lead them to one", names)
				break
			}
		}
	}
}

// rejoinsAfter lists the nodes that could undo the split that a piece has just come from.
func (c *checker) rejoinsAfter(link int) (found []int) {
	const deepest = 8 // of later splits, which a loop could make without end
	type state struct{ node, splits int }
	todo := []state{{c.index[c.model.Links[link].To], 0}}
	seen := map[state]bool{todo[0]: true}
	for ; len(todo) > 0; todo = todo[1:] {
		at := todo[0]
		switch n := c.vertices[at.node].node; {
		case n.Splits():
			at.splits++
		case n.Collect != nil && n.Collect.Rule == Rejoin:
			if at.splits--; at.splits < 0 {
				found = append(found, at.node)
			}
		}
		for _, i := range c.vertices[at.node].out {
			if next := (state{c.index[c.model.Links[i].To], at.splits}); at.splits >= 0 && at.splits <= deepest && !seen[next] {
				seen[next], todo = true, append(todo, next)
			}
		}
	}
	return found
}
