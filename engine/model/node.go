package model

import (
	"cmp"
	"encoding/json"
)

// Node is one place in the model. [NodeFields] says which fields each Kind has.
type Node struct {
	ID    string `json:"id" is:"required"`
	Kind  Kind   `json:"kind" is:"required"`
	Label string `json:"label,omitempty" is:"looks"`
	// Basis says in plain words what the settings rest on.
	Basis string `json:"basis,omitempty" is:"looks" since:"2"`

	// The centre on the diagram; nil until laid out.
	X *float64 `json:"x,omitempty" is:"looks"`
	Y *float64 `json:"y,omitempty" is:"looks"`

	Picture string `json:"picture,omitempty" is:"looks" since:"2"` // in place of its kind's icon

	// An Arrivals has exactly one of Every, Times, Rates and Counts.
	Every  *Time     `json:"every,omitempty" on:"arrivals" unit:"time" is:"untyped" vary:"arrivals" short:"gap" label:"Time between arrivals" help:"The gap from one arrival to the next"`
	First  *float64  `json:"first,omitempty" on:"arrivals" unit:"time" vary:"never" label:"First arrival" help:"When the first comes; after one gap if left out"`
	Times  []float64 `json:"times,omitzero" on:"arrivals" unit:"time" label:"Arrival times" help:"A list of times, in any order"`
	Rates  *Schedule `json:"rates,omitempty" on:"arrivals" unit:"rate" vary:"arrivals" short:"rate" label:"Arrival rate" help:"Random arrivals at a rate that follows a schedule"`
	Counts *Counts   `json:"counts,omitempty" on:"arrivals" vary:"never" label:"Arrivals per block" help:"A given number of arrivals in each block of time"`
	Group  *Time     `json:"group,omitempty" on:"arrivals" unit:"number" range:"whole from 1" is:"untyped" vary:"arrivals" label:"Group size" help:"How many entities come together"`
	Limit  *int64    `json:"limit,omitempty" on:"arrivals" range:"any" vary:"arrivals" help:"The most entities to create"`
	Mix    Mix       `json:"mix,omitzero" on:"arrivals" unit:"number" refers:"type" vary:"never" label:"Entity types" help:"The share of each type, drawn for each entity"`
	With   *Table    `json:"with,omitempty" on:"arrivals" since:"2" vary:"never" label:"Types and attributes" help:"The type and attributes of each arrival in the list of times"`

	Capacity *Capacity `json:"capacity,omitempty" on:"queue process bag" unit:"number" range:"whole from 1" vary:"staff" help:"How many can be inside at once"`
	Overtime *bool     `json:"overtime,omitempty" on:"process" since:"2" label:"Finish the work in hand" help:"When a shift ends, its places work on. Otherwise their work pauses until they are back."`
	Clears   bool      `json:"clears,omitempty" on:"process" since:"2" label:"Stay to clear the line" help:"Before a break or closing time, they work on until nobody is waiting"`
	Time     *Time     `json:"time,omitempty" on:"queue process bag path" unit:"time" reads:"stay" vary:"times" help:"How long each entity takes here before it can leave"`
	Length   *float64  `json:"length,omitempty" on:"path" unit:"number" vary:"times" help:"The distance, in any unit"`
	Speed    *float64  `json:"speed,omitempty" on:"path" unit:"speed" range:"above 0" vary:"times" help:"That unit of distance per time unit"`

	ForwardExclusive *bool `json:"forward_exclusive,omitempty" on:"queue process bag" help:"A stuck entity holds up those behind"`

	Pull       Pull       `json:"pull,omitempty" on:"queue process bag" label:"Take next from" help:"Who gets a free place when several links bring entities"`
	Routing    Routing    `json:"routing,omitempty" on:"any" since:"2 least_busy route all" help:"How an entity chooses among the links out"`
	Discipline Discipline `json:"discipline,omitempty" on:"queue" label:"Order of the line" help:"Who is first in line"`
	OrderBy    Formula    `json:"order_by,omitempty" on:"queue" since:"2" reads:"entity" label:"Lowest first" help:"Worked out as each joins the line. The lowest goes first."`

	Patience   *Time       `json:"patience,omitempty" on:"queue" unit:"time" is:"partial" since:"2 partial" vary:"times" help:"How long an entity waits before it gives up"`
	Target     *float64    `json:"target,omitempty" on:"queue" unit:"time" vary:"terms" label:"Waiting target" help:"A wait to stay within. The results give the share who do."`
	Needs      []Need      `json:"needs,omitempty" on:"process" help:"Shared resources that each service uses"`
	Breakdowns *Breakdowns `json:"breakdowns,omitempty" on:"process" vary:"times" help:"Failures and maintenance, which stop its work for a time"`
	Hold       bool        `json:"hold,omitempty" on:"bag" help:"Entities stay until another node wakes them"`
	Wakes      *Wakes      `json:"wakes,omitempty" on:"any" help:"Each entity that enters wakes those held in a Bag"`
	Cost       *float64    `json:"cost,omitempty" on:"queue process bag" unit:"rate" vary:"terms" help:"For each place, busy or not, overtime included"`

	WaitOutside bool    `json:"wait_outside,omitempty" on:"process" since:"2" label:"Wait in line for staff" help:"Entities stay in the line in front until a place and all that it needs are free"`
	Priority    Formula `json:"priority,omitempty" on:"process" since:"2" reads:"entity" label:"Priority of its requests" help:"In place of the entity's own. A lower number is more urgent."`

	Changeover *Changeover `json:"changeover,omitempty" on:"process" since:"2" vary:"times" help:"The time that a place takes to go from one sort of work to another"`
	Cleanup    *Time       `json:"cleanup,omitempty" on:"process bag" since:"2" unit:"time" vary:"times" label:"Clean-up" short:"clean-up" help:"A place stays taken this long after each entity has left it"`

	Conveyor  *Conveyor `json:"conveyor,omitempty" on:"queue" since:"2" vary:"travel" help:"A belt, on which entities ride one behind another"`
	Site      string    `json:"site,omitempty" on:"any" since:"2" help:"Where it is, for the vehicles and people that must come to it"`
	CarriesTo string    `json:"carries_to,omitempty" on:"process" since:"2" label:"Carries to" help:"The site to which what it needs then takes the entity"`

	// A node has at most one of these, and of routing to all.
	Collect *Collect `json:"collect,omitempty" on:"process bag" since:"2" vary:"staff" label:"Sets" help:"Entities come in only together: as a batch, as parts, or as the pieces of a split"`
	Split   *int     `json:"split,omitempty" on:"process bag" since:"2" range:"above 0" reads:"entity" vary:"sets" label:"Splits into" short:"pieces" help:"Each entity becomes this many pieces when its time here ends"`
	Unpack  Formula  `json:"unpack,omitempty" on:"process bag" since:"2" reads:"entity" label:"Who gets off" help:"The riders for whom this holds get off when the time here ends"`

	Lost bool `json:"lost,omitempty" on:"exit" since:"2" label:"Counts as lost" help:"Those who leave here are not output: scrap, or callers who hang up"`

	Set  []Formula          `json:"set,omitempty" on:"any" since:"2" reads:"entity" is:"assignment" label:"Set values" help:"Values that change as each entity enters"`
	Adds map[string]Formula `json:"adds,omitempty" on:"any" since:"2" reads:"entity" refers:"resource" label:"Adds to stock" help:"What each entity that enters puts in stock"`

	Formulas Formulas `json:"-"`
}

