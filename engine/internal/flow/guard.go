package flow

import (
	"context"
	"fmt"

	"sluice/engine/kernel"
	"sluice/engine/model"
)

const (
	auditEvery = 1 << 14 // events, hops, or changes of capacity

	// With no time passing, a run may take this many steps and stepsEach more
	// for each entity, and create mostAtOnce entities.
	stepsAtOnce = 1 << 20
	stepsEach   = 200
	mostAtOnce  = 10 * MaxPresent
)

// guard stops a run that has been cancelled, in which time stands still, or that stalls.
type guard struct {
	changes int64 // of capacity

	// As they were at the first audit in the present instant.
	instant        kernel.Time
	steps, created int64
	visits         []int64 // by node, once the run is suspect
	suspected      int64   // the steps by then

	stall stall
}

// abort carries an error out from the depths of a move.
type abort struct{ error }

func (s *Sim) guarded(ctx context.Context, run func()) (err error) {
	if s.outcome != nil || s.failure != nil {
		return s.failure
	}
	s.ctx = ctx
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case abort:
			s.failure = cause.error
		default:
			s.failure = s.errorf("Sluice itself failed: %v", cause)
		}
		err = s.failure
	}()
	run()
	return nil
}

func (s *Sim) errorf(format string, args ...any) error {
	return fmt.Errorf("replication %d, at time %v: %s", s.number, s.Now().Units(), fmt.Sprintf(format, args...))
}

func stopOn(err error) {
	if err != nil {
		panic(abort{err})
	}
}

func (s *Sim) countHop() {
	if s.hops++; s.hops%auditEvery == 0 {
		s.audit()
	}
}

func (s *Sim) countChange() {
	if s.guard.changes++; s.guard.changes%auditEvery == 0 {
		s.audit()
	}
}

func (s *Sim) audit() {
	stopOn(s.ctx.Err())
	if s.observers.Progress != nil && s.plan.horizon < kernel.Never {
		s.observers.Progress(min(1, float64(s.Now())/float64(s.plan.horizon)))
	}
	g, steps := &s.guard, s.happenings()+s.guard.changes
	if g.instant != s.Now() {
		g.instant, g.steps, g.created, g.visits = s.Now(), steps, s.created, nil
	}
	fresh := s.created - g.created
	allowed := stepsAtOnce + int64(max(stepsEach, len(s.nodes)))*(fresh+int64(len(s.entities)))
	switch {
	case steps-g.steps <= allowed && fresh <= mostAtOnce:
	case g.visits == nil:
		g.visits, g.suspected = s.visits(), steps
	case steps-g.suspected >= auditEvery: // Enough for every node on the loop to be seen.
		stopOn(s.standstill())
	}
	s.auditProgress()
}

// standstill names the nodes that entities have left since the run became suspect.
func (s *Sim) standstill() error {
	names := s.visitedSince(s.guard.visits)
	if names == "" {
		return s.errorf("shifts or breakdowns change without end and no time passes; make their times longer")
	}
	return s.errorf("entities pass through %s without end and no time passes; give one of these a time above 0", names)
}

func (s *Sim) overcrowding() error {
	fullest := &s.nodes[0]
	for i := range s.nodes {
		if s.nodes[i].inside > fullest.inside {
			fullest = &s.nodes[i]
		}
	}
	return s.errorf("the limit of %d entities present is reached, with %d in %s: they come faster than they can leave it; "+
		"add capacity after it, or give it a capacity and an overflow link", MaxPresent, fullest.inside, fullest.describe())
}

func (n *node) describe() string { return describe(n.Node) }

func describe(n *model.Node) string {
	if n.Name() == n.ID {
		return fmt.Sprintf("%s %q", n.Kind.Label(), n.ID)
	}
	return fmt.Sprintf("%s %q (%s)", n.Kind.Label(), n.Label, n.ID)
}
