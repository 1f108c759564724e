package study_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
)

func decodeSets(t *testing.T, nodes, links string) *model.Model {
	t.Helper()
	var joined []string
	for path := range strings.SplitSeq(links, ";") {
		ids := strings.Fields(path)
		for i, to := range ids[1:] {
			to, take, _ := strings.Cut(to, "*")
			if take != "" {
				take = `, "take": ` + take
			}
			joined = append(joined, fmt.Sprintf(`{"from": %q, "to": %q%s}`, ids[i], to, take))
		}
	}
	m, err := model.Decode(fmt.Appendf(nil, `{"format": 1, "time_unit": "minute", "run": {"length": 3000, "replications": 5, "seed": 1},
		"nodes": [%s, {"id": "in", "kind": "entry"}, {"id": "out", "kind": "exit"}], "links": [%s]}`, nodes, strings.Join(joined, ",")))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func bakery(t *testing.T, size int, baking float64) *model.Model {
	t.Helper()
	return decodeSets(t, fmt.Sprintf(`{"id": "loaves", "kind": "arrivals", "every": {"dist": "exponential", "mean": 2}},
		{"id": "bench", "kind": "queue"}, {"id": "shaping", "kind": "process", "time": 1}, {"id": "rack", "label": "Rack", "kind": "queue"},
		{"id": "oven", "label": "Oven", "kind": "process", "time": %g, "collect": {"rule": "batch", "size": %d}}`, baking, size),
		"loaves in bench shaping rack oven out")
}

func gearboxes(t *testing.T, gap, casting float64) *model.Model {
	t.Helper()
	return decodeSets(t, fmt.Sprintf(`{"id": "blanks", "kind": "arrivals", "every": %g}, {"id": "yard", "kind": "queue"},
		{"id": "casting", "label": "Casting", "kind": "process", "time": %g}, {"id": "housings", "label": "Housings", "kind": "queue"},
		{"id": "cut", "kind": "arrivals", "every": 1}, {"id": "door", "kind": "entry"}, {"id": "gears", "label": "Gears", "kind": "queue"},
		{"id": "fitting", "label": "Fitting", "kind": "process", "time": 2, "collect": {"rule": "assemble"}}`, gap, casting),
		"blanks in yard casting housings fitting out; cut door gears fitting*4")
}

func TestWaitingForSetsIsExplained(t *testing.T) {
	parallel := decodeSets(t, `{"id": "patients", "kind": "arrivals", "every": 10}, {"id": "triage", "kind": "bag", "time": 1, "routing": "all"},
		{"id": "tubes", "kind": "queue"}, {"id": "lab", "label": "Lab", "kind": "process", "time": 6}, {"id": "seats", "label": "Seats", "kind": "queue"},
		{"id": "doctor", "label": "Doctor", "kind": "process", "time": 2, "collect": {"rule": "rejoin"}}`,
		"patients in triage tubes lab seats doctor out; triage seats")
	for name, c := range map[string]struct {
		model            *model.Model
		bottleneck, says string
		gearsLimit       string // if that line grows
		unfinished       bool
	}{
		"slow to fill":    {model: bakery(t, 150, 10), says: "Entities wait for the batch for Oven to fill"},
		"busy oven":       {model: bakery(t, 4, 7.4), bottleneck: "oven", says: "% busy"},
		"parts keep pace": {model: gearboxes(t, 4, 1), says: "to reach Fitting"},
		"starved":         {gearboxes(t, 4, 5), "casting", " min for parts from Housings to reach Fitting.", "casting", true},
		"too few come":    {gearboxes(t, 6, 3), "", "Entities wait for parts from Housings to reach Fitting", "fitting", true},
		"pieces":          {model: parallel, bottleneck: "lab", says: "Because of Lab, those in Seats wait 3 min for the other pieces to reach Doctor."},
	} {
		r, err := study.Run(t.Context(), c.model, study.Options{})
		if err != nil {
			t.Fatal(name, err)
		}
		if headline := phrase.Headline(c.model, r); r.Bottleneck != c.bottleneck || !strings.Contains(headline, c.says) {
			t.Errorf("%s: the bottleneck is %q, and the headline %q", name, r.Bottleneck, headline)
		}
		limit, unfinished := "", false
		for _, w := range r.WarningDetails {
			unfinished = unfinished || w.Sort == result.WarnUnfinished
			if w.Sort == result.WarnGrows && w.Nodes[0] == "gears" {
				limit = w.Limit
			} else if slices.Contains(w.Nodes, "rack") {
				t.Errorf("%s: %s", name, w.Text)
			}
		}
		if limit != c.gearsLimit || unfinished != c.unfinished {
			t.Errorf("%s: the limit is %q, and the warnings %q", name, limit, r.Warnings)
		}
	}
}

func TestTheoryIsSilentBeforeASet(t *testing.T) {
	m := decodeSets(t, `{"id": "cars", "kind": "arrivals", "every": {"dist": "exponential", "mean": 2}}, {"id": "quay", "kind": "bag", "time": 1},
		{"id": "ferry", "kind": "bag", "time": 5, "collect": {"rule": "batch", "size": 10}}`, "cars in quay ferry out")
	for _, part := range study.Theory(m).Parts {
		if len(part.Exact) > 0 {
			t.Errorf("theory gives %+v", part)
		}
	}
}

func TestAdviceOnBatches(t *testing.T) {
	for want, m := range map[result.Action]*model.Model{result.SoonerBatch: bakery(t, 30, 5), result.LargerBatch: bakery(t, 4, 7.8)} {
		advice, err := study.Advise(t.Context(), m, result.Aim{}, study.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(advice.Changes, func(c result.Change) bool { return c.Action == want }) {
			t.Errorf("%s does not help: %+v", want, advice)
		}
	}
}
