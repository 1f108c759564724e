package edit

import (
	"math"
	"slices"

	"sluice/engine/model"
)

// clockShift keeps one schedule at its clock times as a run's start changes.
type clockShift struct {
	from, to model.Run
	day      float64 // in the model's unit
}

// clockOutcome is what became of a schedule.
type clockOutcome uint8

const (
	unaffected clockOutcome = iota
	kept
	cut     // it does not repeat, and began before the new start
	padded  // it does not repeat, and begins after the new start
	divided // the new start falls inside a block
	moved   // and no division of the blocks meets it
)

// delay is how much later the run now starts, for a schedule with this last step
// and period. Weekdays count only where the schedule's times name them.
func (c clockShift) delay(last float64, period *float64) float64 {
	from, fromWeekday := c.from.StartClock()
	to, toWeekday := c.to.StartClock()
	day := model.Day.Seconds()
	spansDays := last >= c.day || period != nil && *period > c.day
	weekly := period != nil && isWhole(*period/(7*c.day))
	delay := math.Mod(to, day) - math.Mod(from, day)
	switch ahead := math.Mod(delay+day, day); {
	case weekly || spansDays && fromWeekday && toWeekday:
		delay = to - from
	case spansDays || period != nil || delay == 0:
	case ahead/day*c.day <= last && (delay > 0 || ahead < day/2): // The new start is on its way, if after midnight.
		delay = ahead
	default:
		delay = ahead - day
	}
	delay = delay * c.day / day
	if period != nil && *period > 0 {
		delay = exactly(delay - math.Floor(exactly(delay / *period))**period)
	}
	return delay
}

func (c clockShift) schedule(s *model.Schedule) clockOutcome {
	if len(s.Steps) < 2 {
		return unaffected
	}
	delay := c.delay(s.Steps[len(s.Steps)-1].At, s.Repeat)
	if delay == 0 {
		return unaffected
	}
	var past, ahead []model.Step
	for _, step := range s.Steps {
		if step.At = exactly(step.At - delay); step.At < 0 {
			past = append(past, step)
		} else {
			ahead = append(ahead, step)
		}
	}
	var first model.Step
	if past != nil {
		first = past[len(past)-1]
		first.At = 0
	}
	outcome := kept
	switch {
	case s.Repeat != nil:
		if past != nil && past[0].Value == s.Steps[len(s.Steps)-1].Value && past[0].Formulas == (model.Formulas{}) {
			past = past[1:] // That step was there only because the run started then.
		}
		for _, step := range past {
			step.At = exactly(step.At + *s.Repeat)
			ahead = append(ahead, step)
		}
	case delay < 0 && ahead[0].Value == 0:
		ahead = ahead[1:]
	case delay < 0:
		outcome = padded
	case slices.ContainsFunc(past, func(step model.Step) bool { return step.Value > 0 }):
		outcome = cut
	}
	if s.Steps = ahead; len(ahead) == 0 || ahead[0].At > 0 {
		s.Steps = slices.Insert(ahead, 0, first)
	}
	return outcome
}

func (c clockShift) counts(counts *model.Counts) clockOutcome {
	const mostParts, mostBlocks = 60, 100_000
	blocks := float64(len(counts.Values))
	if blocks == 0 || counts.Block <= 0 || counts.Repeat && slices.Min(counts.Values) == slices.Max(counts.Values) {
		return unaffected
	}
	var period *float64
	if counts.Repeat {
		period = new(blocks * counts.Block)
	}
	delay := c.delay(math.Nextafter(exactly(blocks*counts.Block), 0), period) / counts.Block
	if delay == 0 {
		return unaffected
	}
	parts := 1.0
	for !isWhole(delay*parts) && parts <= mostParts {
		parts++
	}
	if parts > mostParts || (blocks+math.Abs(delay))*parts > blocks+mostBlocks {
		return moved
	}
	var values []float64
	for _, v := range counts.Values {
		values = append(values, slices.Repeat([]float64{v / parts}, int(parts))...)
	}
	outcome, passed := kept, min(len(values), int(math.Round(delay*parts)))
	switch {
	case counts.Repeat:
		values = slices.Concat(values[passed:], values[:passed])
	case passed < 0:
		values, outcome = append(make([]float64, -passed), values...), padded
	case passed == len(values):
		values, outcome = []float64{0}, cut
	default:
		values, outcome = values[passed:], cut
	}
	if counts.Values, counts.Block = values, counts.Block/parts; parts > 1 {
		return divided
	}
	return outcome
}

// exactly removes the error of rounding from a sum of times.
func exactly(v float64) float64 {
	const grain, tick = 1e12, 1e-9
	if math.Abs(v) < tick {
		return 0
	}
	return math.Round(v*grain) / grain
}

func isWhole(v float64) bool { return math.Abs(v-math.Round(v)) < 1e-6 }
