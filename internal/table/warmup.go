package table

import (
	"slices"

	"sluice/engine/result"
)

// Warmup has the advice, and then a row for each slice of the run.
func Warmup(w *result.Warmup) Study {
	rows := [][]cell{texts("advice", w.Advice)}
	for i, present := range w.Population {
		row := slices.Concat(numbers(float64(i)*w.Step), numbers(present.Mean, present.HalfWidth))
		if i < len(w.MSER) {
			row = append(row, numbers(w.MSER[i])...)
		}
		rows = append(rows, row)
	}
	return Study{[]page{newPage("Warm-up", []string{"from", "present", "half_width", "mser"}, rows)}}
}
