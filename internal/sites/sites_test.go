package sites

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/limit"
)

func inWords(m *model.Model) (text string) {
	for _, d := range m.Distances {
		text += fmt.Sprint(d.From, ">", d.To, " ", d.Length, "; ")
	}
	return text
}

func TestEveryWayOfPastingGivesTheSame(t *testing.T) {
	for _, cells := range []string{
		"Dock\tPress\t40.5\nDock\tStore\t25\nStore\tDock\t30\n",
		"Plant 2\n\nFrom;To;Length (m)\ndock;Press;40,5\n;Store;25 m\nStore;DOCK;30\n",
		"to,from,distance\nPress,Dock,40.5\nStore,Dock,25\nDock,Store,30\nDock,Press,40.5",
		"\tDock\tPress\tStore\nDock\t0\t40.5\t25\nPress\t40.5\t0\t-\nStore\t30\t\t0\n",
		"Length\tTo\tRemarks\tFrom\n40.5\tPress\tpaced\tDock\n25\tStore\t\tDock\n30\tDock\t\tStore\n",
		"\tDock\tPress\tStore\tTotal\nDock\t\t40.5\t25\t65.5\nStore\t30\t\t\t30\nTotal\t30\t40.5\t25\t95.5\n",
		"From/to\tDock\tPress\tStore\nDock\t\t40.5\t25\nStore\t30\n",
	} {
		m := &model.Model{Distances: []model.Distance{{From: "Yard", To: "Dock", Length: 9}, {From: "Press", To: "Dock", Length: 1}}}
		if err := Paste(m, cells); err != nil || inWords(m) != "Yard>Dock 9; Dock>Press 40.5; Dock>Store 25; Store>Dock 30; " {
			t.Errorf("%q gives %s (%v)", cells, inWords(m), err)
		}
	}
	if m := new(model.Model); Paste(m, "1\t2\t40\n2\t3\t15\n") != nil || inWords(m) != "1>2 40; 2>3 15; " {
		t.Errorf("numbered sites give %s", inWords(m))
	}
}

func TestPastesThatAreRefused(t *testing.T) {
	var many strings.Builder
	for i := range limit.Sites {
		fmt.Fprintf(&many, "Dock\tBay %d\t5\n", i)
	}
	for cells, want := range map[string]string{
		"Dock":                             "copy a table",
		"A\tB\t4\nA\tC\tfar":               "row 2, “A” and “C”",
		"A\tB\t850\nA\tC\t1.250":           `row 2: "1.250" could be 1.25 or 1250`,
		"No\tFrom\tTo\tLength\n1\tA\tB\t4": "under “No” or “Length”",
		strings.Repeat("A\tB\t4\n", 2<<20): "limit of 8 MB",
		"A\tB\t-4":                         "negative",
		"A\tB\t4\na\tb\t5":                 "an earlier row has 4",
		"A\tnext\t4":                       "next step",
		"\tA\tB\nA\t\t4\t7":                "no name at its top",
		many.String():                      "at most 500 sites",
	} {
		if err := Paste(new(model.Model), cells); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v", cells, err)
		}
	}
}

func TestRenamingReachesEveryMention(t *testing.T) {
	m := &model.Model{
		Nodes:     []model.Node{{Site: "A", CarriesTo: "B"}, {Site: "B", CarriesTo: "A"}},
		Resources: []model.Resource{{Home: "A"}},
		Distances: []model.Distance{{From: "A", To: "B"}, {From: "B", To: "A"}},
		Scenarios: []model.Scenario{{Set: map[string]json.RawMessage{"truck.home": []byte(`"A"`), "truck.label": []byte(`"A"`)}}},
	}
	Rename(m, "A", "C")
	if set := m.Scenarios[0].Set; fmt.Sprint(m.Sites()) != "[B C]" || string(set["truck.home"])+string(set["truck.label"]) != `"C""A"` {
		t.Errorf("the sites are %v, and the scenario has %s", m.Sites(), set)
	}
}
