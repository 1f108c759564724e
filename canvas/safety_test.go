package canvas

import (
	"io"
	"log"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/internal/edit"
	"sluice/internal/palette"
)

func TestRestoringIsOneStepAndSuppliesNothing(t *testing.T) {
	d := row(model.Arrivals, model.Process)
	unfinished := d.Model().Clone()
	unfinished.Links = []model.Link{{From: "arrivals", To: "process"}} // An edit would insert an Entry.
	oneStep(t, d, func() { d.Restore("Restore", unfinished.Clone()) })
	if !reflect.DeepEqual(d.Model(), edit.Placed(unfinished)) {
		t.Errorf("restored %+v", d.Model())
	}
}

func TestFlushAppliesTextWrittenInPlace(t *testing.T) {
	h := newHand(t, line())
	h.click(h.centre("queue"))
	h.press(fyne.KeyF2)
	h.write("Hall")
	h.Flush()
	wantEqual(t, "name", h.doc.Model().NameOf("queue"), "Hall")
}

func TestAPanicInPaintingCostsOneFrame(t *testing.T) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	h := newHand(t, line())
	var told error
	h.OnFault = func(err error) { told = err }
	h.editor.Scene.Palette = nil
	if h.paint(300, 200); told == nil {
		t.Fatal("nobody was told")
	}
	h.SetPalette(palette.Light)
	wantEqual(t, "the next frame's width", h.paint(300, 200).Bounds().Dx(), 300)
}
