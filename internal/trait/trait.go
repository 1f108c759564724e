// Package trait says what each kind of node is and does, so that code asks
// "does it serve?" and keeps no list of kinds. It also says which of a model's
// numbers only a run can work out, and who serves a Queue.
package trait

import (
	"math"

	"sluice/engine/model"
)

// Traits describes a kind of node.
type Traits struct {
	Admits bool // it brings entities in, and nobody waits in it
	Keeps  bool // entities stay in it, so it has visits, waits and a population
	Holds  bool // it may have a capacity
	Serves bool // its places are for work or parking, not for waiting

	Place, Places string // what one and several of its places are called
	Stay          string // what its time is called
}

// Of describes a kind. An unknown one has no traits.
func Of(kind model.Kind) Traits {
	switch kind {
	case model.Arrivals, model.Entry:
		return Traits{Admits: true}
	case model.Queue:
		return Traits{Keeps: true, Holds: true, Place: "place", Places: "places", Stay: "Walk-through time"}
	case model.Process:
		return Traits{Keeps: true, Holds: true, Serves: true, Place: "server", Places: "servers", Stay: "Service time"}
	case model.Bag:
		return Traits{Keeps: true, Holds: true, Serves: true, Place: "place", Places: "places", Stay: "Time here"}
	case model.Path:
		return Traits{Keeps: true, Stay: "Travel time"}
	}
	return Traits{}
}

// IsStation reports whether a node serves with a number of places that is always
// limited, and so has a utilization.
func IsStation(n *model.Node) bool { return Of(n.Kind).Serves && !math.IsInf(n.Places().Most(), 1) }
