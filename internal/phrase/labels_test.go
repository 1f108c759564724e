package phrase

import (
	"testing"

	"sluice/engine/model"
)

func TestFirstNamed(t *testing.T) {
	m := &model.Model{Nodes: []model.Node{{ID: "a", Label: "b"}, {ID: "b"}}, Resources: []model.Resource{{ID: "fuel"}}}
	for message, want := range map[string]string{
		`in Process "b" (a), time "b" gives -1`:                 "a",
		`entity 3, of type "red", has no way out of Queue "b"`:  "b",
		`in Process "The \"b\" (b) desk" (a), time "x" gives 0`: "a",
		`more than 5 orders for stock "fuel" are under way`:     "fuel",
		`shifts or breakdowns change without end`:               "",
	} {
		if got := FirstNamed(m, message); got != want {
			t.Errorf("%s: got %q, want %q", message, got, want)
		}
	}
}
