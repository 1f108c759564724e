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
	// A run's report has advice, which takes hundreds of replications. In these models each of
	// those tries a quarter of a million changes of shift before it gives up draining.
	slowToAdvise := map[int]bool{0: true, 1: true}
	for seed := range 12 + len(slowToAdvise) {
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
			if command[0] != "run" || !slowToAdvise[seed] {
				command = append(command, "--html", beside(path, "report.html"))
			}
			got := sluice(t, append(command, path, "--results", figures)...)
			if got.status != statusOK && got.status != statusDeadlock || nonsense.MatchString(got.stdout+got.stderr+contentOf(t, figures)) {
				t.Errorf("seed %d, %v: status %d\n%s%s", seed, command, got.status, got.stdout, got.stderr)
			}
		}
	}
}
