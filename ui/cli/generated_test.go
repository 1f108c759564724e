package cli

import (
	"regexp"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/internal/modeltest"
)

var nonsense = regexp.MustCompile(`NaN|\bInf\b|%!|<nil>|a fault in Sluice`)

func TestEveryCommandTakesAnyModel(t *testing.T) {
	for seed := range 12 {
		m := modeltest.Model().Example(seed)
		text, err := m.Encode()
		if err != nil {
			t.Fatal(err)
		}
		path := fileWith(t, "model.json", string(text))
		holder := m.Nodes[slices.IndexFunc(m.Nodes, func(n model.Node) bool { return n.Kind.Has("capacity") })].ID
		vary, figures := holder+".forward_exclusive=true,false", beside(path, "figures.csv")
		for _, command := range [][]string{
			{"run", "--theory", "--suggest-warmup", "--visits", beside(path, "visits.xlsx"), "--trace", beside(path, "trace.csv")},
			{"run", "--precision", "system.wait=5%", "--max-replications", "12", "--json", "-"},
			{"compare", "--try", holder + ".pull=rotate"},
			{"sweep", "--vary", vary},
			{"optimize", "--vary", vary, "--minimize", "system.wait", "--require", "system.lost<=3"},
		} {
			got := sluice(t, append(command, path, "--html", beside(path, "report.html"), "--results", figures)...)
			if got.status != statusOK && got.status != statusDeadlock || nonsense.MatchString(got.stdout+got.stderr+contentOf(t, figures)) {
				t.Errorf("seed %d, %v: status %d\n%s%s", seed, command, got.status, got.stdout, got.stderr)
			}
		}
	}
}
