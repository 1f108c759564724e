package inspector

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"sluice/engine/model"
	"sluice/engine/study"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

// preview draws the shape of a distribution from the engine's own draws.
func (p *page) preview(t model.Time, n notation.Number) object {
	const draws, height = 20_000, 46
	if t.Dist == model.Constant {
		return nil
	}
	sample := study.Sample(thinned(t, draws), draws)
	if len(sample) == 0 {
		return nil
	}
	mean, end := t.Average(), axisEnd(sample)
	if !(end > 0) || math.IsInf(end, 0) {
		return nil
	}
	outline := density(sample, end)
	if t.Values != nil && t.Dist != model.Piecewise && len(t.Values) <= longestTypedList {
		outline = spikes(sample, end)
	}
	// The mean's label stands near its rule.
	before := float32(min(0.99, max(0.01, 1.6*mean/end-0.25)))
	labels := look.Row(6, look.Muted("0"), look.Stretch(before, look.Column(0)), look.Caption("mean "+phrase.Duration(mean, p.unit())),
		look.Stretch(1-before, look.Column(0)), look.Muted(phrase.Duration(end, p.unit())))
	return column(1, areaPlot(outline, []float64{mean / end}, height), labels)
}

// thinned keeps of a long list about as many values as will be drawn, evenly spread.
func thinned(t model.Time, most int) model.Time {
	if stride := len(t.Values) / most; stride > 1 && t.Weights == nil {
		all := t.Values
		t.Values = make([]float64, most)
		for i := range t.Values {
			t.Values[i] = all[i*stride+i%stride]
		}
	}
	return t
}

// axisEnd is a round number beyond all but the longest draws.
func axisEnd(sample []float64) float64 {
	few := slices.Sorted(slices.Values(sample[:min(len(sample), 2000)]))
	return phrase.Rounded(few[len(few)*99/100]*1.2, 2)
}

func histogram(sample []float64, end float64, bins int) []float64 {
	counts := make([]float64, bins)
	for _, v := range sample {
		if v < end {
			counts[min(bins-1, int(v/end*float64(bins)))]++
		}
	}
	return counts
}

// density is a histogram, smoothed enough to hide the noise of sampling.
func density(sample []float64, end float64) []point {
	const bins = 48
	counts := histogram(sample, end, bins)
	smooth := make([]float64, bins)
	for i := range counts {
		smooth[i] = counts[max(0, i-1)] + 2*counts[i] + counts[min(bins-1, i+1)]
	}
	outline, top := make([]point, bins), max(1, floats.Max(smooth))
	for i, height := range smooth {
		outline[i] = point{float64(i) / (bins - 1), height / top}
	}
	return outline
}

// spikes stands a thin bar on each of a few values.
func spikes(sample []float64, end float64) []point {
	const bins = 80
	counts := histogram(sample, end, bins)
	var outline []point
	top := max(1, floats.Max(counts))
	for i, n := range counts {
		outline = append(outline, point{float64(i) / bins, n / top}, point{float64(i+1) / bins, n / top})
	}
	return outline
}
