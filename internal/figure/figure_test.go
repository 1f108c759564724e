package figure

import (
	"slices"
	"testing"
)

func TestParse(t *testing.T) {
	for _, c := range []struct {
		text, written string
		want          Path
	}{
		{"system.wait", "system.wait", OfSystem("wait")},
		{"Nodes.X-ray.WAIT_P95", "nodes.X-ray.wait_p95", OfNode("X-ray", "wait_p95")},
		{"types.types.lost", "types.types.lost", Of(Types, "types", "lost")},
		{"resources.system.nonsense", "resources.system.nonsense", Of(Resources, "system", "nonsense")},
	} {
		if got, ok := Parse(c.text); !ok || got != c.want || got.String() != c.written {
			t.Errorf("%s gave %#v (%s), %v", c.text, got, got, ok)
		}
	}
}

func TestTextThatIsNoPathKeepsItsLastWord(t *testing.T) {
	for text, measure := range map[string]string{
		"": "", "Wait": "wait", "system": "system", "system.": "", "nodes.wait": "wait", "nodes..wait": "wait",
		"system.line.wait": "wait", "system.wait.mean": "mean", "places.line.wait": "wait", "resources.nurse.types.a.wait": "wait",
	} {
		if got, ok := Parse(text); ok || got != (Path{Measure: measure}) {
			t.Errorf("%q gave %#v, %v", text, got, ok)
		}
	}
}

func TestAFormIsOneRow(t *testing.T) {
	more := append(slices.Clone(forms), form{section: Nodes, id: true, byType: true, measure: true}, form{section: "scores", id: true})
	for text, want := range map[string]Path{
		"nodes.line.wait":              OfNode("line", "wait"),
		"nodes.line.types.Urgent.wait": {Nodes, "line", "Urgent", "wait"},
		"scores.Profit":                {Section: "scores", ID: "Profit"},
	} {
		if got, ok := parse(text, more); !ok || got != want || got.String() != text {
			t.Errorf("%s gave %#v (%s), %v", text, got, got, ok)
		}
	}
	if got, ok := parse("nodes.line.sorts.urgent.wait", more); ok {
		t.Errorf("a wrong word before the type gave %#v", got)
	}
}

func TestEveryMeasureIsFoundAndWorded(t *testing.T) {
	for _, m := range Measures {
		if found := Of(m.Only, "", m.Key).About(); found != m {
			t.Errorf("%s is hidden by %+v", m.Key, found)
		}
		if m.Name == "" || m.Noun == "" || m.PlaceTime && m.Unit != Share {
			t.Errorf("incomplete: %+v", m)
		}
	}
	if got := About("wait_max"); got.Label() != "Longest wait, averaged over replications" || got.Heading() != "Longest" {
		t.Errorf("got %q and %q", got.Label(), got.Heading())
	}
}
