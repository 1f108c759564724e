package fit

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

// Rates gives the rate in each hour of a cycle of one day or seven: the
// arrivals in that hour, over the time for which the log covers it.
func (l Log) Rates(m *model.Model, days int) Arrivals {
	perSecond, notes := l.hourlyRates(days)
	a := Arrivals{Count: len(l.seconds), Start: m.Run.Start, Notes: notes}
	zero, weekday := m.Run.StartClock()
	switch weekly := days > 1; {
	case clockIsFree(m) && l.origin != table.RunStart:
		zero = float64(opening(perSecond)) * hour
		a.Start = spellStart(zero, weekly)
	case weekly && !weekday:
		a.Start = spellStart(zero, true)
	}
	period := float64(days) * day
	a.Rates = &model.Schedule{Repeat: new(inUnit(period, m.TimeUnit))}
	for at := zero; at < zero+period; {
		rate := perSecond[int(at/hour)%len(perSecond)] * m.TimeUnit.Seconds()
		a.Rates.Steps = append(a.Rates.Steps, model.Step{At: inUnit(at-zero, m.TimeUnit), Value: rate})
		if at = roundDown(at, hour) + hour; rate > 0 {
			a.Length = inUnit(min(at-zero, period), m.TimeUnit)
		}
	}
	a.Rates.Steps = slices.CompactFunc(a.Rates.Steps, func(a, b model.Step) bool { return a.Value == b.Value })
	return a
}

func (l Log) hourlyRates(days int) (perSecond []float64, notes []string) {
	arrivals, exposure := make([]float64, 24*days), make([]float64, 24*days)
	slot := func(seconds float64) int { return wrap(int(math.Floor(seconds/hour)), len(arrivals)) }
	for _, s := range l.seconds {
		arrivals[slot(s)]++
	}
	from, to := l.span()
	missing, missed := l.missingDays(days), 0
	for midnight := roundDown(from, day); midnight < to; midnight += day {
		if missing(int(midnight / day)) {
			missed++
			continue
		}
		for at := midnight; at < midnight+day; at += hour {
			exposure[slot(at)] += max(0, min(at+hour, to)-max(at, from))
		}
	}
	unseen := 0
	for i := range arrivals {
		if exposure[i] > 0 {
			arrivals[i] /= exposure[i]
		} else {
			unseen++
		}
	}
	if missed > 0 {
		notes = append(notes, phrase.Count(missed, "day with no arrivals is", "days with no arrivals are")+
			" taken as closed or not logged, and left out of the rates.")
	}
	if unseen > 0 {
		notes = append(notes, phrase.Count(unseen, "hour that the log never covers has", "hours that the log never covers have")+
			" no arrivals.")
	}
	return arrivals, notes
}

// span is when the log was kept. It reaches out to the whole hour at each end,
// unless so long a silence is unlikely: then it began or ended within the hour.
func (l Log) span() (from, to float64) {
	const neighbours, longSilence = 20, 5 // arrivals; mean gaps
	from, to = roundDown(l.first(), hour), roundDown(l.last(), hour)+hour
	if n := len(l.seconds); n > neighbours {
		if gap := (l.seconds[neighbours] - l.first()) / neighbours; gap > 0 && l.first()-from > longSilence*gap {
			from = l.first() - gap
		}
		if gap := (l.last() - l.seconds[n-1-neighbours]) / neighbours; gap > 0 && to-l.last() > longSilence*gap {
			to = l.last() + gap
		}
	}
	return from, to
}

// missingDays tells the days on which nobody came although days like them are
// too busy for that to be chance.
func (l Log) missingDays(cycle int) func(dayNumber int) bool {
	const busy = 10 // arrivals in a day
	active := map[int]bool{}
	arrivals, days := make([]int, cycle), make([]int, cycle)
	for _, s := range l.seconds {
		number := int(math.Floor(s / day))
		arrivals[wrap(number, cycle)]++
		if !active[number] {
			active[number] = true
			days[wrap(number, cycle)]++
		}
	}
	return func(number int) bool {
		like := wrap(number, cycle)
		return !active[number] && days[like] > 0 && arrivals[like] >= busy*days[like]
	}
}

// opening is the hour that ends the longest spell with no arrivals.
func opening(rates []float64) int {
	best, longest := 0, 0
	for i := range rates {
		quiet := 0
		for rates[i] > 0 && rates[wrap(i-1-quiet, len(rates))] == 0 {
			quiet++
		}
		if quiet > longest {
			best, longest = i, quiet
		}
	}
	return best
}

func wrap(i, n int) int { return (i%n + n) % n }

// Profile is the rates or, for a replay, those of its own arrivals in equal blocks.
func (a *Arrivals) Profile(u model.TimeUnit) model.Schedule {
	const mostBlocks = 200
	if a.Rates != nil {
		return *a.Rates
	}
	block := inUnit(hour, u)
	block *= math.Ceil(a.Length / block / mostBlocks)
	steps := make([]model.Step, int(math.Ceil(a.Length/block-1e-9)))
	for i := range steps {
		steps[i].At = float64(i) * block
	}
	for _, t := range a.Times {
		steps[min(int(t/block), len(steps)-1)].Value += 1 / block
	}
	return model.Schedule{Steps: steps, Repeat: new(float64(len(steps)) * block)}
}
