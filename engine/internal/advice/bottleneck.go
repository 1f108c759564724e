package advice

import (
	"slices"

	"sluice/engine/internal/summary"
	"sluice/engine/result"
)

// trueBottleneck is where one more helps most, if that is plainly not where the
// run put it: nothing tried there gains half as much, or does more for those
// unserved or for the time in system. Nothing tried removes a lack, so that stands.
func (a *adviser) trueBottleneck(finalists, additions []*entrant) string {
	const plainGain = 3 // tolerances
	at := slices.IndexFunc(finalists, func(e *entrant) bool {
		return e.Finding == result.Helps && (e.Action == result.OneMore || e.Action == result.OneMoreOfAll)
	})
	if at < 0 || len(a.pilot.Deadlocks) > 0 || summary.IsLacked(a.pilot, a.pilot.Bottleneck) {
		return ""
	}
	best := finalists[at]
	gain := a.gain(best, theFigure)
	if gain.low < plainGain*a.gauges[theFigure].tolerance || a.isAtBottleneck(best) {
		return ""
	}
	for _, e := range additions {
		if !a.isAtBottleneck(e) || e.failed() {
			continue
		}
		if a.gain(e, theFigure).mean > gain.mean/2 {
			return ""
		}
		for i, g := range a.gauges {
			overall := i == theUnserved || g.path == timeInSystem && a.gain(best, theUnserved).low <= 0
			if own := a.gain(e, i); overall && own.low > max(g.tolerance, a.gain(best, i).mean) {
				return ""
			}
		}
	}
	return best.ID
}

func (a *adviser) isAtBottleneck(e *entrant) bool {
	_, addsUnits := e.Set[a.pilot.Bottleneck+".units"]
	return e.ID == a.pilot.Bottleneck || e.Lanes != nil || addsUnits
}
