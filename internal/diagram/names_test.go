package diagram

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
)

func TestLongLabelsThatDifferAreCutToTextsThatDiffer(t *testing.T) {
	m := model.New()
	m.Nodes = []model.Node{nodeAt("door", model.Entry, 0, 0)}
	for i, wing := range []string{"north", "south"} {
		y := 300 * float64(i)
		room, out := nodeAt(wing, model.Process, 500, y), nodeAt(wing+"_out", model.Exit, 900, y)
		room.Label, out.Label = "Examination room in the "+wing+" wing", "Sent home by the staff of the old building's "+wing+" gate"
		m.Nodes = append(m.Nodes, room, out)
		m.Types = append(m.Types, model.Type{ID: wing, Label: "Referred by a practice that lies to the " + wing})
		m.Links = append(m.Links, model.Link{From: "door", To: wing, Only: []string{wing}})
	}
	texts := transcribe(sceneOf(m)).texts
	for _, wing := range []string{"north", "south"} {
		if named := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !strings.Contains(text, wing) }); len(named) != 3 {
			t.Errorf("the Process, the Exit and the link should each say %s: %q", wing, texts)
		}
	}
}

func TestSVGSetsARightToLeftLabelApart(t *testing.T) {
	m := clinic()
	m.Node("doctor").Label = "חדר 2"
	var out bytes.Buffer
	if err := SVG(&out, sceneOf(m)); err != nil || !strings.Contains(out.String(), ">\u2068חדר 2\u2069<") {
		t.Errorf("got %v and\n%s", err, &out)
	}
}
