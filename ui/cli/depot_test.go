package cli

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualsSearchFindsTheDepotsCheapestPolicy(t *testing.T) {
	t.Chdir("../..")
	manual, err := os.ReadFile("docs/formulas.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(manual), "sluice optimize ")
	flags, answer, _ := strings.Cut(rest, "```")
	out := sluice(t, strings.Fields("optimize "+strings.ReplaceAll(flags, `\`, ""))...).want(t, statusOK)
	best, _, _ := strings.Cut(out.stdout, "\n")
	for said, found := range map[string]string{"at 100": "level 100,", "up to 320": "level 320.", "costs 117 a day": "Cost: 116.6"} {
		if !strings.Contains(answer, said) || !strings.Contains(best, found) {
			t.Errorf("the manual should say %q, and the search %q: %s", said, found, best)
		}
	}
}
