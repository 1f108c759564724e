package stats

import "sluice/engine/result"

// Ratio estimates one total over another, such as time waited over visits, from
// a pair of totals in each replication. Unlike a mean of means, it gives a busy
// replication its due weight.
type Ratio struct{ count, x, y, xx, xy, yy float64 }

// Add takes one replication's totals.
func (r *Ratio) Add(top, bottom float64) {
	r.count++
	r.x += top
	r.y += bottom
	r.xx += top * top
	r.xy += top * bottom
	r.yy += bottom * bottom
}

// Count is the number of pairs added.
func (r *Ratio) Count() int { return int(r.count) }

// Estimate gives the ratio, with its 95% half-width by the delta method.
func (r *Ratio) Estimate() result.Estimate {
	if r.y == 0 {
		return result.Estimate{Mean: result.Null(), HalfWidth: result.Null()}
	}
	ratio := r.x / r.y
	squares := max(0, r.xx-2*ratio*r.xy+ratio*ratio*r.yy)
	return result.Estimate{Mean: result.Number(ratio), HalfWidth: halfWidth(squares, r.count) * result.Number(r.count/r.y)}
}
