package model

// checkLinksOf checks the links of one node against each other.
func (c *checker) checkLinksOf(n *Node) {
	if c.Node(n.ID) != n { // Its id is taken, and the links are the other node's.
		return
	}
	r, ordinary := c.atNode(n), c.OutWith(n.ID, Ordinary)
	switch {
	case n.Kind == Exit || len(ordinary) > 0:
	case n.Kind == Arrivals:
		r.fail("has no link out; link it to where they go first")
	case n.Kind == Entry:
		r.fail("has no link out; link it to a Queue")
	default:
		r.mend(AddExit).fail("has no ordinary link out; link it to the next node, or to an Exit")
	}
	if n.Kind == Path {
		c.checkPathLinks(n)
	}
	targets, weighted := map[string]bool{}, 0
	for _, i := range ordinary {
		l := &c.model.Links[i]
		if targets[l.To] {
			c.atLink(i).mend(RemoveLink).fail("is there twice; remove one")
		}
		targets[l.To] = true
		if l.Weight != nil {
			weighted++
		}
	}
	if weighted > 0 && weighted < len(ordinary) {
		r.mend(EvenWeights).fail("only some of its links out have a weight; give all of them one, or none")
	}
	if weighted > 0 && c.Routing(n.ID) != ByTable {
		r.mend(RouteByTable).warn("its routing, %q, ignores the weights on its links; route by table, or remove them", n.Routing)
	}
	c.checkRoles(n)
	c.checkInterruptedLinks(n)
}

func (c *checker) checkPathLinks(n *Node) {
	r, in, out := c.atNode(n), c.In(n.ID), c.Out(n.ID)
	if len(in) != 1 || len(out) > 1 {
		r.fail("a Path takes exactly one link in and one out, but it has %d in and %d out; give each route its own Path", len(in), len(out))
	}
	for _, i := range out {
		if l := &c.model.Links[i]; l.Role != Ordinary || l.Only != nil {
			c.atLink(i).fail("the link out of a Path cannot have a role or admit only some types; put that on the link into the Path")
		}
	}
	if c.Destination(n.ID) == n && len(out) > 0 {
		r.fail("is in a ring of Paths; end the chain at another kind of node")
	}
}

func (c *checker) checkRoles(n *Node) {
	for k, i := range c.OutWith(n.ID, Overflow) {
		if r := c.atLink(i); k > 0 {
			r.mend(RemoveLink).fail("is a second overflow link from the same node; remove one")
		} else if !n.Kind.Has("capacity") && c.model.Links[i].If != "" {
			r.mend(RemoveLink).fail("only a Queue, Process or Bag can turn newcomers away; move the link to one")
		} else if n.Places().Unlimited && c.model.Links[i].If == "" {
			r.mend(RemoveLink).fail("is an overflow link from a node that is never full; give that node a capacity or the link a condition, or remove the link")
		}
	}
	reneges := c.OutWith(n.ID, Renege)
	for k, i := range reneges {
		if r := c.atLink(i); k > 0 {
			r.mend(RemoveLink).fail("is a second renege link from the same node; remove one")
		} else if n.Patience == nil && (c.model.Links[i].While == "" || n.Kind != Queue) {
			r.mend(RemoveLink).fail("is a renege link, but nobody gives up there; give the Queue a patience, or remove the link")
		}
	}
	if n.Kind == Queue && n.Patience != nil && len(reneges) == 0 {
		c.atNode(n).mend(AddRenegeLink).fail("has a patience but no renege link; add one for those who give up")
	}
}

func (c *checker) checkLink(i int) {
	l, r := &c.model.Links[i], c.atLink(i)
	checkFields(r, l, "")
	if l.Role != Ordinary && (l.Only != nil || l.Weight != nil) {
		r.fail("a link with a role takes everyone; remove its weight and its list of types (only)")
	}
	if c.Node(l.From) != nil && c.Node(l.To) != nil {
		r.ends(l)
		r.conditions(l)
		r.take(l)
	}
}

func (r reporter) conditions(l *Link) {
	switch from := r.Node(l.From).Kind; {
	case l.If == "" && l.While == "":
	case from == Arrivals || from == Path:
		r.fail("the link out of an Arrivals or a Path cannot have a condition; put it on a link out of another node")
	case l.While != "" && from == Entry:
		r.fail("nobody can wait in an Entry, so the link cannot have a while; put a Queue in between")
	case l.While != "" && l.Role == Overflow:
		r.fail("an overflow link is decided at once; write if, not while")
	case l.Role == Interrupted:
		r.fail("all who are interrupted leave by it, so it cannot have a condition; remove that")
	case l.If != "" && l.Role == Renege:
		r.fail("a renege link is waited on; write while, not if")
	}
}

// ends checks that a link may join its two nodes.
func (r reporter) ends(l *Link) {
	from, to, remove := r.Node(l.From).Kind, r.Node(l.To).Kind, r.mend(RemoveLink)
	switch destination := r.Destination(l.To); {
	case from == Exit:
		remove.fail("nothing leaves an Exit; remove the link")
	case to == Arrivals:
		remove.fail("nothing can enter an Arrivals; remove the link")
	case l.From == l.To:
		remove.fail("joins a node to itself; to repeat a step, link back to a Queue before it")
	case from == Arrivals && to != Entry:
		r.mend(InsertEntry).fail("an Arrivals can only feed an Entry; put one in between")
	case from != Arrivals && to == Entry:
		remove.fail("only an Arrivals can feed an Entry; link to the node after the Entry instead")
	case from == Entry && to == Exit:
		r.mend(InsertQueue).fail("leads from an Entry straight to an Exit; put a node in between")
	case (from == Entry || l.Role != Ordinary) && r.Exclusive(destination.ID):
		r.mend(InsertQueue).fail("those who take it cannot wait, but %s closes when full; "+
			"put an unlimited Queue first, or give it an overflow link", mention(destination.Label, destination.ID))
	}
}
