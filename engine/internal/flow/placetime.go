package flow

import (
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// placeUse is the places of one node that are taken for one purpose other than service.
type placeUse struct {
	node   *node
	reason result.Reason
	share  result.Measure // of place-time, under which they count
	atWork bool           // their entities are in their timed stay all the same

	count   int
	excused int // those of them that are down or off shift, and count as that
	area    float64
}

func (u *placeUse) use(n *node, reason result.Reason, share result.Measure) {
	u.node, u.reason, u.share = n, reason, share
	n.uses, n.varies = append(n.uses, u), true
}

func (u *placeUse) size() int               { return u.count }
func (u *placeUse) closure(tracer) obstacle { return u.node.blamed(u.reason, nil) }

// advancePlaces is for a node that varies, once time has passed.
func (n *node) advancePlaces(now kernel.Time) {
	span := float64(now - n.placesSince)
	n.placesSince = now
	if n.outages != nil {
		n.outages.advance(span)
		return
	}
	reserved := n.reserved()
	available := max(n.capacity, n.taken()+reserved) // Overtime counts.
	if n.countAvailable(span, available); n.shutBy != nil && n.station {
		n.shutBy.area += span * float64(available)
		return
	}
	if n.countUses(span, 0); reserved != 0 {
		n.places.reserved += span * float64(reserved)
	}
}

func (n *node) countAvailable(span float64, available int) {
	a := &n.places
	a.onShift += span * float64(n.capacity)
	a.available += span * float64(available)
	a.accompanied += span * float64(n.accompanying)
}

// countUses is given how many blocked places count as something else.
func (n *node) countUses(span float64, excused int) {
	blocked := n.taken() - n.working - excused
	for _, u := range n.uses {
		if u.area += span * float64(u.count-u.excused); !u.atWork {
			blocked -= u.count
		}
	}
	n.places.blocked += span * float64(blocked)
}

// serving is the number of places whose work is the service itself.
func (n *node) serving() int {
	serving := n.working
	for _, u := range n.uses {
		if u.atWork {
			serving -= u.count
		}
	}
	return serving
}

// busyArea is the area of serving or, where there are no places to share out, of all who get on.
func (n *node) busyArea() float64 {
	area := n.workingArea.total
	for _, u := range n.uses {
		if u.atWork {
			area -= u.area
		}
	}
	if !n.station {
		area += n.places.accompanied
	}
	return max(0, area)
}
