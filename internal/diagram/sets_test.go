package diagram

import (
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
)

func TestASetIsDrawnAsOne(t *testing.T) {
	oven := nodeAt("oven", model.Process, 300, 0)
	oven.Collect = &model.Collect{Rule: model.Batch, Size: &model.Quantity{Count: 3}}
	s := sceneOf(&model.Model{
		Nodes: []model.Node{nodeAt("rack", model.Queue, 0, 0), oven}, Links: []model.Link{{From: "rack", To: "oven"}},
	})
	s.Snapshot = &result.Snapshot{Nodes: map[string]result.NodeState{
		"rack": {Inside: 2, Capacity: -1, Entities: []result.EntityState{{Number: 4, Activity: result.Ready, Riders: 7}, {Number: 5, Activity: result.Ready}}},
		"oven": {Capacity: 1},
	}}
	wantTexts(t, s, "filling: 2 of 3", "7")

	member := func(number int64) result.EntityState {
		return result.EntityState{Number: number, Activity: result.Accompanying, Leader: 2}
	}
	baking := result.NodeState{Inside: 3, Capacity: 1, Closed: true, Entities: []result.EntityState{member(1), {Number: 2}, member(3)}}
	s.Snapshot.Nodes["oven"] = baking
	wantTexts(t, s, "1 busy · 3 inside", "3")
	if number, _ := s.EntityAt(seatingOf(s.Layout.shape("oven"), &baking).first); number != 2 {
		t.Errorf("a click on the set picks entity %d, and not its leader", number)
	}
}
