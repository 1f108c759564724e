package study_test

import (
	"encoding/json"
	"flag"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"sluice/assets"
	"sluice/engine/internal/flow"
	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/figure"
	"sluice/internal/modeltest"
)

var (
	adviceModels = flag.Int("advice.models", 4, "on how many models where a change clearly helps to check the advice")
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

// contender is a model with a change, and its figure in each replication so far,
// signed so that more is better.
type contender struct {
	set    map[string]json.RawMessage
	plan   *flow.Plan
	values []result.Number
	served []result.Number // less those who arrived
}

func newContender(t *testing.T, m *model.Model, set map[string]json.RawMessage) *contender {
	changed, err := m.With(model.Scenario{Set: set})
	if err != nil {
		t.Fatal(err)
	}
	plan, err := flow.Compile(changed)
	if err != nil {
		t.Fatal(err)
	}
	return &contender{set: set, plan: plan}
}

// runUpTo uses replications that the advice did not.
func (c *contender) runUpTo(t *testing.T, replications int, path figure.Path) {
	for len(c.values) < replications {
		found, err := flow.New(c.plan, 9_000_000+len(c.values), flow.Observers{}).Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		at := func(p figure.Path) result.Number { return result.Number(found.Values[slices.Index(c.plan.Slots, p)]) }
		system := func(m result.Measure) result.Number { return at(figure.OfSystem(m)) }
		c.served = append(c.served, system(result.Exited)-system(result.Lost)-system(result.Created))
		switch result.Measure(path.Measure) {
		case result.Lost:
			c.values = c.served
		case result.PresentAtEnd:
			c.values = append(c.values, -system(result.PresentAtEnd)-system(result.Lost))
		case result.TimeInSystem:
			c.values = append(c.values, -system(result.TimeInSystem))
		default:
			c.values = append(c.values, at(figure.OfNode(path.ID, result.WithinTargetOfAll)))
		}
	}
}

// gain is a share of the contender's gain over the base.
func (c *contender) gain(base *contender, share result.Number) result.Figure {
	values := make([]result.Number, len(c.values))
	for i, v := range c.values {
		values[i] = share * (v - base.values[i])
	}
	return stats.Estimate(values)
}

// verdict is what brute force makes of some advice.
type verdict struct {
	helps bool          // some change gains a point of a share, 0.5% of arrivals, or 2% of the time in system
	gain  result.Figure // of the first advice, or 0 with none
	best  *contender    // nil unless the first advice gains under nine tenths of what this does
}

// bruteForce runs every change, and doubles the replications of any that may still
// beat the first advice, until twice the 95% interval rules that out.
func bruteForce(t *testing.T, m *model.Model, advice *result.Advice) (v verdict) {
	const least, most = 16, 1024
	path, _ := figure.Parse(advice.Figure)
	base := newContender(t, m, nil)
	first, rivals := base, []*contender{}
	if len(advice.Changes) > 0 {
		first = newContender(t, m, advice.Changes[0].Set)
	}
	for _, set := range everyChange(m) {
		if !reflect.DeepEqual(set, first.set) {
			rivals = append(rivals, newContender(t, m, set))
		}
	}
	var plain result.Number
	for n := least; n <= most && len(rivals) > 0; n *= 2 {
		for _, c := range append([]*contender{base, first}, rivals...) {
			c.runUpTo(t, n, path)
		}
		plain, v.gain = clearGain(m, path, stats.Estimate(base.values).Mean), first.gain(base, 1)
		rivals = slices.DeleteFunc(rivals, func(c *contender) bool {
			ahead, own := stats.Difference(c.gain(base, 0.9), v.gain), c.gain(base, 1)
			return ahead.Mean+2*ahead.HalfWidth <= 0 || own.Mean+2*own.HalfWidth < plain
		})
	}
	v.helps = v.gain.Mean > plain
	for _, c := range rivals {
		failed := stats.Difference(result.Figure{Values: base.served}, result.Figure{Values: c.served}).Mean
		if failed > clearGain(m, figure.OfSystem(result.Lost), 0) {
			continue // A gain that comes of failing more people is none.
		}
		if own := c.gain(base, 1).Mean; own > plain && 0.9*own > v.gain.Mean {
			v.helps, v.best = true, c
		}
	}
	return v
}

func clearGain(m *model.Model, path figure.Path, level result.Number) result.Number {
	switch {
	case path.Section == figure.Nodes:
		return 0.01
	case path.Measure == string(result.TimeInSystem):
		return -0.02 * level
	}
	return result.Number(0.005 * *m.Run.Length / m.Nodes[0].Every.Average())
}

func TestTheFirstAdviceIsTheBestChange(t *testing.T) {
	skipIfShort(t)
	var helped, right, covered, helpless, silent, small, wrong int
	var bias result.Number
	for seed := *adviceFrom; helped < *adviceModels; seed++ {
		m := modeltest.Operation(seed)
		m.Run.Replications = model.New().Run.Replications
		advice := advise(t, m, "")
		v := bruteForce(t, m, advice)
		switch {
		case !v.helps && len(advice.Changes) == 0:
			helpless, silent = helpless+1, silent+1
		case !v.helps:
			if helpless++; v.gain.Mean <= 0 {
				wrong++
			}
			if advice.Changes[0].Small {
				small++
			}
		case v.best != nil:
			helped++
			t.Logf("seed %d, %s: %q gains %.3g, but %s gains more", seed, advice.Figure, named(advice.Changes), v.gain.Mean, v.best.set)
		default:
			said := advice.Changes[0].Gain
			helped, right, bias = helped+1, right+1, bias+2*(said.Mean-v.gain.Mean)/(said.Mean+v.gain.Mean)
			if math.Abs(float64(said.Mean-v.gain.Mean)) <= math.Hypot(float64(said.HalfWidth), float64(v.gain.HalfWidth)) {
				covered++
			}
		}
	}
	t.Logf("right in %d of %d; of those, the gain agrees within the intervals in %d, and is overstated by %.1f%% on average",
		right, helped, covered, 100*float64(bias)/float64(right))
	t.Logf("of the %d where no change clearly helps, it says so in %d, and that the best would gain little in %d; it advises one that gains nothing in %d",
		helpless, silent, small, wrong)
	if 100*right < 98*helped || 20*wrong > helpless {
		t.Error("want 98% right, and a useless change in at most 5%")
	}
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
				if _, err := study.Advise(b.Context(), m, result.Aim{}, o); err != nil {
					b.Fatal(err)
				}
				advising += time.Since(began)
			}
			b.ReportMetric(runsEach*advising.Seconds()/running.Seconds(), "runs")
		})
	}
}
