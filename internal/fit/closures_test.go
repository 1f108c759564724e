package fit

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"sluice/engine/model"
	"sluice/internal/table"
)

// whileOpen has random arrivals, with this mean gap in minutes, in the hours after monday that are open.
func whileOpen(random *rand.Rand, days, gap float64, open func(day int, clock float64) bool) Log {
	var seconds []float64
	for at := 0.0; at < days*day; at += random.ExpFloat64() * gap * 60 {
		if open(int(at/day), math.Mod(at, day)/hour) {
			seconds = append(seconds, float64(monday.Unix())+math.Round(at))
		}
	}
	return NewLog(seconds, table.Calendar, model.Run{})
}

func TestGapsLeaveOutClosures(t *testing.T) {
	office := func(_ int, clock float64) bool { return clock >= 9 && clock < 17 }
	for _, c := range []struct {
		name      string
		days, gap float64
		open      func(day int, clock float64) bool
		closures  int
	}{
		{"nights", 3, 5, office, 2},
		{"one night", 2, 20, office, 1},
		{"nights, with few arrivals", 20, 45, office, 19},
		{"nights and lunches", 10, 10, func(d int, clock float64) bool { return office(d, clock) && int(clock) != 12 }, 19},
		{"one lunch", 1, 2, func(d int, clock float64) bool { return office(d, clock) && int(clock) != 12 }, 1},
		{"nights and a weekend", 12, 5, func(d int, clock float64) bool { return office(d, clock) && d%7 < 5 }, 9},
		{"weekends alone", 19, 15, func(d int, _ float64) bool { return d%7 < 5 }, 2},
		{"days, for a night shift", 5, 5, func(_ int, clock float64) bool { return clock >= 22 || clock < 6 }, 5},
		{"never closed", 30, 5, func(int, float64) bool { return true }, 0},
		{"never closed, with few arrivals", 60, 600, func(int, float64) bool { return true }, 0},
		{"appointments by the hour", 5, 1, func(_ int, clock float64) bool { return math.Mod(clock, 1) < 0.1 }, 0},
	} {
		log := whileOpen(source(), c.days, c.gap, c.open)
		gaps, notes := log.Gaps(model.Minute)
		if got := len(log.seconds) - 1 - len(gaps); got != c.closures || (got > 0) != (notes != nil) {
			t.Errorf("%s: %d gaps were left out, not %d: %q", c.name, got, c.closures, notes)
		}
		if mean := stat.Mean(gaps, nil); c.closures > 0 && math.Abs(mean/c.gap-1) > 3/math.Sqrt(float64(len(gaps)))+0.1 {
			t.Errorf("%s: the mean is %v", c.name, mean)
		}
	}
}

func TestBurstsAreSeldomTakenForClosures(t *testing.T) {
	random, mistaken := source(), 0
	for i := range 200 {
		seconds, mean := make([]float64, 200), []float64{1, 10, 60, 600}[i%4]*60
		for j := 1; j < len(seconds); j++ {
			seconds[j] = seconds[j-1] + mean*math.Exp(1.2*random.NormFloat64()-0.7)
		}
		if NewLog(seconds, table.Calendar, model.Run{}).closures() != nil {
			mistaken++
		}
	}
	if mistaken > 10 { // a lone pause of 50 mean gaps cannot be told from a closure
		t.Errorf("%d of 200 logs with lognormal gaps had closures", mistaken)
	}
}

func TestAQuietNightIsNoClosure(t *testing.T) {
	random := source()
	log := whileOpen(random, 28, 4, func(_ int, clock float64) bool { return clock > 7 || random.Float64() < 0.1 })
	if got := log.closures(); got != nil {
		t.Errorf("got %d closures", len(got))
	}
}

func TestAFitThatMissesTheMeanIsNotGood(t *testing.T) {
	random, values := source(), []float64{1200, 1200}
	for range 136 {
		values = append(values, 4*math.Exp(random.NormFloat64()/1.2))
	}
	if r := Durations(values); r.Good || !strings.Contains(r.Verdict, "misses the mean") {
		t.Errorf("got %q", r.Verdict)
	}
}

func TestRatesAllowForTimeNotObserved(t *testing.T) {
	for _, c := range []struct {
		name    string
		seconds []float64
		peak    float64
		note    string
	}{
		{"short sessions", slices.Concat(steady(16.25, 16.75, 60), steady(24+7.25, 24+7.75, 60), steady(48+16.25, 48+16.75, 60)), 60, "3 sessions"},
		{"a morning and an afternoon", slices.Concat(steady(8, 12, 30), steady(24+12, 24+16, 30)), 30, "2 sessions"},
		{"half hours at each end", slices.Concat(steady(8.5, 11.5, 30), steady(24+8.5, 24+11.5, 30), steady(48+8.5, 48+11.5, 30)), 30, "long silences"},
		{"opening hours", slices.Concat(steady(8.5, 17, 30), steady(24+8.5, 24+17, 30)), 30, ""},
	} {
		m := starting("")
		a := NewLog(c.seconds, table.Calendar, m.Run).Rates(m, 1)
		peak := 0.0
		for _, step := range a.Rates.Steps {
			peak = max(peak, step.Value)
		}
		if notes := strings.Join(a.Notes, " "); math.Abs(peak-c.peak) > 1 || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s: got %v an hour, and %q", c.name, peak, notes)
		}
	}
}
