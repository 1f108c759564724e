package model

import (
	"math"
	"slices"

	"sluice/internal/limit"
)

// staff checks how a Process asks for resources.
func (r reporter) staff(n *Node) {
	r.needs(n.Needs)
	if !n.WaitOutside || r.Node(n.ID) != n {
		return
	}
	switch why, link := r.whyNotOutside(n); {
	case why == "":
	case link < 0:
		r.fail("%s", why)
	case r.model.Links[link].From == n.ID:
		r.atLink(link).mend(RemoveLink).fail("%s", why)
	default:
		r.atLink(link).mend(InsertQueue).fail("%s", why)
	}
}

// MayWaitOutside reports whether a node is a Process that could have WaitOutside as it stands.
func (g *Graph) MayWaitOutside(id string) bool {
	n := g.Node(id)
	if n == nil || n.Kind != Process {
		return false
	}
	why, _ := g.whyNotOutside(n)
	return why == ""
}

// whyNotOutside also gives the link that is at fault, or -1.
func (g *Graph) whyNotOutside(n *Node) (why string, link int) {
	isStock := func(need Need) bool {
		r := g.model.Resource(need.Resource)
		return r != nil && r.Stock != nil
	}
	switch {
	case len(n.Needs) == 0:
		return "has wait_outside, but needs nobody; give it needs, or turn that off", -1
	case n.Pull != "" || n.Collect != nil:
		return "with wait_outside, whoever asked first comes in, and alone; remove pull and collect, or turn it off", -1
	case slices.ContainsFunc(n.Needs, isStock):
		return "cannot need stock while it has wait_outside; take the stock in a Process before it, or turn that off", -1
	}
	for _, i := range g.OutWith(n.ID, Overflow) {
		return "is an overflow link from a Process that has wait_outside; move it to the Queue in front", i
	}
	for _, i := range g.In(n.ID) {
		if l := &g.model.Links[i]; l.Role != Ordinary || !g.Node(l.From).Kind.Has("capacity") {
			return "leads into a Process that has wait_outside, and there is nowhere to wait; put a Queue in between", i
		}
	}
	return "", -1
}

func (r reporter) needs(needs []Need) {
	seen := map[string]bool{}
	for _, need := range needs {
		if need.Any != nil && (need.Resource != "" || len(*need.Any) == 0) {
			r.fail("give each need either a resource, or under any a list of them")
			continue
		}
		var options []*Resource
		for _, id := range need.Options() {
			resource := r.resource(id)
			if resource == nil {
				continue
			}
			if seen[id] {
				r.fail("needs %s twice; give it once, with the units added up", mention(resource.Label, id))
			}
			seen[id], options = true, append(options, resource)
		}
		if options != nil {
			r.need(need, options)
		}
	}
}

func (r reporter) need(need Need, options []*Resource) {
	units, largest := r.fixedUnits(need), options[0]
	for _, resource := range options {
		if name := mention(resource.Label, resource.ID); resource.Stock != nil {
			if need.Until != "" {
				r.fail("cannot keep %s until later, since stock is used up; remove until", name)
			} else if need.Any != nil || need.Same || need.Cleanup != nil {
				r.fail("needs %s, which is stock and is used up; remove any, same and cleanup", name)
			}
			return
		}
		if r.units[resource.ID].most > r.units[largest.ID].most {
			largest = resource
		}
	}
	switch name, most := mention(largest.Label, largest.ID), r.units[largest.ID].most; {
	case units != math.Trunc(units):
		r.fail("needs %v of %s; give a whole number of units", units, name)
	case units > most:
		r.fail("needs %v of %s, which never has more than %v; lower the need, or add units", units, name, most)
	case need.Same && units != 1:
		r.fail("asks for the same one of %s again, so it must need just one; make the units 1, or turn off %s", name, setting[Need]("same"))
	case need.Same:
		r.numbered("same", most)
	}
}

// fixedUnits is what a need asks for, or 0 if only a run can tell.
func (c *checker) fixedUnits(need Need) float64 {
	if need.amount() == "" {
		return float64(need.Units)
	}
	value, _ := fixedValue(c.names, need.amount())
	return value
}

// numbered checks a setting that tells places or units apart.
func (r reporter) numbered(field string, most float64) {
	switch {
	case math.IsInf(most, 1):
		r.fail("cannot have %s while it is unlimited; give it a capacity", field)
	case most > limit.Numbered:
		r.fail("with %s there can be at most %d places or units, not %.0f", field, limit.Numbered, most)
	case r.toldApart <= maxAllNumbered && r.toldApart+most > maxAllNumbered:
		r.fail("with %s, the model tells more than %d places and units apart; use fewer", field, maxAllNumbered)
	}
	if most <= limit.Numbered {
		r.toldApart += most
	}
}

// overtime checks the setting of a Process or resource.
func (r reporter) overtime(allowed *bool, c Capacity) {
	if allowed == nil || *allowed {
		return
	}
	if r.numbered("overtime", c.Most()); c.Schedule == nil && !c.Unlimited {
		r.warn("turning off %s does nothing without shifts; add some, or turn it on", setting[Node]("overtime"))
	}
}

// staffNeeds lists a node's needs for a known number of units of one resource, which are given back.
func (c *checker) staffNeeds(n *Node) []Need {
	unknown := func(need Need) bool {
		return need.Any != nil || c.resource(need.Resource).Stock != nil || need.amount() != ""
	}
	if !slices.ContainsFunc(n.Needs, unknown) {
		return n.Needs
	}
	return slices.DeleteFunc(slices.Clone(n.Needs), unknown)
}
