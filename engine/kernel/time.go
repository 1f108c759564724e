package kernel

// Time is a moment or a duration, in billionths of the time unit. It is an
// integer so that ten steps of 0.1 are exactly 1.
type Time int64

const (
	// Unit is one time unit.
	Unit Time = 1_000_000_000
	// MaxTime is the last moment that the clock can reach.
	MaxTime = 1_000_000_000 * Unit
	// Never is later than MaxTime. Three of it can be added without overflow.
	Never = 2 * MaxTime
)

// FromUnits rounds a number of time units, not negative, to a Time of at most Never.
func FromUnits(units float64) Time {
	if ticks := units*float64(Unit) + 0.5; ticks < float64(Never) {
		return Time(ticks)
	}
	return Never
}

// Units is the time as a number of time units.
func (t Time) Units() float64 { return float64(t) / float64(Unit) }
