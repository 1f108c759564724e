package diagram

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/palette"
	"sluice/internal/preset"
)

func wantTexts(t *testing.T, s *Scene, texts ...string) {
	t.Helper()
	got := transcribe(s).texts
	for _, text := range texts {
		if !slices.Contains(got, text) {
			t.Errorf("%q is not among %q", text, got)
		}
	}
}

func figure(values ...result.Number) result.Figure {
	return result.Figure{Mean: values[1], HalfWidth: 1.1, Values: values}
}

func TestNodesShowTheirSettingsAndResults(t *testing.T) {
	s := sceneOf(clinic())
	wantTexts(t, s, "12 / hour", "holds 12", "2 servers · ~6 min", "needs Nurses", "70%", "30%", "when full")

	s.Result = &result.Result{
		TimeUnit: model.Minute, Bottleneck: "nurses", System: result.Figures{result.Created: {Mean: 100}},
		Nodes: map[string]result.Figures{
			"waiting_room": {result.Wait: figure(14, 14.2, 14.4)},
			"triage":       {result.Utilization: {Mean: 0.61}, result.Blocked: {Mean: 0.24}, result.Down: {Mean: 0.1}},
			"turned_away":  {result.Entered: {Mean: 1.8}},
		},
	}
	wantTexts(t, s, "wait 14.2 ± 1.1 min", "61% busy · 24% blocked", "1.8%", "1.8 of 100 arrivals", "bottleneck: Nurses")

	s.Previous = s.Result
	s.Result = &result.Result{TimeUnit: model.Minute, Nodes: map[string]result.Figures{"waiting_room": {result.Wait: figure(3, 3.1, 3.2)}}}
	wantTexts(t, s, "wait 14.2 → 3.1 min")
}

func TestExamplesFitAndAreLegible(t *testing.T) {
	for _, e := range assets.Examples() {
		t.Run(e.ID, func(t *testing.T) {
			m := e.Model()
			s := sceneOf(m)
			checkRoutes(t, s.Layout)
			checkNothingOverlaps(t, s.Layout)
			if zoom := Fit(s.Layout.Bounds(), 900, 480).Zoom; zoom < 0.9 && len(m.Groups) == 0 {
				t.Errorf("it fits only at %.2f", zoom)
			}
			if i := slices.IndexFunc(s.Layout.links, func(k link) bool { return k.label.hidden }); i >= 0 {
				t.Errorf("link %d has no room for its label", i)
			}
			checkLegible(t, s)
			s.Result = resultOf(t, m)
			checkLegible(t, s)

			watcher, err := study.Watch(m, 1)
			if err != nil {
				t.Fatal(err)
			}
			if err := watcher.Seek(t.Context(), 450); err != nil {
				t.Fatal(err)
			}
			s.Snapshot = watcher.Snapshot()
			checkLegible(t, s)
		})
	}
}

func checkLegible(t *testing.T, s *Scene) {
	t.Helper()
	drawn := transcribe(s)
	for i, text := range drawn.texts {
		if strings.Contains(text, "…") || strings.Contains(text, "–") {
			t.Errorf("%q is cut short or has no value", text)
		}
		if j := slices.IndexFunc(drawn.boxes[:i], drawn.boxes[i].Overlaps); j >= 0 {
			if drawn.texts[j] == text && drawn.boxes[j] == drawn.boxes[i] {
				continue // The label of a link that is picked out is painted again, and hides the first.
			}
			t.Errorf("%q overlaps %q", text, drawn.texts[j])
		}
	}
}

func TestDeadlockFlagsLeaveLabelsClear(t *testing.T) {
	s := sceneOf(&model.Model{
		Nodes: []model.Node{nodeAt("a", model.Process, 0, 0), nodeAt("b", model.Process, 220, 0)},
		Links: []model.Link{{From: "a", To: "b"}, {From: "b", To: "a", Become: "reworked"}},
		Notes: []model.Note{{Text: "This keeps the loop above the nodes.", X: -60, Y: 56}},
	})
	s.Deadlock = []string{"a", "b"}
	wantTexts(t, s, "deadlock", "becomes reworked")
	label := s.Layout.links[1].label.box
	for _, node := range s.Layout.shapes {
		if flag := rectAround(Point{node.body.Centre().X, node.body.Min.Y - 3}, pillWidth("deadlock"), pillHeight); flag.Overlaps(label) {
			t.Errorf("the flag of %s covers the label", node.node.ID)
		}
	}
}

