package advice

import (
	"cmp"
	"slices"
)

const (
	mostFinalists = 6
	// asGood is the share of the leader's gain by which a rival must be able to
	// beat it, to be worth more replications.
	asGood = 0.02
)

// heats halves a field, on ever more replications, until it is small enough for the final.
func (a *adviser) heats(field []*entrant) ([]*entrant, error) {
	field = slices.DeleteFunc(slices.Clone(field), (*entrant).failed)
	for laps := a.firstHeat(); len(field) > mostFinalists; laps *= 2 {
		if err := a.extend(field, screening, laps); err != nil {
			return nil, err
		}
		keep := max(mostFinalists, len(field)*2/5)
		field = a.ranked(field, func(gain interval) float64 { return (gain.mean + gain.high) / 2 })
		field = field[:min(len(field), keep)]
	}
	return field, nil
}

func (a *adviser) firstHeat() int { return max(3, a.run/5) }

// final measures a field afresh, and ranks it. What is left of the budget goes
// to the leader and those that might yet beat it.
func (a *adviser) final(field []*entrant) ([]*entrant, error) {
	laps, rivals := max(leastRun, a.run/2), field
	for len(rivals) > 0 {
		if err := a.extend(rivals, measuring, laps); err != nil {
			return nil, err
		}
		if rivals = a.ranked(rivals, byMean); len(rivals) == 0 {
			break
		}
		leader := rivals[0]
		field = slices.Insert(slices.DeleteFunc(a.ranked(field, byMean), func(e *entrant) bool { return e == leader }), 0, leader)
		rivals = slices.DeleteFunc(slices.Clone(field), func(e *entrant) bool { return e != leader && !a.mayBeat(e, leader) })
		more := min(laps/2, a.affordable(rivals, laps))
		if more < 1 || laps >= a.run && a.isSettled(rivals) {
			break
		}
		laps += more
	}
	return field, nil
}

func (a *adviser) mayBeat(e, leader *entrant) bool {
	lead := a.gain(leader, theFigure).mean
	return intervalOf(a.effect(e, leader, theFigure)).high > asGood*max(0, lead) || a.gain(e, theFigure).mean > lead
}

// isSettled reports whether more replications would change neither the winner
// nor, by much, what is said of it.
func (a *adviser) isSettled(rivals []*entrant) bool {
	const precise = 0.2 // the half-width, as a share of the gain
	if gain := a.gain(rivals[0], theFigure); len(rivals) == 1 && gain.high-gain.mean <= precise*gain.mean {
		return true
	}
	return !slices.ContainsFunc(rivals, func(e *entrant) bool { return a.gain(e, theFigure).high > a.leastGain() })
}

// affordable is how many laps beyond these the budget allows a field and the base.
func (a *adviser) affordable(field []*entrant, laps int) int {
	left := a.budget() - a.spent
	for _, e := range field {
		left -= laps - len(e.laps[measuring])
	}
	return left / (len(field) + 1)
}

func byMean(gain interval) float64 { return gain.mean }

// ranked gives those that can run, the highest score first.
func (a *adviser) ranked(field []*entrant, score func(gain interval) float64) []*entrant {
	field = slices.DeleteFunc(slices.Clone(field), (*entrant).failed)
	scores := map[*entrant]float64{}
	for _, e := range field {
		scores[e] = score(a.gain(e, theFigure))
	}
	slices.SortStableFunc(field, func(x, y *entrant) int { return cmp.Compare(scores[y], scores[x]) })
	return field
}

// findSpare gives the cuts that cost nothing: on fresh random numbers, even the
// worse end of each gauge's interval is too small to matter.
func (a *adviser) findSpare(cuts []*entrant) ([]*entrant, error) {
	costing := func(bound func(interval) float64) func(*entrant) bool {
		return func(e *entrant) bool {
			for i, g := range a.gauges {
				if e.failed() || bound(a.gain(e, i)) < -g.tolerance {
					return true
				}
			}
			return a.deadlocksMore(e)
		}
	}
	if err := a.extend(cuts, screening, a.firstHeat()); err != nil {
		return nil, err
	}
	cuts = slices.DeleteFunc(slices.Clone(cuts), costing(byMean))
	if err := a.extend(cuts, measuring, a.run); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(cuts, costing(func(gain interval) float64 { return gain.low })), nil
}
