package search

import (
	"fmt"
	"slices"

	"sluice/engine/internal/crew"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/result"
)

// order asks for a candidate's replications up to a number.
type order struct {
	*candidate
	upTo int
}

// batch is the replications of several orders, in one list.
type batch struct {
	*searcher
	jobs      []order // upTo is the replication's number
	plan      *flow.Plan
	slots     map[*candidate]map[string]int // where each figure is in a candidate's outcomes
	neglectIn map[*candidate]func(*outcome.Outcome) neglect
}

func (s *searcher) run(orders []order) error {
	b := &batch{searcher: s, slots: map[*candidate]map[string]int{}, neglectIn: map[*candidate]func(*outcome.Outcome) neglect{}}
	for _, o := range orders {
		for number := o.runs + 1; number <= o.upTo; number++ {
			b.jobs = append(b.jobs, order{o.candidate, number})
		}
	}
	err := s.Do(crew.Work{Count: len(b.jobs), Job: b.job, Take: b.take})
	s.reassess(orders)
	return err
}

func (b *batch) job(position int) crew.Job {
	c := b.jobs[position].candidate
	if position == 0 || b.jobs[position-1].candidate != c {
		if err := b.prepare(c); err != nil {
			c.failure = err.Error()
		}
	}
	if c.failure != "" {
		return crew.Job{}
	}
	return crew.Job{Plan: b.plan, Number: b.jobs[position].upTo}
}

func (b *batch) prepare(c *candidate) (err error) {
	if b.plan, err = b.compile(c.point); err != nil {
		return err
	}
	b.plan.Charting.Replications = 0
	b.slots[c] = map[string]int{}
	b.neglectIn[c] = b.counting.gaugeFor(b.plan)
	for _, path := range slices.Concat(figuresOf(&b.asked), figuresOf(&b.goal)) {
		if b.slots[c][*path], err = b.plan.SlotOf(*path); err != nil {
			return err
		}
	}
	for slot, path := range b.plan.Slots {
		if path == costFigure || path == timeFigure {
			b.slots[c][path.String()] = slot
		}
	}
	return nil
}

func (b *batch) take(position int, outcome *outcome.Outcome, failure error) error {
	switch c := b.jobs[position].candidate; {
	case c.failure != "":
	case failure != nil:
		c.failure = failure.Error()
	case len(outcome.Deadlocks) > 0:
		c.failure = fmt.Sprintf("it deadlocked in replication %d", outcome.Number)
	default:
		for path, slot := range b.slots[c] {
			c.values[path] = append(c.values[path], result.Number(outcome.Values[slot]))
		}
		if c.runs < firstStage {
			c.neglect = append(c.neglect, b.neglectIn[c](outcome))
		}
		c.runs++
		b.spent++
	}
	return nil
}
