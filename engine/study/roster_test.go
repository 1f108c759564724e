package study_test

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

var eightyAnHour = result.RosterGoal{Share: 0.8, Period: 60}

func staffIn(r *result.Roster) (staff []float64) {
	for _, p := range r.Periods {
		staff = append(staff, float64(p.Found.Staff))
	}
	return staff
}

// answeredByHour reads the call centre's shares from its visit log, and so owes nothing to the roster's own tally.
func answeredByHour(t *testing.T, m *model.Model, staff []float64) (shares []result.Estimate) {
	t.Helper()
	m = m.Clone()
	m.Run.Seed, m.Run.Replications = 77, int(seeds(100, 2000))
	shifts := m.Node("agents").Capacity.Schedule
	shifts.Steps = nil
	for hour, agents := range staff {
		shifts.Steps = append(shifts.Steps, model.Step{At: 60 * float64(hour), Value: agents})
	}
	type day struct{ came, met [10]float64 }
	days, held := make([]day, m.Run.Replications), map[int64]result.Visit{}
	ok(study.Run(t.Context(), m, study.Options{Visits: func(v result.Visit) error {
		switch d, hold := &days[v.Replication-1], held[v.Entity]; {
		case v.Node == "on_hold":
			held[v.Entity] = v
			d.came[int(v.Entered.Units()/60)]++
		case v.Node == "agents" && (hold.Left-hold.Entered).Units() <= 0.5:
			d.met[int(hold.Entered.Units()/60)]++
		}
		return nil
	}}))
	for hour := range staff {
		var share stats.Ratio
		for _, d := range days {
			share.Add(d.met[hour], d.came[hour])
		}
		shares = append(shares, share.Estimate())
	}
	return shares
}

func TestCallCentresRosterMeetsEveryHourWithNobodyToSpare(t *testing.T) {
	skipIfShort(t)
	m := ok(model.Decode(ok(os.ReadFile("../../assets/examples/call-centre.json"))))
	found := ok(study.Roster(t.Context(), m, eightyAnHour, study.Options{}))
	staff := staffIn(found)
	for hour, share := range answeredByHour(t, m, staff) {
		fewer := slices.Clone(staff)
		fewer[hour]--
		short := answeredByHour(t, m, fewer)[hour]
		t.Logf("%02d:00 %v agents: %.3f; one fewer: %.3f", 8+hour, staff[hour], share, short)
		if share.Mean+share.HalfWidth < 0.8 || short.Mean-short.HalfWidth > 0.8 {
			t.Errorf("hour %d has the wrong number of agents", hour)
		}
		if own := found.Periods[hour].Found.WithinTarget; math.Abs(float64(own.Mean-share.Mean)) > float64(2*(own.HalfWidth+share.HalfWidth)) {
			t.Errorf("hour %d: the roster claims %v", hour, own)
		}
	}
}

// rush has people who come at fixed times, each need 10 minutes, and should not wait over 1.
func rush(changes string) *model.Model {
	m := altered(tandem(1), "q1.target=1 p1.time=10 run.warmup=0 run.length=180 run.replications=1")
	m.Nodes[0].Every, m.Nodes[0].Times = nil, []float64{5, 5, 55, 55, 55, 61, 150}
	return altered(m, changes)
}

func withNurses(m *model.Model) *model.Model {
	m.Resources = []model.Resource{{ID: "nurses", Units: model.Capacity{Count: 1}}}
	return altered(m, `p1.capacity=50 p1.needs=[{"resource":"nurses"}]`)
}

func TestRostersCountedByHand(t *testing.T) {
	daily := rush("run.warmup=120 run.length=360")
	daily.Nodes[0].Times, daily.Nodes[0].Counts = nil, &model.Counts{Block: 60, Values: []float64{11, 0}, Even: true, Repeat: true}
	for name, c := range map[string]struct {
		model *model.Model
		staff string
		want  string
	}{
		// The three of 55 are still being served when the next comes, at 61.
		"one hour leaves work to the next": {rush(""), "", `{"steps":[{"at":0,"value":3},{"at":60,"value":4},{"at":120,"value":1}]}`},
		"a wait for units counts":          {withNurses(rush("")), "nurses", `{"steps":[{"at":0,"value":3},{"at":60,"value":4},{"at":120,"value":1}]}`},
		"giving up at once is a miss":      {withPatience(rush("")), "", `{"steps":[{"at":0,"value":3},{"at":60,"value":4},{"at":120,"value":1}]}`},
		"so is being left waiting":         {rush("run.length=58"), "", `{"steps":[{"at":0,"value":3}]}`},
		"but not while there is time":      {rush("run.length=55.5"), "", `{"steps":[{"at":0,"value":2}]}`},
		"the warm-up has the first's":      {rush("run.warmup=120 run.length=60"), "", `{"steps":[{"at":0,"value":1}]}`},
		"a cycle repeats":                  {daily, "", `{"steps":[{"at":0,"value":2},{"at":60,"value":0}],"repeat":120}`},
		"the night stays": {
			rush(`run.length=60 run.drain=true p1.capacity={"steps":[{"at":0,"value":1},{"at":60,"value":0}],"repeat":1440}`), "",
			`{"steps":[{"at":0,"value":3},{"at":60,"value":0}],"repeat":1440}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			goal := result.RosterGoal{Share: 0.9, Period: 60, Staff: c.staff}
			for _, shifts := range ok(study.Roster(t.Context(), c.model, goal, study.Options{})).Set {
				wantText(t, string(shifts), c.want)
			}
		})
	}
}

func withPatience(m *model.Model) *model.Model {
	m.Nodes = append(m.Nodes, model.Node{ID: "gone", Kind: model.Exit})
	m.Links = append(m.Links, model.Link{From: "q1", To: "gone", Role: model.Renege})
	return altered(m, "q1.patience=0.5")
}

func TestRosterIsTheSameForAnyNumberOfWorkers(t *testing.T) {
	m := altered(tandem(3), "q1.target=1 run.warmup=0 run.length=120")
	one := ok(study.Roster(t.Context(), m, eightyAnHour, study.Options{Workers: 1}))
	wantText(t, jsonOf(ok(study.Roster(t.Context(), m, eightyAnHour, study.Options{Workers: 5}))), jsonOf(one))
}

func TestRosterStops(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := study.Roster(ctx, rush(""), eightyAnHour, study.Options{Progress: func(study.Progress) { stop() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
}

func TestRosterSaysWhatStandsInItsWay(t *testing.T) {
	for want, c := range map[string]struct {
		model *model.Model
		goal  result.RosterGoal
	}{
		"no waiting target for q1":       {tandem(1), eightyAnHour},
		"could be for q1 or q2":          {tandem(1, 1), eightyAnHour},
		"could be of nurses or p1":       {withNurses(rush("")), eightyAnHour},
		`"p1" is no Queue`:               {rush(""), result.RosterGoal{Share: 0.8, Period: 60, Queue: "p1"}},
		"below 100%":                     {rush(""), result.RosterGoal{Share: 1, Period: 60}},
		"more than the limit":            {rush(""), result.RosterGoal{Share: 0.8, Period: 1e-9}},
		"nobody comes":                   {rush("run.warmup=170"), eightyAnHour},
		"no roster for p1 meets the tar": {withNurses(rush("")), result.RosterGoal{Share: 0.8, Period: 60, Staff: "p1"}},
	} {
		if _, err := study.Roster(t.Context(), c.model, c.goal, study.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
