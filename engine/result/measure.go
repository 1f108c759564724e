package result

import "sluice/internal/figure"

// Measure names a figure, as in the result file.
type Measure string

// The measures. docs/results.md says which belong to what, and defines them.
const (
	Created           Measure = "created"
	Exited            Measure = "exited"
	Lost              Measure = "lost"
	Throughput        Measure = "throughput"
	TimeInSystem      Measure = "time_in_system"
	Entered           Measure = "entered"
	Left              Measure = "left"
	Stay              Measure = "stay"
	Wait              Measure = "wait"
	WaitP50           Measure = "wait_p50"
	WaitP90           Measure = "wait_p90"
	WaitP95           Measure = "wait_p95"
	WaitMax           Measure = "wait_max"
	WithinTarget      Measure = "within_target"
	WithinTargetOfAll Measure = "within_target_of_all"
	Population        Measure = "population"
	PopulationMax     Measure = "population_max"
	PresentAtEnd      Measure = "present_at_end"
	Overflowed        Measure = "overflowed"
	Reneged           Measure = "reneged"
	Utilization       Measure = "utilization"
	Blocked           Measure = "blocked"
	Reserved          Measure = "reserved"
	AwaitingResource  Measure = "awaiting_resource"
	Holding           Measure = "holding"
	Down              Measure = "down"
	Idle              Measure = "idle"
	QueueLength       Measure = "queue_length"
	Overtime          Measure = "overtime"
	Cost              Measure = "cost"

	TimeInSystemP50 Measure = "time_in_system_p50"
	TimeInSystemP90 Measure = "time_in_system_p90"
	TimeInSystemP95 Measure = "time_in_system_p95"

	// Of a model's measures and variables.
	Counted Measure = "count"
	Average Measure = "average"
	P50     Measure = "p50"
	P90     Measure = "p90"
	P95     Measure = "p95"
	Lowest  Measure = "lowest"
	Highest Measure = "highest"
	AtEnd   Measure = "at_end"

	// Of entities that go together.
	Copied  Measure = "copied"
	Merged  Measure = "merged"
	Sets    Measure = "sets"
	SetSize Measure = "set_size"

	// Of machines and vehicles.
	Changeover     Measure = "changeover"
	Cleanup        Measure = "cleanup"
	AwaitingRepair Measure = "awaiting_repair"
	Travelling     Measure = "travelling"

	// Of stock.
	Level        Measure = "level"
	Owed         Measure = "owed"
	FilledAtOnce Measure = "filled_at_once"
	Orders       Measure = "orders"
)

// Quantity says what sort of number a measure is, and so which unit it has.
type Quantity uint8

// The quantities.
const (
	Count    = Quantity(figure.Count)    // of entities
	Duration = Quantity(figure.Duration) // in the time unit
	Share    = Quantity(figure.Share)    // from 0 to 1
	Rate     = Quantity(figure.Rate)     // per time unit
	Plain    = Quantity(figure.Number)   // in a unit that only the user knows
	Recorded = Quantity(figure.Recorded) // a Duration, unless the model's measure has a value
)

// Description gives a measure its plain words.
type Description struct {
	Measure  Measure
	Label    string
	Quantity Quantity
}

// Measures describes every measure, in the order for a table. It is read-only.
var Measures = func() (all []Description) {
	for _, m := range figure.Measures {
		if m.Key != "" && figure.About(m.Key) == m { // A score has no key, and some keys have a row for each section.
			all = append(all, describe(m))
		}
	}
	return all
}()

// PlaceShares lists the shares of place-time that every station has. They sum to
// 1, with Changeover and Cleanup where it has those too. It is read-only.
var PlaceShares = func() (shares []Measure) {
	for _, m := range figure.Measures {
		if m.PlaceTime && !m.Optional {
			shares = append(shares, Measure(m.Key))
		}
	}
	return shares
}()

// Describe gives the measure's label and quantity.
func (m Measure) Describe() Description { return describe(figure.About(m)) }

func describe(m figure.Measure) Description {
	return Description{Measure(m.Key), m.Label(), Quantity(m.Unit)}
}
