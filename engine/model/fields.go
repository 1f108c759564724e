package model

import "slices"

// Field describes one field of a [Node], for checks, forms and the manual.
type Field struct {
	Name        string // as in JSON
	Label, Help string
	Kinds       []Kind // the kinds of node that have it
	isSet       func(*Node) bool
}

// NodeField describes the node field with this JSON name.
func NodeField(name string) Field {
	if i := slices.IndexFunc(NodeFields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return NodeFields[i]
	}
	return Field{Name: name, Label: name}
}

// Has reports whether nodes of this kind have the field with this JSON name.
func (k Kind) Has(field string) bool { return slices.Contains(NodeField(field).Kinds, k) }

// Label is the kind's name in a sentence, such as "Queue".
func (k Kind) Label() string { return Kinds.Of(k).Label }

var (
	onArrivals = []Kind{Arrivals}
	onQueue    = []Kind{Queue}
	onProcess  = []Kind{Process}
	onPath     = []Kind{Path}
	onHolders  = []Kind{Queue, Process, Bag}
	onTimed    = []Kind{Queue, Process, Bag, Path}
	onAll      = []Kind{Arrivals, Entry, Queue, Process, Bag, Path, Exit}
)

// NodeFields lists the fields that affect how a node behaves. It is read-only.
var NodeFields = []Field{
	{"every", "Time between arrivals", "The gap from one arrival to the next", onArrivals,
		func(n *Node) bool { return n.Every != nil }},
	{"first", "First arrival", "When the first comes; after one gap if left out", onArrivals,
		func(n *Node) bool { return n.First != nil }},
	{"times", "Arrival times", "A list of times, in any order", onArrivals,
		func(n *Node) bool { return n.Times != nil }},
	{"rates", "Arrival rate", "Random arrivals at a rate that follows a schedule", onArrivals,
		func(n *Node) bool { return n.Rates != nil }},
	{"counts", "Arrivals per block", "A given number of arrivals in each block of time", onArrivals,
		func(n *Node) bool { return n.Counts != nil }},
	{"group", "Group size", "How many entities come together", onArrivals,
		func(n *Node) bool { return n.Group != nil }},
	{"limit", "Limit", "The most entities to create", onArrivals,
		func(n *Node) bool { return n.Limit != nil }},
	{"mix", "Entity types", "The share of each type, drawn for each entity", onArrivals,
		func(n *Node) bool { return n.Mix != nil }},
	{"capacity", "Capacity", "How many can be inside at once", onHolders,
		func(n *Node) bool { return n.Capacity != nil }},
	{"time", "Time", "How long each entity takes here before it can leave", onTimed,
		func(n *Node) bool { return n.Time != nil }},
	{"length", "Length", "The distance, in any unit", onPath,
		func(n *Node) bool { return n.Length != nil }},
	{"speed", "Speed", "That unit of distance per time unit", onPath,
		func(n *Node) bool { return n.Speed != nil }},
	{"forward_exclusive", "Forward exclusive", "A stuck entity holds up those behind", onHolders,
		func(n *Node) bool { return n.ForwardExclusive != nil }},
	{"pull", "Take next from", "Who gets a free place when several links bring entities", onHolders,
		func(n *Node) bool { return n.Pull != "" }},
	{"routing", "Routing", "How an entity chooses among the links out", onAll,
		func(n *Node) bool { return n.Routing != "" }},
	{"discipline", "Order of the line", "Who is first in line", onQueue,
		func(n *Node) bool { return n.Discipline != "" }},
	{"patience", "Patience", "How long an entity waits before it gives up", onQueue,
		func(n *Node) bool { return n.Patience != nil }},
	{"target", "Waiting target", "A wait to stay within", onQueue,
		func(n *Node) bool { return n.Target != nil }},
	{"needs", "Needs", "Shared resources that each service uses", onProcess,
		func(n *Node) bool { return len(n.Needs) > 0 }},
	{"breakdowns", "Breakdowns", "All places fail and are repaired together", onProcess,
		func(n *Node) bool { return n.Breakdowns != nil }},
	{"hold", "Hold", "Entities stay until another node wakes them", []Kind{Bag},
		func(n *Node) bool { return n.Hold }},
	{"wakes", "Wakes", "Each entity that enters wakes those held in a Bag", onAll,
		func(n *Node) bool { return n.Wakes != nil }},
	{"cost", "Cost", "Per place per time unit, overtime included", onHolders,
		func(n *Node) bool { return n.Cost != nil }},
}
