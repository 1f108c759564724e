package study_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/engine/study"
	"sluice/internal/modeltest"
	"sluice/internal/version"
)

func saved(tb testing.TB, name string, content []byte) string {
	path := filepath.Join(tb.TempDir(), name)
	ok(0, os.WriteFile(path, content, 0o644))
	return path
}

// shardsOf gives the files of all the shards, the last first.
func shardsOf(tb testing.TB, of int, do func(study.Share, io.Writer) error) (paths []string) {
	for index := of; index > 0; index-- {
		var content bytes.Buffer
		ok(0, do(study.Share{Index: index, Of: of}, &content))
		paths = append(paths, saved(tb, fmt.Sprint(index, ".part"), content.Bytes()))
	}
	return paths
}

func shardedRun(tb testing.TB, m *model.Model, of int) []string {
	return shardsOf(tb, of, func(s study.Share, w io.Writer) error { return s.Run(tb.Context(), w, m, study.Options{}) })
}

func TestMergedRunHasTheSameBytes(t *testing.T) {
	modeltest.Check(t, func(rt *rapid.T) {
		m := modeltest.Model().Draw(rt, "model")
		whole := ok(study.Run(t.Context(), m, study.Options{}))
		merged := ok(study.Merge(t.Context(), shardedRun(t, m, rapid.IntRange(1, 4).Draw(rt, "shards"))...)).Result
		if jsonOf(merged) != jsonOf(whole) || jsonOf(merged.Detail) != jsonOf(whole.Detail) {
			rt.Fatal("the merged result differs")
		}
	})
}

func TestMergedStudiesHaveTheSameBytes(t *testing.T) {
	ctx, o := t.Context(), study.Options{}
	m := altered(tandem(0.8), "run.replications=3")
	m.Scenarios = []model.Scenario{scenarioOf("broken", "p1.capacity", "0"), scenarioOf("two", "p1.capacity", "2")}
	compared := shardsOf(t, 4, func(s study.Share, w io.Writer) error { return s.Compare(ctx, w, m, o) })
	if jsonOf(ok(study.Merge(ctx, compared...)).Comparison) != jsonOf(ok(study.Compare(ctx, m, o))) {
		t.Error("the merged comparison differs")
	}
	// The first combination fails only when it runs: its loop soon takes no time.
	m = altered(m, "p1>q1 p1.routing=table p1.to.q1.weight=1e12 p1.to.out.weight=1")
	factors := varying(m, `p1.time={"dist":"discrete","values":[0,1],"weights":[1e8,1]},-1,0.5`)
	whole := ok(study.Sweep(ctx, m, factors, o))
	swept := shardsOf(t, 5, func(s study.Share, w io.Writer) error { return s.Sweep(ctx, w, m, factors, o) })
	wantText(t, whole.Scenarios[0].Error, "replication 1")
	if whole.Scenarios[2].Result == nil || jsonOf(ok(study.Merge(ctx, swept...)).Sweep) != jsonOf(whole) {
		t.Error("the merged sweep differs")
	}
}

func unpacked(path string) (content []byte, header gzip.Header) {
	r := ok(gzip.NewReader(bytes.NewReader(ok(os.ReadFile(path)))))
	return ok(io.ReadAll(r)), r.Header
}

func packed(content []byte, header gzip.Header) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	w.Header = header
	ok(w.Write(content))
	ok(0, w.Close())
	return out.Bytes()
}

func TestMergeRefusesByName(t *testing.T) {
	m := tandem(0.5)
	parts := shardedRun(t, m, 3)
	last := ok(os.ReadFile(parts[0]))
	flipped := slices.Clone(last)
	flipped[len(last)/2] ^= 1
	foreign := func(old string) string {
		content, header := unpacked(parts[0])
		return saved(t, "x", packed(bytes.Replace(content, []byte(old), []byte(strings.Repeat("?", len(old))), 1), header))
	}
	for want, path := range map[string]string{
		"shard 2 is repeated":             parts[1],
		"cut is damaged":                  saved(t, "cut", last[:len(last)-3]),
		"flipped is damaged":              saved(t, "flipped", flipped),
		"text is damaged, or is not":      saved(t, "text", []byte("{}")),
		"another model, or other setting": shardedRun(t, altered(m, "run.seed=2"), 3)[0],
		"a split into 4 shards, not 3":    shardedRun(t, m, 4)[0],
		"x is from version":               foreign(version.Exact()),
		"x is from the processor":         foreign(runtime.GOARCH),
	} {
		_, err := study.Merge(t.Context(), parts[1], parts[2], path)
		wantText(t, fmt.Sprint(err), want)
		wantText(t, fmt.Sprint(err), "shard 3 of 3 is missing")
	}
}

// FuzzMerge changes a shard inside its checksum, where only the reader can object.
func FuzzMerge(f *testing.F) {
	content, header := unpacked(shardedRun(f, altered(tandem(0.5), "run.replications=1 run.warmup=0 run.length=2"), 1)[0])
	f.Add(content)
	everything := ok(model.Decode(ok(os.ReadFile("../../persist/testdata/format2.json"))))
	content, _ = unpacked(shardedRun(f, altered(everything, "run.replications=1 run.length=20"), 1)[0])
	f.Add(content)
	f.Fuzz(func(t *testing.T, content []byte) {
		if merged, err := study.Merge(t.Context(), saved(t, "part", packed(content, header))); err == nil && merged.Model == nil {
			t.Error("there is neither an error nor a model")
		}
	})
}
