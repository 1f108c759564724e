//go:build cgo || ci

package ui

import (
	"testing"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/uitest"
)

// draw adds nodes by the palette, and links them as "from", "to", "from", "to"...
func (r *rig) draw(tiles []string, ends ...string) {
	r.Click("MORE NODES")
	for _, tile := range tiles {
		r.Click(tile)
	}
	for i := 0; i < len(ends); i += 2 {
		r.doc.Edit("Link", func(m *model.Model) { m.Links = append(m.Links, model.Link{From: ends[i], To: ends[i+1]}) })
	}
}

func (r *rig) inspect(id string) { r.doc.Select(canvas.Selection{Nodes: []string{id}}) }

// expectRatio runs a model that must have no problems, and compares two figures.
func (r *rig) expectRatio(over, under string, want float64) {
	r.TB.Helper()
	if problems := r.doc.Model().Check(); len(problems) > 0 {
		r.TB.Fatalf("left to mend: %v", problems)
	}
	r.settle()
	a, _ := r.runs.State().Result.Find(over)
	b, _ := r.runs.State().Result.Find(under)
	if got := float64(a.Mean / b.Mean); !(got > 0.95*want && got < 1.05*want) {
		r.TB.Errorf("%s is %v times %s, want %v", over, got, under, want)
	}
}

func TestTheRarerNodesAreFoldedUntilAModelHasOne(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	if r.Shows("Rejoin") {
		t.Error("the palette offers a Rejoin beside one queue")
	}
	r.set("tellers.collect", `{"rule": "batch", "size": 2}`)
	r.Expect("Rejoin")
}

func TestABatchOvenFromAnEmptyCanvas(t *testing.T) {
	r := rigOf(t, model.New())
	r.draw([]string{"Arrivals", "Batch", "Exit"}, "arrivals", "batch", "batch", "exit")
	r.inspect("batch")
	r.fill("Waits for", "12")
	r.fill("Or for", "3 h")
	r.Expect("Waits for 12, or for 180 min")
	r.expectRatio("nodes.batch.entered", "nodes.batch.sets", 12)
}

func TestAnAssemblyFromAnEmptyCanvas(t *testing.T) {
	r := rigOf(t, model.New())
	r.draw([]string{"Arrivals", "Arrivals", "Assemble", "Exit"}, "arrivals", "assemble", "arrivals_2", "assemble", "assemble", "exit")
	r.inspect("assemble")
	r.fill("Arrivals 2 line", "4")
	r.Expect("Needs 1 from Arrivals line and 4 from Arrivals 2 line")
	r.expectRatio("nodes.assemble.entered", "nodes.assemble.sets", 5)
}

func TestASplitAndItsRejoinFromAnEmptyCanvas(t *testing.T) {
	r := rigOf(t, model.New())
	r.draw([]string{"Arrivals", "Split", "Process", "Process", "Rejoin", "Exit"}, "arrivals", "split",
		"split", "process", "split", "process_2", "process", "rejoin", "process_2", "rejoin", "rejoin", "exit")
	r.inspect("rejoin")
	r.Expect("Closes Split")
	r.expectRatio("nodes.rejoin.entered", "nodes.exit.entered", 2)
}
