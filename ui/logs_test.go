//go:build cgo || ci

package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sluice/ui/internal/uitest"
)

// counterLog has a case every 10 minutes, which is greeted for 2 and served for 6. Its dates could be read in two ways.
func counterLog(t *testing.T) string {
	var text strings.Builder
	text.WriteString("Ticket,Task,Start,End,Room\n")
	at := func(minutes int) string {
		return time.Date(2026, 3, 2, 0, minutes, 0, 0, time.UTC).Format("02/01/2006 15:04")
	}
	for i := range 150 {
		fmt.Fprintf(&text, "t%d,Greet,%s,%s,Hall\nt%[1]d,Serve,%[3]s,%s,Hall\n", i, at(10*i), at(10*i+2), at(10*i+8))
	}
	path := filepath.Join(t.TempDir(), "counter.csv")
	if err := os.WriteFile(path, []byte(text.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestADroppedLogBecomesACheckedModel(t *testing.T) {
	r := newRig(t)
	r.Expect("New from a log…")
	r.open(counterLog(t))
	r.await("could be 2 March 2026")
	r.Click("2 March 2026")
	r.await("A model of the first 120 cases")
	r.Expect("150 cases, 2 activities", "Covers 100% of the cases")
	r.Pick("Task", "Room")
	r.await("150 cases, 1 activity")
	r.Pick("Room", "Task")
	r.Click("Make the model") // before it is drawn
	r.main.Until(func() bool { return !r.project.Blank() })
	if m := r.doc.Model(); m.Name != "counter" || m.Node("serve") == nil {
		t.Fatalf("the model is %+v", m)
	}
	r.settle()
	r.menu("Check against a log")
	r.await("A case takes 8")
	r.Expect("counter.csv", "Matched to nodes: 2 of 2.")
}

func TestADrawnModelIsMatchedByHandAndCalibrated(t *testing.T) {
	r := rigOf(t, uitest.With(t, uitest.Bank(t), "tellers.capacity", "3"))
	r.menu("Check against a log")
	r.open(counterLog(t))
	r.await("2 March 2026")
	r.Click("2 March 2026")
	r.await("Match at least one activity")
	r.Pick("No node", r.doc.Model().NameOf("tellers"))
	r.await("The model differs from the log")
	if len(r.studies.Kept()) != 1 {
		t.Errorf("the report would have %d studies", len(r.studies.Kept()))
	}
	r.Click("Find the values that fit best")
	r.Click("Calibrate")
	r.await("Apply these values")
	r.Click("Apply these values")
	if places := r.doc.Model().Node("tellers").Places().Count; places >= 3 {
		t.Errorf("the log never has two at once, and the model has %d", places)
	}
}
