package result

// Measure names a figure, as in the result file.
type Measure string

// The measures. docs/results.md says which belong to what, and defines them.
const (
	Created          Measure = "created"
	Exited           Measure = "exited"
	Lost             Measure = "lost"
	Throughput       Measure = "throughput"
	TimeInSystem     Measure = "time_in_system"
	Entered          Measure = "entered"
	Left             Measure = "left"
	Stay             Measure = "stay"
	Wait             Measure = "wait"
	WaitP50          Measure = "wait_p50"
	WaitP90          Measure = "wait_p90"
	WaitP95          Measure = "wait_p95"
	WaitMax          Measure = "wait_max"
	WithinTarget     Measure = "within_target"
	Population       Measure = "population"
	PopulationMax    Measure = "population_max"
	PresentAtEnd     Measure = "present_at_end"
	Overflowed       Measure = "overflowed"
	Reneged          Measure = "reneged"
	Utilization      Measure = "utilization"
	Blocked          Measure = "blocked"
	Reserved         Measure = "reserved"
	AwaitingResource Measure = "awaiting_resource"
	Holding          Measure = "holding"
	Down             Measure = "down"
	Idle             Measure = "idle"
	QueueLength      Measure = "queue_length"
	Cost             Measure = "cost"
)

// Quantity says what kind of number a measure is, and so which unit it has.
type Quantity uint8

// The quantities.
const (
	Count    Quantity = iota // of entities
	Duration                 // in the time unit
	Share                    // from 0 to 1
	Rate                     // per time unit
)

// Description gives a measure its plain words.
type Description struct {
	Measure  Measure
	Label    string
	Quantity Quantity
}

// Measures describes every measure, in the order for a table. It is read-only.
var Measures = []Description{
	{Created, "Arrived", Count},
	{Exited, "Left the system", Count},
	{Lost, "Lost", Count},
	{Entered, "Entered", Count},
	{Left, "Left", Count},
	{PresentAtEnd, "Still inside at the end", Count},
	{Overflowed, "Turned away", Count},
	{Reneged, "Gave up", Count},
	{Throughput, "Throughput", Rate},
	{TimeInSystem, "Time in system", Duration},
	{Stay, "Time here", Duration},
	{Wait, "Wait", Duration},
	{WaitP50, "Median wait, averaged over replications", Duration},
	{WaitP90, "90th percentile wait, averaged over replications", Duration},
	{WaitP95, "95th percentile wait, averaged over replications", Duration},
	{WaitMax, "Longest wait, averaged over replications", Duration},
	{WithinTarget, "Within target", Share},
	{Population, "Average inside", Count},
	{PopulationMax, "Most inside, averaged over replications", Count},
	{QueueLength, "Average requests waiting", Count},
	{Utilization, "Busy", Share},
	{Blocked, "Blocked", Share},
	{Reserved, "Reserved", Share},
	{AwaitingResource, "Awaiting resource", Share},
	{Holding, "Holding", Share},
	{Down, "Broken down", Share},
	{Idle, "Idle", Share},
	{Cost, "Cost", Rate},
}

// PlaceShares lists the shares of place-time, which sum to 1. It is read-only.
var PlaceShares = []Measure{Utilization, Blocked, Reserved, AwaitingResource, Holding, Down, Idle}

// Describe gives the measure's label and quantity.
func (m Measure) Describe() Description {
	for _, d := range Measures {
		if d.Measure == m {
			return d
		}
	}
	return Description{Measure: m, Label: string(m)}
}
