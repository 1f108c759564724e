// Package discover draws a model from an event log.
//
// It works in two stages. Learning, in record.go, finds what holds at any
// detail: which activities run in parallel, who does them and when, and how much
// of each gap was spent in a queue. Drawing, in paths.go and draw.go, keeps the
// commoner paths and makes nodes of them.
package discover

import (
	"context"
	"errors"
	"fmt"

	"sluice/engine/model"
	"sluice/internal/eventlog"
	"sluice/internal/phrase"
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

	timed bool // the log can tell queueing from other waiting
}

// Waiting divides the time between the activities of a mean case, in the model's unit.
type Waiting struct {
	Queueing float64 `json:"queueing"`  // for a server or a batch
	OffShift float64 `json:"off_shift"` // for a shift to begin
	Delay    float64 `json:"delay"`     // that neither explains
}

// Survey is what a log shows, at any detail. It may be used from several goroutines.
type Survey struct {
	all     *record
	earlier *record // nil if there are too few cases to hold some out
	strays  int     // cases that were left out
}

// Discover surveys a log, draws its model and measures the fit.
func Discover(ctx context.Context, log *eventlog.Log, o Options) (*Found, error) {
	s, err := NewSurvey(ctx, log)
	if err != nil {
		return nil, err
	}
	fit, err := s.Try(ctx, o)
	if err != nil {
		return nil, err
	}
	found, err := s.Draw(o)
	if err != nil {
		return nil, err
	}
	found.Fit = fit
	return found, nil
}

// NewSurvey does the slow part of discovery.
func NewSurvey(ctx context.Context, log *eventlog.Log) (_ *Survey, err error) {
	if len(log.Cases) == 0 {
		return nil, errors.New("the log has no cases")
	}
	s, all := new(Survey), len(log.Cases)
	log = withoutStrays(log)
	s.strays = all - len(log.Cases)
	if len(log.Cases) >= fewestToTry {
		if s.earlier, err = learn(ctx, log, log.Cases[:int(learningShare*float64(len(log.Cases)))]); err != nil {
			return nil, err
		}
	}
	if s.all, err = learn(ctx, log, log.Cases); err != nil {
		return nil, err
	}
	return s, nil
}

// Draw makes the model of all the cases, quickly enough to follow a slider. It leaves Fit nil.
func (s *Survey) Draw(o Options) (*Found, error) {
	d, err := s.all.draw(o)
	if err != nil {
		return nil, err
	}
	return &Found{Model: d.laidOut(), Covered: d.covered, Waiting: s.all.waiting(), Notes: d.notes(s.strays), timed: s.all.isTimed()}, nil
}

// Summary says in a few sentences what is covered, what the waiting is, and how good the fit is.
func (f *Found) Summary() []string {
	span := func(t float64) string { return phrase.Duration(t, f.Model.TimeUnit) }
	lines := []string{fmt.Sprintf("The model has the whole path of %s of the cases.", phrase.Percent(f.Covered))}
	switch w, all := f.Waiting, f.Waiting.Queueing+f.Waiting.OffShift+f.Waiting.Delay; {
	case !f.timed:
		lines = append(lines, "The log cannot show how much of a case's time is queueing.")
	case all == 0:
		lines = append(lines, "Cases do not wait between activities.")
	default:
		lines = append(lines, fmt.Sprintf("A case waits %s between activities: %s is queueing, which more staff or smaller batches would shorten, "+
			"%s is outside working hours, and %s is delay that no queue explains.",
			span(all), phrase.Percent(w.Queueing/all), phrase.Percent(w.OffShift/all), phrase.Percent(w.Delay/all)))
	}
	if f.Fit == nil {
		return append(lines, "The fit has not been measured.")
	}
	verdict := fmt.Sprintf("A model of the first %s gave a mean of %s for the other %s, which took %s. "+
		"The two distributions are %s apart.", cases(f.Fit.Learnt), span(f.Fit.Simulated),
		phrase.Number(float64(f.Fit.HeldOut)), span(f.Fit.Observed), span(f.Fit.Distance))
	if f.Fit.Uncut > 1.1*f.Fit.Distance {
		verdict += " That is with the model's cases cut off where the log ends. Left to finish, they are " + span(f.Fit.Uncut) + " apart."
	}
	return append(lines, verdict)
}

func cases(n int) string  { return phrase.Count(n, "case", "cases") }
func visits(n int) string { return phrase.Count(n, "visit", "visits") }
