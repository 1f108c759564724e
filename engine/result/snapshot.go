package result

// MaxShown is the most entities that a snapshot lists for one node.
const MaxShown = 200

// Snapshot is the state of a watched replication at one moment.
type Snapshot struct {
	Time      float64
	Events    int64
	Nodes     map[string]NodeState
	Resources map[string]ResourceState // all but stock
	Stock     map[string]StockState
	Variables map[string]float64
	WaitedOn  []int   // the positions in Model.Links of links for which someone waits
	Movers    []Mover // at most MaxShown of each resource that moves
}

// Mover is one unit of a resource that moves. Units off shift are left out, unless they are at work.
type Mover struct {
	Resource string
	Unit     int     // from 1
	From, To string  // sites; the same if it stands still
	Progress float64 // from the one to the other, from 0 to 1
	Duty     Duty
	Entity   int64 // the number of the entity that it works for, or 0
}

// NodeState is what is in one node.
type NodeState struct {
	Inside, Reserved       int
	Capacity               int // at this moment; -1 if unlimited
	Entered                int64
	Closed, Down, OffShift bool
	Broken, Cleaning       int           // places
	Entities               []EntityState // the ready ones in line order, then the others
}

// ResourceState is the use of one resource.
type ResourceState struct{ Units, Used, Waiting int }

// StockState is the state of one resource that is used up.
type StockState struct {
	Held, OnOrder, Wanted float64
	Waiting               int // requests
}

// EntityState is what one entity is doing.
type EntityState struct {
	Number   int64
	Type     string
	Activity Activity
	Progress float64 // through its timed stay, or along a conveyor, from 0 to 1

	Leader int64 // the number of the leader of its set, or of its carrier, if it is Accompanying or Riding
	Riders int   // all that it carries
	Family int64 // the same for all the pieces of one entity, however often split; 0 if it is no piece
}

// Activity is what an entity does in its node.
type Activity uint8

// The activities.
const (
	Working      Activity = iota // in its timed stay: served, parked, walking or travelling
	Ready                        // waiting in line in a Queue; blocked anywhere else
	Awaiting                     // waiting for units of a resource
	Interrupted                  // lost its units to a more urgent entity
	Paused                       // waiting for a repair
	Held                         // suspended in a holding Bag
	Accompanying                 // in a set, doing whatever its leader does
	Riding                       // carried, and in no node
	ChangingOver                 // in its timed stay, while its place changes over
	Fetching                     // has its units, and waits for one that is on its way
	Stranded                     // paused until its place is back on shift
	Delayed                      // on a conveyor, and standing still
)

// Story tells about one entity at one moment.
type Story struct {
	EntityState
	Node          string
	State         string  // of its process: pending, blocked or holding; non-existent once it has left
	Created       float64 // when it arrived
	Entered       float64 // its present node
	Due           Number  // when its timed stay ends; null if it is not in one
	Journey       []Visit // its latest ended visits, in order
	GaveUp        bool    // it has run out of patience somewhere on its way
	Chain         []Hold  // what it waits for, what that waits for, and so on; empty if it is not waiting
	Values        []Value // its attributes, and its priority if the model sets any
	Step          int     // how many steps of its route it has begun
	Piece, Pieces int     // of its latest split, from 1; 0 if it is no piece
}

// Value is one of the numbers that an entity carries.
type Value struct {
	ID    string
	Value float64
}

// Hold is one step in a chain of causes: a node or resource, and why it cannot
// take the one before it.
type Hold struct {
	ID     string
	Reason Reason
	Link   *int // the position in Model.Links of the link that leads to it, if one does
}

// Reason says why a node or resource holds others up.
type Reason string

// A chain goes on through the first four reasons, and ends at one of the rest.
const (
	Full       Reason = "full"       // a Queue whose entities cannot leave
	Stuck      Reason = "blocked"    // a Process or Bag whose entities have finished but cannot leave
	Short      Reason = "short"      // a Process whose entities wait for a resource
	Kept       Reason = "kept"       // a resource whose units are kept by entities that wait
	Busy       Reason = "busy"       // its places or units are at work
	OffShift   Reason = "off_shift"  // its schedule gives it nobody
	Broken     Reason = "broken"     // it is being repaired
	Unwoken    Reason = "holding"    // a holding Bag that waits for a wake
	Unmet      Reason = "condition"  // a node whose entities wait on the while of a link out of it
	OutOfStock Reason = "no_stock"   // stock of which too little is held
	Filling    Reason = "filling"    // a batch that too few have come for. The chain may go on to why.
	Missing    Reason = "missing"    // an assembly or rejoin that lacks a part. Likewise.
	Unrepaired Reason = "unrepaired" // it is broken, and waits for what the repair needs. The chain goes on to that.
	Changing   Reason = "changeover" // its places are changing over
	Cleaning   Reason = "cleanup"    // its places or units are being cleaned up, or are wrapping up
	OnItsWay   Reason = "on_its_way" // a resource whose units are travelling empty
	Deadlocked Reason = "deadlocked" // the chain has come round to itself
)
