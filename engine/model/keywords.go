package model

// Kind is one of the seven kinds of node.
type Kind string

// The kinds of node.
const (
	Arrivals Kind = "arrivals"
	Entry    Kind = "entry"
	Queue    Kind = "queue"
	Process  Kind = "process"
	Bag      Kind = "bag"
	Path     Kind = "path"
	Exit     Kind = "exit"
)

// Routing is the rule by which an entity chooses among a node's links out.
type Routing string

// The routing rules.
const (
	ByTable   Routing = "table"
	Rotate    Routing = "rotate"
	FirstOpen Routing = "first_open"
	LeastBusy Routing = "least_busy"
	Shortest  Routing = "shortest"
	ByRoute   Routing = "route"
	ToAll     Routing = "all"
)

// Pull is the rule by which an exclusive node gives away a free place.
type Pull string

// The merge rules. The default is PullLongestWaiting.
const (
	PullLongestWaiting Pull = "longest_waiting"
	PullRotate         Pull = "rotate"
	PullLinkOrder      Pull = "link_order"
)

// Discipline orders a Queue's line or a resource's requests.
type Discipline string

// The disciplines. The default is FIFO.
const (
	FIFO       Discipline = "fifo"
	LIFO       Discipline = "lifo"
	ByPriority Discipline = "priority"
)

// Role marks a link that routing never chooses.
type Role string

// The roles of a link.
const (
	Ordinary Role = ""
	Overflow Role = "overflow"
	Renege   Role = "renege"

	Interrupted Role = "interrupted"
)

// Clock says when the time to a Process's next failure runs.
type Clock string

// The clocks of a breakdown. The default is CalendarClock.
const (
	CalendarClock Clock = "calendar"
	BusyClock     Clock = "busy"
	ServicesClock Clock = "services"
)

// TimeUnit is the unit of every time and rate in a model.
type TimeUnit string

// The time units.
const (
	Second TimeUnit = "second"
	Minute TimeUnit = "minute"
	Hour   TimeUnit = "hour"
	Day    TimeUnit = "day"
)

// Seconds is the length of the unit. An empty unit is a minute.
func (u TimeUnit) Seconds() float64 {
	switch u {
	case Second:
		return 1
	case Hour:
		return 3600
	case Day:
		return 86400
	}
	return 60
}

// Choice is one value of a keyword, with the words that explain it.
type Choice[K ~string] struct {
	Value       K
	Label, Help string
}

// Choices lists the values of a keyword, the default first.
type Choices[K ~string] []Choice[K]

// Of returns the choice with this value, or else the default.
func (cs Choices[K]) Of(value K) Choice[K] {
	for _, c := range cs {
		if c.Value == value {
			return c
		}
	}
	return cs[0]
}

// The values of each keyword. They are read-only.
var (
	Kinds = Choices[Kind]{
		{Arrivals, "Arrivals", "when they come"},
		{Entry, "Entry", "where they come in"},
		{Queue, "Queue", "wait in line"},
		{Process, "Process", "get served"},
		{Bag, "Bag", "park, in no order"},
		{Path, "Path", "travel"},
		{Exit, "Exit", "leave"},
	}
	Routings = Choices[Routing]{
		{Rotate, "In rotation", "Each open link in turn"},
		{ByTable, "By table", "Draws one link by weight, and waits for it"},
		{FirstOpen, "First open", "The first open link in link order"},
		{LeastBusy, "Least busy", "The open link with the fewest entities for each server on shift"},
		{Shortest, "Shortest", "The open link with the fewest entities ahead"},
		{ByRoute, "By route", "The link to the next step of the type's route"},
		{ToAll, "A piece to each", "Splits the entity, and sends a piece down every link"},
	}
	Pulls = Choices[Pull]{
		{PullLongestWaiting, "Longest waiting", "Whoever was ready first"},
		{PullRotate, "In rotation", "Each incoming link in turn"},
		{PullLinkOrder, "Link order", "The first incoming link with someone waiting"},
	}
	Disciplines = Choices[Discipline]{
		{FIFO, "First in, first out", "In order of joining"},
		{ByPriority, "By priority", "The type with the lowest priority number first"},
		{LIFO, "Last in, first out", "The latest to join goes first"},
	}
	Roles = Choices[Role]{
		{Ordinary, "Ordinary", "Chosen by the routing rule"},
		{Overflow, "When full", "Taken by newcomers who find the node full"},
		{Renege, "On giving up", "Taken by those whose patience runs out"},
		{Interrupted, "When interrupted", "Taken by those who lose their staff to someone more urgent"},
	}
	Clocks = Choices[Clock]{
		{CalendarClock, "Calendar time", "Wears out whether it works or not"},
		{BusyClock, "Busy time", "Wears out only while it serves"},
		{ServicesClock, "Services", "Wears out with each service that it ends"},
	}
	TimeUnits = Choices[TimeUnit]{
		{Minute, "Minutes", ""},
		{Second, "Seconds", ""},
		{Hour, "Hours", ""},
		{Day, "Days", ""},
	}
)
