package flow

import (
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// onTheirWay is 0 for nil, and for units that do not move.
func (n *numbering) onTheirWay() int {
	if n == nil || n.fleet == nil {
		return 0
	}
	return n.fleet.coming
}

func (f *fleet) changeComing(by int) {
	now := f.depot.Now()
	f.comingArea += float64(now-f.since) * float64(f.coming)
	f.since, f.coming = now, f.coming+by
}

func (all *traffic) reset() {
	for _, f := range all.fleets {
		f.since, f.comingArea = all.depot.Now(), 0
	}
}

func (all *traffic) figures(w *sheet) {
	for _, f := range all.fleets {
		f.changeComing(0)
		w.turnTo(f.of.row)
		w.put(result.Travelling, stats.Quotient(f.comingArea, all.depot.desk().Usage(&f.of.Resource).Available))
	}
}

func (all *traffic) snapshot(shot *result.Snapshot, at kernel.Time) {
	for _, f := range all.fleets {
		units := f.of.numbered.units
		for i := range units[:min(len(units), result.MaxShown)] {
			if u := &units[i]; u.taken || u.isOnShift() {
				shot.Movers = append(shot.Movers, all.moverAt(u, at))
			}
		}
	}
}

func (all *traffic) moverAt(u *unit, at kernel.Time) result.Mover {
	spell := u.spell(at)
	m := result.Mover{Resource: u.resource.row.ID, Unit: u.number, From: all.names[u.site], To: all.names[u.site], Duty: spell.Duty, Entity: spell.Entity}
	switch left := u.tripLeft(at); {
	case left >= u.lasts && left > 0: // It is still being loaded.
		m.From, m.To = all.names[u.from], all.names[u.from]
	case left > 0:
		m.From, m.Progress = all.names[u.from], 1-float64(left)/float64(u.lasts)
	}
	return m
}
