package study_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"sluice/assets"
	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/figure"
	"sluice/internal/modeltest"
)

var (
	adviceModels = flag.Int("advice.models", 6, "on how many models where a change clearly helps to check the advice")
	adviceFrom   = flag.Uint64("advice.from", 1, "the seed of the first of them")
)

// everyChange lists all that a manager could do, with nothing pruned.
func everyChange(m *model.Model) (sets []map[string]json.RawMessage) {
	add := func(applies bool, path, value string) {
		if applies {
			sets = append(sets, map[string]json.RawMessage{path: json.RawMessage(`"` + value + `"`)})
		}
	}
	for _, n := range m.Nodes {
		add(n.Kind == model.Process, n.ID+".capacity", "+=1")
		add(n.Kind == model.Process, n.ID+".time", "*=0.9")
		add(n.Kind == model.Queue && n.Capacity != nil, n.ID+".capacity", "*=2")
		add(n.Breakdowns != nil, n.ID+".breakdowns.repair", "*=0.5")
	}
	for _, r := range m.Resources {
		add(true, r.ID+".units", "+=1")
	}
	return sets
}

// badness is the advice's figure in each replication, signed so that less is better.
func badness(r *result.Result, path string) result.Figure {
	p, _ := figure.Parse(path)
	values := make([]result.Number, r.Replications)
	for i := range values {
		system := func(m result.Measure) result.Number { return r.System[m].Values[i] }
		switch result.Measure(p.Measure) {
		case result.Lost:
			values[i] = system(result.Created) - system(result.Exited) + system(result.Lost)
		case result.PresentAtEnd:
			values[i] = system(result.PresentAtEnd) + system(result.Lost)
		case result.TimeInSystem:
			values[i] = system(result.TimeInSystem)
		default:
			values[i] = -r.Nodes[p.ID][result.WithinTargetOfAll].Values[i]
		}
	}
	return stats.Estimate(values)
}

// bruteForce gives each change's gain, and the base, on a seed that the advice did not see.
func bruteForce(t *testing.T, m *model.Model, path string, sets []map[string]json.RawMessage, replications int) (gains []result.Figure, base *result.Result) {
	m = m.Clone()
	m.Run.Seed, m.Run.Replications = m.Run.Seed+uint64(replications)<<32, replications
	for _, set := range sets {
		m.Scenarios = append(m.Scenarios, model.Scenario{ID: m.FreeID("change"), Set: set})
	}
	compared, err := study.Compare(t.Context(), m, study.Options{})
	if err != nil {
		t.Fatal(err)
	}
	base = compared.Scenarios[0].Result
	for _, trial := range compared.Scenarios[1:] {
		gains = append(gains, stats.Difference(badness(base, path), badness(trial.Result, path)))
	}
	return gains, base
}

// clearGain is a point of a share, 0.5% of arrivals, or 2% of the time in system.
func clearGain(base *result.Result, path string) result.Number {
	switch p, _ := figure.Parse(path); {
	case p.Section == figure.Nodes:
		return 0.01
	case p.Measure == string(result.TimeInSystem):
		return 0.02 * base.System[result.TimeInSystem].Mean
	}
	return 0.005 * base.System[result.Created].Mean
}

func TestTheFirstAdviceIsTheBestChange(t *testing.T) {
	const sifting, deciding = 40, 600 // replications, for every change and for any that could be the best
	var helped, right, covered, helpless, silent int
	var bias float64
	for seed := *adviceFrom; helped < *adviceModels; seed++ {
		m := modeltest.Operation(seed)
		m.Run.Replications = model.New().Run.Replications
		advice, err := study.Advise(t.Context(), m, "", study.Options{})
		if err != nil {
			t.Fatal(seed, err)
		}
		sets := everyChange(m)
		rough, _ := bruteForce(t, m, advice.Figure, sets, sifting)
		floor := slices.MaxFunc(rough, byMean)
		var near []map[string]json.RawMessage
		if len(advice.Changes) > 0 {
			near = append(near, advice.Changes[0].Set)
		}
		for i, gain := range rough {
			if gain.Mean+gain.HalfWidth >= floor.Mean-floor.HalfWidth && !slices.ContainsFunc(near, sameAs(sets[i])) {
				near = append(near, sets[i])
			}
		}
		replications := deciding
		if len(near) == 1 {
			replications /= 3
		}
		gains, base := bruteForce(t, m, advice.Figure, near, replications)
		best := slices.MaxFunc(gains, byMean)
		if best.Mean-best.HalfWidth <= clearGain(base, advice.Figure) {
			if helpless++; len(advice.Changes) == 0 {
				silent++
			} else if gains[0].Mean+gains[0].HalfWidth <= 0 {
				t.Errorf("seed %d: %s is advised, but it gains %v", seed, near[0], gains[0].Mean)
			}
			continue
		}
		if helped++; len(advice.Changes) == 0 || gains[0].Mean < 0.9*best.Mean {
			t.Logf("seed %d, %s: %s gain %.3v, and the advice has %d changes", seed, advice.Figure, near, means(gains), len(advice.Changes))
			continue
		}
		said := advice.Changes[0].Gain
		right, bias = right+1, bias+float64(said.Mean/gains[0].Mean-1)
		if math.Abs(float64(said.Mean-gains[0].Mean)) <= math.Hypot(float64(said.HalfWidth), float64(gains[0].HalfWidth)) {
			covered++
		}
	}
	t.Logf("right in %d of %d; the interval holds in %d, and the gain is overstated by %.1f%%; no change is advised in %d of the %d others",
		right, helped, covered, 100*bias/float64(right), silent, helpless)
	if 100*right < 98*helped {
		t.Error("that is under 98%")
	}
}

func byMean(a, b result.Figure) int { return cmp.Compare(a.Mean, b.Mean) }

func means(figures []result.Figure) (all []result.Number) {
	for _, f := range figures {
		all = append(all, f.Mean)
	}
	return all
}

func sameAs(set map[string]json.RawMessage) func(map[string]json.RawMessage) bool {
	return func(other map[string]json.RawMessage) bool { return reflect.DeepEqual(set, other) }
}

// BenchmarkAdvice reports how many runs each example's advice takes.
func BenchmarkAdvice(b *testing.B) {
	for _, example := range assets.Examples() {
		b.Run(example.ID, func(b *testing.B) {
			const runsEach = 10 // so that both are timed over like stretches
			m, o := example.Model(), study.Options{Workers: 1}
			var running, advising time.Duration
			for b.Loop() {
				began := time.Now()
				for range runsEach {
					if _, err := study.Run(b.Context(), m, o); err != nil {
						b.Fatal(err)
					}
				}
				running, began = running+time.Since(began), time.Now()
				if _, err := study.Advise(b.Context(), m, "", o); err != nil {
					b.Fatal(err)
				}
				advising += time.Since(began)
			}
			b.ReportMetric(runsEach*advising.Seconds()/running.Seconds(), "runs")
		})
	}
}
