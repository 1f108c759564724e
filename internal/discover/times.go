package discover

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"sluice/engine/model"
	"sluice/internal/fit"
)

// How many values a family is fitted to. The shape of a service time sets the
// queue, while that of a delay matters little, and is fitted again at each detail.
const closely, roughly = 1500, 150

// fitted is a time in the model's unit with the shape of some values, and exactly a given mean.
func (r *record) fitted(values []float64, average float64, effort int) model.Time {
	const mostKept, manyZeros = 100, 0.05
	if average <= 0 || mean(values) == 0 {
		return model.Time{Value: rounded(r.inUnit(max(0, average)))}
	}
	sorted := slices.Sorted(slices.Values(values))
	t := model.Time{Dist: model.Empirical, Values: condensed(sorted, mostKept)}
	if sorted[int(manyZeros*float64(len(sorted)))] > 0 {
		// A curve can follow the values and still have a far longer tail.
		if report := fit.Durations(condensed(sorted, effort)); report.Good && report.Best().SD <= 1.5*report.SD {
			t = report.Best()
		}
	}
	if sorted[len(sorted)-1]-sorted[0] < average/1000 {
		t = model.Time{Value: average}
	}
	factor := r.inUnit(average) / t.Average()
	for _, v := range []*float64{&t.Value, &t.Mean, &t.SD, &t.Min, &t.Mode, &t.Max, &t.Scale} {
		*v = rounded(*v * factor)
	}
	for i, v := range t.Values {
		t.Values[i] = rounded(v * factor)
	}
	t.Shape = rounded(t.Shape)
	return t
}

// timing is a station's time: one for each type, or one for all.
type timing struct {
	times []model.Time
	basis string
}

func (r *record) serviceTime(s *station) timing {
	const fewest = 10 // a type with fewer visits takes the time of all
	var all []float64
	byType := make([][]float64, len(r.types))
	for _, step := range s.steps {
		if !step.rides {
			all, byType[step.kind] = append(all, step.work()), append(byType[step.kind], step.work())
		}
	}
	common := r.fitted(all, mean(all), closely)
	t := timing{basis: fmt.Sprintf("The work took %s on average in %s.", spoken(mean(all)), visits(len(s.steps)))}
	if !r.log.HasStarts {
		t.basis = fmt.Sprintf("No time: the log has only the ends of %s, so the work is part of the delay before.", visits(len(s.steps)))
	}
	if !meansDiffer(slices.DeleteFunc(slices.Clone(byType), func(own []float64) bool { return len(own) < fewest })) {
		t.times = []model.Time{common}
		return t
	}
	t.basis += " The types clearly differ."
	for _, own := range byType {
		if len(own) < fewest {
			t.times = append(t.times, common)
		} else {
			t.times = append(t.times, r.fitted(own, mean(own), closely))
		}
	}
	return t
}

// meansDiffer reports whether some samples differ by more than chance, and by enough to matter.
func meansDiffer(samples [][]float64) bool {
	const leastRatio = 1.05
	if len(samples) < 2 {
		return false
	}
	overall, variance := stat.MeanVariance(slices.Concat(samples...), nil)
	var means []float64
	statistic := 0.0
	for _, sample := range samples {
		own := mean(sample)
		means, statistic = append(means, own), statistic+ratio(float64(len(sample))*(own-overall)*(own-overall), variance)
	}
	return beyondChance(statistic, len(samples)-1) && floats.Max(means) > leastRatio*floats.Min(means)
}
