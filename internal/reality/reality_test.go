package reality

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/eventlog"
)

const shop = `{"format": 1, "run": {"length": 12000, "start": "Mon 00:00"},
"nodes": [
 {"id": "in", "kind": "arrivals", "every": {"dist": "exponential", "mean": 5}}, {"id": "door", "kind": "entry"},
 {"id": "q1", "kind": "queue", "label": "Cut"}, {"id": "cut", "kind": "process", "label": "Cut", "time": {"dist": "exponential", "mean": 3}},
 {"id": "dry", "kind": "bag", "time": 4},
 {"id": "q2", "kind": "queue"}, {"id": "sew", "kind": "process", "label": "Sew", "capacity": 3, "time": {"dist": "exponential", "mean": 11}},
 {"id": "out", "kind": "exit"}],
"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "q1"}, {"from": "q1", "to": "cut"}, {"from": "cut", "to": "dry"},
 {"from": "dry", "to": "q2"}, {"from": "q2", "to": "sew"}, {"from": "sew", "to": "out"}]}`

func decoded(t *testing.T, text string, changes ...string) *model.Model {
	t.Helper()
	m, err := model.Decode([]byte(text))
	for i := 0; err == nil && i < len(changes); i += 2 {
		err = m.Set(changes[i], changes[i+1])
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// logOf is what the Processes of a model do, with each replication on a day of its own.
func logOf(t *testing.T, m *model.Model) *eventlog.Log {
	t.Helper()
	log := &eventlog.Log{HasStarts: true, Dated: true, Clocked: true}
	clock, _ := m.Run.StartClock()
	cases := map[[2]int64]int{}
	_, err := study.Run(t.Context(), m, study.Options{Visits: func(v result.Visit) error {
		n, key := m.Node(v.Node), [2]int64{int64(v.Replication), v.Entity}
		if n.Kind != model.Process {
			return nil
		}
		if !slices.Contains(log.Activities, n.Name()) {
			log.Activities = append(log.Activities, n.Name())
		}
		if _, met := cases[key]; !met {
			cases[key], log.Cases = len(log.Cases), append(log.Cases, eventlog.Case{})
		}
		origin, c := clock+float64(v.Replication-1)*day, &log.Cases[cases[key]]
		c.Steps = append(c.Steps, eventlog.Step{
			Activity: int32(slices.Index(log.Activities, n.Name())), Start: origin + 60*v.Started.Units(), End: origin + 60*v.Ready.Units(),
		})
		return nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func compared(t *testing.T, m *model.Model, log *eventlog.Log, o Options) *Comparison {
	t.Helper()
	o.Replications = 12
	c, err := Compare(t.Context(), m, log, o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func wantFit(t *testing.T, c *Comparison) {
	t.Helper()
	if !c.Checks[0].Verdict.Fits() || !c.Distance.Verdict.Fits() {
		t.Errorf("a misfit: %+v, at the distance %+v", c.Checks[0], c.Distance)
	}
}

func TestFiguresCountedByHand(t *testing.T) {
	// Cut takes 0-2, 2-4 and 4-6, and Sew 6-9, 9-12 and 12-15. The waits before Cut are not seen.
	m := decoded(t, strings.Replace(shop, `"every": {"dist": "exponential", "mean": 5}`, `"times": [0, 0, 0]`, 1),
		"cut.time", "2", "sew.time", "3", "sew.capacity", "1")
	c := compared(t, m, logOf(t, m), Options{})
	for _, want := range []Check{
		{Figure: MeanTime, Observed: 10}, {Figure: Time95, Observed: 11}, {Figure: CaseCount, Observed: 3}, {Figure: MeanPresent, Observed: 2},
		{Figure: Wait, Station: "Sew", Observed: 5}, {Figure: Work, Station: "Cut", Observed: 2}, {Figure: Count, Station: "Sew", Observed: 3},
	} {
		if got := c.find(want.Figure, want.Station); math.Abs(float64(got.Observed-want.Observed))+math.Abs(float64(got.Simulated-want.Observed)) > 1e-9 {
			t.Errorf("%+v, want %v in both", got, want.Observed)
		}
	}
	if c.find(Wait, "Cut").Name != "" || c.Distance.Mean != 0 {
		t.Errorf("%+v", c)
	}
	slower := compared(t, decoded(t, strings.Replace(shop, `"every": {"dist": "exponential", "mean": 5}`, `"times": [0, 0, 0]`, 1),
		"cut.time", "2", "sew.time", "3", "sew.capacity", "1", "dry.time", "11"), logOf(t, m), Options{})
	if math.Abs(float64(slower.Distance.Mean-7)) > 1e-9 || slower.TimeInSystem.Verdict != TooHigh {
		t.Errorf("with 7 minutes more: %+v, %+v", slower.Distance, slower.TimeInSystem)
	}
}

func TestAModelFitsItsOwnLogs(t *testing.T) {
	for _, seed := range []string{"1", "2", "3", "4"} {
		log := logOf(t, decoded(t, shop, "run.seed", seed))
		wantFit(t, compared(t, decoded(t, shop), log, Options{}))
		held := compared(t, decoded(t, shop), log, Options{From: len(log.Cases) * 4 / 5})
		if wantFit(t, held); held.Cases != len(log.Cases)-len(log.Cases)*4/5 {
			t.Errorf("%d of %d cases were held out", held.Cases, len(log.Cases))
		}
	}
}

func TestTheLargestMisfitIsThePlantedOne(t *testing.T) {
	log := logOf(t, decoded(t, shop))
	for _, c := range []struct {
		path, value, name string
		verdict           Verdict
		why               string
	}{
		{"sew.capacity", "6", "Wait for Sew", TooLow, "up to 3 at work there at once, and the model 6"},
		{"dry.time", "20", "Wait for Sew", TooHigh, "a delay that is too long"},
		{"cut.time.mean", "1", "Work at Cut", TooLow, "too short"},
		{"in.every.mean", "10", "Cases", TooLow, "arrivals may be too rare"},
	} {
		got := compared(t, decoded(t, shop, c.path, c.value), log, Options{}).Checks[0]
		if got.Name != c.name || got.Verdict != c.verdict || !strings.Contains(got.Explanation, c.why) {
			t.Errorf("%s = %s gives %+v", c.path, c.value, got)
		}
	}
}

func TestAModelOfOneDayMeetsEachDayOfALog(t *testing.T) {
	oneDay := []string{"run.length", "480", "run.drain", "true", "run.start", "09:00", "run.replications", "20"}
	log := logOf(t, decoded(t, shop, oneDay...))
	stray := eventlog.Case{Steps: []eventlog.Step{{Start: 20*day + 4*hour, End: 20*day + 4*hour + 180}}}
	log.Cases = append(log.Cases, stray)
	for _, start := range []string{"09:00", ""} {
		m := decoded(t, shop, oneDay...)
		m.Run.Start = start
		c := compared(t, m, log, Options{})
		if wantFit(t, c); !strings.Contains(strings.Join(c.Notes, " "), "20 days") || math.Abs(float64(c.Arrivals.Simulated[12])-12) > 1 {
			t.Errorf("%v; at noon %v arrive", c.Notes, c.Arrivals.Simulated[12])
		}
	}
}

func TestALogCutFromALongerOne(t *testing.T) {
	m := decoded(t, shop, "dry.time", "1500")
	log := logOf(t, m)
	var kept []eventlog.Case
	for _, c := range log.Cases {
		steps := slices.DeleteFunc(slices.Clone(c.Steps), func(s eventlog.Step) bool { return s.Start < 3*day || s.End > 6*day })
		if len(steps) > 0 {
			kept = append(kept, eventlog.Case{Steps: steps, Cut: len(steps) < 2})
		}
	}
	slices.SortFunc(kept, func(a, b eventlog.Case) int { return int(math.Copysign(1, a.Steps[0].Start-b.Steps[0].Start)) })
	log.Cases = kept
	c := compared(t, m, log, Options{})
	if wantFit(t, c); c.TimeInSystem.Observed > 1000 {
		t.Errorf("the cases are not cut: %+v", c.TimeInSystem)
	}
}

func TestALogWithOnlyEnds(t *testing.T) {
	log := logOf(t, decoded(t, shop))
	for _, c := range log.Cases {
		for i := range c.Steps {
			c.Steps[i].Start = c.Steps[i].End
		}
	}
	log.HasStarts = false
	c := compared(t, decoded(t, shop), log, Options{})
	if wantFit(t, c); c.find(Work, "Sew").Name != "" || c.find(Wait, "Sew").Name != "Wait and work at Sew" {
		t.Errorf("%+v", c.Checks)
	}
}

func TestThePiecesOfASplitAreOneCase(t *testing.T) {
	m := decoded(t, shop, "in.every", "100", "cut.time", "2", "cut.split", "3", "sew.time", "5", "sew.capacity", "1", "run.length", "150")
	log := &eventlog.Log{Activities: []string{"cut", "SEW"}, HasStarts: true, Cases: []eventlog.Case{{Steps: []eventlog.Step{
		{Start: 6000, End: 6120}, {Activity: 1, Start: 6360, End: 6660}, {Activity: 1, Start: 6660, End: 6960}, {Activity: 1, Start: 6960, End: 7260},
	}}}}
	m.Node("in").First = new(0.0)
	if c := compared(t, m, log, Options{}); c.TimeInSystem.Simulated != 21 || c.find(CaseCount, "").Simulated != 1 || c.find(Count, "Cut").Simulated != 1 {
		t.Errorf("%+v", c.Checks)
	}
}

func TestMatching(t *testing.T) {
	m, log := decoded(t, shop), logOf(t, decoded(t, shop))
	log.Activities = []string{" cut!", "Stitch"}
	if got, want := Matches(m, log, nil), []Match{{" cut!", []string{"cut"}}, {"Stitch", []string{}}}; !reflect.DeepEqual(got, want) {
		t.Errorf("by name: %v", got)
	}
	if c := compared(t, m, log, Options{}); c.TimeInSystem.Verdict != TooLow || !strings.Contains(c.TimeInSystem.Explanation, "that the model lacks") {
		t.Errorf("%+v", c.TimeInSystem)
	}
	wantFit(t, compared(t, m, log, Options{Matches: map[string][]string{"Stitch": {"sew"}}}))
	if _, err := Compare(t.Context(), m, log, Options{Matches: map[string][]string{" cut!": nil}}); !errors.Is(err, ErrNoMatch) {
		t.Errorf("with no match: %v", err)
	}
}

func TestWorkersChangeNothingAndCancellingStops(t *testing.T) {
	m := decoded(t, shop, "run.length", "2000")
	log := logOf(t, m)
	one, _ := json.Marshal(compared(t, m, log, Options{Workers: 1}))
	if many, err := json.Marshal(compared(t, m, log, Options{Workers: 4})); err != nil || string(one) != string(many) {
		t.Errorf("they differ: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Calibrate(ctx, m, log, []result.Factor{{Path: "dry.time", Values: []json.RawMessage{[]byte("1")}}}, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestCalibrationRecoversPlantedValues(t *testing.T) {
	log := logOf(t, decoded(t, shop, "sew.capacity", "4", "sew.time.mean", "15", "dry.time", "20"))
	m := decoded(t, shop)
	var factors []result.Factor
	for _, vary := range [][2]string{{"sew.capacity", "1..8"}, {"sew.time.mean", "5..25:2"}, {"dry.time", "0..40:5"}} {
		factor, err := study.ParseFactor(m, vary[0], vary[1])
		if err != nil {
			t.Fatal(err)
		}
		factors = append(factors, factor)
	}
	best, c, err := Calibrate(t.Context(), m, log, factors, Options{Replications: 12})
	if err != nil {
		t.Fatal(err)
	}
	set, _ := json.Marshal(c.Calibration.Best.Set)
	if string(set) != `{"dry.time":20,"sew.capacity":4,"sew.time.mean":15}` || best.Node("sew").Capacity.Count != 4 || m.Node("sew").Capacity.Count != 3 {
		t.Errorf("found %s", set)
	}
	if wantFit(t, c); c.Calibration.Tried > 8*11*9/4 || c.Calibration.Before < 2*c.Calibration.Best.Misfit || c.Calibration.AtEdge != nil {
		t.Errorf("%+v", c.Calibration)
	}
}

func TestEarthMovers(t *testing.T) {
	if got := earthMovers([]float64{0, 1, 3}, []float64{2, 8}); math.Abs(got-11.0/3) > 1e-12 {
		t.Errorf("got %v, want 11/3", got)
	}
}
