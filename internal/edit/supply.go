package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/lists"
	"sluice/internal/trait"
)

// Supply ends an edit by adding what the rules now ask for. It answers only what
// this edit changed: a problem that was there before stays for the user to mend.
func (d *Draft) Supply() {
	was := d.before.Graph()
	d.forgetRemoved()
	d.Model = Placed(d.Model)
	if added := lists.Without(typeIDs(d.Model), typeIDs(d.before)); added != nil {
		coverTypes(d.Model, added, func(id string) bool { return was.Node(id) != nil || slices.Contains(valueIDs(d.before), id) })
	}
	d.followRoutes()
	d.followJobSizes(was)
	d.settleRoles(was)
	d.followConditions(was)
	d.followSettings(was)
	d.followSets(was)
	d.supplyEntries(was)
	d.supplyLines(was)
	d.settleTakes()
	d.supplyWaysIn(was)
	d.followStaff(was)
	d.followSites(was)
	d.supplyWeights(was)
	d.forgetRemoved()
	d.supplyGroups(was)
	d.dropEmptied()
	d.noticeUses()
}

// isNew reports whether a link, in this role, is the edit's doing.
func (d *Draft) isNew(was *model.Graph, l *model.Link) bool {
	at := findLink(d.before, was, l)
	return at < 0 || d.before.Links[at].Role != l.Role
}

// settleRoles makes good each link that has been given a role: it loses what only
// ordinary links have, its node gets what the role needs, and a rival goes.
func (d *Draft) settleRoles(was *model.Graph) {
	for _, l := range slices.Clone(d.Links) {
		if l.Role == model.Ordinary || !d.isNew(was, &l) || d.Node(l.From) == nil {
			continue
		}
		for _, i := range slices.Backward(d.linksOut(l.From, l.Role)) {
			if d.Links[i].To == l.To {
				d.Links[i].Weight, d.Links[i].Only = nil, nil
				d.settleConditions(&d.Links[i])
			} else {
				d.dropLink(i)
			}
		}
		switch n := d.Node(l.From); {
		case takenOnCondition(d.Model, d.Graph(), l.From, l.Role):
		case l.Role == model.Overflow && trait.Of(n.Kind).Holds && n.Places().Unlimited:
			n.Capacity = &model.Capacity{Count: usualPlaces}
			d.notice("Gave %s a capacity of %d, so that some are turned away.", n.Name(), usualPlaces)
		case l.Role == model.Renege && n.Kind.Has("patience") && n.Patience == nil:
			n.Patience = usualPatience(d.TimeUnit)
			d.notice("Gave %s a patience, so that some give up.", n.Name())
		}
	}
}

// followSettings keeps links and wakes in step with the settings they serve.
func (d *Draft) followSettings(was *model.Graph) {
	reneges := map[string]bool{}
	for _, l := range d.Links {
		reneges[l.From] = reneges[l.From] || l.Role == model.Renege
	}
	for _, n := range slices.Clone(d.Nodes) {
		old := was.Node(n.ID)
		if old == nil {
			old = &model.Node{}
		}
		if n.Places().Unlimited && !old.Places().Unlimited && !takenOnCondition(d.Model, d.Graph(), n.ID, model.Overflow) {
			d.dropRole(&n, model.Overflow, "There is always room in %s now, so the “when full” link is gone.")
		}
		switch {
		case n.Patience != nil && old.Patience == nil && !reneges[n.ID]:
			d.addWayOut(n.ID, model.Renege)
		case n.Patience == nil && old.Patience != nil && !takenOnCondition(d.Model, d.Graph(), n.ID, model.Renege):
			d.dropRole(&n, model.Renege, "Nobody gives up in %s now, so that link is gone.")
		case n.Patience != nil && !reneges[n.ID] && was.OutWith(n.ID, model.Renege) != nil:
			d.Node(n.ID).Patience = nil
			d.notice("There is no link for giving up out of %s now, so the patience is gone.", n.Name())
		}
		if old.Hold && !n.Hold {
			d.release(n.ID)
		}
	}
}

