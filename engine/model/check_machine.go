package model

import (
	"slices"

	"sluice/internal/formula"
	"sluice/internal/limit"
)

func (r reporter) breakdowns(n *Node) {
	causes := n.Breakdowns.Causes()
	if len(causes) > 0 && n.Places().Unlimited {
		r.fail("cannot have breakdowns while it is unlimited; give it a capacity")
	}
	if len(causes) > limit.Causes {
		r.fail("breakdowns %s", tooMany(len(causes), limit.Causes))
	}
	for _, b := range causes {
		switch {
		case b.List != nil:
			r.fail("has a list within its list of breakdowns; make them one list")
		case b.Up.Check() == nil && instant(b.Up.Average()):
			r.fail("would never be working; make the up time of its breakdowns above 0")
		case slices.ContainsFunc(b.Needs, func(need Need) bool { return need.Until != "" || need.Same }):
			r.fail("a repair has no entity, so its needs have no until and no same; remove them")
		}
		if r.needs(b.Needs); b.Each && !n.Places().Unlimited {
			r.numbered("each", n.Places().Most())
		}
	}
}

func (r reporter) changeover(n *Node) {
	c := n.Changeover
	if c == nil {
		return
	}
	r.numbered("changeover", n.Places().Most())
	switch {
	case (c.Time == nil) == (c.Table == nil):
		r.fail("give its changeover either a time or a table")
	case c.Table != nil && c.By != "":
		r.fail("a changeover's table goes by type; remove by, or give one time in place of the table")
	case c.Avoid && len(r.In(n.ID)) > 1:
		r.fail("can avoid changeovers only by looking down one line; lead its links in through one Queue, or turn off %s",
			setting[Changeover]("avoid"))
	case c.Avoid && c.By != "":
		if term, err := formula.Parse(string(c.By)); err == nil && r.names.Reads(term)&^formula.Steady != 0 {
			r.fail("with avoid, changeover.by cannot draw or read the clock, since it is read of those in line; keep the value in an attribute")
		}
	}
}

func (r reporter) conveyor(n *Node) {
	c := n.Conveyor
	given := map[string]bool{
		"time": n.Time != nil, "capacity": n.Capacity != nil, "discipline": n.Discipline != "", "order_by": n.OrderBy != "", "patience": n.Patience != nil,
	}
	if names := slices.DeleteFunc(sortedKeys(given), func(name string) bool { return !given[name] }); len(names) > 0 {
		r.fail("is a conveyor, so it cannot have %s; remove that, or put a Queue in front", inWords(names))
	}
	if c.Length > 0 && c.Spacing > 0 && c.Holds() == 0 {
		r.fail("its conveyor is too short for one entity; make the length at least the spacing, %v", c.Spacing)
	}
}

func (c *checker) checkInterruptedLinks(n *Node) {
	for k, i := range c.OutWith(n.ID, Interrupted) {
		switch r := c.atLink(i).mend(RemoveLink); {
		case k > 0:
			r.fail("is a second link for the interrupted from the same node; remove one")
		case n.Kind != Process || n.Collect != nil:
			r.fail("is for the interrupted, but only a Process that takes entities singly can send them on; remove the link")
		case !slices.ContainsFunc(n.Needs, c.mayBePreempted):
			r.warn("is for the interrupted, but nothing that the Process needs pre-empts; turn on a resource's preempt, or remove the link")
		}
	}
}

func (c *checker) mayBePreempted(need Need) bool {
	return slices.ContainsFunc(need.Options(), func(id string) bool { return c.resource(id) != nil && c.resource(id).Preempt })
}
