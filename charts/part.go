package charts

import (
	"sluice/charts/internal/chart"
	"sluice/charts/internal/describe"
	"sluice/engine/model"
	"sluice/engine/result"
)

// IsLarge reports whether a model has so many nodes that its tables are ranked, the worst first.
func IsLarge(m *model.Model) bool { return describe.IsLarge(m) }

// Part is a run as seen from some of its nodes. It has their figures, those of the
// resources that they use, and the causes of the waiting there. What is said of
// the whole system stays as it is.
type Part struct{ run *describe.Run }

// PartOf takes the ids of nodes and groups. With none it is the whole run.
func PartOf(m *model.Model, r *result.Result, ids ...string) Part {
	run := describe.New(m, r)
	if len(ids) > 0 {
		run = run.Within(ids...)
	}
	return Part{run}
}

// Overview is [Overview] for the part.
func (p Part) Overview() Section { return publish(p.run.Overview()) }

// Utilization is [Utilization] for the part.
func (p Part) Utilization() Section { return publish(p.run.Utilization()) }

// Waiting is [Waiting] for the part.
func (p Part) Waiting() Section { return publish(p.run.Waiting()) }

// OverTime is [OverTime] for the part.
func (p Part) OverTime() Section { return publish(p.run.OverTime()) }

// ByTimeOfDay is [ByTimeOfDay] for the part.
func (p Part) ByTimeOfDay() Section { return publish(p.run.ByTimeOfDay()) }

// Tables is [Tables] for the part.
func (p Part) Tables() []Table { return publish(chart.Section{Tables: p.run.Tables()}).Tables }
