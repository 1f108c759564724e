package flow

import (
	"math"

	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// A variable is one number for the whole model, which is set or follows a schedule.

type variable struct {
	value    float64
	watchers watchers

	since                 kernel.Time
	area, lowest, highest float64 // the extremes are of values that lasted, and NaN until one has
}

func compileVariables(c compiler) builder {
	all := c.Model.Variables
	if len(all) == 0 {
		return nil
	}
	schedules := make([]schedule, len(all))
	for i, v := range all {
		schedules[i] = schedule{starts: []kernel.Time{0}, values: []float64{v.Value.Start}, period: kernel.Never}
		if v.Value.Schedule != nil {
			schedules[i] = scheduleOf(v.Value.Schedule)
		}
	}
	return func(s *Sim) {
		s.values.variables = make([]variable, len(all))
		for i, plan := range schedules {
			v := &s.values.variables[i]
			v.value = plan.values[0]
			if v.reset(0); len(plan.values) > 1 {
				s.follow(plan, variableRank, func(step int) { v.set(s.Now(), plan.values[step]) })
			}
		}
		s.add(variableHooks(s))
	}
}

func (v *variable) set(now kernel.Time, value float64) {
	if value != v.value {
		v.advance(now)
		v.value = value
		v.watchers.tell()
	}
}

func (v *variable) advance(now kernel.Time) {
	if now == v.since {
		return
	}
	if math.IsNaN(v.lowest) {
		v.lowest, v.highest = v.value, v.value
	}
	v.area += float64(now-v.since) * v.value
	v.since, v.lowest, v.highest = now, min(v.lowest, v.value), max(v.highest, v.value)
}

func (v *variable) reset(now kernel.Time) {
	v.since, v.area, v.lowest, v.highest = now, 0, math.NaN(), math.NaN()
}

func variableHooks(s *Sim) runHooks {
	each := func(do func(*variable, outcome.Row)) {
		for i, row := range s.plan.Owners.In(figure.Variables) {
			s.values.variables[i].advance(s.Now())
			do(&s.values.variables[i], row)
		}
	}
	return runHooks{
		reset: func() { each(func(v *variable, _ outcome.Row) { v.reset(s.Now()) }) },
		figures: func(w *sheet) {
			each(func(v *variable, row outcome.Row) {
				w.turnTo(row)
				w.average(result.Average, v.area)
				w.put(result.Lowest, v.lowest)
				w.put(result.Highest, v.highest)
				w.put(result.AtEnd, v.value)
			})
		},
		totals: func(byOwner []outcome.Totals) {
			each(func(v *variable, row outcome.Row) { byOwner[row.Owner] = outcome.Totals{Capacity: v.area} })
		},
		snapshot: func(shot *result.Snapshot, _ kernel.Time) {
			shot.Variables = map[string]float64{}
			for i, row := range s.plan.Owners.In(figure.Variables) {
				shot.Variables[row.ID] = s.values.variables[i].value
			}
		},
	}
}
