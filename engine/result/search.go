package result

import "encoding/json"

// Goal is what a search looks for. Figures are named as in [Result.Find].
type Goal struct {
	Figure   string        `json:"figure"`
	Maximize bool          `json:"maximize"`
	Require  []Requirement `json:"require,omitempty"`
	Budget   *float64      `json:"budget,omitempty"` // the most that the varied values may add up to
}

// Requirement bounds the mean of a figure: from above, unless AtLeast.
type Requirement struct {
	Figure  string  `json:"figure"`
	AtLeast bool    `json:"at_least"`
	Bound   float64 `json:"bound"`
}

// Search is the outcome of a search for the best combination of values.
type Search struct {
	Factors      []Factor    `json:"vary"`
	Goal         Goal        `json:"goal"`
	Best         *Candidate  `json:"best"`         // nil if nothing qualifies, or the search was stopped
	Tried        []Candidate `json:"tried"`        // the most promising first
	Replications int         `json:"replications"` // in all
	Notes        []string    `json:"notes"`        // the best's warnings and how far to trust it, or why nothing qualifies

	// Remarks has the parts of each of the Notes, which name settings by their
	// paths. It is no part of the JSON.
	Remarks []Remark `json:"-"`
}

// Remark is a sentence that may name one combination of values.
type Remark struct {
	Before string                     `json:"before,omitempty"`
	Set    map[string]json.RawMessage `json:"set,omitempty"` // as in a model.Scenario; nil if it names none
	After  string                     `json:"after,omitempty"`
}

// Sentence is the whole remark, with the caller's name for the combination.
func (r Remark) Sentence(name func(set map[string]json.RawMessage) string) string {
	if r.Set == nil {
		return r.Before + r.After
	}
	return r.Before + name(r.Set) + r.After
}

// Candidate is one combination of values that a search has tried.
type Candidate struct {
	Set          map[string]json.RawMessage `json:"set"` // as in a model.Scenario
	Verdict      Verdict                    `json:"verdict"`
	Error        string                     `json:"error,omitempty"` // why it is Unusable
	Replications int                        `json:"replications"`
	// Figures holds, by path, those that the goal names, the system's time in
	// system and, if there is one, its cost. A goal that names [WithinTarget] is
	// judged by [WithinTargetOfAll], which is here too.
	Figures map[string]Figure `json:"figures"`
	// Compared has the same figures on random numbers that others had too: the
	// best's fresh ones for a Finalist, and otherwise the first 10 replications.
	Compared map[string]Figure `json:"compared,omitempty"`
	Finalist bool              `json:"finalist,omitempty"` // it is the best, or one of its nearest rivals
	Unproven bool              `json:"unproven,omitempty"` // it Meets, but on too few replications to say so clearly
	// Unserved is the share of arrivals that are lost or left inside, if it Misses
	// only because the goal's figures leave those out.
	Unserved float64 `json:"unserved,omitempty"`
	// Result is only for the best, whose figures are from its confirming run on
	// fresh random numbers. It has no Detail.
	Result *Result `json:"result,omitempty"`
}

// Verdict says whether a candidate meets a goal's requirements.
type Verdict string

// The verdicts.
const (
	Meets    Verdict = "meets"
	Misses   Verdict = "misses"
	TooClose Verdict = "too_close" // to call, on the replications that it had
	Unusable Verdict = "unusable"  // it is invalid, failed, deadlocked or lacks a figure
)
