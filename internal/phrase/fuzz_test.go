package phrase

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"sluice/engine/model"
)

func finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

func FuzzParseTime(f *testing.F) {
	huge := strings.Repeat("9", 300)
	for _, seed := range []string{"90s", "1.5 h", "1:30", "2,5", "1,440", "1h 30m", "1e9 w", "Tue 06:00", huge + ":00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if at, err := ParseClock(model.New(), text); err == nil && (at < 0 || !finite(at)) {
			t.Errorf("%q is at %v", text, at)
		}
		v, err := ParseTime(text, model.Minute)
		if err != nil {
			return
		}
		if v < 0 || !finite(v) {
			t.Fatalf("%q was read as %v", text, v)
		}
		if again, err := ParseTime(strconv.FormatFloat(v, 'g', -1, 64)+" min", model.Minute); again != v {
			t.Errorf("%q is %v, which reads back as %v, %v", text, v, again, err)
		}
	})
}

func FuzzParseRate(f *testing.F) {
	for _, seed := range []string{"12", "300 / day", "1 440,5 per week", "1e300/ms"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if v, err := ParseRate(text, model.Hour); err == nil && !finite(v) {
			t.Errorf("%q was read as %v", text, v)
		}
	})
}
