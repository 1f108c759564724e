package discover

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

// findArrivals finds how cases come. A log has only their first starts, which
// are the output of a queue if the first station is often full.
func (r *record) findArrivals() {
	starts := make([]float64, len(r.cases))
	for i, h := range r.cases {
		starts[i] = h.steps[0].moment()
	}
	slices.Sort(starts)
	span := stretch{starts[0], starts[len(starts)-1]}
	r.arrivals = model.Node{Kind: model.Arrivals, Label: "Arrivals"}
	n := &r.arrivals
	if span.from == span.to {
		n.Every = &model.Time{Value: rounded(r.inUnit(max(r.longCase, hour)))}
		if len(starts) > 1 {
			n.Group = &model.Time{Value: float64(len(starts))}
		}
		n.Basis = "The log has only one moment of arrival, so the gap is a guess: long enough for those before to finish."
		return
	}
	const regular = 0.5
	rates, hidden := r.arrivalRates(span)
	r.arrivalCycle = rates.period()
	n.Basis = fmt.Sprintf("%s began in %s", cases(len(starts)), spoken(span.to-span.from))
	switch {
	case rates.isFlat():
		n.Every = r.arrivalGap(starts, hidden)
		n.Basis += ", with no clear pattern by hour or weekday."
	case !hidden && dispersion(starts, &rates) < regular:
		n.Counts = &model.Counts{Block: r.inUnit(slotLength), Repeat: true, Even: dispersion(starts, &rates) < regular/2}
		for _, count := range rates.cycle() {
			n.Counts.Values = append(n.Counts.Values, rounded(count))
		}
		n.Basis += ", about as many in each half-hour as on other days."
	default:
		for i, count := range rates {
			rates[i] = rounded(count / r.inUnit(slotLength))
		}
		n.Rates = rates.schedule(r.unit)
		n.Basis += ", at a rate that depends on the hour or the weekday."
	}
	if hidden && r.isTimed() {
		n.Basis += " Many had to wait for their first activity, which no log shows, so the pattern is inferred."
	}
}

// arrivalRates gives the arrivals to expect in each slot, and reports whether
// they are hidden behind a queue or a coarse clock.
func (r *record) arrivalRates(span stretch) (rates profile, hidden bool) {
	const manyWaited, fewestFree = 0.15, 100
	t := r.firstTeam()
	var all, free profile
	waited, afterClosing, batched, served := 0, 0, 0, 0
	for i, h := range r.cases {
		s := &h.steps[0]
		if r.log.DatesOnly {
			for slot := range daySlots {
				all[slotOf(s.Start)/daySlots*daySlots+slot] += 1.0 / daySlots
			}
		} else if i == 0 || s.Start > r.cases[i-1].steps[0].Start { // those who come together are one sign of the rate
			all[slotOf(s.moment())]++
		}
		if s.team != t {
			continue
		}
		switch served++; {
		case r.stations[s.Activity].batch != nil:
			batched++
		case t.lastFree(s.Start) < s.Start:
			if waited++; t.open.closedIn(t.lastFree(s.Start), s.Start) > 0 {
				afterClosing++
			}
		default:
			free[slotOf(s.moment())]++
		}
	}
	if r.log.DatesOnly {
		span.to += day
	}
	exposure := covering(span.from, span.to)
	hidden = r.log.DatesOnly || share(waited+batched, served) > manyWaited
	if hidden && batched == 0 && floats.Sum(free[:]) >= fewestFree {
		rates = t.ratesWhileFree(free, span, afterClosing)
	} else {
		rates = steadied(all, exposure)
	}
	if !rates.isFlat() && span.to-span.from < day { // Nothing is known of the other hours.
		for i, seen := range (likeDays{}).pooled(exposure) {
			if seen == 0 {
				rates[i] = 0
			}
		}
	}
	floats.Scale(ratio(float64(len(r.cases)), floats.Dot(rates[:], exposure[:])), rates[:])
	return rates, hidden
}

// firstTeam is the one that most cases begin with.
func (r *record) firstTeam() *team {
	opened := map[*team]int{}
	for _, h := range r.cases {
		opened[h.steps[0].team]++
	}
	return slices.MaxFunc(r.teams, func(a, b *team) int { return opened[a] - opened[b] })
}

