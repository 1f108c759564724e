package discover

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// calendar counts the closed slots before each slot of the week. The zero value is always open.
type calendar [weekSlots + 1]float64

func (c *calendar) isClosed(slot int) bool { return c[slot+1] > c[slot] }

func (c *calendar) everCloses() bool { return c[weekSlots] > 0 }

// closedIn is the time for which it is closed between two moments.
func (c *calendar) closedIn(from, to float64) float64 {
	if !c.everCloses() {
		return 0
	}
	until := func(t float64) float64 {
		i := slotOf(t)
		return (math.Floor(t/week)*c[weekSlots]+c[i])*slotLength + (c[i+1]-c[i])*intoSlot(t)
	}
	return min(to-from, until(to)-until(from))
}

// findShifts finds when a team is off. That no work starts is not enough, since
// there may have been none to do: some must have been left standing.
func (t *team) findShifts() likeDays {
	const (
		stray        = 0.03 // of the usual number of starts
		nightMissing = 15   // starts that would be expected in the time off
		breakMissing = 40   // more, since starts come in bursts, and a week has many short spells
		fewestLeft   = 3
	)
	var starts, onTheDot profile
	var waiting, unfinished cover
	for _, s := range t.steps {
		starts[slotOf(s.Start)]++
		if intoSlot(s.Start) == 0 {
			onTheDot[slotOf(s.Start)]++
		}
		waiting.add(s.enabled, s.Start)
		unfinished.add(s.enabled, s.End)
	}
	exposure := covering(t.steps[0].Start, t.steps[len(t.steps)-1].Start)
	usual := ratio(float64(len(t.steps)), floats.Sum(exposure[:]))
	like := findLikeDays(starts, exposure)
	starts, exposure = like.pooled(starts), like.pooled(exposure)
	onTheDot = like.pooled(onTheDot)
	starts = withoutLastCalls(starts, onTheDot)
	waited, left := like.pooled(waiting.slots()), like.pooled(unfinished.slots())

	isQuiet := func(i int) bool { return starts[i] <= stray*usual*exposure[i] && starts[i] <= stray*left[i] }
	var closed [weekSlots]bool
	for _, run := range runsOf(isQuiet) {
		last, missing := run[len(run)-1], 0.0
		for _, i := range run {
			missing += usual * exposure[i]
		}
		isNight := float64(len(run))*slotLength >= 6*hour
		// Those who wait for their first activity show only as a rush at the opening.
		rushed := onTheDot[(last+1)%weekSlots] >= fewestLeft+5*onTheDot[(last+2)%weekSlots]
		isOff := missing >= breakMissing && (rushed || waited[last] >= fewestLeft) ||
			isNight && missing >= nightMissing && (rushed || left[last] >= fewestLeft)
		for _, i := range run {
			closed[i] = isOff
		}
	}
	for i, isClosed := range closed {
		if t.open[i+1] = t.open[i]; isClosed {
			t.open[i+1]++
		}
	}
	t.pauses = t.workPauses()
	return like
}

// withoutLastCalls leaves out the starts at the very end of a shift, which do not make the next slot part of it.
func withoutLastCalls(starts, onTheDot profile) profile {
	kept := starts
	for i := range kept {
		before, after := (i+weekSlots-1)%weekSlots, (i+1)%weekSlots
		if starts[i] == onTheDot[i] && starts[before] > 2*onTheDot[before] && starts[after] == 0 {
			kept[i] = 0
		}
	}
	return kept
}

// moment is a step's start, or just before if that is the very end of a shift.
func (s *step) moment() float64 {
	if s.Start > 0 && intoSlot(s.Start) == 0 && s.team.open.isClosed(slotOf(s.Start)) {
		return s.Start - 1
	}
	return s.Start
}

// runsOf lists the runs of slots, round the week, of which something holds. There are none if it holds of all.
func runsOf(holds func(slot int) bool) (runs [][]int) {
	for first := range weekSlots {
		if !holds(first) || holds((first+weekSlots-1)%weekSlots) {
			continue
		}
		var run []int
		for i := first; holds(i); i = (i + 1) % weekSlots {
			run = append(run, i)
		}
		runs = append(runs, run)
	}
	return runs
}

// workPauses reports whether the work in hand at a shift's end is mostly finished in a later one.
func (t *team) workPauses() bool {
	resumed, finished := 0, 0
	for _, s := range t.steps {
		switch {
		case t.open.closedIn(s.Start, s.End) < minute:
		case t.open.isClosed(slotOf(s.End)):
			finished++
		default:
			resumed++
		}
	}
	return resumed > 4*finished
}

// work is how long a step kept its server at work.
func (s *step) work() float64 {
	if s.team.pauses {
		return s.End - s.Start - s.team.open.closedIn(s.Start, s.End)
	}
	return s.End - s.Start
}
