package inspector

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

// preview draws the shape of a distribution, or of a formula that draws, from the engine's own draws.
func (p *page) preview(t model.Time, n notation.Number) object {
	const height = 46
	sample, mean := p.sampleOf(t, n)
	if len(sample) == 0 {
		return p.unsampled(t)
	}
	start, end := axisOf(sample)
	if !(end > start) || math.IsInf(end-start, 0) {
		return nil
	}
	shares := make([]float64, len(sample))
	for i, v := range sample {
		shares[i] = (v - start) / (end - start)
	}
	outline := density(shares)
	if hasFewValues(sample) {
		outline = spikes(shares)
	}
	write, about := phrase.Number, ""
	if n.Quantity == result.Duration {
		write = func(v float64) string { return phrase.Duration(v, p.unit()) }
	}
	if t.Formula != "" {
		about = "about "
	}
	// The mean's label stands near its rule.
	rule := (mean - start) / (end - start)
	before := float32(min(0.99, max(0.01, 1.6*rule-0.25)))
	labels := look.Row(6, look.Muted(phrase.Number(start)), look.Stretch(before, look.Column(0)), look.Caption("mean "+about+write(mean)),
		look.Stretch(1-before, look.Column(0)), look.Muted(write(end)))
	return column(1, areaPlot(outline, []float64{rule}, height), labels)
}

// sampleOf is empty for what is always the same, or cannot be drawn outside a run.
func (p *page) sampleOf(t model.Time, n notation.Number) (sample []float64, mean float64) {
	const draws = 20_000
	signed := n.Range == fields.Any
	switch {
	case t.Dist == model.Constant:
		return nil, 0
	case t.Formula == "" && (!signed || t.Dist != model.Normal && t.Check() == nil):
		return study.Sample(thinned(t, draws), draws), t.Average()
	}
	sample = study.SampleFormula(p.model, model.Formula(drawOf(t)), draws/2)
	if term, err := formula.Parse(drawOf(t)); err == nil && !signed && term.Has("normal") { // A run draws again.
		sample = slices.DeleteFunc(sample, func(v float64) bool { return v < 0 })
	}
	if len(sample) == 0 || slices.Min(sample) == slices.Max(sample) {
		return nil, 0
	}
	if t.Formula == "" && t.Dist != model.Normal {
		return sample, t.Average()
	} else if t.Formula == "" {
		return sample, t.Mean
	}
	return sample, phrase.Rounded(stat.Mean(sample, nil), 3)
}

// estimated stands the mean of its draws in for a formula that has no known mean.
// With no draws either, it is left as it is.
func (p *page) estimated(t model.Time) model.Time {
	if t.Formula == "" {
		return t
	}
	if sample := study.SampleFormula(p.model, t.Formula, 10_000); sample != nil {
		return model.Time{Value: phrase.Rounded(stat.Mean(sample, nil), 3)}
	}
	return t
}

// unsampled says why a sound formula has no picture.
func (p *page) unsampled(t model.Time) object {
	switch {
	case fields.IsStep(string(t.Formula)):
		return hint("Each entity takes the time of its route's step.")
	case t.Formula != "" && p.scope(formula.InStay).Fault(string(t.Formula)) == nil:
		return hint("What it gives depends on the run.")
	}
	return nil
}

func hasFewValues(sample []float64) bool {
	seen := map[float64]bool{}
	for _, v := range sample {
		if seen[v] = true; len(seen) > longestTypedList {
			return false
		}
	}
	return true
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

// axisOf gives round numbers beyond all but the furthest draws, with 0 between them.
func axisOf(sample []float64) (start, end float64) {
	few := slices.Sorted(slices.Values(sample[:min(len(sample), 2000)]))
	return min(0, phrase.Rounded(few[len(few)/100]*1.2, 2)), max(0, phrase.Rounded(few[len(few)*99/100]*1.2, 2))
}

// histogram counts draws by their share of the way along the axis.
func histogram(shares []float64, bins int) []float64 {
	counts := make([]float64, bins)
	for _, share := range shares {
		if share >= 0 && share <= 1 {
			counts[min(bins-1, int(share*float64(bins)))]++
		}
	}
	return counts
}

// density is a histogram, smoothed enough to hide the noise of sampling.
func density(shares []float64) []point {
	const bins = 48
	counts := histogram(shares, bins)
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
func spikes(shares []float64) []point {
	const bins = 80
	counts := histogram(shares, bins)
	var outline []point
	top := max(1, floats.Max(counts))
	for i, n := range counts {
		outline = append(outline, point{float64(i) / bins, n / top}, point{float64(i+1) / bins, n / top})
	}
	return outline
}