// ratesWhileFree uses that whoever comes while a server is free starts at once.
// Of those who start in the rush after a closing, any more than these rates give
// came while the team was off.
func (t *team) ratesWhileFree(starts profile, span stretch, afterClosing int) profile {
	const leastShare = 0.25
	var free, closings cover
	free.add(span.from, span.to)
	for _, s := range t.full {
		if from, to := max(s.from, span.from), min(s.to, span.to); from < to {
			if free.add(to, from); t.open.closedIn(from, to) > 0 {
				closings.add(from, to)
			}
		}
	}
	rates, unseen := steadied(starts, free.slots()), tally{events: float64(afterClosing)}
	for i, exposure := range closings.slots() {
		if t.open.isClosed(i) {
			unseen.exposure += exposure
		} else {
			unseen.events -= rates[i] * exposure
		}
	}
	if unseen.events < leastShare*float64(afterClosing) || unseen.events < floats.Sum(starts[:])/10 {
		unseen.events = 0
	}
	for i := range rates {
		if t.open.isClosed(i) {
			rates[i] = unseen.rate()
		}
	}
	return rates
}

// steadied gives rates that change only where the events clearly do.
func steadied(events, exposure profile) (rates profile) {
	like := findLikeDays(events, exposure)
	events, exposure = like.pooled(events), like.pooled(exposure)
	for d := 0; d < weekSlots; d += daySlots {
		copy(rates[d:], steadiedDay(events[d:d+daySlots], exposure[d:d+daySlots]))
	}
	return rates
}

// steadiedDay joins the most alike of neighbouring spells, while they differ only by chance.
func steadiedDay(events, exposure []float64) (rates []float64) {
	const clearly = 18 // chi-squared, allowing for the many places at which a day could be cut
	type spell struct {
		tally
		slots int
	}
	spells := make([]spell, len(events))
	for i := range spells {
		spells[i] = spell{tally{events[i], exposure[i]}, 1}
	}
	for len(spells) > 1 {
		best, least := 0, math.Inf(1)
		for i, s := range spells[1:] {
			if contrast := s.contrast(spells[i].tally); contrast < least {
				best, least = i, contrast
			}
		}
		if least > clearly {
			break
		}
		a, b := spells[best], spells[best+1]
		spells = slices.Replace(spells, best, best+2, spell{a.plus(b.tally), a.slots + b.slots})
	}
	for _, s := range spells {
		rates = append(rates, slices.Repeat([]float64{s.rate()}, s.slots)...)
	}
	return rates
}

// dispersion is how much the counts in the slots vary: 1 for random arrivals, and 0 for appointments.
func dispersion(starts []float64, rates *profile) float64 {
	counts := map[int]float64{}
	squares := 0.0
	for _, t := range starts {
		slot := int(t / slotLength)
		squares += 2*(counts[slot]-rates[slotOf(t)]) + 1
		counts[slot]++
	}
	for i, times := range covering(starts[0], starts[len(starts)-1]) {
		squares += times * rates[i] * rates[i]
	}
	return squares / float64(len(starts))
}

// arrivalGap is the time between arrivals that come at a steady rate. A queue
// hides the single gaps, but hardly changes the spread of long runs of them.
func (r *record) arrivalGap(starts []float64, hidden bool) *model.Time {
	const run, fewestRuns, steady = 50, 20, 0.5
	gaps := floats.SubTo(make([]float64, len(starts)-1), starts[1:], starts[:len(starts)-1])
	if !hidden {
		return new(r.fitted(gaps, mean(gaps), closely))
	}
	var runs []float64
	for i := run; i < len(starts); i += run {
		runs = append(runs, starts[i]-starts[i-run])
	}
	gap := &model.Time{Dist: model.Exponential, Mean: rounded(r.inUnit(mean(gaps)))}
	if len(runs) >= fewestRuns {
		if variance := stat.Variance(runs, nil) / run; variance > 0 && variance < steady*mean(gaps)*mean(gaps) {
			gap.Dist, gap.SD = model.Gamma, rounded(r.inUnit(math.Sqrt(variance)))
		}
	}
	return gap
}

// spoken words a time in the unit that suits it.
func spoken(seconds float64) string {
	unit := model.Second
	for _, larger := range []model.TimeUnit{model.Minute, model.Hour, model.Day} {
		if seconds >= 2*larger.Seconds() {
			unit = larger
		}
	}
	return phrase.Duration(seconds/unit.Seconds(), unit)
}
