package advice

import (
	"cmp"
	"math"
	"slices"

	"sluice/engine/result"
)

// report sorts all who were tried by what was found. The finalists are ranked.
func (a *adviser) report(finalists, spare, all []*entrant) *result.Advice {
	found := &result.Advice{
		Figure: a.gauges[theFigure].path.String(), Way: a.gauges[theFigure].way, Strands: strands(a.model, a.pilot), Replications: a.spent,
		Changes: []result.Change{}, Spare: []result.Change{}, Others: []result.Change{},
	}
	for _, e := range all {
		a.conclude(e)
	}
	var helpful []*entrant
	for _, e := range finalists {
		if e.Finding == result.Helps {
			helpful, found.Changes = append(helpful, e), append(found.Changes, e.Change)
		}
	}
	for _, e := range spare {
		found.Spare = append(found.Spare, e.Change)
		if e.Finding == result.Helps { // as it does if the figure is the cost
			at, _ := slices.BinarySearchFunc(found.Changes, e.Change, byGain)
			found.Changes = slices.Insert(found.Changes, at, e.Change)
		}
	}
	for _, e := range all {
		if !slices.Contains(helpful, e) && !slices.Contains(spare, e) {
			found.Others = append(found.Others, e.Change)
		}
	}
	slices.SortStableFunc(found.Others, byGain)
	return found
}

func byGain(a, b result.Change) int { return cmp.Compare(b.Gain.Mean, a.Gain.Mean) }

// conclude fills in an entrant's Change.
func (a *adviser) conclude(e *entrant) {
	e.Effect, e.Finding, e.Replications = a.reported(e, theFigure), a.judge(e), len(e.laps[e.latest()])
	if e.failed() {
		e.Error = e.err.Error()
		return
	}
	e.Small = e.Finding == result.Helps && float64(e.Gain.Mean) <= a.gauges[theFigure].tolerance
	e.Also = map[string]result.Effect{}
	for i := firstAside; i < len(a.gauges); i++ {
		effect, g := a.reported(e, i), a.gauges[i]
		if gain := intervalOf(effect); gain.low*gain.high > 0 && (math.Abs(gain.mean) > g.tolerance || g.path == a.gauges[theFigure].path) {
			e.Also[g.path.String()] = effect
		}
	}
}

// reported starts every effect from the same level, which is that of all the
// base's laps, so that two sentences cannot disagree about it.
func (a *adviser) reported(e *entrant, gauge int) result.Effect {
	effect, g := a.effect(e, a.base, gauge), a.gauges[gauge]
	effect.Before = g.possible(a.effect(a.base, a.base, gauge).Before)
	effect.After = g.possible(effect.Before + g.better()*effect.Gain.Mean)
	return effect
}

func (a *adviser) judge(e *entrant) result.Finding {
	gain, tolerance := a.gain(e, theFigure), a.gauges[theFigure].tolerance
	switch {
	case e.failed():
		return result.Fails
	case a.clearlyLoses(e, theFigure), a.failsMore(e):
		return result.Harms
	case gain.low > 0 && gain.mean > a.leastGain():
		return result.Helps
	case gain.low >= -tolerance && gain.high <= tolerance:
		return result.ChangesNothing
	}
	return result.Unclear
}

// leastGain is the smallest that is worth a mention.
func (a *adviser) leastGain() float64 { return a.gauges[theFigure].tolerance / 4 }

// failsMore reports whether a change leaves more unserved, which no gain makes up for.
func (a *adviser) failsMore(e *entrant) bool {
	return a.clearlyLoses(e, theUnserved) || a.deadlocksMore(e)
}

func (a *adviser) clearlyLoses(e *entrant, gauge int) bool {
	gain := a.gain(e, gauge)
	return gain.high < 0 && gain.mean < -a.gauges[gauge].tolerance
}

// deadlocksMore allows for chance only if the model as it is deadlocks too.
func (a *adviser) deadlocksMore(e *entrant) bool {
	var with, without float64
	for i, l := range e.laps[e.latest()] {
		if l.deadlocked {
			with++
		}
		if a.base.laps[e.latest()][i].deadlocked {
			without++
		}
	}
	return with > without+3*math.Sqrt(without+float64(len(a.pilot.Deadlocks)))
}
