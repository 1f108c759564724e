package persist

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/fields"
	"sluice/persist/internal/store"
)

// The samples stand for the files that users have. Never rewrite them: if one
// of these tests fails, the program must learn to migrate.
const (
	sampleModel    = "testdata/format1.json"
	sampleProject  = "testdata/format1.sluice"
	sampleWorkbook = "testdata/format1-model.xlsx"

	secondModel    = "testdata/format2.json"
	secondProject  = "testdata/format2.sluice"
	secondWorkbook = "testdata/format2.xlsx"
	secondBlocks   = "testdata/format2-blocks"
)

// wantKept checks that a value has everything in some JSON. It may have more.
func wantKept[T any](t *testing.T, text []byte, value T) {
	t.Helper()
	var stored, kept any
	again, err := json.Marshal(value)
	must(t, err)
	must(t, json.Unmarshal(again, &kept))
	must(t, json.Unmarshal(text, &stored))
	if !covers(kept, stored) {
		t.Errorf("something is lost from %.300s", text)
	}
}

func covers(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		object, _ := whole.(map[string]any)
		return !slices.ContainsFunc(slices.Collect(maps.Keys(part)), func(key string) bool { return !covers(object[key], part[key]) })
	case []any:
		list, _ := whole.([]any)
		return slices.EqualFunc(list, part, covers)
	}
	return whole == part
}

func TestSampleModelOpensWhole(t *testing.T) {
	text, m := read(t, sampleModel), open(t, sampleModel).Model
	wantKept(t, text, m)
	must(t, m.Check().Err())
	if m.Run.Seed != 1<<53+1 {
		t.Errorf("the seed is %d", m.Run.Seed)
	}
	for _, field := range fields.Of[model.Node]() {
		if field.On != nil && field.SinceFor("") == 1 && !bytes.Contains(text, []byte(`"`+field.Name+`"`)) {
			t.Errorf("the sample lacks the field %s: a new field needs the tag since", field.Name)
		}
	}
}

func TestSampleProjectOpensWhole(t *testing.T) {
	p := open(t, sampleProject)
	if !reflect.DeepEqual(p.Model, open(t, sampleModel).Model) {
		t.Errorf("the model differs: %v", Changes(open(t, sampleModel).Model, p.Model))
	}
	if len(p.Versions) != 3 || p.Versions[2].Name() != "Six seats" || p.Versions[2].Saved().IsZero() {
		t.Fatalf("it has %d versions, or the oldest has lost its name or date", len(p.Versions))
	}
	oldest, err := p.Versions[2].Model()
	must(t, err)
	if got := Changes(oldest, p.ResultModel); !slices.Equal(got, []string{"line: capacity 6 → 7"}) {
		t.Errorf("from the oldest version to the one that was run: %v", got)
	}
}

// openWithOutcomes checks that a project has all that its records of results and studies hold.
func openWithOutcomes(t *testing.T, path string) *Project {
	t.Helper()
	p := open(t, path)
	records, err := store.Scavenge(read(t, path))
	must(t, err)
	content := func(key string) []byte {
		text, err := records[key].Content()
		must(t, err)
		return text
	}
	wantKept(t, content("result"), p.Result)
	wantStudyKept(t, content("study/comparison"), p.Studies.Comparison)
	wantStudyKept(t, content("study/sweep"), p.Studies.Sweep)
	wantStudyKept(t, content("study/search"), p.Studies.Search)
	wantStudyKept(t, content("study/warmup"), p.Studies.Warmup)
	wantKept(t, content("result/model"), p.ResultModel)
	return p
}

func TestSampleResultsOpenWhole(t *testing.T) {
	detail := openWithOutcomes(t, sampleProject).Result.Detail
	triage := detail.Timeline.Nodes["triage"]
	curves := []result.Series{triage.Arrivals, triage.Population, triage.Wait, triage.Busy, triage.Capacity,
		detail.Timeline.System.Population, detail.Timeline.Resources["nurse"].Busy}
	if len(detail.Waits["line"].Bins) == 0 || detail.Cycle == nil || detail.Timeline.Step == 0 ||
		slices.ContainsFunc(curves, func(s result.Series) bool { return len(s) == 0 }) {
		t.Error("some of the charts' data is lost")
	}
}

func wantStudyKept[T any](t *testing.T, text []byte, s Study[T]) {
	t.Helper()
	studied, err := json.Marshal(s.Model)
	must(t, err)
	stored := storedStudy[T]{Model: studied, Outcome: s.Outcome}
	if search, ok := any(s.Outcome).(*result.Search); ok {
		stored.Remarks = search.Remarks
	}
	wantKept(t, text, stored)
}
