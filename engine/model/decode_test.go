package model_test

import (
	"errors"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"sluice/engine/model"
)

func edited(pairs ...string) []byte { return []byte(strings.NewReplacer(pairs...).Replace(bankJSON)) }

func TestDecodeDefaults(t *testing.T) {
	m := bank()
	if m.Run.Replications != 1 || m.Run.Seed != 1 || m.TimeUnit != model.Minute || m.Node("desk").Needs[0].Units != 1 {
		t.Errorf("got %+v", m)
	}
}

func TestDecodeReadsFilesAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string][]byte{
		"UTF-8 BOM": []byte("\ufeff" + bankJSON),
		"UTF-16LE":  must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(edited())),
		"UTF-16BE":  must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(edited())),
		"CRLF":      edited("\n", "\r\n"),
		"case":      edited(`"kind"`, `"Kind"`, "process", "PROCESS", "dist", "DIST", "triangular", "Triangular", "steps", "Steps"),
		"2.0":       edited(`"capacity": 3`, `"capacity": 3.0`),
		"exponent":  edited(`"capacity": 3`, `"capacity": 0.3e1`),
		"mix":       edited(`"mix": "red"`, `"mix": {"red": 1}`),
	} {
		if m, err := model.Decode(text); err != nil || !reflect.DeepEqual(m, bank()) {
			t.Errorf("%s: got %+v, %v", name, m, err)
		}
	}
}

func TestDecodeKeepsALargeSeedExact(t *testing.T) {
	if m := must(model.Decode([]byte(`{"run": {"seed": 18446744073709551615}}`))); m.Run.Seed != math.MaxUint64 {
		t.Errorf("got %d", m.Run.Seed)
	}
}

func TestDecodeRefuses(t *testing.T) {
	capacity := func(text string) []byte { return edited(`"capacity": 3`, text) }
	for want, text := range map[string][]byte{
		`Process "desk": capacty is not a known field; did you mean "capacity"?`:      capacity(`"capacty": 3`),
		`Process "desk": capacity must be a whole number, not 2.5`:                    capacity(`"capacity": 2.5`),
		`capacity is too large: 1e30`:                                                 capacity(`"capacity": 1e30`),
		`or a schedule, not true`:                                                     capacity(`"capacity": true`),
		`capacity is null`:                                                            capacity(`"capacity": null`),
		`capacity is given twice`:                                                     capacity(`"capacity": 3, "capacity": 4`),
		`Capacity is given twice`:                                                     capacity(`"capacity": 3, "Capacity": 4`),
		`label must be text in quotes, not 7`:                                         capacity(`"label": 7`),
		`hold must be true or false, not 1`:                                           capacity(`"hold": 1`),
		`cost is too large`:                                                           capacity(`"cost": 1e999`),
		`has null at position 1`:                                                      capacity(`"times": [1, null]`),
		`malformed JSON at line 10, column 53`:                                        capacity(`"capacity": 3,`),
		`Queue "Waiting room" (line): pull cannot be "rotat"; did you mean "rotate"?`: edited(`"queue"`, `"queue", "pull": "rotat"`),
		`did you mean "triangular"?`:                                                  edited("triangular", "triangle"),
		`time.sd is not a parameter of the triangular distribution`:                   edited(`"mode"`, `"sd"`),
		`time has no "max"`:                                                           edited(`, "max": 9`, ""),
		`write a constant time as a plain number`:                                     edited("exponential", "constant"),
		`mix.red is given twice`:                                                      edited(`"mix": "red"`, `"mix": {"red": 1, "red": 2}`),
		`Link from "in" to "door": wieght is not a known field`:                       edited(`"to": "door"`, `"to": "door", "wieght": 1`),
		`Resource "staff": units.steps.1 has no "value"`:                              edited(`, "value": 2`, ""),
		`nodes.4 has no "id"`:                                                         edited(`"id": "out", `, ""),
		`run.seed must be a whole number from 0`:                                      edited(`"warmup": 60`, `"seed": -1`),
		`at line 2, column 13 the file is not UTF-8`:                                  edited("Bank", "B\xe4nk"),
		`after top-level value`:                                                       []byte(bankJSON + "{}"),
		`format 2, which is newer`:                                                    []byte(`{"novelty": 1, "Format": 2}`),
		`the file is empty`:                                                           nil,
		`the model must be an object`:                                                 []byte("[]"),
		`nested more than 32 deep`:                                                    []byte(strings.Repeat("[", 40) + strings.Repeat("]", 40)),
		`larger than the limit of 64 MB`:                                              make([]byte, model.MaxFileSize+1),
		`nodes has 20001 items, which is more than the limit`:                         []byte(`{"nodes": [` + strings.Repeat("{},", model.MaxNodes) + `{}]}`),
		`only the first 100 problems are listed`:                                      []byte(`{"nodes": [` + strings.Repeat("{},", 200) + `{}]}`),
	} {
		_, err := model.Decode(text)
		wantError(t, err, want)
	}
}

func TestDecodeReportsAllFaultsInTheFilesOrder(t *testing.T) {
	_, err := model.Decode(edited(`"name"`, `"nmae"`, `"capacity": 3`, `"capacity": 2.5, "colour": 1`, `"exit"`, `"exot"`))
	problems, _ := errors.AsType[model.Problems](err)
	if len(problems) != 4 {
		t.Fatalf("got %v", err)
	}
	for i, want := range []string{`"name"?`, "2.5", "colour", `"exit"?`} {
		wantError(t, problems[i:i+1], want)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(edited())
	for _, sample := range []string{"format1.json", "format2.json", "format2-blocks/oven.json"} { // They have every field.
		f.Add(must(os.ReadFile("../../persist/testdata/" + sample)))
	}
	f.Add([]byte(`{"nodes":[{"id":"a","kind":"arrivals","counts":{"block":1,"values":[2]},"group":{"dist":"sequence","values":[]}},
		{"id":"p","kind":"path","length":1,"speed":0,"time":{"by_type":{"entity":0}}}],
		"links":[{"from":"a","to":"p","weight":{"x":1}},{"from":"p","to":"p","role":"overflow"}],
		"scenarios":[{"id":"s","set":{"a.to.p.weight.x":2,"p.time":null}}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		m, err := model.Decode(text)
		if err != nil {
			if problems, _ := errors.AsType[model.Problems](err); len(problems) == 0 {
				t.Fatalf("the error is not Problems: %v", err)
			}
			return
		}
		back := must(model.Decode(must(m.Encode())))
		if back.Behaviour() != m.Behaviour() || len(back.Check()) != len(m.Check()) {
			t.Fatalf("%s did not come back the same", text)
		}
		m.ConvertUnit(model.Day)
	})
}

func BenchmarkDecodeAMillionValues(b *testing.B) {
	m := bank()
	m.Node("desk").Time = &model.Time{Dist: model.Empirical}
	for i := range 1_000_000 {
		m.Node("desk").Time.Values = append(m.Node("desk").Time.Values, float64(i)/1000)
	}
	text := must(m.Encode())
	for b.Loop() {
		must(model.Decode(text))
	}
}
