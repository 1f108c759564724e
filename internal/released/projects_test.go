package released

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/persist"
)

func TestProjectsOpenWhole(t *testing.T) {
	files := unpack(t, "testdata/projects.tar.bz2")
	for _, name := range []string{"current", "relabelled", "stale"} {
		t.Run(name, func(t *testing.T) {
			path, released := filepath.Join(t.TempDir(), name+persist.Extension), tree(json.RawMessage(files[name+".json"]))
			must(0, os.WriteFile(path, files[name+persist.Extension], 0o600))
			p := must(persist.Open(path))
			if d := difference("opened", contents(p), released); d != "" {
				t.Fatal(d)
			}
			wantReproduced(t, p)
			must(0, persist.Save(path, p))
			if d := difference("saved and reopened", contents(must(persist.Open(path))), released); d != "" {
				t.Error(d)
			}
		})
	}
}

func TestTheSampleOfFormat2GivesItsFigures(t *testing.T) {
	wantReproduced(t, must(persist.Open("../../persist/testdata/format2.sluice")))
}

// wantReproduced checks that the stored figures are still those of their models.
func wantReproduced(t *testing.T, p *persist.Project) {
	same := func(name string, got, stored *result.Result) {
		if d := difference(name, settled(tree(got).(map[string]any)), settled(tree(stored).(map[string]any))); d != "" {
			t.Error(d)
		}
	}
	same("result", must(study.Run(t.Context(), cmp.Or(p.ResultModel, p.Model), study.Options{})), p.Result)

	comparison, sweep := p.Studies.Comparison, p.Studies.Sweep
	compared := must(study.Compare(t.Context(), comparison.Model, study.Options{}))
	for i, trial := range comparison.Outcome.Scenarios {
		same("scenario "+trial.ID, compared.Scenarios[i].Result, trial.Result)
	}
	swept := must(study.Sweep(t.Context(), sweep.Model, sweep.Outcome.Factors, study.Options{}))
	for i, trial := range sweep.Outcome.Scenarios {
		same("combination "+trial.ID, swept.Scenarios[i].Result, trial.Result)
	}
}

// contents is all that a project holds, as generic JSON.
func contents(p *persist.Project) any {
	type version struct {
		Name  string
		Saved time.Time
		Model *model.Model
	}
	var versions []version
	for _, v := range p.Versions {
		versions = append(versions, version{v.Name(), v.Saved(), must(v.Model())})
	}
	return tree(map[string]any{
		"model": p.Model, "versions": versions, "studies": p.Studies,
		"result": p.Result, "detail": p.Result.Detail, "result_model": p.ResultModel,
		"current": cmp.Or(p.ResultModel, p.Model).Behaviour() == p.Model.Behaviour(),
	})
}
