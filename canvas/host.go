package canvas

import (
	"fyne.io/fyne/v2"

	"sluice/canvas/internal/float"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/preset"
)

// edited is a Document as gestures see it.
type edited struct{ *Document }

func (d edited) Selection() edit.Selection { return d.now.Selection }

func (d edited) Select(s edit.Selection) { d.choose(s) }

func (d edited) Apply(run, name string, change func(*edit.Draft)) { d.applyIn(run, name, change) }

// screen is a View as gestures see it.
type screen struct{ *View }

func (v screen) Pick(at diagram.Point, presets []preset.Preset, picked func(preset.Preset)) {
	v.showMenu(at, presetItems(presets, picked))
}

func (v screen) EntityClicked(number int64) {
	if v.OnEntity != nil {
		v.OnEntity(number)
	}
}

func (v screen) Write(in diagram.Rect, text string, multiline bool, done func(string)) {
	field := float.NewField(text, multiline, func() { v.focus(v.View) }, func(text string, keep bool) {
		v.field = nil
		if keep {
			done(text)
		}
		v.Refresh()
	})
	size := fyne.NewSize(max(120, float32(in.Width())+margin), field.MinSize().Height)
	at := position(in.Centre()).SubtractXY(size.Width/2, size.Height/2)
	if in.Width() == 0 {
		size.Width, at.X = 64, float32(in.Min.X)-32
	}
	if multiline {
		size, at = size.Max(fyne.NewSize(220, float32(in.Height())+margin)), position(in.Min)
	}
	field.Resize(size)
	place(field, inside(at, size, v.Size()))
	v.field = field
	v.Refresh()
	v.focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// dropField abandons the text being written, whose node or note may have gone.
func (v *View) dropField() {
	if v.field != nil {
		v.field.Close(false)
	}
}
