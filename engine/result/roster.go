package result

import "encoding/json"

// RosterGoal is what a roster must do: in every period, a share of those who
// come to a Queue begin their service within a target.
type RosterGoal struct {
	Share  float64  `json:"share"`  // above 0 and below 1
	Period float64  `json:"period"` // how long the staff stay the same
	Queue  string   `json:"queue"`  // may be empty if the model leaves no doubt
	Staff  string   `json:"staff"`  // the id of a Process or a resource; likewise
	Target *float64 `json:"target"` // nil for the Queue's own
}

// OpenChoice is the error of a goal that leaves out what the model does not settle.
type OpenChoice struct {
	Field    string // of the RosterGoal, as JSON names it
	Question string
}

func (c OpenChoice) Error() string { return c.Question }

// Roster is the fewest staff in each period that meet a goal, beside today's.
// The shares of both come from random numbers that had no part in finding it.
type Roster struct {
	Goal    RosterGoal                 `json:"goal"` // with nothing left out
	Set     map[string]json.RawMessage `json:"set"`  // as in a model.Scenario
	Repeats bool                       `json:"repeats"`
	Periods []RosterPeriod             `json:"periods"`

	// Over all the Periods, without overtime. Today's are null if unlimited.
	StaffHours      Number `json:"staff_hours"`
	StaffHoursToday Number `json:"staff_hours_today"`

	Replications int `json:"replications"` // behind each share
	Runs         int `json:"runs"`         // the replications of the whole study
}

// RosterPeriod is one period of a roster. Whoever comes in it counts in it.
type RosterPeriod struct {
	From     float64  `json:"from"`
	To       float64  `json:"to"`
	Arrivals float64  `json:"arrivals"` // the mean, each time that the period comes round
	Found    Staffing `json:"found"`
	Today    Staffing `json:"today"`
}

// Staffing is the staff of one period, and what they achieve.
type Staffing struct {
	Staff        Number   `json:"staff"`         // the mean over the period; null if unlimited
	WithinTarget Estimate `json:"within_target"` // null if nobody comes
}
