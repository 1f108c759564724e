package phrase

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// Measure says what sort of number a figure is. A [result.Measure] does, except
// for what a model's measure records; package notation has one for any path.
type Measure interface{ Describe() result.Description }

// QuantityOf is the sort of number at a path. It is never [result.Recorded].
func QuantityOf(m *model.Model, p figure.Path) result.Quantity {
	switch quantity := result.Quantity(p.About().Unit); {
	case quantity != result.Recorded:
		return quantity
	case slices.ContainsFunc(m.Measures, func(of model.Measure) bool { return of.ID == p.ID && of.Value != "" }):
		return result.Plain
	}
	return result.Duration
}

// Mean words one value of a measure with its unit.
func Mean(m Measure, v float64, u model.TimeUnit) string {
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
func Figure(m Measure, f result.Figure, u model.TimeUnit) string {
	return measured(m, float64(f.Mean), float64(f.HalfWidth), u, plusMinus)
}

// Beside words an exact value with as many digits as the figure that it stands beside.
func Beside(m Measure, value float64, f result.Figure, u model.TimeUnit) string {
	return measured(m, value, float64(f.HalfWidth), u, meanAlone)
}

// Gap words the size of a difference in a figure. Shares differ by points.
func Gap(m Measure, difference result.Figure, u model.TimeUnit) string {
	size, halfWidth := math.Abs(float64(difference.Mean)), float64(difference.HalfWidth)
	if m.Describe().Quantity == result.Share {
		return withUnit(percentage(size, halfWidth, plusMinus), " points")
	}
	return measured(m, size, halfWidth, u, plusMinus)
}

// Signed is [Gap] with the direction, which a gap too small to write has not.
func Signed(m Measure, difference result.Figure, u model.TimeUnit) string {
	switch gap := Gap(m, difference, u); {
	case !difference.Mean.Known() || strings.HasPrefix(gap, "<"):
		return gap
	case difference.Mean > 0:
		return "+" + gap
	default:
		return "−" + gap
	}
}

// Bound words a limit on a figure. It keeps the digits of a share, which is
// often asked for to a tenth of a point.
func Bound(m Measure, r result.Requirement, u model.TimeUnit) string {
	amount := Mean(m, r.Bound, u)
	if m.Describe().Quantity == result.Share {
		amount = Exact(100*r.Bound) + "%"
	}
	if r.AtLeast {
		return "at least " + amount
	}
	return "at most " + amount
}

// Axis gives the label of an axis of a measure, and the factor that converts to its unit.
func Axis(m Measure, u model.TimeUnit) (label string, factor float64) {
	switch about := m.Describe(); {
	case about.Quantity == result.Duration:
		return UnitName(u), 1
	case about.Quantity == result.Rate:
		return RateAxis(u)
	case about.Quantity == result.Share:
		return "%", 100
	case about.Quantity == result.Plain:
		return "", 1
	case about.Measure == result.Orders:
		return "orders", 1
	}
	return "entities", 1
}

func measured(m Measure, mean, halfWidth float64, u model.TimeUnit, write notation) string {
	switch {
	case m.Describe().Quantity == result.Share:
		return withUnit(percentage(mean, halfWidth, write), "%")
	case !hasInterval(mean, halfWidth):
		return Mean(m, mean, u)
	}
	scale, unit := display(m, mean, u)
	return estimate(mean*scale, halfWidth*scale, write) + unit
}

// percentage writes a share and its half-width in hundredths, with no unit.
func percentage(share, halfWidth float64, write notation) string {
	switch percent, points := share*100, halfWidth*100; {
	case !hasInterval(share, halfWidth):
		return hundredths(share)
	case percent >= 10 && points >= 0.95:
		return write(percent, points, 0)
	default:
		return estimate(percent, points, write)
	}
}

// Change words how a figure moved, and reports whether that is more than
// noise. Replications have the same random numbers, so they are compared in pairs.
func Change(m Measure, before, after result.Figure, u model.TimeUnit) (string, bool) {
	text, distinct := Levels(m, float64(before.Mean), float64(after.Mean), u)
	return text, distinct && differ(before.Values, after.Values)
}

// Levels words two values of a measure, and reports whether their words differ.
func Levels(m Measure, from, to float64, u model.TimeUnit) (text string, distinct bool) {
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
	return fromText + " → " + toText + unit, fromText != toText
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

// display gives the factor and the suffix with which a value, other than a share, is shown.
func display(m Measure, v float64, u model.TimeUnit) (scale float64, unit string) {
	switch m.Describe().Quantity {
	case result.Duration:
		return 1, " " + Unit(u)
	case result.Rate:
		return rateUnit(v, u)
	default:
		return 1, ""
	}
}
