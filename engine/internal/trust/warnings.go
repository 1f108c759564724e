// Package trust judges how far a run's figures can be trusted: it warns of
// runs that mislead, and finds how long a model takes to warm up.
package trust

import (
	"fmt"
	"math"

	"sluice/engine/internal/course"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/headcount"
	"sluice/internal/phrase"
	"sluice/internal/warning"
)

const (
	fewEntities     = 5
	manyUnfinished  = 0.1 // of those that arrived
	fewReplications = 5
	wideInterval    = 0.2 // of the mean
	goodInterval    = 0.1
)

// Warn adds the reasons to doubt a result, given the model's own problems. It
// reads only the figures and causes, so a run with no charts gets the same warnings.
func Warn(m *model.Model, problems model.Problems, r *result.Result) {
	warnOfGrowth(m, problems, r)
	warnOfWaitingInside(m, problems, r)
	for _, w := range []result.Warning{
		{Sort: result.WarnUnfinished, Text: unfinished(r)},
		latecomers(m, r),
		afterHours(m, r),
		{Sort: result.WarnImprecise, Text: imprecise(m, r)},
	} {
		if w.Text != "" {
			warning.Add(r, w)
		}
	}
}

func unfinished(r *result.Result) string {
	begun, how := headcount.Begun(r.System), "arrived"
	if headcount.Gain(r.System) < max(fewEntities, manyUnfinished*begun) {
		return ""
	}
	if r.System.Mean(result.Copied) > 0 {
		how = "arrived or were made by splitting"
	}
	return fmt.Sprintf("Many are unfinished: %s are still inside when the run ends, of %s that %s. "+
		"The times cover only those who finished, so they may be too low.",
		phrase.Number(r.System.Mean(result.PresentAtEnd)), phrase.Number(begun), how)
}

func imprecise(m *model.Model, r *result.Result) string {
	f := r.System.Get(result.TimeInSystem)
	width := float64(f.HalfWidth / f.Mean)
	switch {
	case r.Replications == 1 && course.IsRandom(m):
		return "One replication gives no intervals, and another seed may give quite different figures. Run 10 or more."
	case r.Replications < fewReplications && course.IsRandom(m):
		return fmt.Sprintf("%d replications are too few for reliable intervals. Run 10 or more.", r.Replications)
	case width > wideInterval:
		needed := float64(r.Replications) * width * width / (goodInterval * goodInterval)
		return fmt.Sprintf("There are too few replications: the time in system is known only to within %s. About %s would narrow that to %s.",
			phrase.Percent(width), phrase.Number(roundUp(needed)), phrase.Percent(goodInterval))
	}
	return ""
}

// roundUp keeps two significant digits.
func roundUp(v float64) float64 {
	if v <= 0 {
		return 0
	}
	digits := int(math.Floor(math.Log10(v))) - 1
	up, down := math.Pow10(max(0, digits)), math.Pow10(max(0, -digits))
	return math.Ceil(v*down/up-1e-9) * up / down
}
