package study

import (
	"context"
	"time"

	"sluice/engine/internal/crew"
	"sluice/engine/internal/roster"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Roster finds staff for each period that meet a goal in every period, and of
// whom none can be spared. It allows for the line that one period leaves to the
// next. Whoever gives up, is turned away or is left waiting past the target is
// a miss. The total in its progress is an estimate, which may grow.
func Roster(ctx context.Context, m *model.Model, goal result.RosterGoal, o Options) (*result.Roster, error) {
	if err := m.Check().Err(); err != nil {
		return nil, err
	}
	const usualRuns = 20_000
	stages := stages{Options: o, expected: usualRuns, pacer: crew.Pacer{Interval: 100 * time.Millisecond, Longest: 100 * time.Millisecond}}
	found, err := roster.Find(m.Recalculated(), goal, func(work crew.Work) error { return stages.next(work.Count).do(ctx, work) })
	if err == nil && o.Progress != nil {
		o.Progress(Progress{found.Runs, found.Runs, 1})
	}
	return found, err
}
