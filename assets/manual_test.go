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

func TestExamplesFareAsTheManualSays(t *testing.T) {
	for _, c := range []struct {
		page, id, figure, format string
	}{
		{"sets", "assembly-line", "types.lamp.time_in_system", "%.0f min"},
		{"sets", "airport-shuttle", "nodes.shelter.wait", "%.1f min"},
		{"sets", "emergency-department", "types.ill.time_in_system", "%.0f min"},
		{"staff", "contact-centre", "system.lost", "%.0f"},
		{"staff", "bottling-line", "system.time_in_system", "%.0f min"},
		{"staff", "warehouse", "system.time_in_system", "%.1f min"},
	} {
		manual, err := os.ReadFile("../docs/" + c.page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		m := Example{ID: c.id}.Model()
		compared, err := study.Compare(t.Context(), m, study.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for i, trial := range compared.Scenarios {
			label := "As it is"
			if i > 0 {
				label = m.Scenarios[i-1].Label
			}
			f, _ := trial.Result.Find(c.figure)
			if row := fmt.Sprintf("| %s | "+c.format+" |", label, f.Mean); !strings.Contains(string(manual), row) {
				t.Errorf("%s: the manual lacks %s", c.id, row)
			}
			if len(trial.Result.Warnings) > 0 {
				t.Errorf("%s, %s: %v", c.id, label, trial.Result.Warnings)
			}
		}
	}
}
