package released

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

// kept is what the release made of one model.
type kept struct {
	Behaviour string         // Model.Behaviour
	Encoding  string         // the start of the SHA-256 of Model.Encode
	Result    map[string]any // the result file
	Theory    map[string]any // the exact values, by figure
	Logged    int            // the visit log has this many replications
}

func TestResultsAreAsReleased(t *testing.T) {
	const models = 309
	files, found := unpack(t, "testdata/kept.tar.bz2"), 0
	for _, path := range slices.Sorted(maps.Keys(files)) {
		name, isModel := strings.CutPrefix(strings.TrimSuffix(path, ".json"), "models/")
		if !isModel {
			continue
		}
		found++
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var k kept
			must(0, json.Unmarshal(files["results/"+name+".json"], &k))
			m := modeltest.Decode(t, string(files[path]))
			k.compareDigests(t, m)
			k.compareRun(t, name, m, readVisits(files["visits/"+name+".csv"]))
			k.compareTheory(t, m)
		})
	}
	if found != models {
		t.Errorf("the archive has %d models, not %d", found, models)
	}
}

func (k kept) compareDigests(t *testing.T, m *model.Model) {
	if got := m.Behaviour(); got != k.Behaviour {
		t.Errorf("Behaviour is %s, and was %s", got, k.Behaviour)
	}
	if got := fmt.Sprintf("%x", sha256.Sum256(must(m.Encode()))); !strings.HasPrefix(got, k.Encoding) {
		t.Error("Encode writes other bytes than it did")
	}
}

func (k kept) compareRun(t *testing.T, name string, m *model.Model, released []result.Visit) {
	// A fault can make a run endless. It is cut short, and its log says where it strayed.
	var log []result.Visit
	count, most := 0, 2*(len(released)+100)*m.Run.Replications/k.Logged
	r, err := study.Run(t.Context(), m, study.Options{Visits: func(v result.Visit) error {
		if count++; count > most {
			return errors.New("the run has over twice the visits that it had")
		}
		if v.Replication <= k.Logged {
			log = append(log, v)
		}
		return nil
	}})
	if d := logDifference(log, released); d != "" {
		t.Error(d)
	}
	if err != nil {
		t.Fatal(err)
	}
	if warned := withoutForecasts(k.Result["warnings"].([]any)); len(r.Warnings) < len(warned) {
		t.Errorf("the warnings are %q, and were %q", r.Warnings, warned)
	}
	// An observer may take the engine down other branches, so both runs count.
	for _, r := range []*result.Result{r, must(study.Run(t.Context(), m, study.Options{}))} {
		got, want := settled(tree(r).(map[string]any)), settled(k.Result)
		excuseBottleneck(name, got, want)
		if d := difference("result", got, want); d != "" {
			t.Fatal(d)
		}
	}
}

// settled leaves out of a result file the wording of the warnings, and the order
// of the causes, in which a last digit decides between equals.
func settled(file map[string]any) map[string]any {
	file, causes := maps.Clone(file), map[string]any{}
	for _, cause := range file["causes"].([]any) {
		causes[cause.(map[string]any)["id"].(string)] = cause
	}
	file["causes"] = causes
	delete(file, "warnings")
	return file
}

func (k kept) compareTheory(t *testing.T, m *model.Model) {
	exact := map[string]any{}
	for _, part := range study.Theory(m).Parts {
		for _, e := range part.Exact {
			exact[e.Figure] = e.Value
		}
	}
	if d := difference("theory", exact, k.Theory); d != "" {
		t.Error(d)
	}
}
