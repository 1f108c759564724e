package discover

import (
	"cmp"
	"maps"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"sluice/internal/phrase"
)

const (
	minute = 60.0
	hour   = 60 * minute
	day    = 24 * hour
	week   = 7 * day
)

// ratio is 0 where there is nothing to divide by.
func ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

func share(some, all int) float64 { return ratio(float64(some), float64(all)) }

func mean(values []float64) float64 { return ratio(floats.Sum(values), float64(len(values))) }

// rounded drops the digits that no log supports.
func rounded(v float64) float64 { return phrase.Rounded(v, 4) }

// beyondChance judges a chi-squared statistic. It is strict, since a log is asked many questions.
func beyondChance(statistic float64, freedom int) bool {
	return freedom > 0 && distuv.ChiSquared{K: float64(freedom)}.Survival(statistic) < 1e-4
}

// commonestFirst lists the keys of some counts.
func commonestFirst[K cmp.Ordered](counts map[K]int) []K {
	return slices.SortedFunc(maps.Keys(counts), func(a, b K) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

// thinned picks some items, evenly spread.
func thinned[T any](items []T, most int) []T {
	picked := make([]T, min(most, len(items)))
	for i := range picked {
		picked[i] = items[(2*i+1)*len(items)/(2*len(picked))]
	}
	return picked
}

// condensed stands for sorted values by the means of equal shares of them.
func condensed(sorted []float64, most int) []float64 {
	means := make([]float64, min(most, len(sorted)))
	for i := range means {
		means[i] = mean(sorted[i*len(sorted)/len(means) : (i+1)*len(sorted)/len(means)])
	}
	return means
}

// groupsOf divides items into the groups that a relation connects.
func groupsOf[T any](items []T, related func(a, b T) bool) (groups [][]T) {
	taken := make([]bool, len(items))
	for first := range items {
		if taken[first] {
			continue
		}
		group := []T{items[first]}
		for i := 0; i < len(group); i++ {
			for j := first + 1; j < len(items); j++ {
				if !taken[j] && related(group[i], items[j]) {
					group, taken[j] = append(group, items[j]), true
				}
			}
		}
		groups = append(groups, group)
	}
	return groups
}
