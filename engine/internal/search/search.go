// Package search looks for the combination of values that best meets a goal.
//
// Where the combinations are few it tries them all; otherwise a pattern search
// picks those to try. Ranking and selection then spends replications on the
// close contenders, and the winner and its nearest rivals are run again on
// fresh random numbers. None may win by leaving people out of its figures.
// Decisions are taken only between batches of replications, so the number of
// workers changes nothing.
package search

import (
	"context"
	"fmt"
	"slices"

	"sluice/engine/internal/crew"
	"sluice/engine/internal/flow"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

const (
	mostListed = 64
	mostTried  = 2_000
)

// Every candidate has these figures, if its model does, whatever the goal.
var (
	costFigure = figure.OfSystem(result.Cost)
	timeFigure = figure.OfSystem(result.TimeInSystem)
)

// Task is what to search, and the means of doing so.
type Task struct {
	Model   *model.Model // valid
	Factors []result.Factor
	Goal    result.Goal

	Do      func(crew.Work) error                      // runs replications
	Confirm func(*model.Model) (*result.Result, error) // runs a whole model
}

type searcher struct {
	Task
	space
	asked    result.Goal // with its figures' paths as a result has them
	goal     result.Goal // the same, with the figures by which those are judged
	counting counting
	tried    []*candidate
	known    map[string]*candidate
	listed   bool
	spent    int
}

// Find searches. Input that makes no sense gives [model.Problems]. If ctx ends,
// Find returns its error with the candidates tried so far.
func Find(ctx context.Context, t Task) (*result.Search, error) {
	s := &searcher{Task: t, known: map[string]*candidate{}}
	var err error
	if s.space, err = newSpace(t.Factors, t.Goal.Budget); err == nil {
		err = s.resolveGoal()
	}
	if err != nil {
		return nil, model.Problems{{Message: err.Error()}}
	}
	best, remarks, err := s.find()
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	if err != nil {
		remarks = []result.Remark{plain("The search was stopped before it found a winner.")}
	}
	return s.report(best, remarks), err
}

// resolveGoal looks for the figures in a combination, which may have some that
// the model lacks, or else in the model.
func (s *searcher) resolveGoal() error {
	plan, err := s.compile(s.starts(s.Model)[0])
	if err != nil {
		if plan, err = flow.Compile(s.Model); err != nil {
			return err
		}
	}
	s.asked = s.Goal
	s.asked.Require = slices.Clone(s.Goal.Require)
	for _, path := range figuresOf(&s.asked) {
		slot, err := plan.SlotOf(*path)
		if err != nil {
			return err
		}
		*path = plan.Slots[slot].String()
	}
	s.goal = s.asked
	s.goal.Require = slices.Clone(s.asked.Require)
	for _, path := range figuresOf(&s.goal) {
		*path = pathOf(*path).OfAll().String()
	}
	s.counting = countingOf(s.Model, s.goal)
	return nil
}

func figuresOf(goal *result.Goal) []*string {
	figures := []*string{&goal.Figure}
	for i := range goal.Require {
		figures = append(figures, &goal.Require[i].Figure)
	}
	return figures
}

func (s *searcher) compile(p point) (*flow.Plan, error) {
	m, err := s.Model.With(model.Scenario{Set: s.changes(p)})
	if err != nil {
		return nil, err
	}
	return flow.Compile(m)
}

func (s *searcher) find() (best *result.Candidate, remarks []result.Remark, err error) {
	all := s.list(mostListed)
	if s.listed = all != nil; s.listed {
		_, err = s.try(all)
	} else {
		err = s.climb()
	}
	for err == nil {
		var contenders []*candidate
		if contenders, err = s.settle(); err != nil || len(contenders) == 0 {
			return nil, s.whyNone(), err
		}
		if best, err = s.confirm(contenders[0]); best != nil {
			return s.crown(best, contenders[0])
		}
	}
	return nil, nil, err
}

// crown does the runs on which the things said of a winner rest.
func (s *searcher) crown(best *result.Candidate, winner *candidate) (*result.Candidate, []result.Remark, error) {
	err := s.runRivals(winner)
	if err == nil && best.Verdict == result.TooClose {
		err = s.proveSafest(winner)
	}
	if err != nil {
		return nil, nil, err
	}
	return best, slices.Concat(s.warnings(best, winner), s.doubts(best, winner)), nil
}

// settle selects until the winner has no neighbour left untried.
func (s *searcher) settle() ([]*candidate, error) {
	for {
		contenders, err := s.selectBest()
		if err != nil {
			return nil, err
		}
		// With none left, those that seemed to qualify show where to look.
		centre, before := slices.MinFunc(s.tried, byPromise), len(s.tried)
		if len(contenders) > 0 {
			centre = contenders[0]
		}
		if _, err := s.try(append(s.neighbours(centre.point, 1, false), s.neighbours(centre.point, 1, true)...)); err != nil {
			return nil, err
		}
		if len(s.tried) == before {
			return contenders, nil
		}
	}
}

// try gives new points their first stage, and returns the most promising of all
// the points, if any.
func (s *searcher) try(points []point) (*candidate, error) {
	var candidates []*candidate
	before := len(s.tried)
	for _, p := range points {
		key := fmt.Sprint(p)
		if s.known[key] == nil && len(s.tried) < mostTried {
			s.known[key] = &candidate{point: p, order: len(s.tried), verdict: result.TooClose, values: map[string][]result.Number{}}
			s.tried = append(s.tried, s.known[key])
		}
		if c := s.known[key]; c != nil {
			candidates = append(candidates, c)
		}
	}
	for _, runs := range []int{2, firstStage} {
		var orders []order
		for _, c := range s.tried[before:] {
			if c.failure == "" && !s.tooDear(c) {
				orders = append(orders, order{c, runs})
			}
		}
		if err := s.run(orders); err != nil {
			return nil, err
		}
	}
	if candidates == nil {
		return nil, nil
	}
	return slices.MinFunc(candidates, byPromise), nil
}

// tooDear spares a candidate the rest of its first stage if two runs show a
// fixed cost that misses a requirement.
func (s *searcher) tooDear(c *candidate) bool {
	path := costFigure.String()
	cost := sampleOf(c.values[path])
	return cost.variance == 0 && slices.ContainsFunc(s.goal.Require, func(r result.Requirement) bool {
		return r.Figure == path && judge(r, cost, risk) == result.Misses
	})
}
