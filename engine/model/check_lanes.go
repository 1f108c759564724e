package model

import (
	"reflect"
	"slices"
)

// checkLanes warns where the shortest rule compares lanes that have different
// numbers of servers, which it does not see.
func (c *checker) checkLanes() {
	for _, v := range c.vertices {
		if v.node.Routing == Shortest && slices.ContainsFunc(c.types, func(t Type) bool { return c.hasUnequalLanes(v, t) }) {
			c.atNode(v.node).mend(RouteToLeastBusy).warn("the shortest rule counts entities and not servers, and these lanes differ "+
				"in their servers, so some can be sent to a full or closed lane while another has room; set routing to %s", LeastBusy.mention())
		}
	}
}

// hasUnequalLanes reports whether a type chooses among unlike stations, of which
// some take newcomers even when they have no free place.
func (c *checker) hasUnequalLanes(v vertex, t Type) bool {
	var first *Node
	unequal, takesAnyway := false, false
	for _, i := range v.ordinary {
		l := &c.model.Links[i]
		if !l.Admits(t.ID) {
			continue
		}
		lane := c.Destination(l.To)
		station := c.stationOf(lane)
		if station == nil {
			return false // The other rule could not weigh this lane either.
		}
		if first == nil {
			first = station
		}
		unequal = unequal || !reflect.DeepEqual(first.Places().asSchedule(), station.Places().asSchedule())
		takesAnyway = takesAnyway || station != lane || c.vertex(station.ID).overflows
	}
	return unequal && takesAnyway
}

// stationOf is the Process or Bag that serves the lane which a node begins, or nil.
func (c *checker) stationOf(lane *Node) *Node {
	if lane.Kind == Process || lane.Kind == Bag {
		return lane
	}
	if out := c.OutWith(lane.ID, Ordinary); lane.Kind == Queue && len(out) == 1 {
		if next := c.Destination(c.model.Links[out[0]].To); next.Kind == Process {
			return next
		}
	}
	return nil
}

// asSchedule gives any capacity as steps, each of which differs from the one before.
func (c Capacity) asSchedule() Schedule {
	if c.Unlimited || c.Schedule == nil {
		return Schedule{Steps: []Step{{Value: c.Most()}}}
	}
	s := Schedule{Steps: slices.CompactFunc(slices.Clone(c.Schedule.Steps), func(a, b Step) bool { return a.Value == b.Value })}
	if len(s.Steps) > 1 {
		s.Repeat = c.Schedule.Repeat
	}
	return s
}
