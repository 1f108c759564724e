package figure

import (
	"cmp"
	"strconv"
	"strings"
)

// Unit says what sort of number a figure is.
type Unit uint8

// The units.
const (
	Count    Unit = iota // of entities
	Duration             // in the model's time unit
	Share                // from 0 to 1
	Rate                 // per time unit
	Number               // in a unit that only the user knows
	Recorded             // what a measure records: a Duration, or a Number if it has a value
)

// Direction is the way in which people usually want a figure to move.
type Direction uint8

// The directions.
const (
	Lower Direction = iota
	Higher
)

// Measure declares a figure.
type Measure struct {
	Key     string  // in paths and in the result file
	Only    Section // the one section that this is for, where a key means several things
	Unit    Unit
	Better  Direction
	Neutral bool   // neither way is better in itself
	OfAll   string // the key of the same figure with those never served counted, if there is one

	Name  string // by itself
	Noun  string // within a sentence, after "the"
	Short string // over a column, if the table's title says the rest
	Verb  string // what the entities that it counts for the system do: "3 more ..."

	Averaged  bool // it is an extreme or a percentile of each replication
	InNode    bool // it is named as "Wait in Triage", and not "Wait (Triage)"
	Rare      bool // it is 0 in most models, and is then left out of tables
	PlaceTime bool // it is one of the shares of place-time, which sum to 1
	Optional  bool // it is a share that only a station with that setting has
}

// Measures declares every figure, in the order for a table. It is read-only.
var Measures = []Measure{
	{Key: "created", Neutral: true, Name: "Arrived", Noun: "number arriving", Verb: "arrive"},
	{Key: "exited", Better: Higher, Name: "Left the system", Noun: "number leaving the system", Verb: "get through"},
	{Key: "lost", Name: "Lost", Noun: "number lost", Verb: "are lost", Rare: true},
	{Key: "copied", Neutral: true, Name: "Made by splitting", Noun: "number made by splitting", Verb: "are made by splitting", Rare: true},
	{Key: "merged", Neutral: true, Name: "Merged", Noun: "number merged", Verb: "are merged", Rare: true},
	{Key: "entered", Neutral: true, Name: "Entered", Noun: "number entering"},
	{Key: "left", Better: Higher, Name: "Left", Noun: "number leaving"},
	{Key: "present_at_end", Name: "Still inside at the end", Noun: "number still inside at the end"},
	{Key: "overflowed", Name: "Turned away", Noun: "number turned away", Rare: true},
	{Key: "reneged", Name: "Gave up", Noun: "number giving up", Rare: true},
	{Key: "sets", Neutral: true, Name: "Sets taken", Noun: "number of sets"},
	{Key: "set_size", Neutral: true, Name: "Average set", Noun: "average size of a set"},
	{Key: "throughput", Unit: Rate, Better: Higher, Name: "Throughput", Noun: "throughput"},

	{Key: "time_in_system", Unit: Duration, Name: "Time in system", Noun: "time in system"},
	{Key: "time_in_system_p50", Unit: Duration, Name: "Median time in system", Noun: "median time in system", Short: "Median", Averaged: true},
	{Key: "time_in_system_p90", Unit: Duration, Name: "90th percentile time in system", Noun: "90th percentile time in system", Short: "90th percentile", Averaged: true},
	{Key: "time_in_system_p95", Unit: Duration, Name: "95th percentile time in system", Noun: "95th percentile time in system", Short: "95th percentile", Averaged: true},
	{Key: "stay", Unit: Duration, Name: "Time here", Noun: "time here"},
	{Key: "wait", Unit: Duration, Name: "Wait", Noun: "wait", InNode: true},
	{Key: "wait_p50", Unit: Duration, Name: "Median wait", Noun: "median wait", Short: "Median", Averaged: true, InNode: true},
	{Key: "wait_p90", Unit: Duration, Name: "90th percentile wait", Noun: "90th percentile wait", Short: "90th percentile", Averaged: true, InNode: true},
	{Key: "wait_p95", Unit: Duration, Name: "95th percentile wait", Noun: "95th percentile wait", Short: "95th percentile", Averaged: true, InNode: true},
	{Key: "wait_max", Unit: Duration, Name: "Longest wait", Noun: "longest wait", Short: "Longest", Averaged: true, InNode: true},

	{Key: "count", Neutral: true, Name: "Counted", Noun: "number counted"},
	{Key: "average", Only: Measured, Unit: Recorded, Name: "Average", Noun: "average"},
	{Key: "p50", Unit: Recorded, Name: "Median", Noun: "median", Averaged: true},
	{Key: "p90", Unit: Recorded, Name: "90th percentile", Noun: "90th percentile", Averaged: true},
	{Key: "p95", Unit: Recorded, Name: "95th percentile", Noun: "95th percentile", Averaged: true},
	{Key: "lowest", Only: Measured, Unit: Recorded, Name: "Lowest", Noun: "lowest", Averaged: true},
	{Key: "highest", Only: Measured, Unit: Recorded, Name: "Highest", Noun: "highest", Averaged: true},

	{Key: "average", Only: Variables, Unit: Number, Neutral: true, Name: "Average", Noun: "average"},
	{Key: "lowest", Only: Variables, Unit: Number, Neutral: true, Name: "Lowest", Noun: "lowest", Averaged: true},
	{Key: "highest", Only: Variables, Unit: Number, Neutral: true, Name: "Highest", Noun: "highest", Averaged: true},
	{Key: "at_end", Unit: Number, Neutral: true, Name: "At the end", Noun: "value at the end"},
	{Only: Scores, Unit: Number, Better: Higher, Neutral: true, Name: "Score", Noun: "score"},

	{Key: "within_target", Unit: Share, Better: Higher, OfAll: "within_target_of_all", Name: "Within target", Noun: "share within target"},
	{Key: "within_target_of_all", Unit: Share, Better: Higher, Name: "Within target, of all who came", Noun: "share of all within target", Short: "Of all who came"},

	{Key: "population", Name: "Average inside", Noun: "average inside"},
	{Key: "population_max", Name: "Most inside", Noun: "most inside", Averaged: true},
	{Key: "queue_length", Name: "Average requests waiting", Noun: "average requests waiting"},

	{Key: "level", Unit: Number, Neutral: true, Name: "Average in stock", Noun: "average in stock"},
	{Key: "owed", Unit: Number, Name: "Average owed", Noun: "average owed"},
	{Key: "filled_at_once", Unit: Share, Better: Higher, Name: "Filled at once", Noun: "share filled at once"},
	{Key: "orders", Neutral: true, Name: "Orders placed", Noun: "number of orders"},

	{Key: "utilization", Unit: Share, Neutral: true, Name: "Busy", Noun: "share busy", PlaceTime: true},
	{Key: "changeover", Unit: Share, Name: "Changing over", Noun: "share changing over", PlaceTime: true, Optional: true, Rare: true},
	{Key: "cleanup", Unit: Share, Name: "Cleaning up", Noun: "share cleaning up", PlaceTime: true, Optional: true, Rare: true},
	{Key: "blocked", Unit: Share, Name: "Blocked", Noun: "share blocked", PlaceTime: true, Rare: true},
	{Key: "reserved", Unit: Share, Name: "Reserved", Noun: "share reserved", PlaceTime: true, Rare: true},
	{Key: "awaiting_resource", Unit: Share, Name: "Awaiting resource", Noun: "share awaiting resource", PlaceTime: true, Rare: true},
	{Key: "holding", Unit: Share, Name: "Holding", Noun: "share holding", PlaceTime: true, Rare: true},
	{Key: "down", Unit: Share, Name: "Broken down", Noun: "share broken down", PlaceTime: true, Rare: true},
	{Key: "idle", Unit: Share, Neutral: true, Name: "Idle", Noun: "share idle", PlaceTime: true},
	{Key: "awaiting_repair", Unit: Share, Name: "Down, waiting for repair", Noun: "share waiting for repair", Rare: true},
	{Key: "travelling", Unit: Share, Name: "Travelling empty", Noun: "share travelling empty", Rare: true},

	{Key: "overtime", Unit: Duration, Name: "Overtime", Noun: "overtime", Rare: true},
	{Key: "cost", Unit: Rate, Name: "Cost", Noun: "cost", Rare: true},
}

