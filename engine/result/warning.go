package result

// Warning is one of a result's warnings, for those who act on more than its words.
type Warning struct {
	Sort  WarningSort `json:"sort"`
	Text  string      `json:"text"`            // as in Result.Warnings
	Nodes []string    `json:"nodes,omitempty"` // those concerned, the chief one first
	Limit string      `json:"limit,omitempty"` // the node or resource that holds them up
}

// WarningSort says what a warning is about. Later releases may add others.
type WarningSort string

// The sorts of warning.
const (
	WarnModel       WarningSort = "model"         // one of the model's own problems, known before the run
	WarnDeadlock    WarningSort = "deadlock"      // the sum of Result.Deadlocks
	WarnGrows       WarningSort = "grows"         // a line that would go on growing in a longer run
	WarnUncleared   WarningSort = "uncleared"     // a line that is long at the end, and may yet settle
	WarnUnfinished  WarningSort = "unfinished"    // many are inside at the end
	WarnImprecise   WarningSort = "imprecise"     // too few replications
	WarnLatecomers  WarningSort = "latecomers"    // some come after the staff have cleared the line and gone
	WarnAfterHours  WarningSort = "after_hours"   // a long drain thins out the busy shares
	WarnWaitsInside WarningSort = "waits_inside"  // waiting for staff in a Process escapes the rules of its Queue
	WarnAllInWarmup WarningSort = "all_in_warmup" // nothing arrives after the warm-up
	WarnLacking     WarningSort = "lacking"       // a draining run ended with some still waiting on a condition, or for stock
	WarnClockLimit  WarningSort = "clock_limit"   // the clock's limit ended a draining run
)
