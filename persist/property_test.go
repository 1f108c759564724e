package persist

import (
	"path/filepath"
	"reflect"
	"testing"

	"pgregory.net/rapid"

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
