package report

import (
	"html"
	"strings"
	"testing"
	"testing/fstest"

	"sluice/internal/chart"
)

// pageWith writes a report of two charts, as a build with those files would.
func pageWith(t *testing.T, folder fstest.MapFS) string {
	t.Helper()
	c := chart.Chart{Plot: &chart.Plot{X: chart.Axis{Max: 1}, Y: chart.Axis{Max: 1}}}
	var page strings.Builder
	if err := write(&page, Page{Sections: []chart.Section{{Charts: []chart.Chart{c, c}}}}, scriptsIn(folder, false)); err != nil {
		t.Fatal(err)
	}
	return html.UnescapeString(page.String())
}

func wantCounts(t *testing.T, page string, counts map[string]int) {
	t.Helper()
	for part, want := range counts {
		if got := strings.Count(page, part); got != want {
			t.Errorf("%q is there %d times, want %d", part, got, want)
		}
	}
}

func TestABuildWithoutEChartsWritesPicturesAndNeedsNoNetwork(t *testing.T) {
	page := pageWith(t, fstest.MapFS{"report.js": {Data: []byte("draw()")}})
	wantCounts(t, page, map[string]int{"<svg": 8, `class="narrow"`: 2, "<script": 0, "https:": 0, "script-src 'none';": 1, "scripts/echarts": 1})
}

func TestABuildWithEChartsAllowsOnlyItsOwnScripts(t *testing.T) {
	page := pageWith(t, fstest.MapFS{"report.js": {Data: []byte("draw()\r\n")}, "echarts/echarts.min.js": {Data: []byte("library()")}})
	allowed := "script-src " + digest("library()") + " " + digest("draw()\n") + ";"
	wantCounts(t, page, map[string]int{"<svg": 4, "<script": 4, "https:": 0, allowed: 1, "scripts/echarts": 0})
}
