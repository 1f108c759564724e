package state

import (
	"math"

	"sluice/engine/model"
	"sluice/internal/trait"
)

// Speeds lists the speeds on offer: the multiple of real time, and how much
// passes in a second. It is read-only.
var Speeds = []struct {
	Factor float64
	Span   string
}{
	{1, "1 second"}, {5, "5 seconds"}, {15, "15 seconds"}, {60, "1 minute"}, {180, "3 minutes"},
	{600, "10 minutes"}, {3600, "1 hour"}, {21600, "6 hours"}, {86400, "1 day"}, {604800, "1 week"},
}

// speedFor is the speed on offer that suits a model's pace: at which a typical
// service lasts a few seconds or, if it has none, the run a few minutes.
func speedFor(m *model.Model) float64 {
	const secondsForService, secondsForRun = 3, 480
	perSecond := 1.0
	if service, ok := typicalService(m); ok {
		perSecond = service / secondsForService
	} else if m.Run.Length != nil {
		perSecond = *m.Run.Length / secondsForRun
	}
	ideal, nearest := perSecond*m.TimeUnit.Seconds(), Speeds[0].Factor
	for _, speed := range Speeds {
		if ideal*ideal > nearest*speed.Factor { // past their geometric middle
			nearest = speed.Factor
		}
	}
	return nearest
}

// typicalService is a geometric mean, so that neither a quick barrier nor a long
// stay in the car park behind it sets the pace alone.
func typicalService(m *model.Model) (time float64, ok bool) {
	var logs, count float64
	add := func(t *model.Time) {
		if t != nil && t.Average() > 0 { // which the unknown mean of a formula is not
			logs, count = logs+math.Log(t.Average()), count+1
		}
	}
	for i := range m.Nodes {
		if n := &m.Nodes[i]; trait.Of(n.Kind).Serves {
			add(n.Stay())
		}
	}
	for _, t := range m.Types {
		for _, step := range t.Steps() {
			add(step.Time)
		}
	}
	return math.Exp(logs / count), count > 0
}
