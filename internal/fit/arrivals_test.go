package fit

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"sluice/engine/model"
	"sluice/internal/table"
)

// monday is a midnight.
var monday = time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC)

// steady has arrivals at even gaps between two times, in hours after monday.
func steady(from, to, perHour float64) []float64 {
	var seconds []float64
	for at := from + 0.5/perHour; at < to; at += 1 / perHour {
		seconds = append(seconds, float64(monday.Unix())+at*hour)
	}
	return seconds
}

func starting(start string) *model.Model {
	return &model.Model{TimeUnit: model.Hour, Run: model.Run{Start: start}}
}

func TestRates(t *testing.T) {
	var weekdays []float64 // two weeks, open from 9 to 12, with a rush at 10
	for _, d := range []float64{0, 1, 2, 3, 4, 7, 8, 9, 10, 11} {
		weekdays = slices.Concat(weekdays, steady(24*d+9, 24*d+12, 4), steady(24*d+10, 24*d+11, 8))
	}
	for _, c := range []struct {
		name, start string
		seconds     []float64
		days        int
		want        string
	}{
		{"closed days are left out", "", weekdays, 1, "09:00 for 3: 0=4 1=12 2=4 3=0"},
		{"the model's start is kept", "10:30", weekdays, 1, "10:30 for 24: 0=12 0.5=4 1.5=0 22.5=4 23.5=12"},
		{"a week starts on the model's day", "Fri 11:00", weekdays, 7, "Fri 11:00 for 168: 0=4 1=0 70=4 71=12"},
		{"partly covered days and hours", "", steady(14.5, 24+17.25, 120), 1, "00:00 for 24: 0=120"},
	} {
		m := starting(c.start)
		a := NewLog(c.seconds, table.Calendar, m.Run).Rates(m, c.days)
		var steps []string
		for i, s := range a.Rates.Steps {
			if i == 0 || !near(s.Value, a.Rates.Steps[i-1].Value, 1) {
				steps = append(steps, fmt.Sprintf("%v=%.0f", s.At, s.Value))
			}
		}
		got := fmt.Sprintf("%s for %v: %s", a.Start, a.Length, strings.Join(steps, " "))
		if got != c.want && (c.days == 1 || !strings.HasPrefix(got, c.want)) || *a.Rates.Repeat != float64(24*c.days) {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestShiftsKeepTheirClockTimes(t *testing.T) {
	m := starting("")
	m.Resources = []model.Resource{{Units: model.Capacity{Schedule: &model.Schedule{}}}}
	log := NewLog(steady(9, 10, 1), table.Calendar, m.Run)
	if a := log.Rates(m, 1); a.Start != "" || a.Rates.Steps[1].At != 9 {
		t.Errorf("the rates start at %q: %v", a.Start, a.Rates.Steps)
	}
	if a := log.Replay(m); a.Start != "" || a.Times[0] != 9.5 {
		t.Errorf("the replay starts at %q: %v", a.Start, a.Times)
	}
}

func TestOtherArrivalsKeepTheirClockTimes(t *testing.T) {
	for _, n := range []model.Node{{Times: []float64{9}}, {Rates: &model.Schedule{}}, {Counts: &model.Counts{}}} {
		m := starting("")
		n.ID, n.Kind = "booked", model.Arrivals
		m.Nodes = []model.Node{n}
		log := NewLog(steady(9, 10, 1), table.Calendar, m.Run)
		for replaces, want := range map[string]string{"walk_ins": "", "booked": "09:00"} {
			if log.replaces = replaces; log.Rates(m, 1).Start != want {
				t.Errorf("rates for %s, with %+v, start at %q", replaces, n, log.Rates(m, 1).Start)
			}
		}
	}
}

func TestReplayKeepsTheClockTimes(t *testing.T) {
	tuesday := slices.Concat(steady(24+9, 24+10, 1), steady(24+8, 24+9, 1)) // 09:30 and 08:30
	for start, want := range map[string]string{
		"":          "Tue 08:00 [0.5 1.5] 2",
		"06:00":     "06:00 [2.5 3.5] 4",
		"Mon 06:00": "Mon 06:00 [26.5 27.5] 28",
	} {
		m := starting(start)
		a := NewLog(tuesday, table.Calendar, m.Run).Replay(m)
		if got := fmt.Sprint(a.Start, " ", a.Times, a.Length); got != want {
			t.Errorf("from %q: got %s, want %s", start, got, want)
		}
	}
	m := starting("06:00")
	if a := NewLog([]float64{2 * hour}, table.RunStart, m.Run).Replay(m); a.Times[0] != 2 {
		t.Errorf("two hours after the start became %v", a.Times)
	}
}
