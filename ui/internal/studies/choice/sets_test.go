package choice

import (
	"testing"

	"sluice/engine/model"
)

func TestTheNumbersOfSetsAreOfferedTogether(t *testing.T) {
	m := &model.Model{
		Nodes: []model.Node{
			{ID: "saw", Kind: model.Process, Split: new(4)}, {ID: "rack", Kind: model.Queue},
			{ID: "kiln", Kind: model.Process, Collect: &model.Collect{Rule: model.Batch, Size: &model.Quantity{Count: 12}, Min: new(3), After: new(30.0)}},
			{ID: "build", Kind: model.Process, Collect: &model.Collect{Rule: model.Assemble}},
		},
		Links: []model.Link{{From: "saw", To: "rack"}, {From: "rack", To: "kiln"}, {From: "kiln", To: "build"}},
	}
	offered := SettingsOf(m)
	for path, want := range map[string]string{
		"saw.split": "3 to 6", "kiln.collect.size": "10 to 15", "kiln.collect.min": "2 to 5",
		"kiln.collect.after": "18 to 42 by 6", "kiln.to.build.take": "1 to 3",
	} {
		s, _ := offered.At(path)
		t.Log(s.Setting)
		if s.Group != Sets || s.Around() != want {
			t.Errorf("%s is under %q, with the values %q", path, s.Group, s.Around())
		}
		if err := m.Clone().Set(path, string(s.Another())); err != nil {
			t.Error(err)
		}
	}
}
