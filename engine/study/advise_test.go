package study_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/describe"
	"sluice/internal/modeltest"
)

// inSeries leads arrivals, one every 2 minutes at random, through some nodes to an Exit.
func inSeries(t *testing.T, rest, nodes string, further ...model.Link) *model.Model {
	t.Helper()
	m := modeltest.Decode(t, `{"format": 1, "run": {"length": 480, "replications": 20}, `+rest+` "nodes": [
		{"id": "in", "kind": "arrivals", "every": {"dist": "exponential", "mean": 2}}, {"id": "door", "kind": "entry"},
		`+nodes+`, {"id": "out", "kind": "exit"}]}`)
	for i, n := range m.Nodes[1:] {
		m.Links = append(m.Links, model.Link{From: m.Nodes[i].ID, To: n.ID})
	}
	m.Links = append(m.Links, further...)
	return m
}

func advise(t *testing.T, m *model.Model, figure string) *result.Advice {
	t.Helper()
	a, err := study.Advise(t.Context(), m, result.Aim{Figure: figure}, study.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func named(changes []result.Change) (names []string) {
	for _, c := range changes {
		names = append(names, string(c.Action)+" "+c.ID)
	}
	return names
}

func TestTheFirstAdvice(t *testing.T) {
	const line = `{"id": "line", "kind": "queue"},`
	givingUp := []model.Link{{From: "line", To: "out", Role: model.Renege}}
	for name, c := range map[string]struct {
		rest, nodes   string
		links         []model.Link
		figure, first string
	}{
		"a busy desk": {
			nodes:  line + `{"id": "desk", "kind": "process", "capacity": 2, "time": {"dist": "exponential", "mean": 3.3}}`,
			figure: "system.time_in_system", first: "one_more desk",
		},
		"overload": {
			nodes:  line + `{"id": "desk", "kind": "process", "time": 3}`,
			figure: "system.present_at_end", first: "one_more desk",
		},
		"a target": {
			nodes:  `{"id": "line", "kind": "queue", "target": 2}, {"id": "desk", "kind": "process", "time": 1.4}`,
			figure: "nodes.line.within_target", first: "one_more desk",
		},
		"a target that those stranded would flatter": {
			nodes: `{"id": "line", "kind": "queue", "target": 5}, {"id": "desk", "kind": "process", "time": 1.5,
				"capacity": {"steps": [{"at": 0, "value": 1}, {"at": 240, "value": 0}]}}`,
			figure: "nodes.line.within_target_of_all", first: "one_more desk",
		},
		"losses that more at the desk would only move to a backlog": {
			nodes: `{"id": "line", "kind": "queue", "patience": 5}, {"id": "desk", "kind": "process", "time": 2.5},
				{"id": "seats", "kind": "queue"}, {"id": "doctor", "kind": "process", "time": 4}`,
			links: givingUp, figure: "system.lost", first: "one_more doctor",
		},
		"places and units that limit together": {
			rest:   `"resources": [{"id": "nurses", "units": 1}],`,
			nodes:  line + `{"id": "room", "kind": "process", "time": 1.7, "needs": [{"resource": "nurses"}]}`,
			figure: "system.time_in_system", first: "one_more_with room",
		},
		"units that limit alone": {
			rest:   `"resources": [{"id": "nurses", "units": 1}],`,
			nodes:  line + `{"id": "room", "kind": "process", "capacity": 3, "time": 1.7, "needs": [{"resource": "nurses"}]}`,
			figure: "system.time_in_system", first: "one_more nurses",
		},
		"long repairs": {
			nodes:  line + `{"id": "press", "kind": "process", "capacity": 8, "time": 1, "breakdowns": {"up": 90, "repair": 40}}`,
			figure: "system.time_in_system", first: "half_downtime press",
		},
		"too little room, with servers to spare but off shift at times": {
			nodes: `{"id": "line", "kind": "queue", "capacity": 10}, {"id": "desk", "kind": "process", "time": 1,
				"capacity": {"repeat": 120, "steps": [{"at": 0, "value": 0}, {"at": 30, "value": 8}]}}`,
			links: []model.Link{{From: "line", To: "out", Role: model.Overflow}}, figure: "system.lost", first: "more_room line",
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := advise(t, inSeries(t, c.rest, c.nodes, c.links...), "")
			if a.Figure != c.figure || len(a.Changes) == 0 || named(a.Changes)[0] != c.first {
				t.Errorf("%s: %q, want %s: %q first", a.Figure, named(a.Changes), c.figure, c.first)
			}
		})
	}
}

func TestAGainMatchesErlangC(t *testing.T) {
	m := inSeries(t, "", `{"id": "line", "kind": "queue"}, {"id": "desk", "kind": "process", "time": {"dist": "exponential", "mean": 1}}`)
	m.Run.Warmup, m.Run.Length = 100, new(4000.0)
	const want = 1 - 1.0/15 // the waits of M/M/1 and M/M/2
	if gain := advise(t, m, "nodes.line.wait").Changes[0].Gain; math.Abs(float64(gain.Mean-want)) > float64(gain.HalfWidth) || gain.HalfWidth > 0.1 {
		t.Errorf("the gain is %v, want %v", gain, want)
	}
}

func TestWhereNothingHelpsOneFewerMayDo(t *testing.T) {
	m := inSeries(t, "", `{"id": "line", "kind": "queue", "target": 10}, {"id": "idle", "kind": "process", "capacity": 6, "time": 1},
		{"id": "seats", "kind": "queue"}, {"id": "needed", "kind": "process", "capacity": 2, "time": 1.5}`)
	a := advise(t, m, "")
	if len(a.Changes) > 0 || !slices.Equal(named(a.Spare), []string{"one_fewer idle"}) {
		t.Errorf("%q help and %q cost nothing", named(a.Changes), named(a.Spare))
	}
}

func TestTheTrialsOverruleTheBottleneck(t *testing.T) {
	m := inSeries(t, "", `{"id": "hall", "kind": "queue"}, {"id": "reception", "kind": "process", "time": 1.9},
		{"id": "line", "kind": "queue", "patience": 1}, {"id": "doctor", "kind": "process", "time": {"dist": "exponential", "mean": 2.4}}`,
		model.Link{From: "line", To: "out", Role: model.Renege})
	r, err := study.Run(t.Context(), m, study.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := describe.Revised(r, advise(t, m, "")).Bottleneck; got != "doctor" {
		t.Errorf("the bottleneck is %q", got)
	}
}

func TestAdviceIsTheSameForAnyNumberOfWorkers(t *testing.T) {
	var texts []string
	for _, workers := range []int{1, 5} {
		a, err := study.Advise(t.Context(), modeltest.Operation(3), result.Aim{}, study.Options{Workers: workers})
		text, unwritable := json.Marshal(a)
		if err = errors.Join(err, unwritable); err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	if texts[0] != texts[1] {
		t.Errorf("one worker gives\n%s\nand five\n%s", texts[0], texts[1])
	}
}

func TestAdviceStops(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	a, err := study.Advise(ctx, modeltest.Operation(3), result.Aim{}, study.Options{Progress: func(study.Progress) { stop() }})
	if a != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", a, err)
	}
}

func TestAdviceOnALargeModelKeepsToItsBudget(t *testing.T) {
	var nodes []string
	for i := range 100 {
		time := 0.02
		if i == 61 {
			time = 1.8
		}
		nodes = append(nodes, fmt.Sprintf(`{"id": "q%d", "kind": "queue"}, {"id": "p%d", "kind": "process", "time": %v}`, i, i, time))
	}
	m := inSeries(t, "", strings.Join(nodes, ","))
	m.Run.Length, m.Run.Replications = new(100.0), 30
	a := advise(t, m, "system.wait")
	if named(a.Changes)[0] != "one_more p61" || a.Untried == 0 || a.Replications > 26*m.Run.Replications {
		t.Errorf("%q help, %d are untried, and it took %d replications", named(a.Changes), a.Untried, a.Replications)
	}
}
