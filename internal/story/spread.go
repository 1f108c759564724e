package story

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"sluice/engine/result"
)

// spread is what formulas say of the timed stays in a node.
type spread struct {
	Mean, SD float64
	Min      float64
	Max      *float64
	UpTo     [2]float64 `json:"up_to"` // a time, and the share of stays that are no longer
	Repeats  float64    // the share of stays that are as long as the one before
}

// fits allows the mean and the shares four standard errors, and the standard
// deviation 5%. It is meant for some 20,000 stays.
func (s spread) fits(visits []result.Visit) error {
	if len(visits) == 0 {
		return unless(false, "no visits", "many")
	}
	var stays []float64
	var short, repeats float64
	for i, v := range slices.SortedFunc(slices.Values(visits), func(a, b result.Visit) int { return cmp.Compare(a.Entity, b.Entity) }) {
		stays = append(stays, (v.Ready - v.Started).Units())
		if stays[i] <= s.UpTo[0] {
			short++
		}
		if i > 0 && stays[i] == stays[i-1] {
			repeats++
		}
	}
	n := float64(len(stays))
	within := func(name string, got, want, slack float64) error {
		return unless(math.Abs(got-want) <= slack, fmt.Sprint(name, " ", got), want)
	}
	share := func(name string, count, want float64) error {
		return within(name, count/n, want, 4*math.Sqrt(want*(1-want)/n))
	}
	mean, sd := stat.MeanStdDev(stays, nil)
	least, most := slices.Min(stays), slices.Max(stays)
	return cmp.Or(
		within("mean", mean, s.Mean, 4*s.SD/math.Sqrt(n)),
		within("sd", sd, s.SD, 0.05*s.SD),
		unless(least >= s.Min && (s.Max == nil || most <= *s.Max), fmt.Sprint("stays from ", least, " to ", most), "them within the bounds"),
		share("up_to", short, s.UpTo[1]),
		share("repeats", repeats, s.Repeats),
	)
}