// jam is the clinic with a long line behind a broken X-ray.
func jam() *Scene {
	s := sceneOf(clinic())
	line := make([]result.EntityState, 40)
	for i := range line {
		line[i] = result.EntityState{Number: int64(100 + i), Type: "urgent", Activity: result.Ready}
	}
	s.Snapshot = &result.Snapshot{WaitedOn: []int{2}, Nodes: map[string]result.NodeState{
		"waiting_room": {Inside: 40, Capacity: -1, Entities: line},
		"triage":       {Inside: 2, Capacity: 2, Closed: true, Entities: []result.EntityState{{Number: 7, Activity: result.Ready}, {Number: 8}}},
		"xray":         {Capacity: 1, Closed: true, Down: true},
		"doctor":       {OffShift: true, Closed: true},
		"corridor":     {Inside: 1, Capacity: -1, Entities: []result.EntityState{{Number: 5, Progress: 0.5}}},
	}}
	s.Story = &result.Story{EntityState: line[0], Node: "waiting_room", Chain: []result.Hold{
		{ID: "triage", Reason: result.Short, Link: new(2)}, {ID: "nurses", Reason: result.Busy},
	}}
	return s
}

func TestWatchTellsWhatEachNodeHolds(t *testing.T) {
	wantTexts(t, jam(), "40 in line", "+31", "1 busy · 1 blocked", "broken down", "off shift", "step 1: short of units", "cause: Nurses busy")
}

func TestEntitiesAreFoundWhereTheyArePainted(t *testing.T) {
	s := jam()
	frame := new(Painter).Paint(s, Camera{Zoom: 1}, 900, 480, 1)
	room, _ := s.Layout.Node("waiting_room")
	corridor, _ := s.Layout.Node("corridor")
	for number, c := range map[int64]struct {
		at     Point
		typeID string
	}{
		100: {Point{room.Max.X - 15, room.Min.Y + 51}, "urgent"},
		102: {Point{room.Max.X - 37, room.Min.Y + 51}, "urgent"},
		5:   {corridor.Centre(), "routine"},
	} {
		if got, _ := s.EntityAt(c.at); got != number {
			t.Errorf("at %v is entity %d, want %d", c.at, got, number)
		}
		if got, want := frame.At(int(c.at.X), int(c.at.Y)), color.RGBA(palette.Type(s.Layout.model, c.typeID)); got != want {
			t.Errorf("entity %d is %v, want %v", number, got, want)
		}
	}
	if number, ok := s.EntityAt(room.Min.Add(Point{20, 20})); ok {
		t.Errorf("entity %d is on the icon", number)
	}
}

// Each change must show, and a painter that has seen other scenes must paint
// what a new one does.
func TestPainterFollowsEveryChange(t *testing.T) {
	m := clinic()
	s, camera, scale := sceneOf(m), Camera{Zoom: 1}, 1.0
	better := m.Clone()
	better.Node("xray").Capacity = &model.Capacity{Count: 2}
	var painter Painter
	last := slices.Clone(painter.Paint(s, camera, 900, 480, scale).Pix)
	for i, change := range []func(){
		func() { s.Result = resultOf(t, better) },
		func() { s.Previous = resultOf(t, m) },
		func() { s.Stale = true },
		func() { s.Palette = palette.Dark },
		func() { s.Layout = s.Layout.Moved([]string{"door"}, nil, Point{0, -40}) },
		func() { s.Layout = s.Layout.Update(better) },
		func() { s.Problems = model.Problems{{Nodes: []string{"doctor"}}} },
		func() { s.Problems = model.Problems{{Warning: true, Nodes: []string{"doctor"}, Link: new(0)}} },
		func() { s.Deadlock = []string{"xray", "recovery"} },
		func() { s.Overlay.Hover = Hit{Part: OnPort, Node: "doctor"} },
		func() { s.Overlay.Selection.Nodes = []string{"door"} },
		func() { s.Overlay.Selection.Links = []int{1} },
		func() { s.Overlay.DropOn = new(3) },
		func() { s.Overlay.Ghost = &Ghost{preset.Split, Point{300, 430}} },
		func() { s.Overlay.Box = &Rect{Point{5, 5}, Point{90, 60}} },
		func() { s.Overlay.Guides = []Guide{{Point{9, 0}, Point{9, 400}}} },
		func() { s.Overlay.Wire = &Wire{From: "xray", Over: "doctor"} },
		func() { s.Overlay.Wire.Refused = map[string]string{"doctor": "No", "door": "Never"} },
		func() { s.Snapshot = jam().Snapshot },
		func() { s.Story = jam().Story },
		func() { camera.Origin.X += 7 },
		func() { scale = 2 },
		func() { camera.Zoom = 0.4 },
		func() { camera.Zoom = 0.1 },
	} {
		change()
		got := slices.Clone(painter.Paint(s, camera, 900, 480, scale).Pix)
		painter.Paint(s, camera, 900, 480, scale) // The second frame fills the cache, and the third uses it.
		if !bytes.Equal(got, painter.Paint(s, camera, 900, 480, scale).Pix) {
			t.Errorf("change %d is lost in the cache", i)
		}
		if bytes.Equal(got, last) {
			t.Errorf("change %d does not show", i)
		}
		if !bytes.Equal(got, new(Painter).Paint(s, camera, 900, 480, scale).Pix) {
			t.Errorf("change %d leaves something of the frame before", i)
		}
		last = got
	}
}

