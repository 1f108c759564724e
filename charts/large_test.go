package charts_test

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sluice/assets"
	"sluice/charts"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/describe"
)

func TestALargeModelIsRanked(t *testing.T) {
	all := assets.Examples()
	m := all[slices.IndexFunc(all, func(e assets.Example) bool { return e.ID == "bicycle-plant" })].Model()
	m.Run.Replications = 2
	r, err := study.Run(t.Context(), m, study.Options{})
	if err != nil {
		t.Fatal(err)
	}
	titled := func(tables []charts.Table, title string) charts.Table {
		return tables[slices.IndexFunc(tables, func(t charts.Table) bool { return t.Title == title })]
	}
	waits := titled(charts.Tables(m, r), "Waits")
	if !slices.IsSortedFunc(waits.IDs, func(a, b string) int { return cmp.Compare(r.Nodes[b].Mean(result.Wait), r.Nodes[a].Mean(result.Wait)) }) || waits.Chief == 0 {
		t.Errorf("the waits come in the order %q", waits.IDs)
	}

	bars, look := charts.Utilization(m, r).Charts, charts.Look{Width: 500, Height: 400}
	var hit []string
	for y := 0.0; y < 400; y += 8 {
		hit = append(hit, bars[0].SubjectAt(look, y))
	}
	if hit = slices.Compact(hit); hit[0] != "" || hit[1] != r.Bottleneck || !slices.Equal(hit[1:6], titled(charts.Tables(m, r), "Server time").IDs[:5]) {
		t.Errorf("from the top, clicks reach %q", hit)
	}
	if !strings.HasPrefix(bars[1].Title(), "Most blocked") || !strings.HasPrefix(bars[2].Title(), "Most starved") {
		t.Errorf("the next charts are %q and %q", bars[1].Title(), bars[2].Title())
	}

	part := charts.Publish(describe.New(m, r).Within("booth_1").AllFigures()).Tables
	if got := titled(part, "Waits").IDs; len(got) != 5 || !slices.Contains(got, "lacquer_1") || !slices.Equal(titled(part, "Groups").IDs, []string{"booth_1"}) {
		t.Errorf("the booth has the nodes %q", got)
	}
	if got := titled(part, "Causes of waiting").IDs; !slices.Contains(got, "curing_oven") || slices.Contains(got, "planning") {
		t.Errorf("the booth waits for %q", got)
	}

	var page strings.Builder
	if err := charts.Report(&page, m, r); err != nil {
		t.Fatal(err)
	}
	links := regexp.MustCompile(`href="#(of-\d+)">([^<]*)<`).FindAllStringSubmatch(page.String(), 40)
	for _, link := range links {
		if !strings.Contains(page.String(), `<tr id="`+link[1]+`"><th scope="row">`+link[2]+"<") {
			t.Errorf("the link from %s leads elsewhere", link[2])
		}
	}
	if len(links) < 40 || !strings.Contains(page.String(), "By group") {
		t.Errorf("the report has %d links to nodes, or no groups", len(links))
	}
}
