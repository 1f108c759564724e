package discover

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/eventlog"
)

func encoded(t *testing.T, m *model.Model) []byte {
	t.Helper()
	text, err := m.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func eachStep(log *eventlog.Log, change func(*eventlog.Step)) {
	for _, c := range log.Cases {
		for i := range c.Steps {
			change(&c.Steps[i])
		}
	}
}

func meanSeconds(log *eventlog.Log) (seconds float64) {
	for _, c := range log.Cases {
		start, end := c.Span()
		seconds += (end - start) / float64(len(log.Cases))
	}
	return seconds
}

func wantNote(t *testing.T, found *Found, part string) {
	t.Helper()
	if notes := strings.Join(slices.Concat(found.Notes, found.Summary()), "\n"); !strings.Contains(notes, part) {
		t.Errorf("%q is missing from:\n%s", part, notes)
	}
}

func TestWaitingIsDividedIntoQueueingAndDelay(t *testing.T) {
	t.Parallel()
	// The second desk is M/M/1 at a load of a half, so its queue takes 5 minutes.
	truth := process(t, "", `"every": `+exponential(10),
		desk("a", "1", `"capacity": 50`)+bag("post", gamma(15))+desk("b", exponential(5), `"capacity": 1`),
		"door qa", "qa a", "a post", "post qb", "qb b", "b out")
	found := discovered(t, logOf(t, truth, 50))
	near(t, "queueing", found.Waiting.Queueing, 5, 0.7)
	near(t, "delay", found.Waiting.Delay, 15, 0.7)
	near(t, "time off shift", found.Waiting.OffShift, 0, 0)
	near(t, "the cases covered", found.Covered, 1, 0)
	near(t, "the held-out mean", found.Fit.Simulated, 26, 2)
	near(t, "the distance", found.Fit.Distance, 0, 2)
}

func TestTheFitIsOfCasesThatWereNotLearntFrom(t *testing.T) {
	t.Parallel()
	log := logOf(t, process(t, "", `"every": 60`, desk("a", "10", `"capacity": 1`), "door qa", "qa a", "a out"), 10)
	learnt := len(log.Cases) * 4 / 5
	for _, c := range log.Cases[learnt:] {
		c.Steps[0].End += 20 * minute
	}
	found := discovered(t, log)
	if found.Fit.Learnt != learnt || found.Fit.HeldOut != len(log.Cases)-learnt {
		t.Errorf("the fit is %+v", found.Fit)
	}
	near(t, "the observed mean", found.Fit.Observed, 30, 1e-6)
	near(t, "the simulated mean", found.Fit.Simulated, 10, 1e-6)
	near(t, "the distance", found.Fit.Distance, 20, 1e-6)
	near(t, "the time learnt from all", found.Model.Node("a").Time.Average(), 14, 0.1)
}

func TestNamesStayOutUnlessAskedFor(t *testing.T) {
	t.Parallel()
	survey, err := NewSurvey(t.Context(), logOf(t, office(t, ""), 5))
	if err != nil {
		t.Fatal(err)
	}
	for _, names := range []bool{false, true} {
		found, err := survey.Draw(Options{Names: names})
		if err != nil {
			t.Fatal(err)
		}
		if bytes.Contains(encoded(t, found.Model), []byte("Ann 1")) != names || found.Fit != nil {
			t.Errorf("with names %v, the pools are %+v and the fit %v", names, found.Model.Resources, found.Fit)
		}
	}
}

func TestWithNoStartsAllIsDelay(t *testing.T) {
	t.Parallel()
	log := logOf(t, workshop(t), 10)
	eachStep(log, func(s *eventlog.Step) { s.Start = s.End })
	slices.SortStableFunc(log.Cases, byFirstStart)
	log.HasStarts = false
	found := discovered(t, log)
	wantNote(t, found, "work and waiting cannot be told apart")
	wantNote(t, found, "cannot show how much")
	if b := found.Model.Node("b"); !b.Places().Unlimited || b.Time.Average() != 0 {
		t.Errorf("b is %+v", b)
	}
	near(t, "time in system", secondsInSystem(t, found.Model, 3), meanSeconds(log), meanSeconds(log)/20)
}

func TestTimesToTheMinuteGiveTheSameStations(t *testing.T) {
	t.Parallel()
	truth := workshop(t)
	log := logOf(t, truth, 30)
	eachStep(log, func(s *eventlog.Step) {
		s.Start, s.End = minute*math.Floor(s.Start/minute), minute*math.Floor(s.End/minute)
	})
	m := drawn(t, log)
	wantStations(t, truth, m)
	near(t, "the delay", delaysIn(m)["Before c"], 8, 1)
}

func TestSlipsInTheLogChangeNoCapacityOrRate(t *testing.T) {
	t.Parallel()
	truth := workshop(t)
	log := logOf(t, truth, 20)
	for i := 100; i < len(log.Cases); i += 500 {
		log.Cases[i].Steps[0].End += 5 * minute
	}
	last := log.Cases[50].Steps
	last[len(last)-1].End += 3650 * day
	found := discovered(t, log)
	wantNote(t, found, "far from all the others: 1 case.")
	wantStations(t, truth, found.Model)
}

func byFirstStart(a, b eventlog.Case) int { return cmp.Compare(a.Steps[0].Start, b.Steps[0].Start) }

// tangle is a log in which cases wander among activities, of which the first are the commonest.
func tangle(seed uint64, cases, activities int, overlaps float64) *eventlog.Log {
	random := rand.New(rand.NewPCG(seed, 0))
	log := &eventlog.Log{HasStarts: true, Dated: true, Clocked: true, Types: []string{"Entry", "b", "c"}}
	for i := range activities {
		log.Activities, log.Resources = append(log.Activities, fmt.Sprint("Step ", i)), append(log.Resources, fmt.Sprint("Person ", i))
	}
	arrival := 0.0
	for range cases {
		arrival += random.ExpFloat64() * hour
		c, clock := eventlog.Case{Type: random.Int32N(4) - 1}, arrival
		for a := random.IntN(min(3, activities)); c.Steps == nil || random.IntN(8) > 0; {
			s := eventlog.Step{Activity: int32(a), Resource: int32(a+random.IntN(3)) % int32(activities), Start: math.Round(clock)}
			s.End = s.Start + math.Round(float64(a%4)*random.ExpFloat64()*10*minute)
			if c.Steps = append(c.Steps, s); random.Float64() >= overlaps {
				clock = s.End + float64(a%3)*random.ExpFloat64()*hour
			}
			clock++
			a = int(math.Pow(float64(activities+1), random.Float64())-1+float64(a%3)) % activities
		}
		log.Cases = append(log.Cases, c)
	}
	return log
}

func TestLessDetailIsSmallerButTakesAsLong(t *testing.T) {
	t.Parallel()
	log := tangle(1, 1000, 300, 0.1)
	survey, err := NewSurvey(t.Context(), log)
	if err != nil {
		t.Fatal(err)
	}
	nodes, covered := 0, 0.0
	for _, detail := range []float64{0, DefaultDetail, 1} {
		found, err := survey.Draw(Options{Detail: detail})
		if err != nil {
			t.Fatal(err)
		}
		if n := len(found.Model.Nodes); n <= nodes || n > 600 || found.Covered <= covered {
			t.Errorf("at a detail of %v, %d nodes cover %v", detail, n, found.Covered)
		}
		nodes, covered = len(found.Model.Nodes), found.Covered
		near(t, fmt.Sprint("time in system at a detail of ", detail), secondsInSystem(t, found.Model, 3), meanSeconds(log), meanSeconds(log)/10)
	}
}

func TestEveryLogGivesAModelThatRuns(t *testing.T) {
	t.Parallel()
	coarsen := map[string]func(*eventlog.Log){
		"as it is": func(*eventlog.Log) {},
		"no starts": func(log *eventlog.Log) {
			eachStep(log, func(s *eventlog.Step) { s.End = s.Start })
			log.HasStarts = false
		},
		"dates only": func(log *eventlog.Log) {
			eachStep(log, func(s *eventlog.Step) { s.Start, s.End = day*math.Floor(s.Start/day), day*math.Floor(s.End/day) })
			log.DatesOnly = true
		},
		"one instant": func(log *eventlog.Log) { eachStep(log, func(s *eventlog.Step) { s.Start, s.End = 0, 0 }) },
		"in a second": func(log *eventlog.Log) {
			eachStep(log, func(s *eventlog.Step) { s.Start, s.End = s.Start/1e6, s.End/1e6 })
		},
		"unnamed": func(log *eventlog.Log) { eachStep(log, func(s *eventlog.Step) { s.Resource = eventlog.None }) },
	}
	for name, change := range coarsen {
		for seed := range uint64(6 * *seeds) {
			log := tangle(seed, []int{1, 2, 40}[seed%3], []int{1, 6}[seed%2], float64(seed%5)/4)
			change(log)
			found, err := Discover(t.Context(), log, Options{Detail: float64(seed%4) / 3})
			if err != nil {
				t.Fatalf("%s, seed %d: %v", name, seed, err)
			}
			m, err := model.Decode(encoded(t, found.Model))
			if err != nil || len(log.Cases) < fewestToTry && found.Fit != nil || strings.Contains(fmt.Sprint(found.Summary(), found.Notes), "NaN") {
				t.Fatalf("%s, seed %d: %v, %+v", name, seed, err, found)
			}
			if got := secondsInSystem(t, m, 1); !(got <= 10*meanSeconds(log)+5*minute) {
				t.Errorf("%s, seed %d: a case takes %v s, and %v in the log", name, seed, got, meanSeconds(log))
			}
		}
	}
}

func TestOneLogAlwaysGivesOneModel(t *testing.T) {
	t.Parallel()
	log := tangle(2, 200, 20, 0.3)
	if !bytes.Equal(encoded(t, drawn(t, log)), encoded(t, drawn(t, log))) {
		t.Error("the models differ")
	}
}

func TestRefusals(t *testing.T) {
	log := tangle(1, 3, 3, 0)
	if _, err := Discover(t.Context(), log, Options{Detail: math.NaN()}); err == nil || !strings.Contains(err.Error(), "from 0 to 1") {
		t.Errorf("a wrong detail gives %v", err)
	}
	if _, err := Discover(t.Context(), &eventlog.Log{}, Options{}); err == nil {
		t.Error("an empty log gives a model")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Discover(ctx, log, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gives %v", err)
	}
}

func TestALogOfSomeOfTheCasesHasNoArrivalsAtNight(t *testing.T) {
	t.Parallel()
	log, n := logOf(t, office(t, ""), 60), 0
	log.Cases = slices.DeleteFunc(log.Cases, func(eventlog.Case) bool { n++; return n%100 >= 80 })
	if night := drawn(t, log).Node("arrivals").Rates.Steps[0]; night.Value != 0 {
		t.Errorf("the rate at night is %v", night.Value)
	}
}
