package diagram

import (
	"slices"
	"testing"

	"sluice/engine/model"
)

func TestCardsAndLinksTellOfSets(t *testing.T) {
	m, err := model.Decode([]byte(`{"nodes": [
		{"id": "outer", "label": "Order", "kind": "bag", "time": 0, "routing": "all"},
		{"id": "inner", "label": "Saw", "kind": "process", "time": 2, "split": 3},
		{"id": "glue", "kind": "bag", "collect": {"rule": "rejoin"}},
		{"id": "ship", "kind": "bag", "collect": {"rule": "rejoin"}},
		{"id": "oven", "kind": "process", "capacity": 2, "time": 15, "collect": {"rule": "batch", "size": 12, "after": 30}},
		{"id": "fit", "kind": "process", "time": 4, "collect": {"rule": "assemble"}},
		{"id": "stop", "kind": "bag", "time": 1, "unpack": "chance(0.5)"}],
		"links": [{"from": "outer", "to": "inner"}, {"from": "inner", "to": "glue"}, {"from": "glue", "to": "ship"}, {"from": "outer", "to": "ship"},
		{"from": "ship", "to": "fit"}, {"from": "oven", "to": "fit", "take": 4}]}`))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{
		"a piece to each", "3 pieces · 2 min", "closes Saw", "closes Order", "up to 12 · 15 min · 2 servers", "5 parts · 4 min", "some get off · 1 min",
	} {
		if got := Setting(m, &m.Nodes[i]); got != want {
			t.Errorf("%s says %q, want %q", m.Nodes[i].ID, got, want)
		}
	}
	if got, want := linkTexts(m), []string{"a piece", "", "", "a piece", "× 1", "× 4"}; !slices.Equal(got, want) {
		t.Errorf("the links say %q, want %q", got, want)
	}
}
