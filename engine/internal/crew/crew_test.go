package crew

import (
	"io"
	"log"
	"strings"
	"testing"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
)

func TestAPanicOnAWorkerIsTheWorksError(t *testing.T) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	for place, spoil := range map[string]func(*Work){
		"Job":      func(w *Work) { w.Job = func(int) Job { panic("boom") } },
		"Take":     func(w *Work) { w.Take = func(int, *outcome.Outcome, error) error { panic("boom") } },
		"Progress": func(w *Work) { w.Progress = func(int, float64) { panic("boom") } },
		// The others run ahead, and wait for the outcome that never comes.
		"setting up": func(w *Work) {
			w.Job = func(position int) Job {
				if position == 0 {
					return Job{Plan: &flow.Plan{}}
				}
				return Job{}
			}
		},
	} {
		w := Work{
			Count: 1000, Workers: 4,
			Job:  func(int) Job { return Job{} },
			Take: func(_ int, _ *outcome.Outcome, failure error) error { return failure },
		}
		spoil(&w)
		if err := w.Do(t.Context()); err == nil || !strings.Contains(err.Error(), "a fault in Sluice") {
			t.Errorf("a panic in %s gives %v", place, err)
		}
	}
}
