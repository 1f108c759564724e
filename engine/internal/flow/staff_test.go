package flow

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"sluice/assets"
	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/modeltest"
)

// numberedPlaces are so many machines, each of which changes over and fails alone.
func numberedPlaces(count int) *model.Model {
	m := servers(count)
	m.Types, m.Nodes[0].Mix = []model.Type{{ID: "a"}, {ID: "b"}}, model.Mix{"a": 1, "b": 1}
	desk := m.Node("desk")
	desk.Time, desk.Changeover = modeltest.Exponential(0.7), &model.Changeover{Time: &model.Time{Value: 0.1}}
	desk.Breakdowns = &model.Breakdowns{Up: *modeltest.Exponential(20), Repair: *modeltest.Exponential(1), Each: true, Clock: model.BusyClock}
	return m
}

// numberedUnits are so many porters, who walk to each entity, and may be asked for again.
func numberedUnits(again bool) func(int) *model.Model {
	return func(count int) *model.Model { return porters(count, again) }
}

func porters(count int, again bool) *model.Model {
	visit := func(id, site string, same bool) model.Node {
		return model.Node{
			ID: id, Kind: model.Process, Capacity: &model.Capacity{Unlimited: true}, Site: site, Time: modeltest.Exponential(0.25),
			Needs: []model.Need{{Resource: "porter", Units: 1, Same: same}},
		}
	}
	m := modeltest.Line(1/float64(count), endless, model.Node{ID: "line", Kind: model.Queue}, visit("first", "ward", false),
		model.Node{ID: "rest", Kind: model.Bag, Time: modeltest.Exponential(0.2)}, visit("second", "x-ray", again))
	m.Resources = []model.Resource{{ID: "porter", Units: model.Capacity{Count: count}, Speed: &model.Time{Value: 10}, Home: "ward"}}
	m.Distances = []model.Distance{{From: "ward", To: "x-ray", Length: 1}}
	return m
}

// conveyed has about so many on one belt.
func conveyed(count int) *model.Model {
	return modeltest.Line(1, endless, model.Node{ID: "line", Kind: model.Queue},
		model.Node{ID: "belt", Kind: model.Queue, Conveyor: &model.Conveyor{Length: float64(count), Speed: 1, Spacing: 0.5}},
		model.Node{ID: "desk", Kind: model.Process, Time: modeltest.Exponential(0.7)})
}

