package diagram

import (
	"context"
	"fmt"
	"image/color"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/palette"
	"sluice/internal/preset"
	"sluice/internal/typeface"
)

func clinic() *model.Model { return assets.Example{ID: "clinic"}.Model() }

func plant() *model.Model { return assets.Example{ID: "bicycle-plant"}.Model() }

func sceneOf(m *model.Model) *Scene { return &Scene{Layout: NewLayout(m), Palette: palette.Light} }

func resultOf(t testing.TB, m *model.Model) *result.Result {
	t.Helper()
	r, err := study.Run(context.Background(), m, study.Options{Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func nodeAt(id string, kind model.Kind, x, y float64) model.Node {
	return model.Node{ID: id, Kind: kind, X: &x, Y: &y}
}

// tangle draws any nodes with any links, and no positions. Few are valid models.
func tangle(t *rapid.T) *model.Model {
	m := model.New()
	count := rapid.IntRange(1, 25).Draw(t, "nodes")
	for i := range count {
		m.Nodes = append(m.Nodes, model.Node{
			ID: fmt.Sprint("n", i), Kind: rapid.SampledFrom(model.Kinds).Draw(t, "kind").Value,
			Label: rapid.SampledFrom([]string{"", "Reception", "A name that is far too long to be written out"}).Draw(t, "label"),
		})
	}
	end := rapid.IntRange(0, count) // The last names no node.
	for range rapid.IntRange(0, 3*count).Draw(t, "links") {
		m.Links = append(m.Links, model.Link{
			From: fmt.Sprint("n", end.Draw(t, "from")), To: fmt.Sprint("n", end.Draw(t, "to")),
			Role:   rapid.SampledFrom(model.Roles).Draw(t, "role").Value,
			Weight: rapid.SampledFrom([]*model.Weight{nil, {All: 3}}).Draw(t, "weight"),
		})
	}
	if rapid.Bool().Draw(t, "note") {
		m.Notes = []model.Note{{Text: "A note\nof two lines", X: 100, Y: 100}}
	}
	return m
}

// scatter moves the nodes to random places that leave a way between them.
func scatter(m *model.Model, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	var taken index
	for i := range m.Nodes {
		for side := 100 + 20*len(m.Nodes); ; side++ {
			centre := Point{float64(random.IntN(side)), float64(random.IntN(side))}
			if s := shapeOf(&m.Nodes[i], centre); taken.isFree(s.extent().Grow(2 * leastStub)) {
				taken.add(s.extent(), i)
				moveTo(&m.Nodes[i], centre)
				break
			}
		}
	}
}

// factory is a valid, tidy model of about this many nodes: stations in a line,
// with rework that goes back and shortcuts that go far ahead.
func factory(nodes int) *model.Model {
	m, random := model.New(), rand.New(rand.NewPCG(1, 2))
	m.Run.Replications, m.Run.Length = 2, new(60.0)
	stations := nodes/2 - 1
	queue := func(i int) string { return fmt.Sprint("queue", max(0, min(stations, i))) }
	m.Nodes = []model.Node{
		{ID: "orders", Kind: model.Arrivals, Every: &model.Time{Value: 1}}, {ID: "in", Kind: model.Entry},
		{ID: queue(stations), Kind: model.Exit},
	}
	m.Links = []model.Link{{From: "orders", To: "in"}, {From: "in", To: queue(0)}}
	for i := range stations {
		station := fmt.Sprint("station", i)
		m.Nodes = append(m.Nodes, model.Node{ID: queue(i), Kind: model.Queue},
			model.Node{ID: station, Kind: model.Process, Capacity: &model.Capacity{Count: 4}, Time: &model.Time{Dist: model.Exponential, Mean: 0.1}})
		m.Links = append(m.Links, model.Link{From: queue(i), To: station}, model.Link{From: station, To: queue(i + 1), Weight: &model.Weight{All: 9}})
		if other := queue(i + random.IntN(40) - 10); i%4 == 0 && other != queue(i+1) {
			m.Links = append(m.Links, model.Link{From: station, To: other, Weight: &model.Weight{All: 1}})
		}
	}
	Tidy(m)
	return m
}

// transcript is a surface that keeps the texts and where they are.
type transcript struct {
	texts []string
	boxes []Rect
}

func transcribe(s *Scene) *transcript {
	var t transcript
	drawPage(s, &t, pageOf(s).Grow(overhang), everything)
	return &t
}

func (t *transcript) text(text string, at Point, s typeface.Style, a alignment, _ color.NRGBA) {
	width := typeface.Width(text, s)
	if a == centredAt {
		at.X -= width / 2
	}
	t.texts, t.boxes = append(t.texts, text), append(t.boxes, rectAt(at.X, at.Y-0.75*s.Size, width, 0.95*s.Size))
}

func (*transcript) box(Rect, float64, color.NRGBA)            {}
func (*transcript) frame(Rect, float64, float64, color.NRGBA) {}
func (*transcript) line([]Point, stroke)                      {}
func (*transcript) arrow(Point, Point, stroke)                {}
func (*transcript) icon(preset.Preset, Rect)                  {}

func (*transcript) picture(string, Rect, color.NRGBA)          {}
func (*transcript) floor(string, Rect, *palette.Palette, bool) {}
