package story

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/figure"
	"sluice/internal/modeltest"
)

// These tests convert to a shorter unit, in which times that tied still do. The
// model package tests that converting back gives the same model.

func TestConvertingTheUnitKeepsResults(t *testing.T) {
	units := []model.TimeUnit{model.Second, model.Minute, model.Hour, model.Day}
	modeltest.Check(t, func(rt *rapid.T) {
		m, from := modeltest.Model().Draw(rt, "model"), rapid.IntRange(1, len(units)-1).Draw(rt, "from")
		m.TimeUnit = units[from]
		if err := changeByConverting(t.Context(), m, rapid.SampledFrom(units[:from]).Draw(rt, "to")); err != nil {
			rt.Fatalf("%v\n%s", err, must(m.Encode()))
		}
	})
}

// The stories have every keyword, even one that the generator has yet to learn.
func TestConvertingTheUnitKeepsStories(t *testing.T) {
	for _, s := range Read(t, "testdata") {
		if s.Runs() {
			if err := changeByConverting(t.Context(), modeltest.Decode(t, string(s.Model)), model.Second); err != nil {
				t.Errorf("%s: %v", s.Name, err)
			}
		}
	}
}

// changeByConverting names a figure of the model, or of one of its scenarios,
// that means something else in another unit.
func changeByConverting(ctx context.Context, m *model.Model, to model.TimeUnit) error {
	converted := m.Clone()
	converted.ConvertUnit(to)
	before, after := must(study.Compare(ctx, m, study.Options{})), must(study.Compare(ctx, converted, study.Options{}))
	ratio := m.TimeUnit.Seconds() / to.Seconds()
	for i, trial := range before.Scenarios {
		was, is := trial.Result, after.Scenarios[i].Result
		if was == nil || is == nil {
			if err := unless(was == is, after.Scenarios[i].Error, trial.Error); err != nil {
				return err
			}
			continue
		}
		for _, path := range study.FigurePaths(m) {
			want, _ := was.Find(path)
			got, _ := is.Find(path)
			if !slices.EqualFunc(got.Values, want.Values, sameMeaning(m, path, ratio)) {
				return fmt.Errorf("%s of %s is %v in %ss, and %v in %ss", path, trial.ID, want.Values, m.TimeUnit, got.Values, to)
			}
		}
	}
	return nil
}

// sameMeaning compares a figure with its value in a unit that is ratio times longer.
func sameMeaning(m *model.Model, path string, ratio float64) func(got, want result.Number) bool {
	slack, scale := 1e-6, 1.0
	if isPercentile(path) {
		slack = 0.02 // Each is within 1%.
	}
	p, _ := figure.Parse(path)
	timesEntities := func(measure model.Measure) bool { return measure.ID == p.ID && measure.Value == "" }
	switch unit := p.About().Unit; {
	case unit == figure.Duration, unit == figure.Recorded && slices.ContainsFunc(m.Measures, timesEntities):
		scale = 1 / ratio
	case unit == figure.Rate:
		scale = ratio
	}
	return func(got, want result.Number) bool {
		return !got.Known() && !want.Known() || math.Abs(float64(got)*scale-float64(want)) <= slack*math.Abs(float64(want))+1e-6
	}
}
