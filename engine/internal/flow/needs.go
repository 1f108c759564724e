package flow

import (
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// resource is the state of one shared resource in one replication.
type resource struct {
	kernel.Resource
	owner   outcome.Owner
	roster  *roster
	keepers []*entity // those who keep units across nodes, in no order
}

// keptUnits is a need that outlasts its service.
type keptUnits struct {
	needPlan
	at int // the entity's position among the resource's keepers
}

func (s *Sim) buildResource(i int) {
	r, spec := &s.resources[i], &s.plan.Model.Resources[i]
	r.ID, r.ByPriority, r.Preempt = int32(i), spec.Discipline == model.ByPriority, spec.Preempt
	r.owner = s.plan.Owners.In(figure.Resources)[i].Owner
	r.roster = s.startRoster(s.plan.shifts[i], kernel.Label{ID: r.ID, Tag: resourceShiftChanges})
	s.Resize(&r.Resource, s.plan.shifts[i].initial())
}

// keeping is the position of a resource among those that the entity keeps, or none.
func (e *entity) keeping(resource int) int {
	return slices.IndexFunc(e.more.kept, func(k keptUnits) bool { return k.resource == resource })
}

// ask requests what a Process needs, less any resource that the entity keeps.
func (s *Sim) ask(e *entity, n *node) {
	more := e.extras()
	s.claims = s.claims[:0]
	for _, need := range n.needs {
		if e.keeping(need.resource) == none {
			s.claims = append(s.claims, kernel.Claim{
				Resource: &s.resources[need.resource].Resource, Units: need.units, Keep: need.until != none,
			})
		}
	}
	e.activity = result.Awaiting
	n.awaiting++
	s.Ask(&more.request, &e.Process, int(e.urgency), s.claims...)
}

func (s *Sim) grantRequests() {
	for {
		granted, interrupted := s.Grant()
		if granted == nil {
			return
		}
		for _, request := range interrupted {
			s.interrupt(s.entities[request.Process().ID])
		}
		e := s.entities[granted.Process().ID]
		n := e.node
		n.advance(s.Now())
		n.awaiting--
		s.keepUnits(e, n)
		s.serve(e, n)
	}
}

func (s *Sim) interrupt(e *entity) {
	n := e.node
	n.advance(s.Now())
	if e.activity == result.Paused {
		n.paused--
	} else {
		s.stopWork(e, n)
	}
	e.activity = result.Interrupted
	n.awaiting++
}

func (s *Sim) keepUnits(e *entity, n *node) {
	for _, need := range n.needs {
		if need.until != none && e.keeping(need.resource) == none {
			r := &s.resources[need.resource]
			e.more.kept = append(e.more.kept, keptUnits{need, len(r.keepers)})
			r.keepers = append(r.keepers, e)
		}
	}
}

// releaseKept gives back what an entity keeps until it leaves this node.
func (s *Sim) releaseKept(e *entity, n *node) {
	for i := len(e.more.kept) - 1; i >= 0; i-- {
		kept := e.more.kept[i]
		if kept.until != n.index && n.conduct != exits {
			continue
		}
		r := &s.resources[kept.resource]
		s.Release(&r.Resource, kept.units)
		last := r.keepers[len(r.keepers)-1]
		last.more.kept[last.keeping(kept.resource)].at = kept.at
		r.keepers[kept.at] = last
		r.keepers = r.keepers[:len(r.keepers)-1]
		e.more.kept = slices.Delete(e.more.kept, i, i+1)
	}
}
