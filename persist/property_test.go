package persist

import (
	"path/filepath"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

func TestAnyModelAndItsResultSurviveASave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "any.sluice")
	modeltest.Check(t, func(rt *rapid.T) {
		m := modeltest.Model().Draw(rt, "model")
		r, err := study.Run(t.Context(), m, study.Options{})
		if err != nil {
			rt.Skip(err)
		}
		must(t, Save(path, &Project{Model: m, Result: r}))
		if p := open(t, path); !reflect.DeepEqual(p.Model, m) || !sameResult(t, p.Result, r) {
			rt.Fatalf("opened %+v", p)
		}
	})
}

func TestStudiesOfScoresMeasuresAndStockSurviveASave(t *testing.T) {
	m := modeltest.Decode(t, `{"run": {"length": 40, "replications": 2}, "types": [{"id": "a"}, {"id": "b"}],
		"parameters": [{"id": "gap", "value": 2}], "variables": [{"id": "sold"}],
		"resources": [{"id": "fuel", "units": 3, "stock": {"reorder_at": 1, "up_to": 5, "lead": 4}}],
		"nodes": [{"id": "in", "kind": "arrivals", "every": "exponential(gap)", "mix": {"a": 1, "b": 1}}, {"id": "door", "kind": "entry"},
			{"id": "line", "kind": "queue"}, {"id": "pump", "kind": "process", "time": 1, "needs": [{"resource": "fuel"}]},
			{"id": "out", "kind": "exit", "set": ["sold = sold + 1"]}],
		"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "pump"}, {"from": "pump", "to": "out"}],
		"measures": [{"id": "visit", "to": ["out"], "target": 2}], "groups": [{"id": "yard", "nodes": ["line", "pump"]}],
		"scores": [{"id": "net", "value": "variables.sold.at_end - resources.fuel.level"}],
		"scenarios": [{"id": "busy", "set": {"gap": "*=0.5"}}]}`)
	ctx, o := t.Context(), study.Options{}
	gaps, err := study.ParseFactor(m, "gap", "2,3")
	must(t, err)
	compared, err := study.Compare(ctx, m, o)
	must(t, err)
	swept, err := study.Sweep(ctx, m, []result.Factor{gaps}, o)
	must(t, err)
	found, err := study.Search(ctx, m, []result.Factor{gaps}, result.Goal{Figure: "scores.net", Maximize: true}, o)
	must(t, err)

	path := filepath.Join(t.TempDir(), "depot.sluice")
	saved := Studies{Comparison: Study[result.Comparison]{m, compared}, Sweep: Study[result.Sweep]{m, swept}, Search: Study[result.Search]{m, found}}
	must(t, Save(path, &Project{Model: m, Studies: saved}))
	got := open(t, path).Studies
	if !same(t, got, saved) {
		t.Fatalf("opened %+v", got)
	}
	for _, figure := range study.FigurePaths(m) {
		if _, kept := got.Comparison.Outcome.Scenarios[1].Difference.Find(figure); !kept {
			t.Errorf("the difference in %s is gone", figure)
		}
	}
}
