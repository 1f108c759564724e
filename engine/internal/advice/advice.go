// Package advice tries the changes that a manager could make, and ranks them.
//
// A pilot run of the model picks the figure (gauge.go) and the changes worth
// trying (ideas.go). Heats thin those out, and a final on fresh random numbers
// measures the rest (race.go), so that luck in the heats flatters no gain.
// Every decision rests on outcomes taken in order, so workers change nothing.
package advice

import (
	"slices"

	"sluice/engine/internal/crew"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/summary"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Doer does a batch of replications. So many of the budget came before it.
type Doer func(work crew.Work, done, budget int) error

// The budget is so many runs' worth of replications. A trial's replication has
// no charts and next to no causes, so it costs less than a run's.
const (
	budgetInRuns = 26
	pilotSize    = 16

	// A run of few replications counts as usualRun, if that takes no more than
	// quickEvents, and never as fewer than leastRun.
	leastRun, usualRun, mostRun = 5, 30, 300
	quickEvents                 = 3_000_000
)

// adviser is the state of one search for advice.
type adviser struct {
	model *model.Model
	do    Doer
	pilot *result.Result

	gauges []gauge // the first is the figure
	base   *entrant

	run, spent int // in replications
}

// Find gives the advice for an aim, whose figure is a proper path or "" to choose one.
func Find(m *model.Model, aim result.Aim, do Doer) (*result.Advice, error) {
	plan, err := flow.Compile(m)
	if err != nil {
		return nil, err
	}
	plan.Charting.Replications = 0
	a := &adviser{model: m, do: do, run: min(mostRun, max(usualRun, m.Run.Replications))}
	if err := a.runPilot(plan); err != nil {
		return nil, err
	}
	a.gauges = gaugesFor(m, a.pilot, aim)
	a.base = &entrant{plan: plan, readers: readers(a.gauges, plan)}

	ideas, untried := a.shortlist()
	var additions, cuts []*entrant
	for _, i := range ideas {
		if e := a.enter(i); i.Action == result.OneFewer {
			cuts = append(cuts, e)
		} else {
			additions = append(additions, e)
		}
	}
	spare, err := a.findSpare(cuts)
	if err != nil {
		return nil, err
	}
	finalists, err := a.heats(additions)
	if err == nil {
		finalists, err = a.final(finalists)
	}
	if err != nil {
		return nil, err
	}
	found := a.report(finalists, spare, slices.Concat(additions, cuts))
	found.Untried = untried
	if aim.Figure == "" { // Any one figure of the user's says little about the whole.
		found.Bottleneck = a.trueBottleneck(finalists, additions)
	}
	return found, nil
}

func (a *adviser) budget() int { return budgetInRuns * a.run }

// runPilot runs the model as it is, and sizes the budget by what that took.
func (a *adviser) runPilot(plan *flow.Plan) error {
	sum := summary.New(plan)
	err := a.spend(crew.Work{
		Count: min(pilotSize, max(leastRun, a.model.Run.Replications)),
		Job:   func(position int) crew.Job { return crew.Job{Plan: plan, Number: position + 1} },
		Take: func(_ int, found *outcome.Outcome, failure error) error {
			if failure == nil {
				sum.Add(found)
			}
			return failure
		},
	})
	if err != nil {
		return err
	}
	a.pilot = sum.Result()
	quick := int(quickEvents * int64(a.pilot.Replications) / max(quickEvents/mostRun, a.pilot.Events))
	a.run = min(a.run, max(leastRun, a.model.Run.Replications, quick))
	return nil
}

func (a *adviser) spend(work crew.Work) error {
	if work.Count == 0 {
		return nil
	}
	done := a.spent
	a.spent += work.Count
	return a.do(work, done, a.budget())
}
