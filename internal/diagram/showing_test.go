package diagram

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/bitmap"
	"sluice/internal/palette"
	"sluice/internal/pictogram"
)

func clinicModel() *model.Model { return assets.Example{ID: "clinic"}.Model() }

func momentOf(t testing.TB, m *model.Model, at float64) *result.Snapshot {
	t.Helper()
	w, err := study.Watch(m, 2)
	if err == nil {
		err = w.Seek(t.Context(), at)
	}
	if err != nil {
		t.Fatal(err)
	}
	return w.Snapshot()
}

// halfBlack is a plan whose left half is black, and whose right is white.
func halfBlack(width, height int) string {
	plan := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(plan, image.Rect(width/2, 0, width, height), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, plan)
	return bitmap.Address(file.Bytes())
}

func TestAFloorPlanLiesWhereItIsPutAtAnyZoom(t *testing.T) {
	m := model.New()
	m.FloorPlan = &model.FloorPlan{Image: halfBlack(64, 32), X: 100, Y: 50, Width: 400}
	l := NewLayout(m)
	if got := l.Bounds(); got != rectAt(100, 50, 400, 200) {
		t.Fatalf("the bounds are %v", got)
	}
	for _, colours := range []*palette.Palette{palette.Light, palette.Dark} {
		for _, zoom := range []float64{0.05, 1, 1.7} {
			frame := new(Painter).Paint(&Scene{Layout: l, Palette: colours}, Camera{Zoom: zoom}, 800, 500, 1)
			contrast := func(x float64) float64 {
				return math.Abs(float64(frame.RGBAAt(int(x*zoom)+1, int(150*zoom)+1).G) - float64(colours.Canvas.G))
			}
			if contrast(45) != 0 || contrast(200) < 80 || contrast(400) > 15 {
				t.Errorf("at %v: beside the plan %v, on its black %v and on its white %v", zoom, contrast(45), contrast(200), contrast(400))
			}
		}
	}
}

func TestAFloorPlanThatIsNoPictureIsLeftOutWithAWarning(t *testing.T) {
	m := clinicModel()
	m.FloorPlan = &model.FloorPlan{Image: "data:image/svg+xml,<svg><script/></svg>"}
	var file strings.Builder
	if err := SVG(&file, &Scene{Layout: NewLayout(m), Palette: palette.Light}); err != nil || strings.Contains(file.String(), "<image") {
		t.Errorf("it is in the picture (%v)", err)
	}
	problems := m.Check()
	if problems.Err() != nil || !strings.Contains(problems[len(problems)-1].Message, "not a PNG or JPEG") {
		t.Errorf("got %v", problems)
	}
}

func TestEveryPictureDrawsAndShowsOnNodesAndEntities(t *testing.T) {
	for _, name := range pictogram.Names() {
		if solid := bytes.Count(Picture(name, 48).Pix, []byte{0xff}); solid < 48*48/6 || solid > 48*48*3/4 {
			t.Errorf("%s covers %d pixels", name, solid)
		}
	}
	m := clinicModel()
	m.Types[0].Picture, m.Types[1].Picture, m.Node("xray").Picture = "person", "person", "bed"
	moment, inside := momentOf(t, m, 180), 0
	for _, state := range moment.Nodes {
		inside += state.Inside
	}
	var file strings.Builder
	_ = SVG(&file, &Scene{Layout: NewLayout(m), Palette: palette.Light, Snapshot: moment})
	if people, beds := strings.Count(file.String(), pictogram.Outline("person")), strings.Count(file.String(), pictogram.Outline("bed")); people != inside || beds != 1 {
		t.Errorf("%d people for %d inside, and %d beds", people, inside, beds)
	}
}

func TestTrafficIsWhatTheVisitLogCounts(t *testing.T) {
	for _, id := range []string{"clinic", "production-line", "call-centre"} {
		m := assets.Example{ID: id}.Model()
		m.Run.Replications, m.Run.Warmup, m.Run.Drain = 1, 0, true
		last, passed := map[int64]string{}, map[[2]string]float64{}
		r, err := study.Run(t.Context(), m, study.Options{Visits: func(v result.Visit) error {
			passed[[2]string{last[v.Entity], v.Node}]++
			last[v.Entity] = v.Node
			return nil
		}})
		if err != nil {
			t.Fatal(err)
		}
		for i, got := range traffic(m, r) {
			k := m.Links[i]
			if want := passed[[2]string{k.From, k.To}]; k.Role != model.Overflow && want > 0 && math.Abs(got-want) > 0.5+want/200 {
				t.Errorf("%s: %s to %s has %.1f, want %v", id, k.From, k.To, got, want)
			}
		}
	}
}

func TestDifferingFindsTheNodesThatAChangeReaches(t *testing.T) {
	m := clinicModel()
	for change, want := range map[string][]string{"xray.capacity": {"xray"}, "nurses.units": {"triage", "xray"}} {
		changed := m.Clone()
		if err := changed.Set(change, "9"); err != nil {
			t.Fatal(err)
		}
		if got := Differing(m, changed); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", change, got, want)
		}
	}
}

func TestAGIFsLastFrameIsWhatWatchShows(t *testing.T) {
	m := clinicModel()
	scene := Scene{Layout: NewLayout(m), Palette: palette.Light}
	film := NewGIF(scene, pageOf(&scene))
	for _, at := range []float64{10, 10, 90, 180} {
		film.Add(momentOf(t, m, at), time.Second/10)
	}
	var file bytes.Buffer
	if err := film.Write(&file); err != nil {
		t.Fatal(err)
	}
	played, err := gif.DecodeAll(&file)
	if err != nil || !slices.Equal(played.Delay, []int{10, 10, 10, 10}) {
		t.Fatalf("got %v", err)
	}
	screen := image.NewRGBA(played.Image[0].Rect)
	for _, frame := range played.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	for i, want := range film.last {
		if gap := int(screen.Pix[i]) - int(want); max(gap, -gap) > 32 {
			t.Fatalf("byte %d is %d, want %d", i, screen.Pix[i], want)
		}
	}
}

func BenchmarkPanOverAFloorPlan(b *testing.B) {
	for name, plan := range map[string]*model.FloorPlan{"none": nil, "plan": {Image: halfBlack(3000, 2000), X: -500, Y: -500, Width: 2500}} {
		b.Run(name, func(b *testing.B) {
			m := clinicModel()
			m.FloorPlan = plan
			scene, painter, camera := &Scene{Layout: NewLayout(m), Palette: palette.Light}, Painter{}, Camera{Zoom: 1}
			painter.Paint(scene, camera, 1280, 800, 1)
			for b.Loop() {
				camera.Origin.X = 1 - camera.Origin.X
				painter.Paint(scene, camera, 1280, 800, 1)
			}
		})
	}
}
