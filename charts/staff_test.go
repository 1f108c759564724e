package charts_test

import (
	"strings"
	"testing"

	"sluice/assets"
)

func briefly(t testing.TB, example string) outcome {
	t.Helper()
	m := assets.Example{ID: example}.Model()
	m.Run.Replications = 2
	return run(t, m)
}

func TestAReportTellsOfStaffAndMachinesOnlyWhereThereAreAny(t *testing.T) {
	plain := briefly(t, "bank").report(t)
	for example, parts := range map[string][]string{
		"bottling-line":  {"Down: Maintenance", "Waiting for the crew", "Changing over", "Breakdowns: Faults"},
		"contact-centre": {"<h3>Skills", "English calls (choice 2)", "Clean-up or wrap-up"},
		"warehouse":      {"<h3>Distances", "Travelling empty", "Carrying"},
	} {
		page := briefly(t, example).report(t)
		for _, part := range parts {
			if !strings.Contains(page, part) || strings.Contains(plain, part) {
				t.Errorf("%q should be in the report of %s, and not the bank's", part, example)
			}
		}
		_, rest, _ := strings.Cut(page, `id="timeline"`)
		if size := strings.Index(rest, "</details>"); size < 0 || size > 30_000 {
			t.Errorf("the timeline of %s takes %d bytes", example, size)
		}
	}
}
