package flow

import (
	"math"
	"slices"

	"sluice/engine/kernel"
)

// The units of a resource with a speed are each at some site. A request takes the
// nearest. fetching.go has the trips that they make empty, and carrying.go those
// that they make loaded.

func compileMoving(c compiler) builder {
	type plan struct {
		resource int
		speeds   timePlan
	}
	var plans []plan
	for i, r := range c.Model.Resources {
		if r.Speed != nil {
			plans = append(plans, plan{i, c.time(r.Speed, inItem("resource", r.ID, "speed"))})
		}
	}
	if plans == nil {
		return nil
	}
	sites := c.sites()
	return func(s *Sim) {
		all := &traffic{depot: s.depot, sitesPlan: sites}
		s.depot.traffic = all
		all.comes, all.crewComes = s.newEvent(stayRank, func(id int32) { all.arrive(all.units[id]) }), newAlarms(s, stayRank, all.arrive)
		for _, p := range plans {
			all.addFleet(&s.depot.resources[p.resource], s.drawer(p.speeds))
		}
		all.addFetchers()
		s.add(runHooks{reset: all.reset, figures: all.figures, snapshot: all.snapshot})
	}
}

func (r *resource) moves() bool { return r.row.Resource.Speed != nil }

// traffic is all that moves in one replication.
type traffic struct {
	*sitesPlan
	depot     *depot
	fleets    []*fleet
	units     []*unit // by their timers' ids
	comes     kernel.Label
	crewComes *alarms[*unit]
}

// fleet is the units of one resource that moves.
type fleet struct {
	*traffic
	of     *resource
	speeds drawer
	bySite []vacancies

	coming     int
	since      kernel.Time
	comingArea float64
}

// journey is where a unit that moves is, or is bound for, and its latest trip.
type journey struct {
	site, from  int
	summoner    *request // nil unless it is on its way, empty
	loaded      bool
	ends, lasts kernel.Time // a loaded trip ends with its entity's stay
	timer       kernel.Timer
}

func (j *journey) isComing() bool { return j.summoner != nil }

func (all *traffic) addFleet(r *resource, speeds drawer) {
	f := &fleet{traffic: all, of: r, speeds: speeds, bySite: slices.Repeat([]vacancies{{listing: ofClass}}, len(all.names))}
	r.numbered.fleet, all.fleets = f, append(all.fleets, f)
	for i := range r.numbered.units {
		u := &r.numbered.units[i]
		u.timer.Label, u.timer.ID, all.units = all.comes, int32(len(all.units)), append(all.units, u)
		u.setVacant(&r.numbered.vacant, false)
		f.send(u, all.find(r.row.Resource.Home))
		u.review()
	}
}

func (u *unit) fleet() *fleet { return u.resource.numbered.fleet }

// send gives a unit that is not vacant its next site.
func (f *fleet) send(u *unit, site int) {
	u.from, u.site, u.class, u.loaded = u.site, site, &f.bySite[site], false
}

// nearest is the free unit that a node would take.
func (f *fleet) nearest(n *node) *unit {
	best, site := f.of.numbered.vacant.next(), f.ofNode[n.index]
	if site != none {
		shortest := math.NaN()
		for _, start := range f.nearness[site] {
			if f.lengths[start][site] > shortest {
				break
			}
			if next := f.bySite[start].next(); next != nil && (math.IsNaN(shortest) || next.isBefore(best)) {
				best, shortest = next, f.lengths[start][site]
			}
		}
	}
	return &f.of.numbered.units[best.number-1]
}

func (all *traffic) way(from, to int) float64 {
	if math.IsInf(all.lengths[from][to], 1) {
		stopOn(all.depot.errorf("there is no way from the site %.80q to %.80q; add a distance", all.names[from], all.names[to]))
	}
	return all.lengths[from][to]
}

func (f *fleet) speed() float64 {
	speed := f.speeds.time(nil)
	if speed == 0 {
		stopOn(f.depot.errorf("resource %q has drawn a speed of 0, and would never arrive; keep its speed above 0", f.of.row.ID))
	}
	return speed
}