// Table gives each of an Arrivals' Times its type, if Types is not nil, and the
// values of some attributes.
type Table struct {
	Types  []string             `json:"type,omitzero" refers:"type" is:"column"`
	Values map[string][]float64 `json:"values" is:"inline" unit:"number" range:"any" refers:"value"`

	Formulas Formulas `json:"-"`
}

// Counts puts a given number of arrivals in each block of time.
type Counts struct {
	Block  float64   `json:"block" is:"required" unit:"time" range:"above 0" label:"Length of a block"`
	Values []float64 `json:"values,omitempty" unit:"number"`
	Repeat bool      `json:"repeat,omitempty"`
	Even   bool      `json:"even,omitempty" label:"Evenly spaced" help:"Like appointments; otherwise at random within each block"`

	Formulas Formulas `json:"-"`
}

// Mix gives the relative weight of each entity type that an Arrivals creates.
type Mix map[string]float64

// Wakes reactivates entities in a holding Bag: all of them if Count is nil.
type Wakes struct {
	Bag   string `json:"bag" is:"required" refers:"node" label:"Wakes those in"`
	Count *int   `json:"count,omitempty" range:"above 0" label:"How many"`

	Formulas Formulas `json:"-"`
}

// Name is the label, or else the id.
func (n *Node) Name() string { return cmp.Or(n.Label, n.ID) }

// Places is the node's capacity, or its kind's default.
func (n *Node) Places() Capacity {
	switch {
	case n.Capacity != nil:
		return *n.Capacity
	case n.Conveyor != nil:
		return Capacity{Count: n.Conveyor.Holds()}
	case n.Kind == Process:
		return Capacity{Count: 1}
	}
	return Capacity{Unlimited: true}
}

// givesUp reports whether entities of a type have a patience in the node.
func (n *Node) givesUp(typeID string) bool {
	if n.Patience == nil {
		return false
	}
	_, has := n.Patience.For(typeID)
	return has
}

// IsForwardExclusive reports whether only the first in line may leave.
func (n *Node) IsForwardExclusive() bool {
	if n.ForwardExclusive != nil {
		return *n.ForwardExclusive
	}
	return n.Kind != Bag
}

// Stay is the time of the node's timed stay, or nil if it has none. For a Path
// with a length and a speed, or a conveyor, it is their quotient.
func (n *Node) Stay() *Time {
	if c := n.Conveyor; c != nil {
		return &Time{Value: c.Length / c.Speed}
	}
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
