package model

import "sluice/internal/fields"

const (
	// fewestSteps of the clock leave a time within half a per cent.
	fewestSteps = 100
	// manyCycles of a schedule take seconds in each replication.
	manyCycles = 1e7
)

// checkScales warns of times that are too short for the clock, or for the length of the run.
func (c *checker) checkScales() {
	for i := range c.model.Resources {
		resource := &c.model.Resources[i]
		fields.Walk(resource, reporter{checker: c, subject: resource.subject}.scale)
	}
	for _, v := range c.vertices {
		fields.Walk(v.node, c.atNode(v.node).scale)
	}
}

func (r reporter) scale(s *fields.Spot) bool {
	switch v := s.Pointer().(type) {
	case *Time:
		if v.ByType != nil {
			return true
		}
		if mean := v.Average(); s.Unit() == fields.Time && mean > 0 && mean < fewestSteps*resolution {
			r.warn("%s averages %.3g, which is below or near the clock's step, a billionth of the time unit, so it is rounded to "+
				"whole steps or to 0; use a smaller time unit", s.Path(), mean)
		}
		return false
	case *Capacity:
		if end := r.model.Run.horizon(); end != nil && v.Schedule != nil && v.Schedule.Repeat != nil && *end > manyCycles**v.Schedule.Repeat {
			r.warn("its shifts repeat %.3g times in the run, which will be very slow or be stopped; see that their times are in %ss",
				*end / *v.Schedule.Repeat, TimeUnits.Of(r.model.TimeUnit).Value)
		}
		return false
	}
	return true
}
