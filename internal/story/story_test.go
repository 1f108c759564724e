package story

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/study"
	"sluice/internal/diagram"
	"sluice/internal/modeltest"
	"sluice/internal/palette"
)

func TestStories(t *testing.T) {
	for _, s := range Read(t, "testdata") {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			if err := s.Try(t.Context()); err != nil {
				t.Fatalf("%s\n%v", s.About, err)
			}
			if !s.Runs() {
				return
			}
			m := modeltest.Decode(t, string(s.Model))
			for _, keyword := range s.Keywords {
				wantDependence(t, s, m, keyword)
			}
			for _, keyword := range s.Looks {
				if !showsAndChangesNoRun(t, s, m, keyword) {
					t.Errorf("%s changes nothing that is shown", keyword)
				}
			}
			for _, keyword := range s.Marks {
				if showsAndChangesNoRun(t, s, m, keyword) {
					t.Errorf("%s changes what is shown", keyword)
				}
			}
			for _, text := range s.Shows {
				if !strings.Contains(shown(t, m), text) {
					t.Errorf("%q is not shown", text)
				}
			}
		})
	}
}

// wantDependence proves that the story would fail if the keyword were ignored,
// or taken for another. Where no valid model lacks it, the refusal is the proof.
func wantDependence(t *testing.T, s Story, m *model.Model, keyword string) {
	groups := variants(m, keyword)
	if len(groups) == 0 {
		t.Errorf("the model does not use %s", keyword)
	}
	fails := func(changed *model.Model) bool { return s.TryOn(t.Context(), changed) != nil }
	for change, models := range groups {
		if len(models) > 0 && !slices.ContainsFunc(models, fails) {
			t.Errorf("the story is still true with %s %s", keyword, change)
		}
	}
}

// showsAndChangesNoRun fails the test if a keyword changes a run, and reports whether it shows.
func showsAndChangesNoRun(t *testing.T, s Story, m *model.Model, keyword string) (isShown bool) {
	before := shown(t, m)
	for _, models := range variants(m, keyword) {
		for _, changed := range models {
			if err := s.TryOn(t.Context(), changed); err != nil || changed.Behaviour() != m.Behaviour() {
				t.Errorf("%s changes the behaviour: %v", keyword, err)
			}
			isShown = isShown || shown(t, changed) != before
		}
	}
	return isShown
}

// shown is the report, and the diagram as it is watched at time 1.
func shown(t *testing.T, m *model.Model) string {
	var out strings.Builder
	r, compared := must(study.Run(t.Context(), m, study.Options{})), must(study.Compare(t.Context(), m, study.Options{}))
	must(0, charts.Report(&out, m, r, charts.Comparison(m, compared)))
	watcher := must(study.Watch(m, 1))
	must(0, watcher.Seek(t.Context(), 1))
	must(0, diagram.SVG(&out, &diagram.Scene{Layout: diagram.NewLayout(m), Palette: palette.Light, Snapshot: watcher.Snapshot()}))
	return out.String()
}

var example = regexp.MustCompile(`^> (.*) \[Model\]\(\.\./internal/story/testdata/(.*)\.json\)$`)

// Each example in the manual is a story's working, word for word.
func TestManualTellsTheStories(t *testing.T) {
	working, examples := map[string]string{}, 0
	for _, s := range Read(t, "testdata") {
		working[s.Name] = s.About
	}
	for line := range strings.SplitSeq(string(must(os.ReadFile("../../docs/rules.md"))), "\n") {
		if !strings.HasPrefix(line, ">") {
			continue
		}
		examples++
		if parts := example.FindStringSubmatch(line); parts == nil || parts[1] != working[parts[2]] {
			t.Errorf("docs/rules.md has an example that no story tells:\n%s", line)
		}
	}
	if examples == 0 {
		t.Error("docs/rules.md has no examples")
	}
}
