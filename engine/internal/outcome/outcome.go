// Package outcome holds what one replication leaves behind, and the table of
// those who own its figures. It is plain data: package flow writes it, and
// whatever sums up or judges replications reads it.
package outcome

import (
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// Outcome is what one replication found.
type Outcome struct {
	Number    int
	Events    int64
	End       kernel.Time   // of the window
	Created   int64         // the warm-up included
	CutShort  bool          // a draining run met the clock's limit
	Values    []float64     // one for each of the plan's Slots; NaN if there is none
	Nodes     []Node        // in the model's order
	Measures  []stats.Bands // likewise
	Sets      []Sets
	Charges   []Charge
	Lacks     []Lack
	Deadlocks []result.Deadlock
	Timeline  *Track // nil unless the replication is charted
	Cycle     *Track
	Periods   []Period // nil unless a study asked for them
}

// Lack is what those in a node still waited for when a draining run ended: a
// condition, stock, or the rest of a set.
type Lack struct {
	Node   int // its position in the model
	Of     Owner
	Reason result.Reason
}

// Sets describes those that one node collected.
type Sets struct {
	Node  int // its position in the model
	Sizes stats.Bands
	Last  []int64 // by link in: the sets for which it brought the last to be ready
}

// Period counts those who came to a Queue in one period, and those of them who were served in time.
type Period struct{ Came, Met int64 }

// Node is the waiting in one node.
type Node struct {
	Visits  int64
	Waits   stats.Counts // of those above 0, in kernel.Time
	Waiting float64      // the time average of entities not in their timed stay
}

// Charge is a sample of the waiting in one node that was due to one cause.
type Charge struct {
	Node   int // its position in the model
	Cause  Owner
	Reason result.Reason
	Amount float64 // entities times the time for which the sample stands

	// If the cause is a feeder, the node whose set it left incomplete, and how.
	Lacker Owner
	Lack   result.Reason
}

// Charges is the waiting in one node, with one Charge for each cause, reason and lack.
type Charges []Charge

// Add adds a charge to the one for the same cause, reason and lack, if there is one.
func (cs *Charges) Add(c Charge) {
	for i := range *cs {
		if old := &(*cs)[i]; old.Cause == c.Cause && old.Reason == c.Reason && old.Lacker == c.Lacker && old.Lack == c.Lack {
			old.Amount += c.Amount
			return
		}
	}
	*cs = append(*cs, c)
}
