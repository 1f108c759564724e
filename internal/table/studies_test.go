package table

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"sluice/engine/model"
	"sluice/engine/result"
)

func TestStudies(t *testing.T) {
	m := model.New()
	wait := func(mean result.Number) result.Figures {
		return result.Figures{result.Wait: {Mean: mean, HalfWidth: 0.5}}
	}
	places := func(value string) map[string]json.RawMessage {
		return map[string]json.RawMessage{"desk.capacity": json.RawMessage(value)}
	}
	factors := []result.Factor{{Path: "desk.capacity"}}
	trials := []result.Trial{
		{ID: "more", Label: "+1 desk", Set: places("2"), Result: &result.Result{System: wait(3)}, Difference: &result.Difference{System: wait(-4)}},
		{ID: "all", Set: places(`"unlimited"`), Error: "It cannot break down."},
	}
	best := result.Candidate{
		Set: places("2"), Verdict: result.Meets, Replications: 40,
		Figures: map[string]result.Figure{"system.wait": wait(3)[result.Wait]}, Result: trials[0].Result,
	}
	for _, c := range []struct {
		write  func(io.Writer, Format) error
		csv    string
		sheets []string
	}{
		{func(w io.Writer, f Format) error {
			return Comparison(m, &result.Comparison{Scenarios: trials}).Write(w, f)
		},
			`scenario,path,name,figure,unit,mean,half_width,difference,difference_half_width
'+1 desk,system.wait,System,Wait,minutes,3,0.5,-4,0.5
all,warning,It cannot break down.,,,,,,
`, []string{"Comparison", "Changes", "Comparison as shown"}},
		{func(w io.Writer, f Format) error {
			return Sweep(m, &result.Sweep{Factors: factors, Scenarios: trials}).Write(w, f)
		},
			`desk.capacity,warning,system.wait,system.wait half_width
2,,3,0.5
unlimited,It cannot break down.,,
`, []string{"Sweep", "Figures", "Sweep as shown"}},
		{func(w io.Writer, f Format) error {
			return Search(m, &result.Search{Factors: factors, Best: &best, Tried: []result.Candidate{best}}).Write(w, f)
		}, `desk.capacity,verdict,warning,replications,system.wait,system.wait half_width
2,best,,40,3,0.5
2,meets,,40,3,0.5
`, []string{"Search", "Goal", "Best", "Search as shown"}},
	} {
		if got := written(t, func(out *bytes.Buffer) error { return c.write(out, CSV) }).String(); got != c.csv {
			t.Errorf("got\n%swant\n%s", got, c.csv)
		}
		book := must(excelize.OpenReader(written(t, func(out *bytes.Buffer) error { return c.write(out, XLSX) })))
		if got := book.GetSheetList(); !slices.Equal(got, c.sheets) {
			t.Errorf("got sheets %v, want %v", got, c.sheets)
		}
	}
}

func TestASweepIsAlsoShownUnderLabels(t *testing.T) {
	m := model.New()
	m.Nodes = []model.Node{{ID: "process_3", Kind: model.Process, Label: "Desk"}}
	sweep := Sweep(m, &result.Sweep{Factors: []result.Factor{{Path: "process_3.capacity"}}, Scenarios: []result.Trial{{
		Set:    map[string]json.RawMessage{"process_3.capacity": json.RawMessage("2")},
		Result: &result.Result{Nodes: map[string]result.Figures{"process_3": {result.Utilization: {Mean: 0.5, HalfWidth: 0.25}}}},
	}}})
	book := must(excelize.OpenReader(written(t, func(out *bytes.Buffer) error { return sweep.Write(out, XLSX) })))
	rows := must(book.GetRows("Sweep as shown"))
	if !strings.HasPrefix(rows[0][0], "Desk ") || rows[0][2] != "Desk: Busy (%)" || !slices.Equal(rows[1], []string{"2", "", "50", "25"}) {
		t.Errorf("got %q", rows)
	}
}

func TestStudiesHaveIDsOnlyInPaths(t *testing.T) {
	m := model.New()
	m.Nodes = []model.Node{{ID: "process_3", Kind: model.Process, Label: "Desk"}}
	const warning, busy = `Process "Desk" (process_3) is never used.`, "nodes.process_3.utilization"
	set, factors := map[string]json.RawMessage{"process_3.capacity": json.RawMessage("2")}, []result.Factor{{Path: "process_3.capacity"}}
	warned := &result.Result{Warnings: []string{warning}}
	trials := []result.Trial{{Label: "Two", Set: set, Result: warned}, {Label: "None", Set: set, Error: warning}}
	search := &result.Search{
		Factors: factors, Goal: result.Goal{Figure: busy, Require: []result.Requirement{{Figure: busy, Bound: 0.8}}},
		Best: &result.Candidate{Set: set, Result: warned}, Tried: []result.Candidate{{Set: set, Error: warning}},
		Notes:   []string{"The next is process_3.capacity = 2.", warning},
		Remarks: []result.Remark{{Before: "The next is ", Set: set, After: "."}, {Before: warning}},
	}
	var all []string
	for _, s := range []Study{Comparison(m, &result.Comparison{Scenarios: trials}), Sweep(m, &result.Sweep{Factors: factors, Scenarios: trials}), Search(m, search)} {
		for _, p := range s.pages {
			warns := false
			for row := range p.rows {
				for _, c := range row {
					all, warns = append(all, c.text), warns || c.text == `Process "Desk" is never used.`
					if strings.Contains(c.text, "process_3") && strings.Contains(c.text, " ") {
						t.Errorf("%s has %q", p.name, c.text)
					}
				}
			}
			if strings.HasSuffix(p.name, "as shown") && !warns {
				t.Errorf("%s has no warning", p.name)
			}
		}
	}
	if !slices.Contains(all, "Desk: Busy at most 80%") {
		t.Errorf("the goal is not in words: %q", all)
	}
}
