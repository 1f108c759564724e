package form

import (
	"maps"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas"
	"sluice/ui/internal/look"
)

// Form is a scrolling panel of controls that edit a document.
type Form struct {
	widget.BaseWidget
	doc      *canvas.Document
	describe func(*Form) fyne.CanvasObject
	scroll   *container.Scroll

	shown, earlier map[string]fyne.CanvasObject
	visited        string
}

// New returns an empty form. [Form.Rebuild] fills it.
func New(doc *canvas.Document, describe func(*Form) fyne.CanvasObject) *Form {
	f := &Form{doc: doc, describe: describe, scroll: container.NewVScroll(look.Column(0))}
	f.earlier = map[string]fyne.CanvasObject{}
	f.ExtendBaseWidget(f)
	return f
}

// CreateRenderer implements [fyne.Widget].
func (f *Form) CreateRenderer() fyne.WidgetRenderer {
	w := &wheel{scroll: f.scroll}
	w.ExtendBaseWidget(w)
	return widget.NewSimpleRenderer(container.NewStack(f.scroll, w))
}

// Rebuild describes the form again.
func (f *Form) Rebuild() {
	before := f.shown
	f.shown = map[string]fyne.CanvasObject{}
	maps.Copy(f.earlier, before)
	content := f.describe(f)
	content.Resize(f.scroll.Content.Size()) // Wrapped text must know its width before the scroll asks its height.
	f.scroll.Content = content
	f.scroll.Refresh()
	for key, o := range before {
		if f.shown[key] != o {
			f.retire(key, o)
		}
	}
}

// retire lets go of a control that is no longer shown. Text that could not be
// read is kept, to be there when the user comes back.
func (f *Form) retire(key string, o fyne.CanvasObject) {
	if on := look.CanvasOf(f); on != nil {
		if focusable, ok := o.(fyne.Focusable); ok && on.Focused() == focusable {
			on.Unfocus()
		}
		look.HideTip(f)
	}
	if e, ok := o.(*Entry); !ok || !e.commit() {
		delete(f.earlier, key)
	}
}

// Flush applies whatever has been typed and not yet applied.
func (f *Form) Flush() {
	for _, o := range f.shown {
		if e, ok := o.(*Entry); ok {
			e.commit()
		}
	}
}

// Forget drops all text that has not been applied.
func (f *Form) Forget() {
	clear(f.earlier)
	for _, o := range f.shown {
		if e, ok := o.(*Entry); ok && !e.quiet {
			e.settle()
		}
	}
}

// Find returns the control now shown under a key, or nil.
func (f *Form) Find(key string) fyne.CanvasObject { return f.shown[key] }

// Visited is the key of the entry that last had the focus.
func (f *Form) Visited() string { return f.visited }

// HasFocus reports whether the control under a key has the keyboard.
func (f *Form) HasFocus(key string) bool {
	o, ok := f.shown[key].(fyne.Focusable)
	return ok && look.CanvasOf(f) != nil && look.CanvasOf(f).Focused() == o
}

// Focus gives the keyboard to the control under a key, if one is shown.
func (f *Form) Focus(key string) {
	if o, ok := f.shown[key].(fyne.Focusable); ok && look.CanvasOf(f) != nil {
		look.CanvasOf(f).Focus(o)
	}
}

// ScrollToTop shows the start of the form.
func (f *Form) ScrollToTop() { f.scroll.ScrollToTop() }

// Reveal scrolls until as much as can be of any part of the form is in view.
func (f *Form) Reveal(o fyne.CanvasObject) {
	const room = 24
	top, _ := topWithin(f.scroll.Content, o)
	if hidden := top + o.Size().Height - f.Size().Height; top < 0 {
		f.scroll.ScrollToOffset(f.scroll.Offset.AddXY(0, top-room))
	} else if hidden > 0 {
		f.scroll.ScrollToOffset(f.scroll.Offset.AddXY(0, min(top, hidden+room)))
	}
}

// topWithin does not ask the driver, which knows an object only once it is painted.
func topWithin(outer, o fyne.CanvasObject) (top float32, found bool) {
	if c, ok := outer.(*fyne.Container); ok && outer != o {
		for _, child := range c.Objects {
			if top, found = topWithin(child, o); found {
				return outer.Position().Y + top, true
			}
		}
	}
	return outer.Position().Y, outer == o
}

// Keep returns the object that had this key last time, or else a new one.
func Keep[T fyne.CanvasObject](f *Form, key string, create func() T) T {
	o, ok := f.earlier[key].(T)
	if !ok {
		o = create()
	}
	f.shown[key] = o
	return o
}

// wheel lies over the form and turns its scroll, because an entry under the
// pointer would otherwise swallow the wheel.
type wheel struct {
	widget.BaseWidget
	scroll *container.Scroll
}

func (w *wheel) Scrolled(e *fyne.ScrollEvent) { w.scroll.Scrolled(e) }

func (w *wheel) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}
