package form

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sluice/ui/internal/look"
)

// underlined adds to an entry's renderer the line under a fault.
func underlined(plain fyne.WidgetRenderer, e *Entry) fyne.WidgetRenderer {
	r := &underliner{WidgetRenderer: plain, entry: e, line: look.NewBox(look.Error, nil, 0)}
	r.objects = append(slices.Clip(plain.Objects()), r.line)
	r.place()
	return r
}

type underliner struct {
	fyne.WidgetRenderer
	entry   *Entry
	line    *look.Box
	objects []fyne.CanvasObject
}

func (r *underliner) Objects() []fyne.CanvasObject { return r.objects }

func (r *underliner) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.place()
}

func (r *underliner) Refresh() {
	r.WidgetRenderer.Refresh()
	r.place()
}

func (r *underliner) place() {
	const thickness, narrowest, rise = 2, 6, 6
	e, fault := r.entry, r.entry.aid.fault
	shown := e.isFaulty() && fault.Text == e.Text
	if look.SetShown(r.line, shown); !shown {
		return
	}
	x := func(at int) float32 {
		width := fyne.MeasureText(e.Text[:at], e.Theme().Size(theme.SizeNameText), e.TextStyle).Width
		return min(max(0, e.Theme().Size(theme.SizeNameInnerPadding)+width-r.scrolled()), e.Size().Width-narrowest)
	}
	look.Place(r.line, x(fault.From), e.Size().Height-rise, max(narrowest, x(fault.To)-x(fault.From)), thickness)
}

// scrolled is how much of a long text has gone off to the left.
func (r *underliner) scrolled() float32 {
	for _, o := range r.objects {
		if scroll, ok := o.(*container.Scroll); ok && r.entry.focused {
			return scroll.Offset.X
		}
	}
	return 0
}