func (d *Draft) dropRole(n *model.Node, role model.Role, notice string) {
	for _, i := range slices.Backward(d.linksOut(n.ID, role)) {
		d.dropLink(i)
		d.notice(notice, n.Name())
	}
}

// release makes good a Bag that has stopped holding.
func (d *Draft) release(bag string) {
	for i := range d.Nodes {
		if n := &d.Nodes[i]; n.Wakes != nil && n.Wakes.Bag == bag {
			n.Wakes = nil
			d.notice("Entering %s no longer wakes those in %s.", n.Name(), d.NameOf(bag))
		}
	}
	if n := d.Node(bag); n.Time == nil {
		n.Time = NewNode(model.Bag, d.TimeUnit).Time
	}
}

// supplyEntries puts an Entry on each new link from an Arrivals to anything else.
func (d *Draft) supplyEntries(was *model.Graph) {
	now := d.Graph()
	for i, l := range slices.Backward(slices.Clone(d.Links)) {
		from, to := now.Node(l.From), now.Node(l.To)
		if from != nil && to != nil && from.Kind == model.Arrivals && trait.Of(to.Kind).Keeps && d.isNew(was, &l) {
			d.insertEntry(i)
		}
	}
}

// supplyWaysIn sees to it that those who cannot wait, because they come from an
// Entry or down a link with a role, never meet a closed node.
func (d *Draft) supplyWaysIn(was *model.Graph) {
	now := d.Graph()
	for i := len(d.Links) - 1; i >= 0; i-- {
		l := &d.Links[i]
		to := closedTo(now, l)
		if to == nil || !d.isNew(was, l) && closedTo(was, l) != nil {
			continue
		}
		old := was.Node(to.ID)
		givenCapacity := old != nil && old.Places().Unlimited
		// A Queue in front of a Queue would undo the limit that the user set.
		madeExclusive := was.OutWith(to.ID, model.Overflow) != nil
		if to.Conveyor == nil && (givenCapacity || to.Kind == model.Queue && !madeExclusive) {
			d.addWayOut(to.ID, model.Overflow)
		} else {
			d.insertQueue(i)
		}
		now = d.Graph()
	}
}

// closedTo returns the exclusive destination of a link whose entities cannot
// wait, or nil.
func closedTo(g *model.Graph, l *model.Link) *model.Node {
	from := g.Node(l.From)
	if from == nil || from.Kind != model.Entry && l.Role == model.Ordinary {
		return nil
	}
	if to := g.Destination(l.To); to != nil && g.Exclusive(to.ID) {
		return to
	}
	return nil
}

// supplyWeights completes the routing tables that the edit has touched.
func (d *Draft) supplyWeights(was *model.Graph) {
	now := d.Graph()
	for i := range d.Nodes {
		n := &d.Nodes[i]
		links := now.OutWith(n.ID, model.Ordinary)
		if len(links) < 2 {
			continue
		}
		if now.Routing(n.ID) != model.ByTable {
			if n.Routing == "" && !now.Conditional(n.ID) && len(was.OutWith(n.ID, model.Ordinary)) == 1 {
				d.notice("The links out of %s are now used in turn. To give one a share, such as 30%%, double-click it.", n.Name())
			}
			continue
		}
		added := lists.Keep(links, func(i int) bool { return d.isNew(was, &d.Links[i]) })
		weighted := lists.Keep(links, func(i int) bool { return d.Links[i].Weight != nil })
		begun := weighted != nil && !hasWeights(d.before, was, n.ID)
		if added == nil && !begun && was.Routing(n.ID) == model.ByTable {
			continue
		}
		if d.weigh(links) != nil && added != nil {
			d.notice("The routing out of %s is by table, so the new link has a weight. Double-click a link to change its share.", n.Name())
		}
	}
}

func hasWeights(m *model.Model, g *model.Graph, id string) bool {
	return slices.ContainsFunc(g.Out(id), func(i int) bool { return m.Links[i].Weight != nil })
}
