package discover

import (
	"math"
	"slices"

	"sluice/engine/model"
)

// A week, from Monday at 00:00, is divided into slots.
const (
	slotLength = 30 * minute
	daySlots   = 48
	weekSlots  = 7 * daySlots
)

func slotOf(t float64) int { return int(t/slotLength) % weekSlots }

// intoSlot is the time since a slot began.
func intoSlot(t float64) float64 { return t - slotLength*math.Floor(t/slotLength) }

// profile has a number for each slot.
type profile [weekSlots]float64

// cover adds up stretches of time by slot, at a cost that does not depend on their length.
type cover struct {
	weeks      float64
	ends, part profile
}

func (c *cover) add(from, to float64) {
	c.addUntil(to, 1)
	c.addUntil(from, -1)
}

func (c *cover) addUntil(t, sign float64) {
	c.weeks += sign * math.Floor(t/week)
	c.ends[slotOf(t)] += sign
	c.part[slotOf(t)] += sign * intoSlot(t) / slotLength
}

// slots is how many times over each slot is covered.
func (c *cover) slots() (p profile) {
	whole := c.weeks
	for i := weekSlots - 1; i >= 0; i-- {
		p[i] = max(0, whole+c.part[i])
		whole += c.ends[i]
	}
	return p
}

func covering(from, to float64) profile {
	var c cover
	c.add(from, to)
	return c.slots()
}

// likeDays gives for each weekday the first that is like it.
type likeDays [7]int

// findLikeDays compares the days by how often something happens in each hour.
func findLikeDays(events, exposure profile) (like likeDays) {
	for d := range like {
		like[d] = d
		for first := range d {
			if like[first] == first && !daysDiffer(&events, &exposure, first, d) {
				like[d] = first
				break
			}
		}
	}
	return like
}

func daysDiffer(events, exposure *profile, a, b int) bool {
	const leastEffect = 0.02 // as when one day is a third busier
	var statistic, all float64
	var total [2]tally
	freedom := 0
	for i := 0; i < daySlots; i += 2 {
		var hourly [2]tally
		for k, at := range []int{a*daySlots + i, b*daySlots + i} {
			hourly[k] = tally{events[at] + events[at+1], exposure[at] + exposure[at+1]}
			total[k] = total[k].plus(hourly[k])
		}
		if both := hourly[0].plus(hourly[1]); both.events > 0 {
			statistic, all, freedom = statistic+hourly[0].contrast(hourly[1]), all+both.events, freedom+1
		}
	}
	overall := total[0].contrast(total[1])
	return beyondChance(statistic, freedom) && statistic-float64(freedom) > leastEffect*all ||
		beyondChance(overall, 1) && overall > leastEffect*all
}

// slot is where the first like day has a slot.
func (like likeDays) slot(i int) int { return like[i/daySlots]*daySlots + i%daySlots }

// pooled gives each day the sum of all that are like it.
func (like likeDays) pooled(p profile) (sums profile) {
	for i, v := range p {
		sums[like.slot(i)] += v
	}
	for i := range sums {
		sums[i] = sums[like.slot(i)]
	}
	return sums
}

// tally is some events, and the time in which they could have come.
type tally struct{ events, exposure float64 }

func (t tally) plus(u tally) tally { return tally{t.events + u.events, t.exposure + u.exposure} }

func (t tally) rate() float64 { return ratio(t.events, t.exposure) }

// contrast is the likelihood-ratio statistic for two rates against one.
func (t tally) contrast(u tally) float64 {
	likelihood := func(t tally) float64 {
		if t.rate() == 0 {
			return 0
		}
		return t.events * math.Log(t.rate())
	}
	if t.exposure == 0 || u.exposure == 0 {
		return 0
	}
	return max(0, 2*(likelihood(t)+likelihood(u)-likelihood(t.plus(u))))
}

func (p *profile) isFlat() bool { return slices.Min(p[:]) == slices.Max(p[:]) }

// cycle is one day if all are the same, and otherwise the week.
func (p *profile) cycle() []float64 {
	if slices.Equal(p[daySlots:], p[:weekSlots-daySlots]) {
		return p[:daySlots]
	}
	return p[:]
}

// period is the length of the cycle, or 0 if nothing changes.
func (p *profile) period() float64 {
	if p.isFlat() {
		return 0
	}
	return float64(len(p.cycle())) * slotLength
}

func (p *profile) schedule(u model.TimeUnit) *model.Schedule {
	cycle := p.cycle()
	s := &model.Schedule{Repeat: new(float64(len(cycle)) * slotLength / u.Seconds())}
	for i, v := range cycle {
		if i == 0 || v != cycle[i-1] {
			s.Steps = append(s.Steps, model.Step{At: float64(i) * slotLength / u.Seconds(), Value: v})
		}
	}
	return s
}
