package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Edge is where a panel lies.
type Edge uint8

// The edges.
const (
	LeftEdge Edge = iota
	RightEdge
	BottomEdge
)

const (
	grip      = 7   // the width within which the line can be grabbed
	leastRest = 120 // what a panel must leave of the area
)

// Split sets a panel along one edge of an area, behind a line that can be dragged.
// Unlike in Fyne's own, the panel keeps its size, and not its share, when the
// window is resized.
type Split struct {
	widget.BaseWidget
	edge        Edge
	panel, rest fyne.CanvasObject
	usual       func(whole float32) float32
	dragged     float32 // 0 until the user has chosen a size
	enlarged    bool
}

// NewSplit returns a split. Usual gives the panel's size until the user drags it.
func NewSplit(edge Edge, panel, rest fyne.CanvasObject, usual func(whole float32) float32) *Split {
	s := &Split{edge: edge, panel: panel, rest: rest, usual: usual}
	s.ExtendBaseWidget(s)
	return s
}

// FixedExtent is a usual size that does not depend on the area's.
func FixedExtent(size float32) func(float32) float32 { return func(float32) float32 { return size } }

// Toggle gives the panel all that it may have, or takes that back.
func (s *Split) Toggle() {
	s.enlarged = !s.enlarged
	s.Refresh()
}

// SetPanelHidden gives the whole area to the rest, or takes that back.
func (s *Split) SetPanelHidden(hidden bool) {
	if hidden == s.panel.Visible() {
		SetShown(s.panel, !hidden)
		s.Refresh()
	}
}

// along is the part of a size that runs across the line.
func (s *Split) along(size fyne.Size) float32 {
	if s.edge == BottomEdge {
		return size.Height
	}
	return size.Width
}

func (s *Split) extent(whole float32) float32 {
	wanted := s.usual(whole)
	switch {
	case s.enlarged:
		wanted = whole
	case s.dragged != 0:
		wanted = s.dragged
	}
	most := whole - max(leastRest, s.along(s.rest.MinSize())) - 1
	return float32(int(max(min(wanted, most), s.along(s.panel.MinSize()))))
}

// CreateRenderer implements [fyne.Widget].
func (s *Split) CreateRenderer() fyne.WidgetRenderer {
	h := &splitHandle{split: s}
	h.ExtendBaseWidget(h)
	return &splitRenderer{s, Divider(), h}
}

type splitRenderer struct {
	split  *Split
	line   *Box
	handle *splitHandle
}

func (r *splitRenderer) Layout(size fyne.Size) {
	s := r.split
	if r.line.Hidden, r.handle.Hidden = !s.panel.Visible(), !s.panel.Visible(); r.line.Hidden {
		Place(s.rest, 0, 0, size.Width, size.Height)
		return
	}
	whole := s.along(size)
	first, second, at := s.rest, s.panel, whole-s.extent(whole)-1
	if s.edge == LeftEdge {
		first, second, at = s.panel, s.rest, s.extent(whole)
	}
	place := func(o fyne.CanvasObject, from, length float32) {
		if s.edge == BottomEdge {
			Place(o, 0, from, size.Width, length)
		} else {
			Place(o, from, 0, length, size.Height)
		}
	}
	place(first, 0, at)
	place(r.line, at, 1)
	place(second, at+1, whole-at-1)
	place(r.handle, at-grip/2, grip)
}

func (r *splitRenderer) MinSize() fyne.Size {
	panel, rest := r.split.panel.MinSize(), r.split.rest.MinSize()
	if r.split.edge == BottomEdge {
		return fyne.NewSize(max(panel.Width, rest.Width), panel.Height+rest.Height+1)
	}
	return fyne.NewSize(panel.Width+rest.Width+1, max(panel.Height, rest.Height))
}

func (r *splitRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.split.rest, r.split.panel, r.line, r.handle}
}

// Refresh leaves the two sides alone: they redraw themselves if their size changes.
func (r *splitRenderer) Refresh() {
	r.Layout(r.split.Size())
	r.line.Refresh()
}

func (r *splitRenderer) Destroy() {}

type splitHandle struct {
	widget.BaseWidget
	split *Split
}

func (h *splitHandle) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (h *splitHandle) Cursor() desktop.Cursor {
	if h.split.edge == BottomEdge {
		return desktop.VResizeCursor
	}
	return desktop.HResizeCursor
}

func (h *splitHandle) Dragged(e *fyne.DragEvent) {
	s := h.split
	at := e.AbsolutePosition.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(s))
	extent := s.along(fyne.NewSize(at.X, at.Y))
	if s.edge != LeftEdge {
		extent = s.along(s.Size()) - extent
	}
	s.dragged, s.enlarged = max(1, extent), false
	s.Refresh()
}

func (h *splitHandle) DragEnd() {}
