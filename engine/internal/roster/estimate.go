package roster

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"sluice/engine/model"
)

// demand is what one entity asks of the staff.
type demand struct {
	longest float64 // the mean of the longest service
	work    float64 // staff times time, if it has each service once
	team    int     // the most staff that one service takes
}

func demandOn(m *model.Model, p post) demand {
	d := demand{team: 1}
	for i := range m.Nodes {
		n := &m.Nodes[i]
		if need := p.needAt(n); need.Units > 0 && n.Time != nil {
			mean := roughMean(*n.Time)
			if need.Cleanup != nil {
				mean += roughMean(*need.Cleanup)
			}
			d = demand{max(d.longest, mean), d.work + mean*float64(need.Units), max(d.team, need.Units)}
		}
	}
	return d
}

// roughMean takes the slowest type, and is 0 where no mean is known.
func roughMean(t model.Time) (mean float64) {
	for _, own := range t.ByType {
		mean = max(mean, roughMean(own))
	}
	if average := t.Average(); !math.IsNaN(average) && !math.IsInf(average, 0) {
		return average
	}
	return mean
}

// staffFor is the square-root rule: the load, and a margin for its swings that grows with the share.
func (d demand) staffFor(rate, share float64) int {
	load := rate * d.work
	margin := max(0, distuv.UnitNormal.Quantile(share)) * math.Sqrt(load*float64(d.team))
	return int(min(math.Ceil(load+margin), model.MaxCount))
}
