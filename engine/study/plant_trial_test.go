package study_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/study"
)

var plantsOfEachSort = flag.Uint64("bottleneck.plants", 1, "how many generated models of each sort TestBottleneckOfPlants tries")

// plant writes the models of the trial. One entity comes each minute, on average.
type plant struct {
	*rand.Rand
	t *testing.T
}

func (p plant) between(low, high float64) float64 { return low + (high-low)*p.Float64() }

func around(mean float64) string { return fmt.Sprintf(`{"dist": "erlang", "k": 2, "mean": %g}`, mean) }

// with decodes nodes and links as decodeSets does, after an Arrivals of two types that leads to "in".
func (p plant) with(resources string, links string, nodes ...string) *model.Model {
	m := decodeSets(p.t, strings.Join(append(nodes, `{"id": "come", "kind": "arrivals", "every": {"dist": "exponential", "mean": 1}, "mix": {"a": 1, "b": 1}}`), ","), "come "+links)
	rest, err := model.Decode([]byte(`{"types": [{"id": "a"}, {"id": "b"}], "distances": [{"from": "here", "to": "there", "length": 10}], "resources": [` + resources + `]}`))
	if err != nil {
		p.t.Fatal(err)
	}
	m.Types, m.Distances, m.Resources = rest.Types, rest.Distances, rest.Resources
	m.Run.Warmup, m.Run.Length, m.Run.Replications = 100, new(1000.0), 10
	return m
}

func queue(id string) string { return fmt.Sprintf(`{"id": %q, "kind": "queue"}`, id) }

func machine(id string, places int, time float64, more string) string {
	return fmt.Sprintf(`{"id": %q, "kind": "process", "capacity": %d, "time": %s%s}`, id, places, around(time), more)
}

func task(id string, time float64, need, more string) string {
	return fmt.Sprintf(`{"id": %q, "kind": "process", "capacity": "unlimited", "wait_outside": true, "time": %s, "needs": [{%s}]%s}`, id, around(time), need, more)
}

func staff(id string, units int) string { return fmt.Sprintf(`{"id": %q, "units": %d}`, id, units) }

func (p plant) load() float64 { return p.between(0.55, 0.95) }

func (p plant) outside() *model.Model {
	x, y, z := 1+p.IntN(4), 1+p.IntN(4), 1+p.IntN(3)
	shared, wrapped := float64(x)*p.load()/2, float64(y)*p.load()
	return p.with(staff("x", x)+","+staff("y", y), "in q1 p1 q2 p2 q3 p3 q4 p4 out", queue("q1"), queue("q2"), queue("q3"), queue("q4"),
		task("p1", shared, `"resource": "x"`, ""), task("p2", 0.7*wrapped, `"resource": "y", "cleanup": `+around(0.3*wrapped), ""),
		machine("p3", z, float64(z)*p.load(), ""), task("p4", shared, `"resource": "x"`, ""))
}

func (p plant) skills() *model.Model {
	x, y, both, z := 1+p.IntN(5), 1+p.IntN(5), 1+p.IntN(2), 1+p.IntN(3)
	return p.with(staff("x", x)+","+staff("y", y)+","+staff("both", both), "in q1 p1 q3 p3 out; in q2 p2 q3", queue("q1"), queue("q2"), queue("q3"),
		task("p1", float64(2*x+both)*p.load(), `"any": ["x", "both"]`, ""), task("p2", float64(2*y+both)*p.load(), `"any": ["y", "both"]`, ""),
		machine("p3", z, float64(z)*p.load(), ""))
}

func (p plant) changeovers() *model.Model {
	first, second, lost := p.load(), 2*p.load(), p.between(0.3, 0.6)
	return p.with("", "in q1 p1 q2 p2 q3 p3 out", queue("q1"), queue("q2"), queue("q3"),
		machine("p1", 1, first*(1-lost), `, "changeover": {"time": `+around(2*first*lost)+`}`),
		machine("p2", 2, second*(1-lost), `, "cleanup": `+around(second*lost)), machine("p3", 2, 2*p.load(), ""))
}

func (p plant) crews() *model.Model {
	nodes, repair := []string{queue("q1"), queue("q2"), queue("q3")}, p.between(4, 12)
	for i := range 3 {
		places := 2 + p.IntN(3)
		nodes = append(nodes, machine(fmt.Sprint("p", i+1), places, float64(places)*p.between(0.4, 0.7), fmt.Sprintf(
			`, "breakdowns": {"up": %s, "repair": %s, "each": %t, "needs": [{"resource": "fitter"}]}`, around(80), around(repair), p.IntN(3) > 0)))
	}
	return p.with(staff("fitter", 1), "in q1 p1 q2 p2 q3 p3 out", nodes...)
}

func (p plant) belts() *model.Model {
	belt := func(id string) string {
		return fmt.Sprintf(`{"id": %q, "kind": "queue", "conveyor": {"length": %d, "speed": %g, "spacing": 1}}`, id, 4+p.IntN(8), 1/p.between(0.2, 0.92))
	}
	return p.with("", "in q1 p1 b1 p2 b2 p3 out", queue("q1"), belt("b1"), belt("b2"),
		machine("p1", 2, 2*p.between(0.3, 0.7), ""), machine("p2", 1, p.between(0.3, 0.85), ""), machine("p3", 1, p.between(0.3, 0.85), ""))
}

func (p plant) vehicles() *model.Model {
	trucks, z := 1+p.IntN(4), 1+p.IntN(3)
	round := float64(trucks) * p.between(0.3, 0.95)
	return p.with(fmt.Sprintf(`{"id": "truck", "units": %d, "home": "here", "speed": %g}`, trucks, 10/(0.4*round)), "in q1 p1 q2 p2 out", queue("q1"), queue("q2"),
		task("p1", 0.2*round, `"resource": "truck"`, `, "site": "here", "carries_to": "there"`), machine("p2", z, float64(z)*p.between(0.3, 0.9), ""))
}

// This is TestBottleneckOfOperations for staff, machines, belts and vehicles. For a belt, one more is half the spacing.
func TestBottleneckOfPlants(t *testing.T) {
	skipIfShort(t)
	sorts := map[string]func(plant) *model.Model{
		"outside": plant.outside, "skills": plant.skills, "changeovers": plant.changeovers,
		"crews": plant.crews, "belts": plant.belts, "vehicles": plant.vehicles,
	}
	right, judged := map[string]int{}, map[string]int{}
	for sort, build := range sorts {
		for i := range *plantsOfEachSort {
			m := build(plant{rand.New(rand.NewPCG(*firstSeed+i, 0)), t})
			judge, gains := gainsOfOneMore(t, m)
			if gains == nil {
				continue
			}
			named := mustRun(t, m, study.Options{}).Bottleneck
			judged[sort]++
			judged["all"]++
			if gains[named] >= 0.8*slices.Max(slices.Collect(maps.Values(gains))) {
				right[sort]++
				right["all"]++
			} else {
				t.Logf("%s, seed %d: named %q, and the gains in %s are %.3v", sort, *firstSeed+i, named, judge, gains)
			}
		}
	}
	if t.Logf("right for %v of %v", right, judged); 100*right["all"] < 80*judged["all"] || judged["all"] == 0 {
		t.Error("that is too few")
	}
}
