//go:build cgo || ci

package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/ui/internal/uitest"
)

func TestTheTimelineRestsUntilItIsOpenedAndAClickMovesWatch(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.play.Seek(1)
	if r.timeline.Busy() {
		t.Error("it works while it is hidden")
	}
	r.play.Close()
	r.menu("Timeline")
	r.await("Click to watch that moment")
	corner, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(r.timeline), r.timeline.Size()
	var moments []float64
	for _, across := range []float32{0.8, 0.4} {
		at := corner.AddXY(across*size.Width, 56)
		test.MoveMouse(r.On, at)
		r.Expect(" 1: ")
		test.TapCanvas(r.On, at)
		r.settle()
		moments = append(moments, r.play.State().Time)
	}
	if !r.play.State().Watching || !(moments[0] > moments[1] && moments[1] > 0) {
		t.Errorf("the clicks went to %v", moments)
	}
}
