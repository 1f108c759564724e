package discover

import (
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
)

var seeds = flag.Int("seeds", 1, "how many logs of each process to recover it from")

// recovering makes logs of a process, and gives check the model that is found from each.
func recovering(t *testing.T, truth *model.Model, days float64, check func(t *testing.T, m *model.Model)) {
	t.Parallel()
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed+1), func(t *testing.T) {
			truth.Run.Seed = uint64(seed + 1)
			m := drawn(t, logOf(t, truth, days))
			wantStations(t, truth, m)
			check(t, m)
		})
	}
}

// workshop has a branch, rework, and a delay in front of a busy station.
func workshop(t testing.TB) *model.Model {
	return process(t, "", `"every": `+exponential(6),
		desk("a", gamma(9), `"capacity": 2`)+desk("b", gamma(10), `"capacity": 1`)+bag("post", gamma(8))+desk("c", gamma(12), `"capacity": 3`),
		"door qa", "qa a", "a qb 0.4", "a post 0.6", "qb b", "b post", "post qc", "qc c", "c qc 0.15", "c out 0.85")
}

func TestCapacitiesSharesAndAHiddenDelay(t *testing.T) {
	recovering(t, workshop(t), 30, func(t *testing.T, m *model.Model) {
		near(t, "the share to b", shareOf(m, "", "a", "b"), 0.4, 0.03)
		near(t, "rework", shareOf(m, "", "c", "c"), 0.15, 0.03)
		wantDelays(t, m, map[string]float64{"Before c": 8})
		if gap := m.Node("arrivals").Every; gap == nil || gap.Dist != model.Exponential {
			t.Fatalf("arrivals come every %+v", gap)
		}
		near(t, "the gap", m.Node("arrivals").Every.Mean, 6, 0.3)
	})
}

func TestMoreDemandLengthensTheQueuesAsInTruth(t *testing.T) {
	t.Parallel()
	truth := workshop(t)
	m := drawn(t, logOf(t, truth, 60))
	truth.Run = m.Run
	before := secondsInSystem(t, truth, 4)
	near(t, "time in system", secondsInSystem(t, m, 4), before, before/10)
	truth.Node("in").Every.Mean /= 1.1
	m.Node("arrivals").Every.Mean /= 1.1
	after := secondsInSystem(t, truth, 4)
	near(t, "time in system with more demand", secondsInSystem(t, m, 4), after, after*0.15)
	if after < 1.2*before {
		t.Errorf("the truth went only from %v to %v", before, after)
	}
}

const dayShift = `{"steps": [{"at": 0, "value": 0}, {"at": 480, "value": %d}, {"at": 1020, "value": 0}], "repeat": 1440}`

func office(t testing.TB, settings string) *model.Model {
	needs := func(pool string) string {
		return fmt.Sprintf(`"capacity": "unlimited", "needs": [{"resource": %q}]`, pool)
	}
	return process(t,
		`"resources": [{"id": "Ann", "units": `+fmt.Sprintf(dayShift, 3)+settings+`}, {"id": "Bo", "units": `+fmt.Sprintf(dayShift, 2)+settings+`}],`,
		`"rates": {"steps": [{"at": 0, "value": 0}, {"at": 480, "value": 0.2}, {"at": 720, "value": 0.1}, {"at": 990, "value": 0}], "repeat": 1440}`,
		desk("a", gamma(9), needs("Ann"))+desk("b", gamma(11), needs("Bo"))+desk("c", gamma(6), needs("Ann")),
		"door qa", "qa a", "a qb", "qb b", "b qc", "qc c", "c out")
}

