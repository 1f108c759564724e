package describe

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// The figures of the system that studies treat apart.
var (
	systemTime = figure.OfSystem(result.TimeInSystem)
	systemWait = figure.OfSystem(result.Wait)
	systemLost = figure.OfSystem(result.Lost)
	systemCost = figure.OfSystem(result.Cost)
)

// gauge is one figure of a result, and how to show it.
type gauge struct {
	path    figure.Path
	measure notation.Figure
	name    string
	noun    string // its name within a sentence
	unit    model.TimeUnit
}

// FigureName puts a path as in [result.Result.Find] into words.
func (s *Study) FigureName(path string) string { return s.gaugeAt(path).name }

func (s *Study) gaugeAt(text string) gauge {
	path, _ := figure.Parse(text) // What is no path still has a name, and no result has its figure.
	return s.gauge(path)
}

func (s *Study) gauge(path figure.Path) gauge {
	f := s.writer.Figure(path)
	return gauge{path, f, f.Name, f.Noun, s.model.TimeUnit}
}

// isNeutral reports whether nothing says which way is better.
func (g gauge) isNeutral() bool {
	about := g.path.About()
	return about.Neutral || about.Unit == figure.Recorded && g.measure.Quantity == result.Plain
}

func gaugeName(g gauge) string { return g.name }

// in finds the figure, which has no value if the result is nil or lacks it.
func (g gauge) in(r *result.Result) result.Figure {
	if r != nil {
		if f, ok := r.Find(g.path.String()); ok {
			return f
		}
	}
	return result.Figures{}.Get("")
}

func (g gauge) occursIn(trials []result.Trial) bool {
	return slices.ContainsFunc(trials, func(t result.Trial) bool { return g.in(t.Result).Mean > 0 })
}

func (g gauge) words(f result.Figure) string { return phrase.Figure(g.measure, f, g.unit) }

// scale gives the unit of an axis of the figure, and the factor that converts to it.
func (g gauge) scale() (label string, factor float64) { return phrase.Axis(g.measure, g.unit) }

// plotted is the figure as it stands on its axis.
func (g gauge) plotted(f result.Figure) (mean, spread float64) {
	_, factor := g.scale()
	return float64(f.Mean) * factor, float64(f.HalfWidth) * factor
}

func (g gauge) axis(e chart.Extent) chart.Axis {
	label, _ := g.scale()
	return e.Axis(label).Rounded()
}
