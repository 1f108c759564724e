package model

import (
	"math"

	"sluice/internal/fields"
)

func (m *Model) setsPriority() (sets bool) {
	fields.WalkFormulas(fields.Root(m), func(s *fields.Site) {
		if term, err := s.Parse(); err == nil && s.Assigns {
			sets = sets || term.Args[0].Op == "priority"
		}
	})
	return sets
}

// contest is who can ask for one resource.
type contest struct {
	units      float64      // the most that they can want at once
	priorities map[int]bool // of the types that can ask
	varied     bool         // some requests have a priority of their own
}

// checkPreemption warns of a resource whose pre-emption can never happen.
func (c *checker) checkPreemption(j *journeys) {
	contests := map[string]*contest{}
	for _, r := range c.model.Resources {
		if r.Preempt {
			contests[r.ID] = &contest{priorities: map[int]bool{}}
		}
	}
	for i, v := range c.vertices {
		for at, need := range v.node.allNeeds() {
			for _, id := range need.Options() {
				k := contests[id]
				if k == nil {
					continue
				}
				if k.units += float64(need.Units) * v.node.Places().Most(); need.Until != "" || need.amount() != "" || need.Cleanup != nil {
					k.units = math.Inf(1) // Those who have moved on keep theirs.
				}
				k.varied = k.varied || v.node.Priority != "" || at >= len(v.node.Needs)
				for _, s := range j.byNode[i] {
					k.priorities[c.types[j.stops[s].entity].Priority] = true
				}
			}
		}
	}
	for i := range c.model.Resources {
		resource := &c.model.Resources[i]
		switch k, r := contests[resource.ID], (reporter{checker: c, subject: resource.subject}); {
		case k == nil || len(k.priorities) == 0:
		case len(k.priorities) == 1 && !k.varied && !c.model.setsPriority():
			r.warn("preempt can do nothing here, since all who need it have the same priority; give the urgent type a lower number")
		case k.units <= resource.Units.FewestOnShift():
			r.warn("preempt can do nothing here: an entity must have a place in a Process before it can interrupt another, and there " +
				"is a unit for every place; give the Process more places than units, or make it unlimited")
		}
	}
}
