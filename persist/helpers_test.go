package persist

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got error %v, want one with %q", err, words)
	}
}

func open(t testing.TB, path string) *Project {
	t.Helper()
	p, err := Open(path)
	must(t, err)
	return p
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// bank is a small model, different for each edition.
func bank(edition int) *model.Model {
	m := model.New()
	m.Name = fmt.Sprint("Bank ", edition)
	m.Nodes = []model.Node{
		{ID: "customers", Kind: model.Arrivals, X: new(1.5), Y: new(-20.0), Every: &model.Time{Value: 2}},
		{ID: "tellers", Kind: model.Process, Label: "Tellers", Capacity: &model.Capacity{Count: edition + 1}},
	}
	m.Links = []model.Link{{From: "customers", To: "tellers"}}
	return m
}

func bankResult(edition int) *result.Result {
	wait := result.Figure{Mean: result.Number(edition), HalfWidth: result.Null()}
	for i := range 300 {
		wait.Values = append(wait.Values, result.Number(i)/7)
	}
	return &result.Result{
		Format: result.Format, Replications: len(wait.Values), System: result.Figures{result.Wait: wait},
		Detail: result.Detail{Timeline: result.Profile{Step: 5, System: result.Curves{Population: result.Series{{Mean: 2, HalfWidth: result.Null()}}}}},
	}
}

// savedBank saves editions 1 to n in turn, to a new path.
func savedBank(t testing.TB, n int) (string, *Project) {
	t.Helper()
	path, p := filepath.Join(t.TempDir(), "Zürich 銀行.sluice"), &Project{}
	for edition := 1; edition <= n; edition++ {
		p.Model, p.Result = bank(edition), bankResult(edition)
		must(t, Save(path, p))
	}
	return path, p
}

// same compares through JSON, where a missing value equals itself.
func same[T any](t testing.TB, a, b T) bool {
	t.Helper()
	first, err := json.Marshal(a)
	must(t, err)
	second, err := json.Marshal(b)
	must(t, err)
	return bytes.Equal(first, second)
}

func sameResult(t testing.TB, a, b *result.Result) bool {
	t.Helper()
	return same(t, a, b) && (a == nil || same(t, a.Detail, b.Detail))
}

// outcomesOf gives the result and each study as JSON, with its model. One that is missing is empty.
func outcomesOf(t testing.TB, p *Project) (all []string) {
	t.Helper()
	add := func(has bool, parts ...any) {
		text, err := json.Marshal(parts)
		must(t, err)
		if !has {
			text = nil
		}
		all = append(all, string(text))
	}
	s := p.Studies
	add(p.Result != nil, p.Result, cmp.Or(p.Result, &result.Result{}).Detail, p.ResultModel)
	add(s.Comparison.Outcome != nil, s.Comparison)
	add(s.Sweep.Outcome != nil, s.Sweep)
	add(s.Search.Outcome != nil, s.Search)
	add(s.Warmup.Outcome != nil, s.Warmup)
	return all
}

func versionModels(t testing.TB, p *Project) (models []*model.Model) {
	t.Helper()
	for _, v := range p.Versions {
		m, err := v.Model()
		must(t, err)
		models = append(models, m)
	}
	return models
}

// modelNames gives the name of each version's model.
func modelNames(t testing.TB, p *Project) string {
	t.Helper()
	var names []string
	for _, m := range versionModels(t, p) {
		names = append(names, m.Name)
	}
	return strings.Join(names, ", ")
}
