package result

import (
	"encoding/json"
)

// Aim is what advice is to improve. With no Figure, the advice chooses one.
type Aim struct {
	Figure string // a path, as in [Result.Find]
	Way    Way    // may be empty, unless the figure is one such as a score, of which only the user knows
}

// Way says whether a figure is better lower or higher.
type Way string

// The ways.
const (
	Lower  Way = "lower"
	Higher Way = "higher"
)

// Advice is what came of trying the changes that a manager could make.
type Advice struct {
	// Figure is the one that the gains are in, named as in [Result.Find]. Those
	// whom a run fails are counted in it, as docs/advice.md says.
	Figure  string   `json:"figure"`
	Way     Way      `json:"way"`     // in which a gain moves it
	Changes []Change `json:"changes"` // those that clearly help, the best first
	Spare   []Change `json:"spare"`   // where one fewer would cost nothing
	Others  []Change `json:"others"`  // the rest that were tried
	Untried int      `json:"untried"` // in a large model, the least promising are left out

	// Bottleneck is empty unless the trials speak against the run's own.
	Bottleneck string `json:"bottleneck,omitempty"`
	// Strands says that the model as it is leaves a growing number unserved.
	Strands      bool `json:"strands,omitempty"`
	Replications int  `json:"replications"` // in all
}

// Change is one change to a model, and what it did.
type Change struct {
	ID     string                     `json:"id"` // of the node or resource
	Action Action                     `json:"action"`
	Set    map[string]json.RawMessage `json:"set"`             // as in a model.Scenario
	Lanes  []string                   `json:"lanes,omitempty"` // the equal lanes for which ID stands

	Effect                         // on the advice's figure
	Also         map[string]Effect `json:"also,omitempty"` // by path: other figures that clearly move
	Finding      Finding           `json:"finding"`
	Small        bool              `json:"small,omitempty"` // it Helps, but by less than anyone would notice
	Replications int               `json:"replications"`
	Error        string            `json:"error,omitempty"` // why it Fails
}

// Effect is a figure without a change and with it, on the same random numbers.
type Effect struct {
	Before Number `json:"before"`
	After  Number `json:"after"`
	Gain   Gain   `json:"gain"`
}

// Gain is a paired difference, above 0 if the figure moved the better way.
type Gain struct {
	Mean      Number `json:"mean"`
	HalfWidth Number `json:"half_width"` // of the 95% interval
}

// Action says what a change does.
type Action string

// The actions. Later releases may add others.
const (
	OneMore      Action = "one_more"      // server, place or unit, on every shift that has any
	OneMoreOfAll Action = "one_more_with" // a server, with the units that it needs
	Faster       Action = "faster"        // the time is 10% shorter
	MoreRoom     Action = "more_room"     // a Queue's capacity is doubled
	HalfDowntime Action = "half_downtime" // repairs take half as long
	LargerBatch  Action = "larger_batch"  // by a quarter
	SoonerBatch  Action = "sooner_batch"  // it goes after a shorter wait, full or not
	OneFewer     Action = "one_fewer"

	ReorderSooner Action = "reorder_sooner" // stock's reorder level is higher, and its orders as large
	LargerOrders  Action = "larger_orders"
	ShorterLead   Action = "shorter_lead" // deliveries take 10% less time

	HalfChangeover Action = "half_changeover"
	HalfCleanup    Action = "half_cleanup"  // of a node's places
	HalfWrapUp     Action = "half_wrap_up"  // of the units that a node needs
	Train          Action = "train"         // another resource may meet one of a node's needs
	FasterBelt     Action = "faster_belt"   // by a quarter
	LongerBelt     Action = "longer_belt"   // twice as long
	FasterTravel   Action = "faster_travel" // a resource's speed is 10% higher
)

// Finding says what the trial of a change showed.
type Finding string

// The findings.
const (
	Helps          Finding = "helps"
	ChangesNothing Finding = "changes_nothing" // the whole interval is too small to matter
	Unclear        Finding = "unclear"
	Harms          Finding = "harms" // the figure is worse, or more go unserved, or it deadlocks more
	Fails          Finding = "fails" // it could not run
)
