package fit

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/table"
)

// Rates gives the rate in each hour of a cycle of one day or seven: the
// arrivals in that hour, over the time for which the log covers it.
func (l Log) Rates(m *model.Model, days int) Arrivals {
	perSecond, notes, inSessions := l.hourlyRates(days)
	a := Arrivals{Count: len(l.seconds), Start: m.Run.Start, Notes: notes, inSessions: inSessions}
	zero, weekday := m.Run.StartClock()
	switch weekly := days > 1; {
	case l.clockIsFree(m) && l.origin != table.RunStart:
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
