package flow

import (
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/result"
)

func (d *depot) reset() {
	for i := range d.resources {
		r := &d.resources[i]
		if d.desk().ResetUsage(&r.Resource); r.stock != nil {
			r.stock.stockTally = stockTally{since: d.Now()}
		}
	}
}

func (d *depot) figures(w *sheet) {
	for i := range d.resources {
		r := &d.resources[i]
		u := d.desk().Usage(&r.Resource)
		w.turnTo(r.row)
		if r.stock != nil {
			r.stock.figures(w, u.Grants)
		} else {
			w.put(result.Utilization, stats.Quotient(u.Used, u.Available))
			w.charge(r.row.Resource.Cost, u.Available)
		}
		w.meanTime(result.Wait, u.Waited, u.Grants)
		w.average(result.QueueLength, u.Waiting)
	}
}

func (d *depot) totals(byOwner []outcome.Totals) {
	for i := range d.resources {
		r := &d.resources[i]
		u := d.desk().Usage(&r.Resource)
		byOwner[r.row.Owner] = outcome.Totals{Left: float64(u.Grants), Waited: u.Waited, Inside: u.Waiting, Busy: u.Used, Capacity: u.Units}
		if r.stock != nil {
			r.stock.amend(&byOwner[r.row.Owner])
		}
	}
}

func (d *depot) snapshot(shot *result.Snapshot, _ kernel.Time) {
	for i := range d.resources {
		r := &d.resources[i]
		if r.stock != nil {
			shot.Stock[r.row.ID] = r.stock.state()
		} else {
			shot.Resources[r.row.ID] = result.ResourceState{Units: r.Units(), Used: r.Used(), Waiting: r.Waiting()}
		}
	}
}
