package phrase

import (
	"errors"
	"slices"
	"testing"

	"sluice/engine/model"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]float64{
		"2,5": 2.5, " 1.440 ": 1.44, "0,125": 0.125, "1,440.5": 1440.5, "1.440,5": 1440.5, "1,234,567": 1234567,
		"1 440": 1440, "1'440.5": 1440.5, "12,34,567": 1234567, "-3": -3, "1e3": 1000, ".5": 0.5, "1234,567": 1234.567,
	} {
		if got, err := ParseNumber(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "NaN", "Inf", "0x10", "1_000", "1,2,3", "1 2", "1e999", "1.2.3", "five"} {
		if got, err := ParseNumber(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestParseTime(t *testing.T) {
	for text, want := range map[string]float64{
		"90s": 1.5, "1.5 h": 90, "1:30": 90, "2,5": 2.5, "0:01:30": 1.5, "1h 30m": 90, "1h30": 90, "2 Days": 2880,
		"5 min.": 5, "1 440": 1440, "1e2": 100, "0:00:01,5": 0.025,
	} {
		if got, err := ParseTime(text, model.Minute); got != want || err != nil {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
	if got, _ := ParseTime("1:30", model.Second); got != 90 {
		t.Errorf("1:30 in a model in seconds is %v, want 90", got)
	}
	for _, text := range []string{"", "-1", "1:75", "5 parsecs", "h", "1 2", "5s 3", "1e308 days"} {
		if got, err := ParseTime(text, model.Minute); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestACommaBeforeThreeDigitsIsAQuestion(t *testing.T) {
	_, err := ParseTime("1,500 h", model.Minute)
	ambiguous, ok := errors.AsType[*Ambiguous](err)
	if !ok || !slices.Equal(ambiguous.Readings, []float64{90000, 90}) {
		t.Fatalf("got %v", err)
	}
	if want := `"1,500 h" could mean 90000 or 90`; err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
}

func TestParseClock(t *testing.T) {
	m := &model.Model{TimeUnit: model.Hour, Run: model.Run{Start: "Tue 06:00"}}
	for text, want := range map[string]float64{
		"14:00": 8, "6:00": 0, "05:30": 23.5, "2 pm": 8, "12am": 18, "24:00": 18, "wednesday 6:00": 24,
		"Mon 06:00": 144, "Day 2, 07:00": 25, "Week 2, Tue 06:00": 168, "Wed": 18,
	} {
		if got, err := ParseClock(m, text); got != want || err != nil {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "25:00", "6:61", "noon", "Day 1, 05:00", "13 pm"} {
		if got, err := ParseClock(m, text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}
