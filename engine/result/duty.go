package result

// Duties is what each server and each member of staff did, over a stretch of one replication.
type Duties struct {
	Replication int
	From, To    float64
	Rows        []DutyRow // of Processes and then of resources, in the model's order
	LeftOut     int       // places and units that have no row
}

// DutyRow is one place of a Process, or one unit of a resource.
type DutyRow struct {
	ID     string
	Number int     // from 1
	Spells []Spell // in order; each lasts until the next begins
}

// Spell is a stretch of time with one duty.
type Spell struct {
	From   float64
	Duty   Duty
	Entity int64  // the number of the entity that it is for, or 0
	Node   string // where a unit is at work, if it is
}

// Duty is what a place or a unit is doing.
type Duty string

// The duties.
const (
	DutyIdle       Duty = "idle"
	DutyWorking    Duty = "working"
	DutyBlocked    Duty = "blocked"    // its entity has finished and cannot leave, or a unit's entity stands still
	DutyAwaiting   Duty = "awaiting"   // a place whose entity waits for units
	DutyChanging   Duty = "changeover" // changing over
	DutyCleaning   Duty = "cleanup"    // being cleaned up, or wrapping up
	DutyBroken     Duty = "broken"     // being repaired
	DutyUnrepaired Duty = "unrepaired" // broken, and waiting for what the repair needs
	DutyTravelling Duty = "travelling" // empty
	DutyCarrying   Duty = "carrying"   // travelling loaded
	DutyOffShift   Duty = "off_shift"
)
