package study_test

import (
	"flag"
	"maps"
	"math"
	"slices"
	"testing"

	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

var (
	firstSeed            = flag.Uint64("trials.from", 10_000, "the first seed of the generated operations; the rules were tuned on those below 2,500")
	bottleneckOperations = flag.Uint64("bottleneck.operations", 20, "how many generated models TestBottleneckOfOperations tries")
)

// harm is something to have less of, in each replication.
type harm struct {
	name    string
	of      func(r *result.Result, replication int) result.Number
	matters float64 // the least gain that does
}

// harmsOf lists what a model is judged by, the weightiest first.
func harmsOf(m *model.Model, base *result.Result) (harms []harm) {
	for _, n := range m.Nodes {
		if n.Target != nil {
			harms = append(harms, harm{"target", func(r *result.Result, i int) result.Number {
				return 1 - r.Nodes[n.ID].Get(result.WithinTarget).Values[i]
			}, 0.03})
		}
	}
	system := func(r *result.Result, measure result.Measure, i int) result.Number {
		return r.System.Get(measure).Values[i]
	}
	return append(harms,
		harm{"unserved", func(r *result.Result, i int) result.Number {
			return 1 - (system(r, result.Exited, i)-system(r, result.Lost, i))/system(r, result.Created, i)
		}, 0.03},
		harm{"time", func(r *result.Result, i int) result.Number {
			return system(r, result.TimeInSystem, i)
		}, 0.05 * base.System.Mean(result.TimeInSystem)})
}

func (h harm) gain(before, after *result.Result) result.Figure {
	gains := make([]result.Number, before.Replications)
	for i := range gains {
		gains[i] = h.of(before, i) - h.of(after, i)
	}
	return stats.Estimate(gains)
}

// withOneMore runs the model with one more server or unit at each place in turn.
func withOneMore(t *testing.T, m *model.Model) map[string]*result.Result {
	results := map[string]*result.Result{}
	try := func(id, field string) { results[id] = mustRun(t, altered(m, id+field+"=+=1"), study.Options{}) }
	for _, n := range m.Nodes {
		if n.Kind == model.Process && !n.Places().Unlimited {
			try(n.ID, ".capacity")
		} else if n.Conveyor != nil {
			results[n.ID] = mustRun(t, altered(m, n.ID+".conveyor.spacing=*=0.5"), study.Options{})
		}
	}
	for _, r := range m.Resources {
		try(r.ID, ".units")
	}
	return results
}

// gainsOfOneMore gives the gain from one more at each place, on other random numbers,
// in the first harm that some place clearly lessens. It is nil if none does.
func gainsOfOneMore(t *testing.T, m *model.Model) (judge string, gains map[string]float64) {
	m = altered(m, "run.replications=40")
	m.Run.Seed += 1 << 32
	base, changed := mustRun(t, m, study.Options{}), withOneMore(t, m)
	for _, h := range harmsOf(m, base) {
		gains, helps := map[string]float64{}, false
		for id, r := range changed {
			gain := h.gain(base, r)
			gains[id], helps = float64(gain.Mean), helps || float64(gain.Mean) >= math.Max(h.matters, float64(gain.HalfWidth))
		}
		if helps {
			return h.name, gains
		}
	}
	return "", nil
}

// One more at the named place should gain at least four fifths of what the best place for it does.
func TestBottleneckOfOperations(t *testing.T) {
	skipIfShort(t)
	right, judged := map[string]int{}, map[string]int{}
	for i := range *bottleneckOperations {
		m := modeltest.Operation(*firstSeed + i)
		judge, gains := gainsOfOneMore(t, m)
		if gains == nil {
			continue
		}
		named := mustRun(t, m, study.Options{}).Bottleneck
		judged[judge]++
		judged["all"]++
		if gains[named] >= 0.8*slices.Max(slices.Collect(maps.Values(gains))) {
			right[judge]++
			right["all"]++
		} else {
			t.Logf("seed %d: named %q, and the gains in %s are %.3v", *firstSeed+i, named, judge, gains)
		}
	}
	if t.Logf("right for %v of %v", right, judged); 100*right["all"] < 85*judged["all"] || judged["all"] == 0 {
		t.Error("that is too few")
	}
}
