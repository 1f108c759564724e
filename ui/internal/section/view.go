// Package section shows a [charts.Section]: sentences, charts and tables, on a
// page that scrolls.
//
// A page works only for what can be seen. It is described when it is in front,
// a chart is drawn when it is scrolled into view, and both happen off the main
// goroutine.
package section

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sluice/charts"
	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
	"sluice/ui/internal/modal"
)

// Content is what a page shows.
type Content struct {
	charts.Section
	Highlights []charts.Highlight
	Compact    bool // the charts fit the page, rather than show all their rows
}

// Saver exports a chart to a file with an extension, ".png" or ".svg".
type Saver func(chart charts.Chart, extension string)

// View is a page.
type View struct {
	widget.BaseWidget
	lane    *background.Lane
	pending func() Content // what to show once the page is in front

	scroll     *container.Scroll
	sheet      *fyne.Container
	lead       *look.Text
	findings   *fyne.Container
	gallery    *gallery
	highlights *fyne.Container
	notes      *fyne.Container
	tables     *fyne.Container
}

// New returns an empty page. It calls save when the user wants a chart as a file.
func New(loop background.Loop, save Saver) *View {
	v := &View{
		lane: background.NewLane(loop), lead: look.Strong("").Wrapped(), gallery: newGallery(loop, save),
		highlights: container.New(wrapping{}), findings: look.Column(6), notes: look.Column(4), tables: look.Column(20),
	}
	v.ExtendBaseWidget(v)
	v.lead.TextSize = 14
	v.sheet = container.New(sheet{v}, v.lead, v.findings, v.gallery.Container, v.highlights, v.notes, v.tables)
	v.scroll = container.NewVScroll(v.sheet)
	v.scroll.OnScrolled = func(fyne.Position) { v.expose() }
	return v
}

// Set says what the page is to show. Describe runs in the background.
func (v *View) Set(describe func() Content) {
	if !v.Visible() && v.pending == nil {
		v.lane.Abandon()
		v.fill(Content{}) // or old figures would show for a moment when it comes to the front
	}
	v.pending = describe
	v.update()
}

// Show brings the page up to date.
func (v *View) Show() {
	v.BaseWidget.Show()
	v.update()
	v.expose()
}

func (v *View) update() {
	describe := v.pending
	if describe == nil || !v.Visible() {
		return
	}
	v.pending = nil
	var content Content
	v.lane.Start(func(context.Context, background.Loop) error {
		content = describe()
		return nil
	}, func(err error) {
		if err != nil {
			content.Lead = "This page cannot be shown. " + modal.Sentence(err)
		}
		v.fill(content)
	})
}

func (v *View) fill(c Content) {
	v.lead.Text = c.Lead
	v.gallery.set(c.Charts, c.Compact)
	v.findings.Objects, v.highlights.Objects, v.notes.Objects, v.tables.Objects = nil, nil, nil, nil
	for _, h := range c.Highlights {
		v.highlights.Objects = append(v.highlights.Objects, look.Column(1, look.Muted(h.Label), look.Title(h.Value)))
	}
	for i, note := range c.Notes {
		if text := look.Label(note).Wrapped(); i < c.Findings {
			v.findings.Objects = append(v.findings.Objects, text)
		} else {
			v.notes.Objects = append(v.notes.Objects, text.Toned(look.Grey))
		}
	}
	for _, t := range c.Tables {
		v.tables.Objects = append(v.tables.Objects, newTable(t))
	}
	v.lead.Hidden = c.Lead == ""
	v.sheet.Refresh()
	v.scroll.Refresh()
	v.expose()
}

// exposed is a part of the page that works only while some of it can be seen.
type exposed interface {
	fyne.CanvasObject
	// expose gives the heights, from the part's own top, between which the page shows.
	expose(top, bottom float32)
}

func (v *View) expose() {
	if !v.Visible() {
		return
	}
	for _, group := range []*fyne.Container{v.gallery.Container, v.tables} {
		for _, part := range group.Objects {
			top := v.scroll.Offset.Y - group.Position().Y - part.Position().Y
			part.(exposed).expose(top, top+v.Size().Height)
		}
	}
}

// Resize gives the charts the new room.
func (v *View) Resize(size fyne.Size) {
	if size != v.Size() {
		v.BaseWidget.Resize(size)
		v.sheet.Layout.Layout(v.sheet.Objects, v.sheet.Size())
		v.scroll.Refresh()
	}
}

// CreateRenderer implements [fyne.Widget].
func (v *View) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.scroll) }