func TestPoolsShiftsAndArrivalsByTheHour(t *testing.T) {
	for name, settings := range map[string]string{"overtime": "", "pauses": `, "overtime": false`} {
		t.Run(name, func(t *testing.T) {
			truth := office(t, settings)
			recovering(t, truth, 70, func(t *testing.T, m *model.Model) {
				if len(m.Resources) != 2 || m.Node("a").Needs[0] != m.Node("c").Needs[0] {
					t.Fatalf("the pools are %+v", m.Resources)
				}
				for i, station := range []string{"a", "b"} {
					got, want := m.Resource(m.Node(station).Needs[0].Resource), truth.Resources[i]
					wantCapacity(t, got.Label, got.Units, want.Units)
					if !reflect.DeepEqual(got.Overtime, want.Overtime) {
						t.Errorf("%s: %s", got.Label, got.Basis)
					}
				}
				wantDelays(t, m, nil)
				rates := m.Node("arrivals").Rates
				for at, want := range map[float64]float64{300: 0, 600: 0.2, 870: 0.1, 1100: 0} {
					after := slices.IndexFunc(append(rates.Steps, model.Step{At: 1440}), func(s model.Step) bool { return s.At > at })
					near(t, fmt.Sprint("the rate at ", at), rates.Steps[after-1].Value, want, want*0.15)
				}
			})
		})
	}
}

func TestWeekendsAndAThinNightShift(t *testing.T) {
	var steps []string
	for day := range 5 {
		steps = append(steps, fmt.Sprintf(`{"at": %d, "value": 2}, {"at": %d, "value": 4}`, day*1440, day*1440+600))
	}
	shifts := `"capacity": {"steps": [` + strings.Join(steps, ", ") + `, {"at": 7200, "value": 0}], "repeat": 10080}`
	truth := process(t, "", `"every": `+exponential(20), desk("a", gamma(5), `"capacity": 1`)+desk("b", gamma(36), shifts),
		"door qa", "qa a", "a qb", "qb b", "b out")
	recovering(t, truth, 140, func(t *testing.T, m *model.Model) { wantDelays(t, m, nil) })
}

func TestOverlappingActivitiesBecomeASplitAndARejoin(t *testing.T) {
	truth := process(t, "", `"every": `+exponential(10),
		desk("a", gamma(5), `"capacity": 1`)+`{"id": "fork", "kind": "bag", "time": 0, "routing": "all"},`+
			desk("b", gamma(12), `"capacity": 2`)+desk("c", gamma(6), `"capacity": 1`)+
			desk("d", gamma(20), `"capacity": 3`)+`{"id": "both", "kind": "queue"}, {"id": "join", "kind": "bag", "time": 0, "collect": {"rule": "rejoin"}},`+
			desk("e", gamma(5), `"capacity": 1`),
		"door qa", "qa a", "a fork", "fork qb", "fork qd", "qb b", "b qc 0.7", "b both 0.3", "qc c", "c both", "qd d", "d both", "both join", "join qe", "qe e", "e qa 0.1", "e out 0.9")
	recovering(t, truth, 30, func(t *testing.T, m *model.Model) {
		for _, way := range []struct {
			from, to string
			share    float64
		}{{"a", "split", 1}, {"split", "b", 0.5}, {"split", "d", 0.5}, {"b", "c", 0.7}, {"c", "rejoin", 1}, {"d", "rejoin", 1}, {"rejoin", "e", 1}, {"e", "a", 0.1}} {
			near(t, way.from+" to "+way.to, shareOf(m, "", way.from, way.to), way.share, 0.03)
		}
		if m.Node("split").Routing != model.ToAll || m.Node("rejoin").Collect.Rule != model.Rejoin {
			t.Errorf("%+v", m.Nodes)
		}
		wantDelays(t, m, nil)
	})
}

func TestTypesHaveTheirOwnTimesAndShares(t *testing.T) {
	truth := process(t, `"types": [{"id": "minor"}, {"id": "ill"}],`, `"mix": {"minor": 0.7, "ill": 0.3}, "every": `+exponential(6),
		desk("a", `{"by_type": {"minor": `+gamma(5)+`, "ill": `+gamma(15)+`}}`, `"capacity": 2`)+desk("b", gamma(9), `"capacity": 1`),
		"door qa", "qa a", `a qb {"minor":0.2,"ill":0.9}`, `a out {"minor":0.8,"ill":0.1}`, "qb b", "b out")
	recovering(t, truth, 30, func(t *testing.T, m *model.Model) {
		near(t, "the ill", m.Node("arrivals").Mix["ill"], 0.3, 0.03)
		near(t, "the minor to b", shareOf(m, "minor", "a", "b"), 0.2, 0.03)
		near(t, "the ill to b", shareOf(m, "ill", "a", "b"), 0.9, 0.03)
		if m.Node("b").Time.ByType != nil {
			t.Error("b has a time for each type, though they are alike there")
		}
	})
}

