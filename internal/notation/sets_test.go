package notation

import (
	"testing"

	"sluice/engine/model"
)

func TestSetsInWords(t *testing.T) {
	for settings, want := range map[string]string{
		`"collect": {"rule": "batch", "size": 12, "after": 30}`:           "waits for 12, or for 30 min; they go apart",
		`"collect": {"rule": "batch", "size": 9, "min": 5, "by": "type"}`: "waits for 9, but 5 will do; only together with the same type; they go apart",
		`"collect": {"rule": "batch", "size": "unlimited", "min": 3}`:     "takes all who wait, once there are 3; they go apart",
		`"collect": {"rule": "assemble", "then": "pack"}`:                 "waits for parts from each link in; the first carries the rest",
		`"collect": {"rule": "rejoin"}`:                                   "waits for all the pieces of a split",
		`"split": 3`:                                                      "3",
		`"unpack": true`:                                                  "everyone",
		`"unpack": "chance(0.3)"`:                                         "each with a chance of 30%",
	} {
		m, err := model.Decode([]byte(`{"nodes": [{"id": "oven", "kind": "process", ` + settings + `}]}`))
		if err != nil {
			t.Fatal(err)
		}
		if rows := Rows(For(m), &m.Nodes[0], "id", "kind"); len(rows) != 1 || rows[0].Text != want {
			t.Errorf("%s reads %q, want %q", settings, lines(rows), want)
		}
	}
}

func TestSettingsOfSetsHaveNames(t *testing.T) {
	m, err := model.Decode([]byte(`{"nodes": [{"id": "oven", "label": "Oven", "kind": "process", "collect": {"rule": "batch", "size": 12}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	s := For(m).Setting("oven.collect.size")
	if got := s.Name + " " + s.Words([]byte(`"unlimited"`)); got != "Oven batch size unlimited" {
		t.Errorf("the setting reads %q", got)
	}
}
