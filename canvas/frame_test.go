package canvas

import (
	"fmt"
	"math"
	"testing"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/edit"
)

// plant is lines of a Queue, a Process and a Path, 25 nodes to a row, with four
// entities in each node.
func plant(nodes int) (*model.Model, *result.Snapshot) {
	m, moment := model.New(), &result.Snapshot{Nodes: map[string]result.NodeState{}}
	for i := range nodes {
		n := edit.NewNode([]model.Kind{model.Queue, model.Process, model.Path}[i%3], m.TimeUnit)
		n.ID, n.Label = fmt.Sprint("n", i), fmt.Sprint(n.Label, " ", i)
		n.X, n.Y = new(float64(i%25*210)), new(float64(i/25*140))
		m.Nodes = append(m.Nodes, n)
		if i%25 > 0 {
			m.Links = append(m.Links, model.Link{From: m.Nodes[i-1].ID, To: n.ID})
		}
		state := result.NodeState{Inside: 4, Capacity: -1}
		for j := range state.Inside {
			state.Entities = append(state.Entities, result.EntityState{Number: int64(4*i + j + 1), Progress: float64(j) / 4})
		}
		moment.Nodes[n.ID] = state
	}
	return m, moment
}

// BenchmarkFrame measures one event and the frame that follows it, with 500 nodes
// and 2,000 entities in a view of 1400 by 800.
func BenchmarkFrame(b *testing.B) {
	m, moment := plant(500)
	sway := func(i int) float64 { return math.Round(100 * math.Sin(float64(i)/10)) }
	for _, zoom := range []string{"whole", "actual"} {
		for _, action := range []struct {
			name string
			step func(h *hand, i int)
		}{
			{"watch", func(*hand, int) {}},
			{"pan", func(h *hand, i int) {
				h.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(float32(sway(i)-sway(i+1)), 1-float32(i%3))})
			}},
			{"zoom", func(h *hand, i int) {
				h.editor.ZoomTo(h.editor.Camera.Zoom*math.Exp2((sway(i)-sway(i+1))/200), h.editor.Middle())
			}},
			{"drag", func(h *hand, i int) {
				if !h.input.pressed {
					h.MouseDown(h.mouse(h.centre("n262")))
				}
				h.Dragged(&fyne.DragEvent{PointEvent: h.event(h.centre("n262").Add(xy(2*sway(i), float64(i%2*50))))})
			}},
		} {
			b.Run(zoom+"/"+action.name, func(b *testing.B) {
				h := newHand(b, NewDocument(m))
				if zoom == "actual" {
					h.ActualSize()
				}
				for i := 0; b.Loop(); i++ {
					action.step(h, i)
					h.SetSnapshot(new(*moment))
					h.paint(1400, 800)
				}
			})
		}
	}
}

// BenchmarkLargeModel measures opening 2,000 nodes, and one edit of them, each up
// to the frame that shows it.
func BenchmarkLargeModel(b *testing.B) {
	m, _ := plant(2000)
	h := newHand(b, NewDocument(model.New()))
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			h.doc.Replace(model.New())
			h.doc.Replace(m)
			h.paint(1400, 800)
		}
	})
	b.Run("edit", func(b *testing.B) {
		h.doc.Replace(m)
		for b.Loop() {
			h.doc.Edit("Time", func(m *model.Model) { m.Nodes[1].Time.Max++ })
			h.paint(1400, 800)
		}
	})
}
