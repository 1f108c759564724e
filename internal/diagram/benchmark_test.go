package diagram

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"sluice/engine/result"
	"sluice/engine/study"
)

const viewWidth, viewHeight = 1280, 800

// busyFactory has 500 nodes and 2,000 entities.
func busyFactory(b *testing.B) *Scene {
	m := factory(500)
	s := sceneOf(m)
	s.Result = resultOf(b, m)
	s.Snapshot = &result.Snapshot{Nodes: map[string]result.NodeState{}}
	for i, n := range m.Nodes {
		entities := []result.EntityState{{Activity: result.Ready}, {Progress: 0.2}, {Progress: 0.5}, {Progress: 0.9}}
		s.Snapshot.Nodes[n.ID] = result.NodeState{Inside: 4, Capacity: 4, Closed: i%2 == 0, Entities: entities}
		if i%5 == 0 {
			s.Snapshot.WaitedOn = append(s.Snapshot.WaitedOn, i)
		}
	}
	return s
}

// BenchmarkFrame should stay under 8 ms a frame.
func BenchmarkFrame(b *testing.B) {
	start := busyFactory(b)
	dragged, _ := start.Layout.Node("station120")
	gestures := []struct {
		name string
		move func(s *Scene, c *Camera, frame float64)
	}{
		{"watch", func(*Scene, *Camera, float64) {}},
		{"pan", func(_ *Scene, c *Camera, frame float64) { c.Origin.X += frame / c.Zoom }},
		{"drag", func(s *Scene, _ *Camera, frame float64) {
			s.Layout = start.Layout.Moved([]string{"station120"}, nil, Point{6 * frame, 3 * frame})
		}},
		{"zoom", func(_ *Scene, c *Camera, frame float64) { c.Zoom *= 1 + frame/500 }},
	}
	for _, view := range []Camera{
		Fit(start.Layout.Bounds(), viewWidth, viewHeight),
		{dragged.Min.Sub(Point{viewWidth, viewHeight}), 0.5},
		{dragged.Min.Sub(Point{viewWidth / 2, viewHeight / 2}), 1},
	} {
		for _, gesture := range gestures {
			for _, scale := range []int{1, 2} {
				b.Run(fmt.Sprintf("at=%.0f%%/%s/%dx", 100*view.Zoom, gesture.name, scale), func(b *testing.B) {
					var painter Painter
					painter.Paint(start, view, viewWidth*scale, viewHeight*scale, float64(scale))
					for frame := 0; b.Loop(); frame++ {
						s, camera := *start, view
						gesture.move(&s, &camera, float64(frame%50))
						painter.Paint(&s, camera, viewWidth*scale, viewHeight*scale, float64(scale))
					}
				})
			}
		}
	}
}

// BenchmarkOpen lays out, routes and paints 2,000 nodes. It should stay under 2 s.
func BenchmarkOpen(b *testing.B) {
	for _, name := range []string{"unplaced", "scattered"} {
		m := factory(2000)
		for i := range m.Nodes {
			m.Nodes[i].X, m.Nodes[i].Y = nil, nil
		}
		if name == "scattered" {
			scatter(m, 1)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s := sceneOf(m)
				new(Painter).Paint(s, Fit(s.Layout.Bounds(), viewWidth, viewHeight), viewWidth, viewHeight, 1)
			}
		})
	}
}

// BenchmarkLargeExample gives the slowest frame of a gesture, taking each at its best in several turns.
// Every turn has a new painter, so no zoom has been seen before. It should stay under 8 ms at 1x and 16 ms at 2x.
func BenchmarkLargeExample(b *testing.B) {
	const frames = 20
	m := plant()
	start := sceneOf(m)
	start.Result = resultOf(b, m)
	watcher, err := study.Watch(m, 1)
	if err == nil {
		err = watcher.Seek(b.Context(), 1200)
	}
	if err != nil {
		b.Fatal(err)
	}
	moment, shop := watcher.Snapshot(), start.Layout.tree.Nodes("paint_shop")
	oven, _ := start.Layout.Node("curing_oven")
	for _, zoom := range []float64{Fit(start.Layout.Bounds(), viewWidth, viewHeight).Zoom, 0.4, 0.5, 1} {
		view := Camera{oven.Centre().Sub(Point{viewWidth * 0.6, viewHeight / 2}.times(1 / zoom)), zoom}
		for _, gesture := range []struct {
			name string
			move func(s *Scene, c *Camera, frame float64)
		}{
			{"watch", func(s *Scene, _ *Camera, _ float64) { s.Snapshot = moment }},
			{"pan", func(_ *Scene, c *Camera, frame float64) { c.Origin.X -= 10 * frame / c.Zoom }},
			{"drag", func(s *Scene, _ *Camera, frame float64) {
				s.Layout = start.Layout.Moved([]string{"curing_oven"}, nil, Point{6 * frame, 3 * frame})
			}},
			{"drag-group", func(s *Scene, _ *Camera, frame float64) {
				s.Layout = start.Layout.Moved(shop, nil, Point{6 * frame, frame})
			}},
			{"zoom", func(_ *Scene, c *Camera, frame float64) { c.Zoom *= 1 + frame/100 }},
		} {
			for _, scale := range []int{1, 2} {
				b.Run(fmt.Sprintf("at=%.0f%%/%s/%dx", 100*zoom, gesture.name, scale), func(b *testing.B) {
					best := slices.Repeat([]time.Duration{time.Hour}, frames)
					for b.Loop() {
						var painter Painter
						for range 2 { // The second frame takes the memory for the still layer.
							painter.Paint(start, view, viewWidth*scale, viewHeight*scale, float64(scale))
						}
						for frame := range frames {
							began, s, camera := time.Now(), *start, view
							gesture.move(&s, &camera, float64(frame+1))
							painter.Paint(&s, camera, viewWidth*scale, viewHeight*scale, float64(scale))
							best[frame] = min(best[frame], time.Since(began))
						}
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(slices.Max(best).Seconds()*1000, "ms/slowest-frame")
				})
			}
		}
	}
}
