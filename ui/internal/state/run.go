package state

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

// Run is the runner's news at one moment. Nothing in it changes afterwards.
type Run struct {
	Model    *model.Model
	Problems model.Problems
	Live     bool // edits start runs

	Result   *result.Result // nil before the first run; perhaps of only some replications
	Source   *model.Model   // the model that Result describes
	Edition  Edition        // of Result
	Current  bool           // Result describes what Model does now
	Warned   *result.Result // has the warnings to show: until a run ends, those of the one before
	Renamed  bool           // those warnings have labels that have changed since
	Previous *result.Result // what a Current result was before the last edit, or nil

	Running  bool
	Asked    bool // the last run came from Run, not from an edit
	Slow     bool // the run has lasted long enough to notice
	Progress study.Progress
	Failure  error  // why the last run ended early, unless it was stopped
	FailedAt string // the node or resource that Failure names first, if any
}

// Edition tells results apart. Runs are repeatable, so two of one edition are equal.
type Edition struct {
	behaviour    string
	replications int
}

// Runnable reports whether the model has no errors.
func (s Run) Runnable() bool {
	return len(s.Model.Nodes) > 0 && !slices.ContainsFunc(s.Problems, func(p model.Problem) bool { return !p.Warning })
}

// Stale reports whether to mark the result as out of date: it is, and no new
// one is about to take its place.
func (s Run) Stale() bool { return s.Result != nil && !s.Current && (s.Slow || !s.Running) }

// Partial reports whether the result lacks some of its model's replications.
func (s Run) Partial() bool {
	return s.Result != nil && s.Result.Replications < s.Source.Run.Replications
}

// SameProblems reports whether the problems of an earlier moment still stand.
// A run may change them with no edit, by bearing out a forecast or overruling it.
func (s Run) SameProblems(was Run) bool {
	return s.Model == was.Model && slices.EqualFunc(s.Problems, was.Problems, func(a, b model.Problem) bool { return a.String() == b.String() })
}