func TestBatches(t *testing.T) {
	for name, settings := range map[string]string{"full": `"size": 6`, "whoever waits": `"size": 6, "min": 1`, "or after": `"size": 6, "after": 25`} {
		t.Run(name, func(t *testing.T) {
			truth := process(t, "", `"every": `+exponential(6),
				desk("a", gamma(3), `"capacity": 1`)+desk("oven", gamma(20), `"capacity": 1, "collect": {"rule": "batch", `+settings+`}`),
				"door qa", "qa a", "a qoven", "qoven oven", "oven out")
			recovering(t, truth, 30, func(t *testing.T, m *model.Model) {
				got, want := m.Node("oven").Collect, truth.Node("oven").Collect
				if got == nil || got.Size.Count != 6 || !reflect.DeepEqual(got.Min, want.Min) || !reflect.DeepEqual(got.After, want.After) {
					t.Errorf("%s", m.Node("oven").Basis)
				}
				if m.Node("a").Collect != nil {
					t.Errorf("%s", m.Node("a").Basis)
				}
				wantDelays(t, m, nil)
			})
		})
	}
}

func TestAPauseBetweenJobsIsNotTakenForADelay(t *testing.T) {
	truth := process(t, "", `"every": `+exponential(10),
		desk("a", gamma(4), `"capacity": 1`)+desk("b", gamma(14), `"capacity": 2, "cleanup": {"dist": "uniform", "min": 1, "max": 2}`),
		"door qa", "qa a", "a qb", "qb b", "b out")
	recovering(t, truth, 30, func(t *testing.T, m *model.Model) {
		if m.Node("a").Cleanup != nil || m.Node("b").Cleanup == nil {
			t.Fatal(m.Node("a").Basis, m.Node("b").Basis)
		}
		near(t, "the clean-up", m.Node("b").Cleanup.Average(), 1.5, 0.4)
		wantDelays(t, m, nil)
	})
}

func TestAMixOfQueueingAndDelayIsNoPauseBetweenJobs(t *testing.T) {
	t.Parallel()
	truth := workshop(t)
	truth.Run.Seed = 3 // just under 9 in 10 of the starts at c's limit are at once
	wantDelays(t, drawn(t, logOf(t, truth, 30)), map[string]float64{"Before c": 8})
}

func TestAppointmentsStayRegular(t *testing.T) {
	truth := process(t, "", `"counts": {"block": 480, "values": [0, 32, 0], "even": true, "repeat": true}`,
		desk("a", "5", `"capacity": 1`), "door qa", "qa a", "a out")
	recovering(t, truth, 30, func(t *testing.T, m *model.Model) {
		counts := m.Node("arrivals").Counts
		if counts == nil || !counts.Even {
			t.Fatal(m.Node("arrivals").Basis)
		}
		near(t, "arrivals in a day", mean(counts.Values)*daySlots, 32, 1)
	})
}

func TestArrivalsAtNightAreInferredFromTheMorningsLine(t *testing.T) {
	truth := process(t, "", `"every": `+exponential(20), desk("a", gamma(8), `"capacity": `+fmt.Sprintf(dayShift, 2)), "door qa", "qa a", "a out")
	recovering(t, truth, 100, func(t *testing.T, m *model.Model) {
		for _, step := range m.Node("arrivals").Rates.Steps {
			near(t, fmt.Sprint("the rate from ", step.At), step.Value, 0.05, 0.01)
		}
	})
}
