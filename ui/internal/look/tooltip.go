package look

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

const (
	tipDelay = 500 * time.Millisecond
	tipWidth = 260
)

// WithTips adds the layer on which tooltips appear. Its result must be the
// window's whole content. An overlay would not do: it takes the pointer's events.
func WithTips(content fyne.CanvasObject) fyne.CanvasObject {
	l := &tipLayer{content: content, above: container.NewWithoutLayout()}
	l.ExtendBaseWidget(l)
	return l
}

type tipLayer struct {
	widget.BaseWidget
	content fyne.CanvasObject
	above   *fyne.Container
	wait    *fyne.Animation // unlike a timer, it runs on the main goroutine
}

func (l *tipLayer) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(l.content, l.above))
}

func layerOf(o fyne.CanvasObject) *tipLayer {
	on := CanvasOf(o)
	if on == nil {
		return nil
	}
	layer, _ := on.Content().(*tipLayer)
	return layer
}

// showTip shows a tooltip under an object after a moment, until [HideTip].
func showTip(o fyne.CanvasObject, text string) {
	HideTip(o)
	l := layerOf(o)
	if l == nil || text == "" || CanvasOf(o).Overlays().Top() != nil {
		return
	}
	l.wait = fyne.NewAnimation(tipDelay, func(done float32) {
		if done == 1 {
			l.show(o, text)
		}
	})
	l.wait.Start()
}

// HideTip removes the tooltip from the window that shows an object.
func HideTip(o fyne.CanvasObject) {
	if l := layerOf(o); l != nil && l.wait != nil {
		l.wait.Stop()
		l.wait = nil
		l.above.RemoveAll()
		l.above.Refresh()
	}
}

func (l *tipLayer) show(o fyne.CanvasObject, text string) {
	const gap, padX, padY = 5, 8, 4
	words := newText(text, Surface, SmallSize+1, false).Wrapped()
	tip := container.NewStack(NewBox(Ink, nil, 4), Pad(padY, padX, words))
	width := min(words.measure(text).Width+1, tipWidth) + 2*padX
	height := heightAt(tip, width)

	driver := fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(o).Subtract(driver.AbsolutePositionForObject(l))
	x := max(gap, min(at.X+(o.Size().Width-width)/2, l.Size().Width-width-gap))
	y := at.Y + o.Size().Height + gap
	if y+height > l.Size().Height {
		y = at.Y - height - gap
	}
	l.above.Objects = []fyne.CanvasObject{Place(tip, x, y, width, height)}
	l.above.Refresh()
}
