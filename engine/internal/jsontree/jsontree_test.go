package jsontree

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"
)

func generic(t *testing.T, text []byte) (v any) {
	d := json.NewDecoder(bytes.NewReader(text))
	d.UseNumber()
	if err := d.Decode(&v); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return v
}

func FuzzPrintingWhatWasParsedMeansTheSame(f *testing.F) {
	for _, text := range []string{
		`1`, `"a\\"`, `null`, `[]`, `{}`, `[[],[ 1 ,2e3,null ]]`, `{"a\"]":":,[","":{"b":[true,"x",{}]},"c":-0.5}`, " [\n{ } ] ", `[1,`,
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		v, err := Parse(text)
		if err != nil {
			if json.Valid(text) && bytes.Count(text, []byte("["))+bytes.Count(text, []byte("{")) <= MaxNesting {
				t.Fatal(err)
			}
			return
		}
		for _, printed := range [][]byte{v.Compact(), v.Indented()} {
			if !reflect.DeepEqual(generic(t, printed), generic(t, text)) {
				t.Errorf("%s was printed as %s", text, printed)
			}
		}
	})
}

func TestChange(t *testing.T) {
	v, _ := Parse([]byte(`{"a": [1, 2], "b": {"c": 3, "d": 4}}`))
	for text, steps := range map[string][]string{"5": {"a", "1"}, "NULL": {"b", "c"}, "word": {"e", "f"}} {
		if _, err := v.Change(steps, text); err != nil {
			t.Fatal(err)
		}
	}
	if got := string(v.Compact()); got != `{"a":[1,5],"b":{"d":4},"e":{"f":"word"}}` {
		t.Errorf("got %s", got)
	}
}
