package diagram

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/internal/modeltest"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func checkRoutes(t failer, l *Layout) {
	t.Helper()
	for i, k := range l.links {
		if k.from == noOwner {
			continue
		}
		onEdge := func(body Rect, p Point) bool { return body.Contains(p) && !body.Overlaps(Rect{p, p}) }
		if !onEdge(l.shapes[k.from].body, k.route[0]) || !onEdge(l.shapes[k.to].body, k.route[len(k.route)-1]) {
			t.Fatalf("link %d does not join its nodes: %v", i, k.route)
		}
		for j, p := range k.route[1:] {
			stretch := RectOf(k.route[j], p)
			if (stretch.Width() == 0) == (stretch.Height() == 0) {
				t.Fatalf("link %d is not right-angled: %v", i, k.route)
			}
			for _, s := range l.shapes {
				if s.body.Overlaps(stretch) || s.beneath.Overlaps(stretch) {
					t.Fatalf("link %d crosses %s: %v", i, s.node.ID, k.route)
				}
			}
		}
	}
}

func checkNothingOverlaps(t failer, l *Layout) {
	t.Helper()
	var boxes []Rect
	for _, s := range l.shapes {
		boxes = append(boxes, s.body, s.beneath)
	}
	for _, n := range l.notes {
		boxes = append(boxes, n.box)
	}
	for _, k := range l.links {
		if k.route != nil && k.text != "" && !k.label.hidden {
			boxes = append(boxes, k.label.box)
		}
	}
	for i, box := range boxes {
		if j := slices.IndexFunc(boxes[:i], box.Overlaps); j >= 0 {
			t.Fatalf("%v overlaps %v", box, boxes[j])
		}
	}
}

func TestTidyNeverOverlapsAndItsRoutesAreClear(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := rapid.OneOf(rapid.Custom(tangle), modeltest.Model()).Draw(t, "model")
		Tidy(m)
		l := NewLayout(m)
		checkNothingOverlaps(t, l)
		checkRoutes(t, l)

		again := m.Clone()
		if Tidy(again); !reflect.DeepEqual(again, m) {
			t.Fatal("tidying twice moved something")
		}
	})
}

func TestRoutesGoRoundScatteredNodes(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := tangle(t)
		m.Notes = nil
		scatter(m, rapid.Uint64().Draw(t, "seed"))
		l := NewLayout(m)
		checkRoutes(t, l)
		checkNothingOverlaps(t, l)
	})
}

func TestLargeModelIsTidyAndShapedLikeAScreen(t *testing.T) {
	l := NewLayout(factory(2000))
	checkNothingOverlaps(t, l)
	checkRoutes(t, l)
	if shape := l.Bounds().Width() / l.Bounds().Height(); shape < 1 || shape > 4 {
		t.Errorf("the diagram is %.1f times as wide as high", shape)
	}
}

func TestPlaceMovesNothingElseAndOverlapsNothing(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := tangle(t)
		Tidy(m)
		for i := range m.Nodes {
			if rapid.Bool().Draw(t, "unplaced") {
				m.Nodes[i].X, m.Nodes[i].Y = nil, nil
			}
		}
		before := m.Clone()
		Place(m)
		for i, n := range before.Nodes {
			if !isPlaced(&m.Nodes[i]) || isPlaced(&n) && centreOf(&n) != centreOf(&m.Nodes[i]) {
				t.Fatalf("%s was moved or left out", n.ID)
			}
		}
		checkNothingOverlaps(t, NewLayout(m))
	})
}

func TestPlacePutsAnInsertedNodeOnItsLink(t *testing.T) {
	m := &model.Model{
		Nodes: []model.Node{nodeAt("a", model.Process, 0, 50), {ID: "new", Kind: model.Entry}, nodeAt("b", model.Process, 400, 50)},
		Links: []model.Link{{From: "a", To: "new"}, {From: "new", To: "b"}},
	}
	if Place(m); centreOf(&m.Nodes[1]) != (Point{200, 50}) {
		t.Errorf("placed at %v", centreOf(&m.Nodes[1]))
	}
}

func TestDraggingReroutesOnlyWhatItMust(t *testing.T) {
	m := factory(200)
	l := NewLayout(m)
	// The node lands on the link from the first queue, and leaves its own behind.
	onLink := l.Route(2)[0].Add(l.Route(2)[1]).times(0.5)
	m = m.Clone()
	for i := range m.Nodes {
		if n := &m.Nodes[i]; *n.X > onLink.X {
			*n.X += 300
		}
	}
	l = NewLayout(m)
	body, _ := l.Node("station50")
	moved := l.Moved([]string{"station50"}, nil, onLink.Add(Point{150, 0}).Sub(body.Centre()))
	checkRoutes(t, moved)
	changed := 0
	for i := range m.Links {
		if !slices.Equal(l.Route(i), moved.Route(i)) {
			changed++
		}
	}
	if still, _ := l.Node("station50"); still != body || changed < 3 || changed > 8 {
		t.Errorf("%d routes changed, and the first layout has the node at %v", changed, still)
	}
}

func TestADragEndsWhereItsEditDoes(t *testing.T) {
	m := clinic()
	l := NewLayout(m)
	dragged := l.Moved([]string{"xray", "home"}, nil, Point{-30, 120})
	edited := m.Clone()
	for _, id := range []string{"xray", "home"} {
		moveTo(edited.Node(id), centreOf(m.Node(id)).Add(Point{-30, 120}))
	}
	if got := l.Update(edited); !reflect.DeepEqual(got.links, dragged.links) {
		t.Errorf("the links jump from %v to %v", dragged.links, got.links)
	}
}

