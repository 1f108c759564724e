package timeline

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// Stretch is a part of a run, in the model's time unit.
type Stretch struct{ From, To float64 }

// Length is how long it lasts.
func (s Stretch) Length() float64 { return s.To - s.From }

// Share is how far along a moment is, from 0 to 1.
func (s Stretch) Share(at float64) float64 { return (at - s.From) / s.Length() }

// At undoes Share.
func (s Stretch) At(share float64) float64 { return s.From + share*s.Length() }

const (
	minute = 60.0
	hour   = 60 * minute
	day    = 24 * hour
	slack  = 1e-9 // keeps a rounding error from carrying a length past a round one
)

// roundSeconds is the least round length on a clock that is not below some seconds.
func roundSeconds(least float64) float64 {
	least *= 1 - slack
	for _, round := range []float64{
		1, 2, 5, 10, 15, 30, minute, 2 * minute, 5 * minute, 10 * minute, 15 * minute, 30 * minute,
		hour, 2 * hour, 4 * hour, 8 * hour, 12 * hour, day, 2 * day, 4 * day,
	} {
		if round >= least {
			return round
		}
	}
	return 7 * day * math.Exp2(max(0, math.Ceil(math.Log2(least/(7*day)))))
}

// Round lengthens a time to one that is round on a clock.
func Round(length float64, unit model.TimeUnit) float64 {
	return roundSeconds(length*unit.Seconds()) / unit.Seconds()
}

// Telling picks a stretch that is short enough for its spells to be told apart,
// and in which the most different things happen; of equals, the most eventful.
func Telling(d *result.Duties, unit model.TimeUnit) Stretch {
	const mostTried = 200
	whole, length := Stretch{d.From, d.To}, legibleLength(d, unit)
	if length >= whole.Length() {
		return whole
	}
	var best Stretch
	bestSorts, bestSpells := -1, 0
	for i := range int(min(mostTried, 2*whole.Length()/length-1)) {
		from := whole.From + float64(i)*length/2
		s := Stretch{from, from + length}
		if sorts, spells := eventsIn(d, s); sorts > bestSorts || sorts == bestSorts && spells > bestSpells {
			best, bestSorts, bestSpells = s, sorts, spells
		}
	}
	return best
}

// legibleLength goes by a row that is busier than most, so that one very quick machine does not decide.
func legibleLength(d *result.Duties, unit model.TimeUnit) float64 {
	const spellsInRow = 60
	counts := []int{1}
	for _, row := range d.Rows {
		if len(row.Spells) > 1 {
			counts = append(counts, len(row.Spells))
		}
	}
	slices.Sort(counts)
	return Round((d.To-d.From)*spellsInRow/float64(counts[len(counts)*3/4]), unit)
}

// eventsIn counts the sorts of duty that each Process and resource has in a stretch, and all the spells.
func eventsIn(d *result.Duties, s Stretch) (sorts, spells int) {
	type sort struct {
		id   string
		duty result.Duty
	}
	seen := map[sort]bool{}
	for _, row := range d.Rows {
		if len(row.Spells) == 0 {
			continue
		}
		for _, spell := range within(row.Spells, s) {
			if spells++; spell.Duty != result.DutyOffShift {
				seen[sort{row.ID, spell.Duty}] = true
			}
		}
	}
	return len(seen), spells
}

// Tick is a round time on the clock.
type Tick struct {
	Share float64
	Text  string
}

// Ticks marks about so many round times at most.
func (t *Timeline) Ticks(most int) (ticks []Tick) {
	m, unit := t.model, t.model.TimeUnit.Seconds()
	start, _ := m.Run.StartClock()
	clock := phrase.TimeOfDay
	if t.Length()*unit > day+1 {
		clock, most = phrase.Clock, most/2
	}
	step := roundSeconds(t.Length() * unit / float64(max(1, most)))
	if m.TimeUnit != model.Second { // Its clock shows no seconds.
		step = max(step, minute)
	}
	first := math.Ceil((start+t.From*unit)/step - slack)
	for i := range most + 2 {
		if at := ((first+float64(i))*step - start) / unit; t.Share(at) < 0.97 {
			ticks = append(ticks, Tick{max(0, t.Share(at)), clock(m, at)})
		}
	}
	return ticks
}
