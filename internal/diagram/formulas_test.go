package diagram

import (
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
)

func withValues(t *testing.T, rest string) *model.Model {
	t.Helper()
	m, err := model.Decode([]byte(`{"format": 1, "attributes": [{"id": "items", "label": "Items"}, {"id": "due"}],
		"resources": [{"id": "fuel", "units": 9, "stock": {}}], ` + rest + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestLinksSayNothingFalseOfFormulas(t *testing.T) {
	for links, want := range map[string][]string{
		`"to": "a", "if": "items > 10"; "to": "b"`:                                                  {"if Items over 10", "otherwise"},
		`"to": "a", "if": "items > 1", "weight": 5; "to": "b", "weight": 3; "to": "c", "weight": 1`: {"if Items over 1", "otherwise · 75%", "otherwise · 25%"},
		`"to": "a", "if": "items > 1", "weight": 5; "to": "b", "if": "due > 1", "weight": 5`:        {"if Items over 1", "if due over 1"},
		`"to": "a", "if": "items > 1"; "to": "b", "if": "items > 1"`:                                {"if Items over 1 · in turn", "if Items over 1 · in turn"},
		`"to": "a", "weight": "items"; "to": "b", "weight": 3`:                                      {"weight Items", "weight 3"},
		`"to": "a", "while": "free(fuel) >= 2", "set": ["items = 1", "priority = 2"]`:               {"while at least 2 fuel in stock · sets Items, priority"},
		`"to": "a"; "to": "b", "role": "overflow", "if": "count(q) > 5"`:                            {"", "if over 5 in line"},
		`"to": "a"; "to": "b", "role": "renege", "while": "items > 5"`:                              {"", "once Items over 5 · or on giving up"},
	} {
		m := withValues(t, `"nodes": [{"id": "q", "kind": "queue", "patience": 1}, {"id": "a", "kind": "exit"}, {"id": "b", "kind": "exit"}, {"id": "c", "kind": "exit"}],
			"links": [{"from": "q", `+strings.ReplaceAll(links, ";", `}, {"from": "q", `)+`}]`)
		if got := linkTexts(m); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", links, got, want)
		}
	}
}

func TestCardsShowFormulasInPlaceOfUnknownMeans(t *testing.T) {
	for node, want := range map[string]string{
		`"arrivals", "every": "exponential(5)"`:                                    "every exponential(5)",
		`"arrivals", "every": 5, "group": "poisson(2)"`:                            "groups, 12 / hour",
		`"process", "time": "2 * items"`:                                           "1 server · 2 * Items",
		`"process", "time": "step", "needs": [{"resource": "fuel", "units": 0.5}]`: "1 server · by route · uses fuel",
		`"queue", "order_by": "-items", "patience": "items"`:                       "lowest -Items first · patience Items",
		`"queue", "order_by": "due"`:                                               "earliest due date",
		`"bag", "time": 1, "set": ["due = now"], "adds": {"fuel": "items"}`:        "no limit · 1 min · sets due · adds fuel",
	} {
		m := withValues(t, `"nodes": [{"id": "n", "kind": `+node+`}]`)
		if got := joined(Setting(m, &m.Nodes[0]), extrasOf(m, &m.Nodes[0])); got != want {
			t.Errorf("%s: got %q, want %q", node, got, want)
		}
	}
}

func TestAConditionOnAShortLinkIsShownWhole(t *testing.T) {
	m := withValues(t, `"nodes": [{"id": "q", "kind": "queue", "x": 0, "y": 0}, {"id": "p", "kind": "process", "x": 190, "y": 0}],
		"links": [{"from": "q", "to": "p", "while": "free(fuel) >= 2"}]`)
	if got := NewLayout(m).links[0].label; got.hidden || got.text != "while at least 2 fuel in stock" {
		t.Errorf("the label is %+v", got)
	}
}
