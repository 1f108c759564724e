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
	// The model of this seed takes a quarter of a million changes of shift to give up draining, in
	// every replication. So it has only the commands that run its own few, and one more model has all.
	const slowToDrain = 1
	for seed := range 13 {
		m := modeltest.Model().Example(seed)
		text, err := m.Encode()
		if err != nil {
			t.Fatal(err)
		}
		path := fileWith(t, "model.json", string(text))
		holder := m.Nodes[slices.IndexFunc(m.Nodes, func(n model.Node) bool { return n.Kind.Has("capacity") })].ID
		vary, figures := holder+".forward_exclusive=true,false", beside(path, "figures.csv")
		commands := [][]string{
			{"compare", "--try", holder + ".pull=rotate"},
			{"sweep", "--vary", vary},
			{"run", "--theory", "--visits", beside(path, "visits.xlsx"), "--trace", beside(path, "trace.csv")},
		}
		if seed != slowToDrain {
			commands[2] = append(commands[2], "--suggest-warmup")
			commands = append(commands,
				[]string{"run", "--precision", "system.wait=5%", "--max-replications", "12", "--json", "-"},
				[]string{"optimize", "--vary", vary, "--minimize", "system.wait", "--require", "system.lost<=3"})
		}
		for _, command := range commands {
			got := sluice(t, append(command, path, "--html", beside(path, "report.html"), "--results", figures)...)
			if got.status != statusOK && got.status != statusDeadlock || nonsense.MatchString(got.stdout+got.stderr+contentOf(t, figures)) {
				t.Errorf("seed %d, %v: status %d\n%s%s", seed, command, got.status, got.stdout, got.stderr)
			}
		}
	}
}
