package study_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

var fullSize = flag.Bool("full", false, "try the studies on many more seeds")

// seeds is how many seeds a test of chance tries.
func seeds(quick, full uint64) uint64 {
	if *fullSize {
		return full
	}
	return quick
}

func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func jsonOf[T any](value T) string { return string(ok(json.Marshal(value))) }

func exponential(mean float64) *model.Time { return &model.Time{Dist: model.Exponential, Mean: mean} }

// tandem has one arrival a minute, and for each mean an unlimited Queue and an
// exponential server: q1, p1, q2, p2 and so on.
func tandem(means ...float64) *model.Model {
	m := model.New()
	m.Run = model.Run{Warmup: 200, Length: new(1000.0), Replications: 10, Seed: 1}
	m.Nodes = []model.Node{{ID: "in", Kind: model.Arrivals, Every: exponential(1)}, {ID: "door", Kind: model.Entry}}
	for i, mean := range means {
		m.Nodes = append(m.Nodes, model.Node{ID: fmt.Sprint("q", i+1), Kind: model.Queue},
			model.Node{ID: fmt.Sprint("p", i+1), Kind: model.Process, Time: exponential(mean)})
	}
	m.Nodes = append(m.Nodes, model.Node{ID: "out", Kind: model.Exit})
	for i := range len(m.Nodes) - 1 {
		m.Links = append(m.Links, model.Link{From: m.Nodes[i].ID, To: m.Nodes[i+1].ID})
	}
	return m
}

// altered makes changes: "path=value", or "from>to" or "from>to>role" for a link.
func altered(m *model.Model, changes string) *model.Model {
	m = m.Clone()
	for change := range strings.FieldsSeq(changes) {
		if path, value, found := strings.Cut(change, "="); found {
			ok(0, m.Set(path, value))
		} else {
			ends := strings.Split(change+">", ">")
			m.Links = append(m.Links, model.Link{From: ends[0], To: ends[1], Role: model.Role(ends[2])})
		}
	}
	return m
}

func varying(m *model.Model, texts ...string) []result.Factor {
	var factors []result.Factor
	for _, text := range texts {
		path, values, _ := strings.Cut(text, "=")
		factors = append(factors, ok(study.ParseFactor(m, path, values)))
	}
	return factors
}

func scenarioOf(id, path, value string) model.Scenario {
	return model.Scenario{ID: id, Set: map[string]json.RawMessage{path: json.RawMessage(value)}}
}

// chanceOfWaiting is Erlang's C formula, summed as in the textbooks.
func chanceOfWaiting(load float64, servers int) float64 {
	sum, term := 0.0, 1.0
	for n := range servers {
		sum, term = sum+term, term*load/float64(n+1)
	}
	busy := term / (1 - load/float64(servers))
	return busy / (sum + busy)
}

// erlangWait is the mean wait of M/M/c with one arrival a minute.
func erlangWait(load float64, servers int) float64 {
	return chanceOfWaiting(load, servers) * load / (float64(servers) - load)
}

// near allows about four standard errors.
func near(f result.Figure, truth float64) bool {
	return math.Abs(float64(f.Mean)-truth) <= 2*float64(f.HalfWidth)+1e-9
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%q is missing from %q", want, got)
	}
}

// skipIfShort keeps a trial of millions of events from the race detector.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("too long for -short")
	}
}
