package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"
)

// ticketLog has a case every 20 minutes, which takes 5 to triage, lies for 10, and takes 5 to mend.
func ticketLog() string {
	text := "Case ID,Activity,Start,End,Resource\n"
	at := func(minutes int) string { return fmt.Sprintf("2026-01-05 %02d:%02d", minutes/60, minutes%60) }
	for i := range 50 {
		text += fmt.Sprintf("T%d,Triage,%s,%s,Zelda\n", i, at(20*i), at(20*i+5))
		text += fmt.Sprintf("T%d,Mend,%s,%s,Yusuf\n", i, at(20*i+15), at(20*i+20))
	}
	return text
}

func TestDiscoverWritesAModelThatRuns(t *testing.T) {
	log := fileWith(t, "tickets.csv", ticketLog())
	out := beside(log, "tickets.sluice")
	sluice(t, "discover", log, out).want(t, 0, "From 50 cases: 2 stations and 2 pools of staff.", "100% is delay", "first 40 cases")
	var run struct {
		System struct {
			Time struct{ Mean float64 } `json:"time_in_system"`
		}
	}
	if err := json.Unmarshal([]byte(sluice(t, "run", out, "--json", "-").want(t, 0).stdout), &run); err != nil || math.Abs(run.System.Time.Mean-20) > 0.01 {
		t.Errorf("a case takes %v minutes: %v", run.System.Time.Mean, err)
	}
	if text := sluice(t, "discover", log, "-").want(t, 0, "Staff for Triage", `"name": "tickets"`, "never more than 1 at once in 50 visits").stdout; strings.Contains(text, "Zelda") || !json.Valid([]byte(text)) {
		t.Errorf("the model is %s", text)
	}
	sluice(t, "discover", log, "-", "--names").want(t, 0, "Zelda")
	sluice(t, "discover", log, out, "--json", "-").want(t, 0, `"held_out": 10`, `"delay": 10`)
	sluice(t, "run", out, "--html", "-").want(t, 0, "Based on: ")
}

func TestDiscoverRefusesBeforeItWrites(t *testing.T) {
	log := fileWith(t, "tickets.csv", ticketLog())
	out := beside(log, "out.json")
	sluice(t, "discover", log, beside(log, "out.txt")).want(t, 2, "must end in .json or .sluice")
	sluice(t, "discover", log, out, "--detail", "80").want(t, 2, "--detail must be from 0 to 1")
	sluice(t, "discover", log, out, "--json", out).want(t, 2, "cannot both write")
	sluice(t, "discover", log, "-", "--json", "-").want(t, 2, "cannot both write")
	wantAlone(t, log)
}
