package model

import (
	"cmp"
	"encoding/json"
)

// Node is one place in the model. [NodeFields] says which fields each Kind has.
type Node struct {
	ID    string   `json:"id"`
	Kind  Kind     `json:"kind"`
	Label string   `json:"label,omitempty"`
	X     *float64 `json:"x,omitempty"` // the centre on the diagram; nil until laid out
	Y     *float64 `json:"y,omitempty"`

	// An Arrivals has exactly one of Every, Times, Rates and Counts.
	Every  *Time     `json:"every,omitempty"`
	First  *float64  `json:"first,omitempty"`
	Times  []float64 `json:"times,omitzero"`
	Rates  *Schedule `json:"rates,omitempty"`
	Counts *Counts   `json:"counts,omitempty"`
	Group  *Time     `json:"group,omitempty"`
	Limit  *int64    `json:"limit,omitempty"`
	Mix    Mix       `json:"mix,omitzero"`

	Capacity         *Capacity   `json:"capacity,omitempty"`
	Time             *Time       `json:"time,omitempty"`
	Length           *float64    `json:"length,omitempty"`
	Speed            *float64    `json:"speed,omitempty"`
	ForwardExclusive *bool       `json:"forward_exclusive,omitempty"`
	Pull             Pull        `json:"pull,omitempty"`
	Routing          Routing     `json:"routing,omitempty"`
	Discipline       Discipline  `json:"discipline,omitempty"`
	Patience         *Time       `json:"patience,omitempty"`
	Target           *float64    `json:"target,omitempty"`
	Needs            []Need      `json:"needs,omitempty"`
	Breakdowns       *Breakdowns `json:"breakdowns,omitempty"`
	Hold             bool        `json:"hold,omitempty"`
	Wakes            *Wakes      `json:"wakes,omitempty"`
	Cost             *float64    `json:"cost,omitempty"` // per place per time unit
}

// Counts puts a given number of arrivals in each block of time.
type Counts struct {
	Block  float64   `json:"block"`
	Values []float64 `json:"values,omitempty"`
	Repeat bool      `json:"repeat,omitempty"`
	Even   bool      `json:"even,omitempty"`
}

// Mix gives the relative weight of each entity type that an Arrivals creates.
type Mix map[string]float64

// Need is a Process's claim on a resource. With Until, the units are kept
// until the entity leaves that node.
type Need struct {
	Resource string `json:"resource"`
	Units    int    `json:"units"`
	Until    string `json:"until,omitempty"`
}

// Breakdowns makes a Process alternate between working and being repaired.
type Breakdowns struct {
	Up     Time  `json:"up"`
	Repair Time  `json:"repair"`
	Clock  Clock `json:"clock,omitempty"`
}

// Wakes reactivates entities in a holding Bag: all of them if Count is nil.
type Wakes struct {
	Bag   string `json:"bag"`
	Count *int   `json:"count,omitempty"`
}

// Name is the label, or else the id.
func (n *Node) Name() string { return cmp.Or(n.Label, n.ID) }

// Places is the node's capacity, or its kind's default.
func (n *Node) Places() Capacity {
	switch {
	case n.Capacity != nil:
		return *n.Capacity
	case n.Kind == Process:
		return Capacity{Count: 1}
	}
	return Capacity{Unlimited: true}
}

// IsForwardExclusive reports whether only the first in line may leave.
func (n *Node) IsForwardExclusive() bool {
	if n.ForwardExclusive != nil {
		return *n.ForwardExclusive
	}
	return n.Kind != Bag
}

// Stay is the time of the node's timed stay, or nil if it has none. For a Path
// with a length and a speed it is their quotient.
func (n *Node) Stay() *Time {
	if n.Time == nil && n.Length != nil && n.Speed != nil {
		return &Time{Value: *n.Length / *n.Speed}
	}
	return n.Time
}

// MarshalJSON writes a mix of one type as that type's id.
func (m Mix) MarshalJSON() ([]byte, error) {
	for id, weight := range m {
		if len(m) == 1 && weight == 1 {
			return json.Marshal(id)
		}
	}
	return json.Marshal(map[string]float64(m))
}
