package diagram

import (
	"math"
	"slices"
	"testing"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/engine/result"
)

func TestCaptionsKnowStaffAndMachines(t *testing.T) {
	wantTexts(t, sceneOf(assets.Example{ID: "bottling-line"}.Model()), "changeovers · 2 stoppages", "repair by Fitter", "holds 8 · 1 min")

	m := model.New()
	m.Resources = []model.Resource{{ID: "Ann"}, {ID: "Bo"}}
	m.Nodes = []model.Node{nodeAt("desk", model.Process, 0, 0), nodeAt("out", model.Exit, 300, 200)}
	m.Nodes[0].Needs = []model.Need{{Any: &[]string{"Ann", "Bo"}, Units: 1, Same: true}}
	m.Links = []model.Link{{From: "desk", To: "out", Role: model.Interrupted}}
	s := sceneOf(m)
	s.Result = &result.Result{Bottleneck: "Bo"}
	wantTexts(t, s, "needs the same Ann or Bo", "when interrupted", "bottleneck: Bo")
}

func TestRidersAreWhereTheyAreAlongTheBelt(t *testing.T) {
	m := model.New()
	m.Nodes = []model.Node{nodeAt("belt", model.Queue, 0, 0)}
	m.Nodes[0].Conveyor = &model.Conveyor{Length: 10, Speed: 1, Spacing: 1}
	s := sceneOf(m)
	s.Snapshot = &result.Snapshot{Nodes: map[string]result.NodeState{"belt": {Inside: 3, Capacity: 10, Entities: []result.EntityState{
		{Number: 1, Activity: result.Ready, Progress: 1}, {Number: 2, Activity: result.Delayed, Progress: 0.9}, {Number: 3, Progress: 0.5},
	}}}}
	wantTexts(t, s, "3 on it · 2 stopped")
	for x, want := range map[float64]int64{62: 1, 50: 2, 0: 3, -40: 0} {
		if got, _ := s.EntityAt(Point{x, 11}); got != want {
			t.Errorf("at %v is entity %d, want %d", x, got, want)
		}
	}
}

func TestPlacesThatAreOutOfUseAreCounted(t *testing.T) {
	m := model.New()
	m.Nodes = []model.Node{nodeAt("looms", model.Process, 0, 0)}
	s := sceneOf(m)
	state := result.NodeState{Inside: 1, Capacity: 4, Broken: 2, Cleaning: 1, Entities: []result.EntityState{{Activity: result.Paused}}}
	s.Snapshot = &result.Snapshot{Nodes: map[string]result.NodeState{"looms": state}}
	wantTexts(t, s, "2 down · 1 in clean-up")
	if got := vacanciesOf(s.Layout.shape("looms"), &state); got != (vacancies{broken: 1, cleaning: 1}) {
		t.Errorf("the empty places are %+v", got)
	}
}

func TestVehiclesTravelBetweenSitesAndStandSideBySide(t *testing.T) {
	m := model.New()
	m.Resources = []model.Resource{{ID: "truck", Speed: &model.Time{Value: 1}, Home: "garage"}}
	m.Nodes = []model.Node{nodeAt("haul", model.Process, 0, 0), nodeAt("out", model.Exit, 600, 0)}
	m.Nodes[0].Site, m.Nodes[0].CarriesTo = "dock", "store"
	m.Links = []model.Link{{From: "haul", To: "out"}}
	s := sceneOf(m)
	stops := s.Layout.stops
	if stops["store"].Min.X < 500 || stops["garage"].Min.Y < 40 || !s.Layout.Bounds().Contains(stops["garage"].Max) {
		t.Errorf("the stops are %v", stops)
	}
	s.Snapshot = &result.Snapshot{Movers: []result.Mover{{Resource: "truck", Unit: 1, From: "dock", To: "store", Progress: 0.5, Duty: result.DutyCarrying, Entity: 9}}}
	for unit := 2; unit <= 8; unit++ {
		s.Snapshot.Movers = append(s.Snapshot.Movers, result.Mover{Resource: "truck", Unit: unit, From: "garage", To: "garage", Duty: result.DutyIdle})
	}
	wantTexts(t, s, "dock", "store", "garage", "T1", "T2", "T5", "+3")
	var boxes []Rect
	s.eachMover(func(_ *result.Mover, box Rect) {
		if slices.ContainsFunc(boxes, box.Overlaps) {
			t.Errorf("%v lies on another", box)
		}
		boxes = append(boxes, box)
	})
	if middle := (berth(stops["dock"], 0).X + berth(stops["store"], 0).X) / 2; math.Abs(boxes[0].Centre().X-middle) > 0.01 {
		t.Errorf("half way is at %v, want %v", boxes[0].Centre().X, middle)
	}
	if got, _ := s.EntityAt(boxes[0].Centre()); got != 9 {
		t.Errorf("a click on the truck picks entity %d", got)
	}
}
