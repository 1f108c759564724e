// Package discover draws a model from an event log.
package discover

import (
	"context"
	"errors"

	"sluice/engine/model"
	"sluice/internal/eventlog"
)

// DefaultDetail keeps the paths that more than about one case in 60 takes.
const DefaultDetail = 0.5

// Options says what sort of model is wanted.
type Options struct {
	Name   string  // of the model
	Detail float64 // from 0, for the main path alone, to 1; see [DefaultDetail]
	Names  bool    // people's names may appear in the model
}

// Found is a model, and what is known of it.
type Found struct {
	Model   *model.Model // laid out, and free of errors
	Covered float64      // the share of the cases whose whole path the model has
	Waiting Waiting
	Fit     *Fit     // nil if it was not measured
	Notes   []string // what was assumed or left out, beyond the log's own notes
}

// Waiting divides the time between the activities of a mean case, in the model's unit.
type Waiting struct {
	Queueing float64 `json:"queueing"`  // for a server or a batch
	OffShift float64 `json:"off_shift"` // for a shift to begin
	Delay    float64 `json:"delay"`     // that neither explains
}

// Fit is how well a model of the earlier cases foretells how long the later ones
// take. Its times are in the model's unit.
type Fit struct {
	Learnt    int     `json:"learnt_from"`
	HeldOut   int     `json:"held_out"`
	Observed  float64 `json:"observed"` // the mean case
	Simulated float64 `json:"simulated"`
	Distance  float64 `json:"distance"` // the earth mover's
	// The simulated cases are cut off where the log ends, as the real ones are.
	// Uncut is the distance when they are not.
	Uncut float64 `json:"distance_uncut"`
}

// Survey is what a log shows, at any detail. It may be used from several goroutines.
type Survey struct{}

// Discover surveys a log, draws its model and measures the fit.
func Discover(ctx context.Context, log *eventlog.Log, o Options) (*Found, error) {
	return nil, errors.ErrUnsupported
}

// NewSurvey does the slow part of discovery.
func NewSurvey(ctx context.Context, log *eventlog.Log) (*Survey, error) {
	return nil, errors.ErrUnsupported
}

// Draw makes the model of all the cases, quickly enough to follow a slider. It leaves Fit nil.
func (s *Survey) Draw(o Options) (*Found, error) { return nil, errors.ErrUnsupported }

// Try draws a model from the first 80% of the cases, and holds it against the rest.
// The fit is nil if there are too few.
func (s *Survey) Try(ctx context.Context, o Options) (*Fit, error) { return nil, errors.ErrUnsupported }

// Summary says in a few sentences what is covered, what the waiting is, and how good the fit is.
func (f *Found) Summary() []string { return nil }