func TestLongNamesMakeWayForNeighbours(t *testing.T) {
	m := clinic()
	m.Node("door").Label, m.Node("patients").Label = "The revolving door on the north side", "Patients who walk in"
	checkNothingOverlaps(t, NewLayout(m))
}

func TestLinkTexts(t *testing.T) {
	weight := func(all float64) *model.Weight { return &model.Weight{All: all} }
	byType := func(car, van float64) *model.Weight {
		return &model.Weight{ByType: map[string]float64{"car": car, "van": van}}
	}
	for name, c := range map[string]struct {
		first, second model.Link
		want          []string
	}{
		"in rotation":      {model.Link{}, model.Link{}, []string{"in turn", "in turn"}},
		"no choice":        {model.Link{Only: []string{"van"}}, model.Link{Only: []string{"car"}}, []string{"van only", "Car only"}},
		"relative weights": {model.Link{Weight: weight(3)}, model.Link{Weight: weight(1)}, []string{"75%", "25%"}},
		"zero weights":     {model.Link{Weight: weight(0)}, model.Link{Weight: weight(0)}, []string{"0%", "0%"}},
		"by type":          {model.Link{Weight: byType(9, 0)}, model.Link{Weight: byType(1, 5)}, []string{"Car 90%", "Car 10% · van 100%"}},
		"only, by table":   {model.Link{Weight: weight(1), Only: []string{"van"}}, model.Link{Weight: weight(1), Only: []string{"car"}}, []string{"van only", "Car only"}},
		"only and become":  {model.Link{Only: []string{"van"}, Become: "car"}, model.Link{Only: []string{}}, []string{"van only · becomes Car", "no type"}},
		"roles":            {model.Link{Role: model.Overflow}, model.Link{Role: model.Renege}, []string{"when full", "on giving up"}},
	} {
		c.first.From, c.first.To, c.second.From, c.second.To = "a", "b", "a", "c"
		m := &model.Model{
			Types: []model.Type{{ID: "car", Label: "Car"}, {ID: "van"}},
			Nodes: []model.Node{{ID: "a"}, {ID: "b"}, {ID: "c"}}, Links: []model.Link{c.first, c.second},
		}
		if got := linkTexts(m); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestLinksSayEachRuleOfRouting(t *testing.T) {
	for _, rule := range model.Routings {
		texts := linkTexts(&model.Model{
			Nodes: []model.Node{{ID: "a", Routing: rule.Value}, {ID: "b"}, {ID: "c"}},
			Links: []model.Link{{From: "a", To: "b"}, {From: "a", To: "c"}},
		})
		if slices.Contains(texts, "") || rule.Value == model.FirstOpen && texts[1] != "choice 2" {
			t.Errorf("%s: got %q", rule.Label, texts)
		}
	}
}

func TestABadgeLeavesThePortInSight(t *testing.T) {
	for _, kind := range model.Kinds {
		s := shapeOf(&model.Node{Kind: kind.Value}, Point{})
		if gap := s.outPort().Y - s.badge().Y; gap < badgeRadius+2*portRadius {
			t.Errorf("%s: the badge is only %v above the port", kind.Label, gap)
		}
	}
}

func TestHitTests(t *testing.T) {
	l := NewLayout(&model.Model{
		Nodes: []model.Node{nodeAt("a", model.Process, 0, 0), nodeAt("b", model.Exit, 400, 0)},
		Links: []model.Link{{From: "a", To: "gone"}, {From: "a", To: "b", Become: "x"}},
		Notes: []model.Note{{Text: "note", X: 0, Y: 200}},
	})
	for p, want := range map[Point]Hit{
		{0, 0}: {OnNode, "a", 0}, {80, 3}: {OnPort, "a", 0}, {72, -40}: {OnBadge, "a", 0},
		{417, 0}: {OnNode, "b", 0}, {400, 30}: {OnNode, "b", 0}, {0, 46}: {},
		{340, 4}: {OnLink, "", 1}, {340, 6}: {}, {205, 9}: {OnLink, "", 1}, {10, 210}: {OnNote, "", 0},
	} {
		if got := l.At(p, 5); got != want {
			t.Errorf("at %v: got %v, want %v", p, got, want)
		}
	}
	for box, want := range map[Rect]Selection{
		{Point{50, -5}, Point{390, 5}}:  {Nodes: []string{"a", "b"}, Links: []int{1}},
		{Point{-9, -9}, Point{20, 205}}: {Nodes: []string{"a"}, Notes: []int{0}},
	} {
		if got := l.Within(box); !reflect.DeepEqual(got, want) {
			t.Errorf("within %v: got %v, want %v", box, got, want)
		}
	}
}

func TestFitShowsEverythingAndNeverEnlarges(t *testing.T) {
	r := Rect{Point{-500, 100}, Point{2500, 400}}
	c := Fit(r, 900, 480)
	if view := (Rect{c.ToWorld(Point{}), c.ToWorld(Point{900, 480})}); view.Union(r) != view || math.Abs(c.ToScreen(r.Centre()).Y-240) > 1e-9 {
		t.Errorf("the view is %v", view)
	}
	if zoom := Fit(Rect{}, 900, 480).Zoom; zoom != 1 {
		t.Errorf("an empty diagram has a zoom of %v", zoom)
	}
}
