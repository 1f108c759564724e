package charts

import (
	"sluice/engine/model"
	"sluice/internal/describe"
)

// FitHistogram charts the density of some data between equally spaced edges,
// under the curve of a fitted distribution. The curve may be empty.
func FitHistogram(edges, density, curveX, curveY []float64, unit model.TimeUnit) Chart {
	return Chart{describe.FitHistogram(edges, density, curveX, curveY, unit)}
}

// QQ charts the quantiles of some data against those of a fitted distribution.
func QQ(fitted, observed []float64, unit model.TimeUnit) Chart {
	return Chart{describe.QQ(fitted, observed, unit)}
}

// Rates charts a schedule of arrival rates against the model's clock.
func Rates(m *model.Model, s model.Schedule) Chart { return Chart{describe.Rates(m, s)} }
