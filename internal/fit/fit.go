// Package fit turns observations into parts of a model.
//
// [Durations] fits each family of distributions by maximum likelihood and
// ranks them. A [Log] of arrivals becomes a replay or a schedule of rates.
// [Analyse] does either for a column of a table.
package fit

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// Report is what fitting found. It marshals to the output of `sluice fit`.
type Report struct {
	Count int     `json:"count"`
	Mean  float64 `json:"mean"`
	SD    float64 `json:"sd"`
	Fits  []Fit   `json:"fits"` // the best first

	Good      bool       `json:"good"` // the first fit can stand for the data
	Verdict   string     `json:"verdict"`
	Empirical model.Time `json:"-"`
	Notes     []string   `json:"-"`

	sample *sample
}

// Fit is the most likely member of one family.
type Fit struct {
	Time model.Time    `json:"time"`
	AIC  result.Number `json:"aic"` // null for a constant
	KS   float64       `json:"ks"`  // the Kolmogorov-Smirnov distance
}

// fewValues is the size below which families cannot be told apart.
const fewValues = 30

// Durations fits values of 0 or more, of which there is at least one.
func Durations(values []float64) *Report {
	s := newSample(values)
	r := &Report{Count: len(values), Mean: s.mean, SD: s.sd, sample: s, Empirical: s.empirical()}
	if s.least() == s.most() {
		r.Fits = []Fit{{Time: model.Time{Value: s.least()}, AIC: result.Null()}}
		r.Good, r.Verdict = true, "Every value is the same, so the time is constant."
		if r.Count == 1 {
			r.Verdict = "There is only one value, which says nothing of how the time varies."
		}
		return r
	}
	r.SD = stat.StdDev(s.sorted, nil)
	for _, estimate := range estimators {
		if f, ok := s.score(estimate(s)); ok {
			r.Fits = append(r.Fits, f)
		}
	}
	slices.SortStableFunc(r.Fits, func(a, b Fit) int { return cmp.Compare(a.AIC, b.AIC) })
	r.judge()
	r.annotate()
	return r
}

// score fails for a family that does not suit the sample.
func (s *sample) score(t model.Time) (Fit, bool) {
	params := t.Dist.Family().Params
	invalid := func(p model.Param) bool { return p.Range.Check(*p.Number(&t)) != nil }
	if t.Dist == model.Constant || len(params) >= len(s.sorted) || slices.ContainsFunc(params, invalid) {
		return Fit{}, false
	}
	d := lawOf(t)
	aic := 2*float64(len(params)) - 2*s.logLikelihood(d)
	if math.IsNaN(aic) || math.IsInf(aic, 0) {
		return Fit{}, false
	}
	return Fit{t, result.Number(aic), s.distance(d, 0)}, true
}

// judge accepts the best fit if its distance is no more than chance explains,
// or too small to matter, and if it has the data's mean, which sets the load.
func (r *Report) judge() {
	const (
		harmless    = 0.02
		byChance    = 1.36 // times 1/√n: Kolmogorov's 5% point, which is lenient to fitted parameters
		meanSlack   = 0.1
		fewDistinct = 5
		useObserved = " Use the empirical distribution, which draws from the observed values."
	)
	distinct := r.sample.distinct
	if len(r.Fits) == 0 || distinct <= fewDistinct && r.Count >= 2*distinct {
		r.Verdict = fmt.Sprintf("There are only %d different values, which no curve describes.", distinct) + useObserved
		return
	}
	best := r.Fits[0].Time
	name, distance := best.Dist.Family().Label, r.sample.distance(lawOf(best), r.sample.grain/2)
	root := math.Sqrt(float64(r.Count))
	near, off := distance <= max(harmless, byChance/root), best.Average()/r.Mean-1
	meanByChance := 2 * min(r.SD/r.Mean, 1) / root // a few huge values must not excuse the miss that they cause
	r.Good = near && math.Abs(off) <= max(meanSlack, meanByChance)
	switch {
	case near && !r.Good:
		r.Verdict = fmt.Sprintf("Nothing fits well: the best, %s, misses the mean by %s.", name, phrase.Percent(math.Abs(off))) + useObserved
	case !r.Good:
		r.Verdict = fmt.Sprintf("Nothing fits well: the best, %s, misplaces %s of the values.",
			name, phrase.Percent(distance)) + useObserved
	case r.Count < fewValues:
		r.Verdict = fmt.Sprintf("%s fits best, but %d values are too few to tell the families apart.", name, r.Count)
	default:
		r.Verdict = name + " fits well."
	}
}

func (r *Report) annotate() {
	s := r.sample
	if s.zeros > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("%s 0, taken as rounded down from less than %s.",
			phrase.Count(s.zeros, "value is", "values are"), phrase.Number(s.grain/2)))
	}
	if r.Good && s.grain > s.sd/20 && 2*s.distinct < r.Count {
		r.Notes = append(r.Notes, fmt.Sprintf("The values are rounded to %s, which adds to every KS distance.",
			phrase.Number(s.grain)))
	}
	if !r.Good && len(r.Empirical.Values) < r.Count {
		r.Notes = append(r.Notes, fmt.Sprintf("The empirical distribution keeps %s values, each the mean of an equal share.",
			phrase.Number(mostEmpirical)))
	}
}

// Rounded gives a fitted time without the digits that do not matter.
func (r *Report) Rounded(t model.Time) model.Time {
	for _, p := range t.Dist.Family().Params {
		if p.Number == nil || t.Dist == model.Constant {
			continue
		}
		v := p.Number(&t)
		scale := *v
		if p.IsTime {
			scale = min(scale, r.SD) // or narrow limits would become equal
		}
		*v = roundBeside(*v, scale)
	}
	return t
}

// roundBeside rounds v at the fourth significant digit of scale.
func roundBeside(v, scale float64) float64 {
	if scale <= 0 {
		return v
	}
	factor := math.Pow10(max(0, 3-int(math.Floor(math.Log10(scale)))))
	return math.Round(v*factor) / factor
}

// Parameters words a fitted time, as in "mean 5.02, sd 1.4".
func Parameters(t model.Time) string {
	text := ""
	for i, p := range t.Dist.Family().Params {
		if p.List != nil {
			return phrase.Count(len(*p.List(&t)), "value", "values")
		}
		if i > 0 {
			text += ", "
		}
		text += p.Name + " " + phrase.Number(*p.Number(&t))
	}
	return text
}

// Best is the time that stands for the data: the first fit if it is good, and otherwise the empirical one.
func (r *Report) Best() model.Time {
	if r.Good {
		return r.Fits[0].Time
	}
	return r.Empirical
}
