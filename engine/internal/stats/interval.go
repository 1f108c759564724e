// Package stats holds statistics that stream into fixed memory, and the
// confidence intervals taken across replications.
package stats

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/stat/distuv"

	"sluice/engine/result"
)

// Estimate gives the mean and the 95% Student-t half-width of the values that
// are known. The figure keeps the slice.
func Estimate(values []result.Number) result.Figure {
	// Summing offsets from the first value keeps equal values exactly equal.
	var count, first, sum float64
	for _, v := range values {
		if !v.Known() {
			continue
		}
		if count == 0 {
			first = float64(v)
		}
		count++
		sum += float64(v) - first
	}
	mean, squares := first+Quotient(sum, count), 0.0
	for _, v := range values {
		if v.Known() {
			squares += (float64(v) - mean) * (float64(v) - mean)
		}
	}
	return result.Figure{Mean: result.Number(mean), HalfWidth: halfWidth(squares, count), Values: values}
}

// Quotient is top over bottom, or NaN with nothing to divide by.
func Quotient(top, bottom float64) float64 {
	if bottom == 0 {
		return math.NaN()
	}
	return top / bottom
}

func halfWidth(squares, count float64) result.Number {
	if count < 2 {
		return result.Null()
	}
	return result.Number(StudentT(int(count)-1) * math.Sqrt(squares/(count-1)/count))
}

// studentPoints remembers StudentT, which is slow and asked for every figure.
var studentPoints sync.Map

// StudentT is the two-sided 95% point of Student's t distribution.
func StudentT(freedom int) float64 {
	known, _ := studentPoints.Load(freedom)
	point, ok := known.(float64)
	if !ok {
		point = distuv.StudentsT{Sigma: 1, Nu: float64(freedom)}.Quantile(0.975)
		studentPoints.Store(freedom, point)
	}
	return point
}
