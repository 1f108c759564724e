//go:build cgo || ci

package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/internal/edit"
	"sluice/ui/internal/look"
	"sluice/ui/internal/uitest"
)

func TestTheFiguresFollowASliderAsItIsDragged(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.doc.Do(edit.AddParameter)
	r.set("run.length", "100 * parameter")
	r.settle()
	var slider *look.Slider
	for _, o := range test.LaidOutObjects(r.window.Content()) {
		if s, ok := o.(*look.Slider); ok && s.OnEnd != nil && slider == nil { // The shelf's comes first.
			slider = s
		}
	}
	before, length := r.doc.Model(), 100.0
	for _, share := range []float32{0.7, 0.9} {
		slider.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(share*slider.Size().Width, 0)}})
		r.settle()
		if *r.doc.Model().Run.Length <= length {
			t.Fatalf("at %v the run is no longer than %v", share, length)
		}
		length = *r.doc.Model().Run.Length
		uitest.ExpectFiguresOf(t, r.doc.Model(), r.runs.State().Result)
	}
	slider.DragEnd()
	if r.doc.Undo(); r.doc.Model() != before {
		t.Error("the drag was more than one step")
	}
}
