package outcome

import (
	"fmt"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
)

func TestEveryOwnerHasOneRow(t *testing.T) {
	owners := OwnersOf(&model.Model{
		Types: []model.Type{{ID: "child"}, {ID: "adult"}}, Resources: []model.Resource{{ID: "nurse"}},
		Nodes: []model.Node{{ID: "line"}, {ID: "desk"}},
	})
	var paths []string
	for _, section := range []figure.Section{figure.System, figure.Types, figure.Nodes, figure.Resources} {
		for _, row := range owners.In(section) {
			paths = append(paths, row.Path(result.Wait).String())
			hasPlaces := row.Node != nil || row.Resource != nil
			if owners.Row(row.Owner) != row || hasPlaces != (int(row.Owner) < owners.Tracked()) {
				t.Errorf("%+v is misplaced", row)
			}
		}
	}
	want := "[system.wait types.child.wait types.adult.wait nodes.line.wait nodes.desk.wait resources.nurse.wait]"
	if got := fmt.Sprint(paths); got != want {
		t.Errorf("got %s", got)
	}
}
