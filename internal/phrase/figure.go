package phrase

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"sluice/engine/model"
	"sluice/engine/result"
)

// Lengths of time, in seconds.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
	week   = 7 * day
)

// Unit is the short name of a time unit.
func Unit(u model.TimeUnit) string {
	switch u {
	case model.Second:
		return "s"
	case model.Hour:
		return "h"
	case model.Day:
		return "days"
	default:
		return "min"
	}
}

// Duration words a length of time in the model's unit.
func Duration(v float64, u model.TimeUnit) string {
	text := Number(v)
	if text == "1" && u == model.Day {
		return "1 day"
	}
	return withUnit(text, " "+Unit(u))
}

// Rate words a number per time unit, per hour where that reads better.
func Rate(perUnit float64, u model.TimeUnit) string {
	scale, unit := rateUnit(perUnit, u)
	return withUnit(Number(perUnit*scale), unit)
}

// Time sums up a time: exactly if it is constant, or else by its mean.
func Time(t model.Time, u model.TimeUnit) string {
	switch {
	case t.ByType != nil:
		return "by type"
	case t.Dist == model.Constant || math.IsNaN(t.Average()):
		return Duration(t.Average(), u)
	}
	return "~" + Duration(t.Average(), u)
}

// Mean words one value of a measure with its unit.
func Mean(m result.Measure, v float64, u model.TimeUnit) string {
	switch m.Describe().Quantity {
	case result.Duration:
		return Duration(v, u)
	case result.Share:
		return Percent(v)
	case result.Rate:
		return Rate(v, u)
	default:
		return Number(v)
	}
}

// Figure words a figure with its interval and its unit.
func Figure(m result.Measure, f result.Figure, u model.TimeUnit) string {
	return measured(m, float64(f.Mean), float64(f.HalfWidth), u, plusMinus)
}

// Beside words an exact value with as many digits as the figure that it stands beside.
func Beside(m result.Measure, value float64, f result.Figure, u model.TimeUnit) string {
	return measured(m, value, float64(f.HalfWidth), u, meanAlone)
}

func measured(m result.Measure, mean, halfWidth float64, u model.TimeUnit, write notation) string {
	if !hasInterval(mean, halfWidth) {
		return Mean(m, mean, u)
	}
	scale, unit := display(m, mean, u)
	mean, halfWidth = mean*scale, halfWidth*scale
	if m.Describe().Quantity == result.Share && mean >= 10 && halfWidth >= 0.95 {
		return write(mean, halfWidth, 0) + unit
	}
	return estimate(mean, halfWidth, write) + unit
}

// Change words how a figure moved, and reports whether that is more than
// noise. Replications share their random numbers, so they are compared in pairs.
func Change(m result.Measure, before, after result.Figure, u model.TimeUnit) (string, bool) {
	from, to := float64(before.Mean), float64(after.Mean)
	if math.IsNaN(from + to) {
		return "", false
	}
	fromText, toText, unit := Percent(from), Percent(to), ""
	if m.Describe().Quantity != result.Share {
		larger := max(math.Abs(from), math.Abs(to))
		var scale float64
		scale, unit = display(m, larger, u)
		decimals := usualDecimals(larger * scale)
		fromText, toText = trimZeros(fixed(from*scale, decimals)), trimZeros(fixed(to*scale, decimals))
	}
	return fromText + " → " + toText + unit, fromText != toText && differ(before.Values, after.Values)
}

// differ is a paired t-test at 95%, over the replications that both have.
func differ(before, after []result.Number) bool {
	var differences []float64
	for i := range min(len(before), len(after)) {
		if d := after[i] - before[i]; d.Known() {
			differences = append(differences, float64(d))
		}
	}
	n := float64(len(differences))
	if n < 2 {
		return false
	}
	mean, sd := stat.MeanStdDev(differences, nil)
	return math.Abs(mean) > distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975)*sd/math.Sqrt(n)
}

// display gives the factor and the suffix with which a value is shown.
func display(m result.Measure, v float64, u model.TimeUnit) (scale float64, unit string) {
	switch m.Describe().Quantity {
	case result.Duration:
		return 1, " " + Unit(u)
	case result.Share:
		return 100, "%"
	case result.Rate:
		return rateUnit(v, u)
	default:
		return 1, ""
	}
}

func rateUnit(perUnit float64, u model.TimeUnit) (scale float64, unit string) {
	const mostPerHour = 10_000
	perHour := model.Hour.Seconds() / u.Seconds()
	switch {
	case u == model.Day:
		return 1, " / day"
	case u == model.Hour || math.Abs(perUnit)*perHour < mostPerHour:
		return perHour, " / hour"
	}
	return 1, " / " + Unit(u)
}

func withUnit(number, unit string) string {
	if number == none {
		return none
	}
	return number + unit
}
