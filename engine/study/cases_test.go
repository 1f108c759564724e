package study_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/modeltest"
)

// knownCase is a model whose answers come from theory, a count by hand or a book.
type knownCase struct {
	Status int
	Expect map[string]json.RawMessage
	Model  json.RawMessage
}

func unmarshal[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestKnownAnswers(t *testing.T) {
	files, _ := filepath.Glob("testdata/cases/*.json")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			tryCase(t, unmarshal[knownCase](t, text))
		})
	}
}

func tryCase(t *testing.T, c knownCase) {
	m, left := modeltest.Decode(t, string(c.Model)), map[string][]float64{}
	var options study.Options
	if m.Run.Replications == 1 {
		options.Visits = func(v result.Visit) error {
			left[v.Node] = append(left[v.Node], v.Left.Units())
			return nil
		}
	}
	r, err := study.Run(t.Context(), m, options)
	if err != nil {
		t.Fatal(err)
	}
	if (len(r.Deadlocks) > 0) != (c.Status == 3) {
		t.Errorf("deadlocks: %v", r.Deadlocks)
	}
	for key, text := range c.Expect {
		node, isLeft := strings.CutPrefix(key, "left.")
		switch {
		case isLeft:
			if want := unmarshal[[]float64](t, text); !slices.Equal(left[node], want) {
				t.Errorf("left %s at %v, want %v", node, left[node], want)
			}
		case key == "deadlock":
			want := unmarshal[result.Deadlock](t, text)
			if len(r.Deadlocks) != 1 || r.Deadlocks[0].Time != want.Time || !slices.Equal(r.Deadlocks[0].Nodes, want.Nodes) {
				t.Errorf("deadlocks %v, want %v", r.Deadlocks, want)
			}
		default:
			expectFigure(t, r, key, text)
		}
	}
}

// expectFigure takes a value, or a published estimate with its own tolerance.
// One replication must match exactly; several within 2.2 half-widths.
func expectFigure(t *testing.T, r *result.Result, path string, text []byte) {
	if text[0] != '[' {
		text = []byte("[" + string(text) + ", 0]")
	}
	pair := unmarshal[[2]float64](t, text)
	want, slack := pair[0], pair[1]+1e-6
	if strings.Contains(path, "wait_p") {
		slack += 0.01 * want
	}
	f, found := r.Find(path)
	half := 0.0
	if f.HalfWidth.Known() {
		half = float64(f.HalfWidth)
	}
	if !found || !(math.Abs(float64(f.Mean)-want) <= 2.2*half+slack) || half > 0.06*math.Abs(want)+1e-9 {
		t.Errorf("%s = %v ± %v, want %v", path, f.Mean, half, want)
	}
}
