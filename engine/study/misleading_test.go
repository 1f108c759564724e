package study_test

import (
	"os"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
)

func misleading(name string) *model.Model {
	return ok(model.Decode(ok(os.ReadFile("testdata/misleading/" + name + ".json"))))
}

func warningOf(r *result.Result, sort result.WarningSort) string {
	if i := slices.IndexFunc(r.WarningDetails, func(w result.Warning) bool { return w.Sort == sort }); i >= 0 {
		return r.WarningDetails[i].Text
	}
	return ""
}

func TestRunsThatMisleadSaySo(t *testing.T) {
	for _, c := range []struct {
		name string
		sort result.WarningSort
		want string
		mend string
	}{
		{"patience-lost-with-shared-staff", result.WarnWaitsInside, "wait 29 min on average inside phone for r", "r.units=2"},
		{"target-flattered-by-rota", result.WarnWaitsInside, "beyond the reach of its target", "p.capacity=4"},
		{"preempt-never-happens", result.WarnModel, "preempt can do nothing", "p.capacity=2 q.discipline=fifo"},
		{"times-below-clock-step", result.WarnModel, "the clock's step", "p.time.mean=4e-7"},
		{"no-length-cut-at-clock-limit", result.WarnClockLimit, "ended 10 of 10 replications", "in.every.mean=100 p.time.mean=50"},
		{"warmup-swallows-arrivals", result.WarnAllInWarmup, "All arrive during the warm-up of 500 min", "run.warmup=0"},
	} {
		m := misleading(c.name)
		wantText(t, warningOf(mustRun(t, m, study.Options{}), c.sort), c.want)
		if left := warningOf(mustRun(t, altered(m, c.mend), study.Options{}), c.sort); left != "" {
			t.Errorf("%s with %s still says %q", c.name, c.mend, left)
		}
	}
}

func TestTheHeadlineTellsAWarmUpThatTakesAllFromNoArrivals(t *testing.T) {
	m := misleading("warmup-swallows-arrivals")
	wantText(t, phrase.Headline(m, mustRun(t, m, study.Options{})), "during the warm-up")
	m = altered(m, "in.limit=0")
	wantText(t, phrase.Headline(m, mustRun(t, m, study.Options{})), "Nothing arrives")
}

func TestARunThatGetsNowhereIsStopped(t *testing.T) {
	skipIfShort(t)
	for name, want := range map[string]string{
		"drain-redial-never-ends": `keep going round Queue "q", Bag "retry", and none leaves`,
		"tiny-schedule-period":    "shifts or breakdowns have changed",
	} {
		_, err := study.Run(t.Context(), misleading(name), study.Options{Workers: 1})
		if err == nil {
			t.Fatalf("%s ended", name)
		}
		wantText(t, err.Error(), want)
	}
}

func TestTheWarningOfANightInLineGivesWayToTheRun(t *testing.T) {
	m := altered(singleDesk(1, 480), `run.drain=true source.every=null source.times=[10,470] desk.time=5
		desk.capacity={"steps":[{"at":0,"value":1},{"at":480,"value":0}],"repeat":1440}`)
	if problems := m.Check(); len(problems) != 1 || problems[0].Mend != model.ClearTheLine {
		t.Fatalf("before the run: %v", problems)
	}
	if said := warningOf(mustRun(t, m, study.Options{}), result.WarnModel); said != "" {
		t.Errorf("with nobody in line at closing: %s", said)
	}
	if warningOf(mustRun(t, altered(m, "source.times=[478,479]"), study.Options{}), result.WarnModel) == "" {
		t.Error("one waits overnight, with no warning")
	}
}

func TestANightInLineIsToldOfEvenIfTheStaffClearIt(t *testing.T) {
	m := altered(singleDesk(1, 490), `run.drain=true source.every=null desk.time=5 desk.clears=true
		desk.capacity={"steps":[{"at":0,"value":1},{"at":480,"value":0}],"repeat":1440}`)
	for times, warns := range map[string]bool{"[478,479]": false, "[470,485]": true} {
		if said := warningOf(mustRun(t, altered(m, "source.times="+times), study.Options{}), result.WarnLatecomers); said != "" != warns {
			t.Errorf("with arrivals at %s, the warning is %q", times, said)
		}
	}
}
