package discover

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/eventlog"
)

// process is a model in minutes. Its nodes come after an Arrivals "in" and an
// Entry "door", and each link is written as "from to" or "from to weight".
func process(t testing.TB, top, arrivals, nodes string, links ...string) *model.Model {
	t.Helper()
	text := `{"from": "in", "to": "door"}`
	for _, link := range links {
		var from, to, weight string
		if n, _ := fmt.Sscan(link, &from, &to, &weight); n == 3 {
			weight = `, "weight": ` + weight
		}
		text += fmt.Sprintf(`, {"from": %q, "to": %q%s}`, from, to, weight)
	}
	m, err := model.Decode(fmt.Appendf(nil, `{"format": 1, %s "run": {"start": "Mon 00:00"}, "links": [%s], "nodes": [
		{"id": "in", "kind": "arrivals", %s}, {"id": "door", "kind": "entry"}, %s {"id": "out", "kind": "exit"}]}`, top, text, arrivals, nodes))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func exponential(mean float64) string {
	return fmt.Sprintf(`{"dist": "exponential", "mean": %v}`, mean)
}

func gamma(mean float64) string {
	return fmt.Sprintf(`{"dist": "gamma", "mean": %v, "sd": %v}`, mean, mean/2)
}

// desk is a Process behind a Queue, whose id has a q in front.
func desk(id, time, settings string) string {
	return fmt.Sprintf(`{"id": "q%s", "kind": "queue"}, {"id": %q, "kind": "process", "time": %s, %s},`, id, id, time, settings)
}

func bag(id, time string) string {
	return fmt.Sprintf(`{"id": %q, "kind": "bag", "time": %s},`, id, time)
}

// logOf is what a model's Processes do in some days, to the second. A need is
// met by the first of its resource's members who is free.
func logOf(t testing.TB, m *model.Model, days float64) *eventlog.Log {
	t.Helper()
	m = m.Clone()
	m.Run.Length, m.Run.Drain = new(days*1440), true
	var done []result.Visit
	if _, err := study.Run(t.Context(), m, study.Options{Visits: func(v result.Visit) error {
		if m.Node(v.Node).Kind == model.Process {
			done = append(done, v)
		}
		return nil
	}}); err != nil {
		t.Fatal(err)
	}
	slices.SortStableFunc(done, func(a, b result.Visit) int { return cmp.Compare(a.Started, b.Started) })
	log := &eventlog.Log{HasStarts: true, Dated: true, Clocked: true}
	position := func(names *[]string, name string) int32 {
		if !slices.Contains(*names, name) {
			*names = append(*names, name)
		}
		return int32(slices.Index(*names, name))
	}
	caseOf, busyUntil := map[int64]int{}, map[string]result.Instant{}
	for _, v := range done {
		s := eventlog.Step{
			Activity: position(&log.Activities, v.Node), Resource: eventlog.None,
			Start: math.Round(v.Started.Units() * 60), End: math.Round(v.Ready.Units() * 60),
		}
		for n := 1; m.Node(v.Node).Needs != nil && s.Resource == eventlog.None; n++ {
			if who := fmt.Sprint(m.Node(v.Node).Needs[0].Resource, " ", n); busyUntil[who] <= v.Started {
				s.Resource, busyUntil[who] = position(&log.Resources, who), v.Ready
			}
		}
		entity := cmp.Or(v.Original, v.Entity)
		if _, hasBegun := caseOf[entity]; !hasBegun {
			caseOf[entity], log.Cases = len(log.Cases), append(log.Cases, eventlog.Case{Type: eventlog.None})
			if m.Types != nil {
				log.Cases[caseOf[entity]].Type = position(&log.Types, v.Type)
			}
		}
		log.Cases[caseOf[entity]].Steps = append(log.Cases[caseOf[entity]].Steps, s)
	}
	return log
}

func discovered(t testing.TB, log *eventlog.Log) *Found {
	t.Helper()
	found, err := Discover(t.Context(), log, Options{Detail: DefaultDetail})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// drawn is the model of a whole log, without the cost of a trial.
func drawn(t testing.TB, log *eventlog.Log) *model.Model {
	t.Helper()
	r, err := learn(t.Context(), log, log.Cases)
	if err != nil {
		t.Fatal(err)
	}
	found, err := (&Survey{all: r}).Draw(Options{Detail: DefaultDetail})
	if err != nil {
		t.Fatal(err)
	}
	return found.Model
}

func near(t testing.TB, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4g, want %.4g within %.2g", what, got, want, within)
	}
}

// secondsInSystem is a model's mean in its own run.
func secondsInSystem(t testing.TB, m *model.Model, replications int) float64 {
	t.Helper()
	m = m.Clone()
	m.Run.Replications = replications
	r, err := study.Run(t.Context(), m, study.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r.System.Mean(result.TimeInSystem) * m.TimeUnit.Seconds()
}

// shareOf is how many of a type go from a Process to a node, through any Queues and Bags.
func shareOf(m *model.Model, typeID, from, to string) (share float64) {
	all := 0.0
	for _, l := range m.Links {
		if l.From != from {
			continue
		}
		switch all += l.WeightFor(typeID); {
		case l.To == to:
			share += l.WeightFor(typeID)
		case m.Node(l.To).Kind != model.Process:
			share += l.WeightFor(typeID) * shareOf(m, typeID, l.To, to)
		}
	}
	return ratio(share, all)
}

// delaysIn gives the mean of each Bag that takes time, by its label.
func delaysIn(m *model.Model) map[string]float64 {
	delays := map[string]float64{}
	for _, n := range m.Nodes {
		if n.Kind == model.Bag && n.Time.Average() > 0 {
			delays[n.Label] = n.Time.Average()
		}
	}
	return delays
}

func wantDelays(t testing.TB, m *model.Model, want map[string]float64) {
	t.Helper()
	got := delaysIn(m)
	if !slices.Equal(slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want))) {
		t.Fatalf("the delays are %v, want %v", got, want)
	}
	for label, delay := range want {
		near(t, label, got[label], delay, delay/10)
	}
}

// wantStations holds the Processes' capacities exactly, and their mean times to 5%.
func wantStations(t testing.TB, truth, m *model.Model) {
	t.Helper()
	for _, want := range truth.Nodes {
		if want.Kind != model.Process {
			continue
		}
		got := m.Node(want.ID)
		if got == nil || got.Kind != model.Process || got.Basis == "" || got.X == nil {
			t.Fatalf("%s is %+v", want.ID, got)
		}
		wantCapacity(t, want.ID, got.Places(), want.Places())
		for _, kind := range truth.EntityTypes() {
			if wanted, isTimed := want.Time.For(kind.ID); isTimed {
				time, _ := got.Time.For(kind.ID)
				near(t, want.ID+" time", time.Average(), wanted.Average(), wanted.Average()/20)
			}
		}
	}
}

func wantCapacity(t testing.TB, what string, got, want model.Capacity) {
	t.Helper()
	a, _ := got.MarshalJSON()
	b, _ := want.MarshalJSON()
	if string(a) != string(b) {
		t.Errorf("%s has a capacity of %s, want %s", what, a, b)
	}
}