func TestOnlyAMissingLinkInvitesADrag(t *testing.T) {
	m := clinic()
	m.Links = m.Links[1:]
	s := sceneOf(m)
	frame := new(Painter).Paint(s, Camera{Zoom: 1}, 900, 480, 1)
	for id, want := range map[string]bool{"patients": true, "corridor": false, "triage": false, "home": false} {
		port := s.Layout.Port(id)
		if got := frame.At(int(port.X), int(port.Y)) == color.RGBA(s.Palette.Accent); got != want {
			t.Errorf("the port of %s stands out: %v", id, got)
		}
	}
}

func TestAStateThatTheStoryTellsIsFlaggedOnce(t *testing.T) {
	for _, c := range []struct {
		reason     result.Reason
		state      result.NodeState
		ring       []string
		flag, told string
	}{
		{result.Broken, result.NodeState{Down: true}, nil, "broken down", "cause: broken down"},
		{result.OffShift, result.NodeState{OffShift: true}, nil, "off shift", "cause: off shift"},
		{result.Deadlocked, result.NodeState{}, []string{"doctor"}, "deadlock", "cause: deadlocked"},
	} {
		s := sceneOf(clinic())
		s.Deadlock, s.Snapshot = c.ring, &result.Snapshot{Nodes: map[string]result.NodeState{"doctor": c.state}}
		if texts := transcribe(s).texts; !slices.Contains(texts, c.flag) {
			t.Errorf("with no story, %q is not among %q", c.flag, texts)
		}
		s.Story = &result.Story{Node: "triage", Chain: []result.Hold{{ID: "doctor", Reason: c.reason}}}
		if texts := transcribe(s).texts; slices.Contains(texts, c.flag) || !slices.Contains(texts, c.told) {
			t.Errorf("want %q and not %q among %q", c.told, c.flag, texts)
		}
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	const label = `</text><b>&"`
	m := clinic()
	m.Name, m.Node("doctor").Label, m.Notes = "\x00"+label, label, []model.Note{{Text: label}}
	var out bytes.Buffer
	if err := SVG(&out, sceneOf(m)); err != nil {
		t.Fatal(err)
	}
	var picture struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(out.Bytes(), &picture); err != nil {
		t.Fatal(err)
	}
	if want := transcribe(sceneOf(m)).texts; !slices.Equal(picture.Texts, want) || !slices.Contains(want, label) {
		t.Errorf("got %q, want %q", picture.Texts, want)
	}
}

func TestPNGHasTheScaleAskedFor(t *testing.T) {
	s := sceneOf(&model.Model{Nodes: []model.Node{nodeAt("a", model.Process, 0, 0)}})
	var out bytes.Buffer
	if err := PNG(&out, s, 2); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&out)
	if err != nil {
		t.Fatal(err)
	}
	// The edge of the card is two whole pixels, with no blur.
	want := []color.NRGBA{palette.Light.Canvas, palette.Light.Border, palette.Light.Border, palette.Light.Surface}
	for i, c := range want {
		if got := color.NRGBAModel.Convert(picture.At(200, 47+i)); got != c {
			t.Errorf("pixel %d is %v, want %v", i, got, c)
		}
	}
	if size := picture.Bounds().Size(); size != image.Pt(2*(150+48), 2*(94+48)) {
		t.Errorf("the size is %v", size)
	}
}

func TestOddModelsAreDrawn(t *testing.T) {
	for name, m := range map[string]*model.Model{
		"empty": {},
		"far apart": {
			Nodes: []model.Node{nodeAt("a", model.Queue, -1e300, math.NaN()), nodeAt("b", model.Exit, math.Inf(1), 500)},
			Links: []model.Link{{From: "a", To: "b", Role: model.Overflow}},
		},
		"piled up": {
			Nodes: []model.Node{nodeAt("a", model.Path, 0, 0), nodeAt("a", model.Bag, 0, 0), nodeAt("b", "unknown", 135, 0)},
			Links: []model.Link{{From: "a", To: "b"}, {From: "b", To: "a"}, {From: "a", To: "a"}, {From: "b", To: "c"}},
			Notes: []model.Note{{}, {Text: strings.Repeat("long ", 1e5)}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := jam() // whose snapshot is of another model
			s.Layout, s.Problems, s.Deadlock = NewLayout(m), m.Check(), []string{"a", "b", "c"}
			s.Overlay = Overlay{Selection: Selection{Nodes: []string{"c"}, Links: []int{3, 99}, Notes: []int{99}}, Wire: &Wire{From: "a", Over: "b"}}
			new(Painter).Paint(s, Fit(s.Layout.Bounds(), 200, 100), 200, 100, 1)
			var out bytes.Buffer
			if err := SVG(&out, s); err != nil || strings.Contains(out.String(), "NaN") || strings.Contains(out.String(), "Inf") {
				t.Errorf("SVG gave %v and %s", err, &out)
			}
			out.Reset()
			if err := PNG(&out, s, 2); err != nil {
				t.Error(err)
			}
		})
	}
}
