package advice

import (
	"cmp"
	"math"
	"slices"
)

const (
	mostFinalists = 6
	// asGood is the share of the leader's gain by which a rival must be able to
	// beat it, to be worth more replications.
	asGood = 0.04
	// caution widens the interval on which a rival is dropped. Gains are skewed, and
	// a rival is looked at many times.
	caution = 1.6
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
		field = a.ledBy(leader, field)
		rivals = slices.DeleteFunc(slices.Clone(field), func(e *entrant) bool { return e != leader && (a.failsMore(e) || !a.mayBeat(e, leader)) })
		more := min(laps/2, (a.budget()-a.spent-a.cost(rivals, laps))/(len(rivals)+1))
		if more < 1 || laps >= a.run && a.isSettled(rivals) {
			break
		}
		laps += more
	}
	return a.sharpen(field, laps)
}

// sharpen spends what is left on the runners-up, so that their order can be trusted too.
func (a *adviser) sharpen(field []*entrant, most int) ([]*entrant, error) {
	hopeful := slices.DeleteFunc(slices.Clone(field), func(e *entrant) bool { return a.gain(e, theFigure).high <= a.leastGain() })
	for most > 0 && a.cost(hopeful, most) > a.budget()-a.spent {
		most--
	}
	if err := a.extend(hopeful, measuring, most); err != nil || len(field) == 0 {
		return nil, err
	}
	return a.ledBy(field[0], field), nil
}

// ledBy ranks a field, but keeps first a leader that the others have not had as
// many replications to beat.
func (a *adviser) ledBy(leader *entrant, field []*entrant) []*entrant {
	field = a.ranked(field, byMean)
	if at := slices.IndexFunc(field, func(e *entrant) bool { return len(e.laps[measuring]) >= len(leader.laps[measuring]) }); at > 0 {
		first := field[at]
		field = slices.Insert(slices.Delete(field, at, at+1), 0, first)
	}
	return field
}

func (a *adviser) mayBeat(e, leader *entrant) bool {
	lead, ahead := a.gain(leader, theFigure).mean, intervalOf(a.effect(e, leader, theFigure))
	return ahead.mean+caution*(ahead.high-ahead.mean) > asGood*max(0, lead) || a.gain(e, theFigure).mean > lead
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

// cost is the replications that would bring a field up to so many laps.
func (a *adviser) cost(field []*entrant, laps int) (replications int) {
	for _, e := range field {
		replications += max(0, laps-len(e.laps[measuring]))
	}
	return replications
}

func byMean(gain interval) float64 { return gain.mean }

// ranked gives those that can run, the highest score first and any that fail more people last.
func (a *adviser) ranked(field []*entrant, score func(gain interval) float64) []*entrant {
	field = slices.DeleteFunc(slices.Clone(field), (*entrant).failed)
	scores := map[*entrant]float64{}
	for _, e := range field {
		if scores[e] = score(a.gain(e, theFigure)); a.failsMore(e) {
			scores[e] = math.Inf(-1)
		}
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
