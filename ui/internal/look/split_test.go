package look_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/ui/internal/look"
)

func TestAPanelKeepsItsSize(t *testing.T) {
	test.NewTempApp(t)
	panel, rest := look.Divider(), look.Divider()
	panel.Least = fyne.NewSize(100, 1)
	s := look.NewSplit(look.RightEdge, panel, rest, look.FixedExtent(300))
	window := test.NewTempWindow(t, s)
	window.SetPadded(false)
	dragTo := func(x float32) {
		at := fyne.CurrentApp().Driver().AbsolutePositionForObject(s).AddXY(x, 9)
		parts := test.WidgetRenderer(s).Objects()
		parts[len(parts)-1].(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: at}})
	}
	for _, step := range []struct {
		what string
		do   func()
		want float32
	}{
		{"at first", func() { window.Resize(fyne.NewSize(1000, 500)) }, 300},
		{"dragged", func() { dragTo(600) }, 400},
		{"in a wider window", func() { window.Resize(fyne.NewSize(1400, 500)) }, 400},
		{"enlarged", s.Toggle, 1279},
		{"restored", s.Toggle, 400},
		{"dragged past the edge", func() { dragTo(2000) }, 100},
	} {
		step.do()
		if got := panel.Size().Width; got != step.want || got+1+rest.Size().Width != s.Size().Width {
			t.Errorf("%s: the panel is %v wide beside %v, want %v", step.what, got, rest.Size().Width, step.want)
		}
	}
}
