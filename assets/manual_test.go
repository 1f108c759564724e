package assets

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"sluice/engine/study"
)

func TestJobShopsRulesFareAsTheManualSays(t *testing.T) {
	manual, err := os.ReadFile("../docs/formulas.md")
	if err != nil {
		t.Fatal(err)
	}
	m := Example{ID: "job-shop"}.Model()
	compared, err := study.Compare(t.Context(), m, study.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i, trial := range compared.Scenarios {
		rule := "First in, first out"
		if i > 0 {
			rule = m.Scenarios[i-1].Label
		}
		onTime, _ := trial.Result.Find("measures.lateness.within_target")
		latest, _ := trial.Result.Find("measures.lateness.highest")
		if row := fmt.Sprintf("| %s | %.0f%% | %.0f h |", rule, 100*onTime.Mean, latest.Mean); !strings.Contains(string(manual), row) {
			t.Errorf("the manual lacks %s", row)
		}
		if len(trial.Result.Warnings) > 0 {
			t.Errorf("%s: %v", rule, trial.Result.Warnings)
		}
	}
}
