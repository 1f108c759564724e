package cells_test

import (
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/cells"
	"sluice/internal/fields"
	"sluice/internal/modeltest"
)

func codec(tb testing.TB) *cells.Codec {
	return cells.For(modeltest.Decode(tb, `{"types": [{"id": "a", "label": "Adult"}, {"id": "b"}], "parameters": [{"id": "pace", "value": 2}],
		"attributes": [{"id": "items"}], "resources": [{"id": "nurse", "units": 1}, {"id": "doctor", "units": 1}]}`))
}

func place(name string) cells.Place {
	return cells.Place{Field: fields.Named(fields.Of[model.Node](), name)}
}

func TestForms(t *testing.T) {
	const triangle = `{"dist":"triangular","max":7,"min":2,"mode":4.5}`
	for _, c := range []struct {
		field, json, written string
		typed                []string
	}{
		{"time", `90`, "90 min", []string{"90", "1:30", "1,5 h", " 1H 30M "}},
		{"time", triangle, "triangular(2, 4.5, 7) min", []string{"Triangular(2; 4,5; 7)", "triangular(2,4.5,7)", "triangular(120, 270, 420) s", "triangular(max: 7, min: 2, mode: 4.5)"}},
		{"time", `{"dist":"exponential","mean":"pace * 2"}`, "exponential(pace * 2) min", nil},
		{"time", `"exponential(items)"`, "exponential(items)", nil},
		{"time", `"exponential(5)"`, `"exponential(5)"`, nil},
		{"time", `{"by_type":{"a":3,"b":{"dist":"empirical","values":[1,2]}}}`, "a: 3 min, b: empirical(1; 2) min", []string{"ADULT: 3; b: empirical(1, 2)"}},
		{"capacity", `"unlimited"`, "unlimited", []string{"Unlimited"}},
		{"capacity", `{"repeat":480,"steps":[{"at":0,"value":2},{"at":60,"value":0}]}`, "steps: (at: 0 min, value: 2; at: 60 min, value: 0), repeat: 480 min", nil},
		{"cost", `0.5`, "30 / hour", []string{"30", "720 per day"}},
		{"needs", `[{"resource":"nurse","units":1},{"resource":"doctor","units":2}]`, "nurse; doctor, units: 2", []string{"Nurse\nDoctor, Units: 2"}},
		{"mix", `{"a":3,"b":1}`, "a: 3, b: 1", nil},
		{"discipline", `"lifo"`, "lifo", []string{"Last in, first out"}},
		{"hold", `true`, "yes", []string{"TRUE"}},
		{"label", `" 5 "`, `" 5 "`, nil},
	} {
		if got := codec(t).Write(place(c.field), []byte(c.json)); got != c.written {
			t.Errorf("%s is written %s, want %s", c.json, got, c.written)
		}
		for _, text := range append(c.typed, c.written) {
			if got, err := codec(t).Read(place(c.field), text); string(got) != c.json {
				t.Errorf("%q reads as %s (%v), want %s", text, got, err, c.json)
			}
		}
	}
}

func TestAPointThatMayPartThousandsIsRefused(t *testing.T) {
	for field, text := range map[string]string{"capacity": "1.000", "time": "exponential(1.250) min", "cost": "2.500 / hour", "target": "1.440 min"} {
		if got, err := codec(t).Read(place(field), text); err == nil || !strings.Contains(err.Error(), "could mean") {
			t.Errorf("%q reads as %s (%v)", text, got, err)
		}
	}
	if got, err := codec(t).Read(place("time"), "1.125 min"); string(got) != "1.125" {
		t.Errorf("got %s (%v)", got, err)
	}
}

// Whatever a cell reads as is written so that it reads as that again.
func FuzzCell(f *testing.F) {
	all := fields.Of[model.Node]()
	for i := range all {
		f.Add(uint8(i), []string{"a: 1, b: (2; 3)", "uniform(1, 2) h", `("`, "up: 5, repair: 1; up: 2, repair: 3", "json {}"}[i%5])
	}
	for name, text := range map[string]string{
		"collect": "rule: batch, size: pace * 2, after: 1 h", "changeover": "table: (a: (b: uniform(1, 2) min)), avoid: yes",
		"set": "items = items + 1; priority = 2", "with": "type: (a; b), items: (1; 2)", "time": "piecewise((1; 2; 4), (3; 1))",
	} {
		f.Add(uint8(slices.Index(all, fields.Named(all, name))), text)
	}
	c := codec(f)
	f.Fuzz(func(t *testing.T, field uint8, text string) {
		at := cells.Place{Field: all[int(field)%len(all)]}
		setting, err := c.Read(at, text)
		if err != nil || strings.Contains(string(setting), `\ufffd`) {
			return
		}
		if again, err := c.Read(at, c.Write(at, setting)); string(again) != string(setting) {
			t.Errorf("%s comes back as %s (%v)", setting, again, err)
		}
	})
}