// About gives the first declaration of a measure, for one that is the same in every section.
func About[Key ~string](measure Key) Measure { return Path{Measure: string(measure)}.About() }

// About gives the declaration of the path's measure. One that has none is a
// count, named by its key.
func (p Path) About() Measure {
	for _, m := range Measures {
		if m.Key == p.Measure && (m.Only == "" || m.Only == p.Section || p.Section == "" && m.Key != "") {
			return m
		}
	}
	if cause, isCause := CauseOf(p.Measure); isCause {
		which := " for cause " + strconv.Itoa(cause+1)
		return Measure{Key: p.Measure, Unit: Share, Name: "Down" + which, Noun: "share down" + which, Rare: true}
	}
	return Measure{Key: p.Measure, Name: p.Measure, Noun: p.Measure}
}

const causePrefix = "down_"

// DownFor is the key of the part of "down" that is due to one of several causes, by its position from 0.
func DownFor(cause int) string { return causePrefix + strconv.Itoa(cause+1) }

// CauseOf undoes [DownFor].
func CauseOf(key string) (cause int, isCause bool) {
	number, _ := strconv.Atoi(strings.TrimPrefix(key, causePrefix))
	return number - 1, number > 0 && DownFor(number-1) == key
}

// OfAll is the figure that also counts those never served, or else the path
// itself. Only a node as a whole has one.
func (p Path) OfAll() Path {
	if p.Section == Nodes && p.Type == "" {
		p.Measure = cmp.Or(p.About().OfAll, p.Measure)
	}
	return p
}

// Label is the name, with whatever is needed to read the figure rightly.
func (m Measure) Label() string {
	if m.Averaged {
		return m.Name + ", averaged over replications"
	}
	return m.Name
}

// Heading stands over the figure's column in a table.
func (m Measure) Heading() string { return cmp.Or(m.Short, m.Name) }
