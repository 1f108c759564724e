package model

import (
	"encoding/json"
	"math"

	"sluice/internal/fields"
)

// Collect makes a Process or Bag take entities in only as whole sets. A set takes
// one place and has one timed stay, in the name of its leader.
type Collect struct {
	Rule Rule `json:"rule" is:"required" label:"Takes in"`

	// Only a batch has these three.
	Size  *Quantity `json:"size,omitempty" short:"batch size" vary:"sets" label:"Waits for" help:"How many make a full batch"`
	Min   *int      `json:"min,omitempty" range:"above 0" short:"least batch" vary:"sets" label:"Or at least" help:"This many will do, if no more are there"`
	After *float64  `json:"after,omitempty" unit:"time" short:"longest wait for a batch" vary:"sets" label:"Or for" help:"Any number will do once one has waited this long"`

	By   Formula `json:"by,omitempty" reads:"entity" label:"Only together with the same" help:"Only entities of equal value go together"`
	Then Ending  `json:"then,omitempty" label:"Afterwards"`

	Formulas Formulas `json:"-"`
}

// Quantity is how many entities go into a set: Unlimited, or else Count.
type Quantity struct {
	Count     int  `json:"count" is:"inline" reads:"steady"`
	Unlimited bool `json:"unlimited" is:"inline"`

	Formulas Formulas `json:"-"`
}

// Rule says what a set is.
type Rule string

// The rules of collecting.
const (
	Batch    Rule = "batch"
	Assemble Rule = "assemble"
	Rejoin   Rule = "rejoin"
)

// Ending says what becomes of a set when its timed stay ends.
type Ending string

// The endings. The default is Apart for a batch, and otherwise Merge.
const (
	Apart Ending = "apart"
	Merge Ending = "merge"
	Pack  Ending = "pack"
)

// The values of the keywords of collecting. They are read-only.
var (
	Rules = Choices[Rule]{
		{Batch, "A batch", "The first so many in one line"},
		{Assemble, "Parts", "Some from each link in"},
		{Rejoin, "The pieces of a split", "All that are left of one entity"},
	}
	Endings = Choices[Ending]{
		{Apart, "They go apart", "Each goes on by itself"},
		{Merge, "They become one", "The first goes on, and the others end here"},
		{Pack, "The first carries the rest", "Like a pallet or a bus, until they are unpacked"},
	}
)

// Ending is Then, or its default. It is empty for a node that does not collect.
func (c *Collect) Ending() Ending {
	switch {
	case c == nil:
		return ""
	case c.Then != "":
		return c.Then
	case c.Rule == Batch:
		return Apart
	}
	return Merge
}

// Number is +Inf if the quantity is unlimited, NaN if only a run can tell, and 1 if it is nil.
func (q *Quantity) Number() float64 {
	switch {
	case q == nil:
		return 1
	case q.Unlimited:
		return math.Inf(1)
	case fields.LiveAt(q, "count") != "":
		return math.NaN()
	}
	return float64(q.Count)
}

func (q *Quantity) uses(field string) bool { return (field == "unlimited") == q.Unlimited }

// MarshalJSON writes a number, a formula or "unlimited".
func (q Quantity) MarshalJSON() ([]byte, error) {
	if q.Unlimited {
		return json.Marshal(unlimited)
	}
	return withFormulas(q.Count, &q)
}

// Splits reports whether entities become pieces in the node.
func (n *Node) Splits() bool { return n.Split != nil || n.Routing == ToAll }
