package flow

import (
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// A Process or resource that clears puts off a fall to 0 until nobody is ready
// and waiting for it.

func compileClearing(c compiler) builder {
	processes := c.nodesWith(func(n *model.Node) bool { return n.Clears })
	if processes == nil && !slices.ContainsFunc(c.Model.Resources, func(r model.Resource) bool { return r.Clears }) {
		return nil
	}
	return func(s *Sim) {
		all := &clearing{sim: s, byOwner: map[outcome.Owner]*crew{}}
		all.looking = s.newChore(all.dismiss)
		for _, p := range processes {
			all.addProcess(&s.nodes[p.index])
		}
		for i, row := range s.plan.Owners.In(figure.Resources) {
			if row.Resource.Clears {
				all.addResource(&s.depot.resources[i])
			}
		}
		for _, r := range s.rosters {
			if c := all.byOwner[r.owner]; c != nil {
				c.resize, c.present, r.resize = r.resize, r.sizes[0].capacity, c.changeShift
			}
		}
	}
}

type clearing struct {
	sim     *Sim
	byOwner map[outcome.Owner]*crew
	staying []*crew
	looking chore
}

// crew is the places of a Process, or the units of a resource, that clears.
type crew struct {
	*clearing
	isAwaited func() bool
	resize    func(size)
	present   int
	stays     bool // the schedule says 0
	ceiling   int  // by the schedule

	since kernel.Time
	extra float64 // the area of those who stayed, up to since
}

func (all *clearing) addProcess(n *node) {
	c := &crew{clearing: all, isAwaited: (&doorway{node: n}).hasLine}
	all.byOwner[n.owner] = c
	n.add(nodeHooks{reset: c.reset, figures: func(w *sheet) {
		if n.station {
			places := n.placesOver(all.sim.windowLength())
			c.putOvertime(w, places.available-places.onShift)
		}
	}})
}

// addResource counts the line for a Process that needs the resource as the
// resource's too, since only those with a place have made their requests.
func (all *clearing) addResource(r *resource) {
	var doors []*doorway
	for _, a := range all.sim.depot.askers {
		if a != nil && a.form.mayTake(func(option *resource) bool { return option == r }) {
			doors = append(doors, &doorway{node: a.node})
		}
	}
	c := &crew{clearing: all, isAwaited: func() bool {
		return r.Waiting() > 0 || slices.ContainsFunc(doors, func(d *doorway) bool { return d.node.capacity > 0 && d.hasLine() })
	}}
	all.byOwner[r.row.Owner] = c
	all.sim.add(runHooks{reset: c.reset, figures: func(w *sheet) {
		usage := all.sim.depot.desk().Usage(&r.Resource)
		w.turnTo(r.row)
		c.putOvertime(w, usage.Available-usage.Units)
	}})
}

// changeShift follows the schedule, unless that would leave a line unserved.
func (c *crew) changeShift(to size) {
	c.extra, c.since = c.stayedArea(), c.sim.Now()
	stays := to.capacity == 0 && c.present > 0 && c.isAwaited()
	if stays && !c.stays {
		c.staying = append(c.staying, c)
		c.sim.keepCalling(c.looking, true)
	}
	if c.stays, c.ceiling = stays, to.ceiling; stays {
		to = size{c.present, max(c.present, to.ceiling)}
	}
	c.present = to.capacity
	c.resize(to)
}

// dismiss sends home the crews that nobody waits for any longer.
func (all *clearing) dismiss() {
	for _, c := range all.staying {
		if c.stays && !c.isAwaited() {
			c.changeShift(size{0, c.ceiling})
			all.sim.callFor(all.looking) // Others may have stayed only for the line at this one.
		}
	}
	all.staying = slices.DeleteFunc(all.staying, func(c *crew) bool { return !c.stays })
	if len(all.staying) == 0 {
		all.sim.keepCalling(all.looking, false)
	}
}

func (c *crew) stayedArea() float64 {
	if !c.stays {
		return c.extra
	}
	return c.extra + float64(c.present)*float64(c.sim.Now()-c.since)
}

func (c *crew) reset() { c.extra, c.since = 0, c.sim.Now() }

// putOvertime is given the area of the work in hand that outlasted its shift.
func (c *crew) putOvertime(w *sheet, finishing float64) {
	w.time(result.Overtime, c.stayedArea()+max(0, finishing))
}

// doorway looks for entities that are ready and waiting to enter a node.
type doorway struct {
	node *node
	seen *entity // the last that was found, which spares searching a long line at every event
	on   *link
}

func (d *doorway) hasLine() bool {
	if !d.node.exclusive {
		return false
	}
	if e := d.seen; e != nil && e.isReady() && e.State() == kernel.Blocked && e.node == d.on.from && e.accepts(d.on) {
		return true
	}
	for _, l := range d.node.feeders {
		if d.seen, d.on = l.lastToAccept(), l; d.seen != nil {
			return true
		}
	}
	return false
}

// lastToAccept is one in the sender's line who accepts the link, or nil.
func (l *link) lastToAccept() *entity {
	if l.from.passing {
		return l.candidate()
	}
	accepts := func(e *entity) bool { return e.accepts(l) }
	e := l.from.strand.lastWho(accepts)
	for i := 0; e == nil && i < len(l.from.strands); i++ {
		e = l.from.strands[i].lastWho(accepts)
	}
	return e
}
