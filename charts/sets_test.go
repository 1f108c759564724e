package charts_test

import (
	"slices"
	"strings"
	"testing"

	"sluice/charts"
	"sluice/engine/model"
)

// Frames come every 2 minutes, and the second wheel of each a minute later.
const cycles = `{"format": 1, "run": {"length": 100, "replications": 2}, "nodes": [
	{"id": "welded", "kind": "arrivals", "every": 2, "first": 0}, {"id": "a", "kind": "entry"}, {"id": "frames", "label": "Frames", "kind": "queue"},
	{"id": "spun", "kind": "arrivals", "every": 1, "first": 0}, {"id": "b", "kind": "entry"}, {"id": "wheels", "label": "Wheels", "kind": "queue"},
	{"id": "build", "label": "Build", "kind": "process", "time": 1, "collect": {"rule": "assemble"}}, {"id": "rack", "kind": "queue"},
	{"id": "paint", "label": "Paint", "kind": "process", "time": 1, "collect": {"rule": "batch", "size": 5}}, {"id": "out", "kind": "exit"}],
"links": [{"from": "welded", "to": "a"}, {"from": "a", "to": "frames"}, {"from": "frames", "to": "build"},
	{"from": "spun", "to": "b"}, {"from": "b", "to": "wheels"}, {"from": "wheels", "to": "build", "take": 2},
	{"from": "build", "to": "rack"}, {"from": "rack", "to": "paint"}, {"from": "paint", "to": "out"}]}`

func TestSetsHaveChartsAndTables(t *testing.T) {
	o := run(t, must(model.Decode([]byte(cycles)))(t))
	drawn := map[string]string{}
	for _, c := range charts.Waiting(o.model, o.result).Charts {
		drawn[c.Title()] = strings.Join(texts(t, c, charts.Look{Width: 700, Height: 400}), "|")
	}
	for title, want := range map[string]string{
		"Last to come to Build": "Wheels", "Sizes of sets in Paint": "mean 5", "Waiting by cause": "For a missing part",
	} {
		if !strings.Contains(drawn[title], want) {
			t.Errorf("%s lacks %q: %s", title, want, drawn[title])
		}
	}
	tables := map[string]charts.Table{}
	for _, table := range charts.Tables(o.model, o.result) {
		tables[table.Title] = table
	}
	if rows := tables["Sets"].Rows; len(rows) != 2 || !slices.Equal(rows[0], []string{"Build", "50", "3"}) {
		t.Errorf("the sets are %q", rows)
	}
	if header := tables["Arrivals and departures"].Header; !slices.Contains(header, "Merged") || slices.Contains(header, "Made by splitting") {
		t.Errorf("the counts are %q", header)
	}
}