// BenchmarkStaff gives the events a second of each example with staff and machines, over
// the clinic's: as they stand, and in one run so long that starting it costs nothing.
func BenchmarkStaff(b *testing.B) {
	examples := map[string][2]*model.Model{}
	for _, example := range assets.Examples() {
		long := example.Model()
		long.Run.Length, long.Run.Replications = new(*cmp.Or(long.Run.Length, new(0.0))*10*float64(long.Run.Replications)), 1
		examples[example.ID] = [2]*model.Model{example.Model(), long}
	}
	for _, id := range []string{"contact-centre", "bottling-line", "warehouse"} {
		b.Run(id, func(b *testing.B) {
			clinic, own := [2]float64{math.Inf(1), math.Inf(1)}, [2]float64{math.Inf(1), math.Inf(1)}
			for b.Loop() {
				for i := range own {
					clinic[i], own[i] = min(clinic[i], eventCost(b, examples["clinic"][i])), min(own[i], eventCost(b, examples[id][i]))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(clinic[0]/own[0], "of-clinic")
			b.ReportMetric(clinic[1]/own[1], "of-clinic-long")
		})
	}
}

// eventCost runs all of a model's replications.
func eventCost(b *testing.B, m *model.Model) float64 {
	plan, err := Compile(m)
	start, events := time.Now(), int64(0)
	for number := 1; err == nil && number <= m.Run.Replications; number++ {
		var o *outcome.Outcome
		if o, err = New(plan, number, Observers{}).Run(b.Context()); err == nil {
			events += o.Events
		}
	}
	if err != nil {
		b.Fatal(err)
	}
	return float64(time.Since(start)) / float64(events)
}

// staffed is a model in which entities come at given times, and pass through these nodes.
func staffed(t *testing.T, times, rest string, nodes ...string) *model.Model {
	t.Helper()
	m := modeltest.Decode(t, fmt.Sprintf(`{"run": {"length": 100}, %s "nodes": [{"id": "in", "kind": "arrivals", "times": [%s]},
		{"id": "door", "kind": "entry"}, {"id": "line", "kind": "queue"}, %s, {"id": "out", "kind": "exit"}]}`, rest, times, strings.Join(nodes, ",")))
	for i, n := range m.Nodes[1:] {
		m.Links = append(m.Links, model.Link{From: m.Nodes[i].ID, To: n.ID})
	}
	return m
}

func chainAt(t *testing.T, m *model.Model, entity int64, at float64) string {
	t.Helper()
	story, _ := warmed(t, m, at).Story(entity, kernel.FromUnits(at))
	var steps []string
	for _, hold := range story.Chain {
		steps = append(steps, hold.ID+" "+string(hold.Reason))
	}
	return strings.Join(steps, ", ")
}

func TestChainsOfCausesReachThroughStaffAndMachines(t *testing.T) {
	const fitter = `"resources": [{"id": "fitter", "units": {"steps": [{"at": 0, "value": 0}, {"at": 50, "value": 1}]}}],`
	for want, m := range map[string]*model.Model{
		"press unrepaired, fitter off_shift": staffed(t, "0, 1", fitter,
			`{"id": "press", "kind": "process", "time": 9, "breakdowns": {"up": 2, "repair": 1, "needs": [{"resource": "fitter"}]}}`),
		"press changeover": staffed(t, "0, 0, 0", "", `{"id": "press", "kind": "process", "time": 1, "changeover": {"time": 9, "by": "number"}}`),
		"bed cleanup":      staffed(t, "0, 0", "", `{"id": "bed", "kind": "process", "time": 1, "cleanup": 9}`),
		"agent cleanup": staffed(t, "0, 0", `"resources": [{"id": "agent", "units": 1}],`,
			`{"id": "call", "kind": "process", "capacity": 9, "wait_outside": true, "time": 1, "needs": [{"resource": "agent", "cleanup": 9}]}`),
		"move short, truck on_its_way": staffed(t, "0, 0",
			`"resources": [{"id": "truck", "units": 1, "speed": 1, "home": "a"}], "distances": [{"from": "a", "to": "b", "length": 9}],`,
			`{"id": "move", "kind": "process", "site": "b", "time": 1, "needs": [{"resource": "truck"}]}`),
		"belt full, desk busy": staffed(t, "0, 0, 0, 0", "",
			`{"id": "belt", "kind": "queue", "conveyor": {"length": 2, "speed": 2, "spacing": 1}}`, `{"id": "desk", "kind": "process", "time": 9}`),
	} {
		if got := chainAt(t, m, int64(len(m.Nodes[0].Times)), 5); got != want {
			t.Errorf("the last to come waits for %q, not %q", got, want)
		}
	}
}

func TestDeadlocksOfStaffAndMachines(t *testing.T) {
	loop := staffed(t, "0, 0, 0, 0, 0", "",
		`{"id": "belt", "kind": "queue", "conveyor": {"length": 3, "speed": 1, "spacing": 1}}`, `{"id": "desk", "kind": "process", "time": 5}`)
	loop.Links[len(loop.Links)-1].If, loop.Links = "now > 90", append(loop.Links, model.Link{From: "desk", To: "belt"})
	for want, m := range map[string]*model.Model{
		"belt desk": loop,
		"press": staffed(t, "0", `"resources": [{"id": "operator", "units": 1}],`,
			`{"id": "press", "kind": "process", "time": 9, "needs": [{"resource": "operator"}],
			  "breakdowns": {"up": 2, "repair": 1, "needs": [{"resource": "operator"}]}}`),
	} {
		o, err := warmed(t, m, 0).Run(t.Context())
		if err != nil || len(o.Deadlocks) != 1 || strings.Join(o.Deadlocks[0].Nodes, " ") != want {
			t.Errorf("the deadlocks are %+v (%v), and not one in %s", o.Deadlocks, err, want)
		}
	}
}

func TestEntitiesBunchUpOnABeltOrStopWithIt(t *testing.T) {
	for accumulates, want := range map[bool][]float64{true: {1, 0.9, 0.8}, false: {1, 0.7, 0.4}} {
		m := staffed(t, "0, 3, 6, 9", "", fmt.Sprintf(`{"id": "belt", "kind": "queue", "conveyor": {"length": 10, "speed": 1, "spacing": 1, "accumulates": %v}}`, accumulates),
			`{"id": "desk", "kind": "process", "time": 50}`)
		var got []float64
		for i, e := range warmed(t, m, 30).Snapshot(30 * kernel.Unit).Nodes["belt"].Entities {
			if got = append(got, math.Round(100*e.Progress)/100); i > 0 && e.Activity != result.Delayed {
				t.Errorf("entity %d is not standing still", e.Number)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("with accumulates %v they are at %v, not %v", accumulates, got, want)
		}
	}
}

func TestAVehicleComesEmptyLoadsAndCarries(t *testing.T) {
	m := staffed(t, "0", `"resources": [{"id": "truck", "units": 1, "speed": 1, "home": "a"}],
		"distances": [{"from": "a", "to": "b", "length": 4}, {"from": "b", "to": "c", "length": 10}],`,
		`{"id": "move", "kind": "process", "site": "b", "carries_to": "c", "time": 2, "needs": [{"resource": "truck"}]}`)
	for at, want := range map[float64]string{1: "travelling a b 0.25", 5: "working b b 0", 11: "carrying b c 0.5", 20: "idle c c 0"} {
		mover := warmed(t, m, at).Snapshot(kernel.FromUnits(at)).Movers[0]
		if got := fmt.Sprintln(mover.Duty, mover.From, mover.To, mover.Progress); got != want+"\n" {
			t.Errorf("at %v the truck is %q, not %q", at, got, want)
		}
	}
}

func TestEachCauseHasItsShareOfTheTimeDown(t *testing.T) {
	// Down from 10 to 14 waiting, to 20 for the fault; then from 25, after 15 of its own, to 30 for maintenance.
	m := staffed(t, "0", `"resources": [{"id": "fitter", "units": {"steps": [{"at": 0, "value": 0}, {"at": 14, "value": 1}]}}],`,
		`{"id": "press", "kind": "process", "time": 1, "breakdowns": [
			{"up": {"dist": "sequence", "values": [10, 999]}, "repair": 6, "needs": [{"resource": "fitter"}]},
			{"up": {"dist": "sequence", "values": [15, 999]}, "repair": 5}]}`)
	figures, err := figuresOf(t, m)
	for measure, want := range map[string]float64{"down": 0.15, "down_1": 0.1, "down_2": 0.05, "awaiting_repair": 0.04} {
		if got := figures["nodes.press."+measure]; err != nil || math.Abs(got-want) > 1e-12 {
			t.Errorf("%s is %v (%v), not %v", measure, got, err, want)
		}
	}
}
