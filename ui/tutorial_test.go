//go:build cgo || ci

package ui

import (
	"os"
	"strings"
	"testing"

	"sluice/canvas"
)

func TestTheTutorialHasTheFiguresThatTheWindowShows(t *testing.T) {
	page, err := os.ReadFile("../docs/tutorial.md")
	must(t, err)
	r := newRig(t)
	both := func(all ...string) {
		t.Helper()
		for _, words := range all {
			if r.await(words); !strings.Contains(string(page), words) {
				t.Errorf("the tutorial lacks %q", words)
			}
		}
	}
	r.menu("Urgent care")
	r.settle()
	r.doc.Select(canvas.Selection{Nodes: []string{"triage"}})
	r.Pick("What if…", "Try it")
	both("0.8 ± 0.4 more get through each day", "35 ± 8 min in Triage queue", "30 ± 8 min in Clerk's queue")
	r.Pick("New scenario", "Cubicle capacity")
	both("32.9 ± 2.4 more get through each day (168 → 201)", "falls by 40 ± 5 min")

	r.Pick("Sweep", "Run the sweep")
	r.await("from 168 ± 3 (Cubicle capacity 1) to 201.4")

	r.Pick("Search", "Cost", "Left the system")
	r.Click("Drop this requirement")
	for _, value := range [][2]string{{"Triage", "1 to 3"}, {"Trauma rooms", "2 to 3"}, {"Registration", "1 to 3"}, {"Examination", "3 to 4"}} {
		r.Pick("Add a value", value[0]+" capacity")
		r.Enter(value[1])
	}
	r.typeBeside("Together at most", "9")
	r.Click("Find the best")
	both("Cubicle capacity 2,", "198.4 ± 2.3")

	r.Pick("Apply the best", "Sweep")
	r.expectValue("cubicle.capacity", "2")
	if r.Shows("out of date") {
		t.Error("the sweep is stale, though only the value that it varies has changed")
	}
}
