package results

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sluice/charts"
	"sluice/ui/internal/background"
	"sluice/ui/internal/files"
	"sluice/ui/internal/look"
)

// Content is what a page shows.
type Content struct {
	charts.Section
	Highlights []charts.Highlight
	Compact    bool // the charts fit the page, rather than show all their rows
}

// ChartSaver exports a chart.
type ChartSaver func(chart charts.Chart, format files.PictureFormat)

// Page works only for what can be seen. It is described when it is in front, a
// chart is drawn when it is scrolled into view, and both happen in the background.
type Page struct {
	widget.BaseWidget
	onSubject func(id string) // may be nil; a bar or a row has been clicked

	worker  *background.Worker
	pending func() Content // what to show once the page is in front

	scroll     *container.Scroll
	sheet      *fyne.Container
	lead       *look.Text
	findings   *fyne.Container
	advice     *fyne.Container // Overview's; it is not filled with the rest
	gallery    *gallery
	highlights *fyne.Container
	notes      *fyne.Container
	tables     *fyne.Container
}

// NewPage returns an empty page. It calls save when the user wants a chart as a file.
func NewPage(loop background.Loop, save ChartSaver) *Page {
	p := &Page{
		worker: background.NewWorker(loop), lead: look.Strong("").Wrapped(),
		highlights: container.New(wrapping{}), findings: look.Column(6), notes: look.Column(4), tables: look.Column(20),
		advice: look.Column(0),
	}
	p.ExtendBaseWidget(p)
	p.gallery = newGallery(loop, save, p.goTo)
	p.lead.TextSize = 14
	p.sheet = container.New(pageLayout{p}, p.lead, p.advice, p.findings, p.gallery.Container, p.highlights, p.notes, p.tables)
	p.scroll = container.NewVScroll(p.sheet)
	p.scroll.OnScrolled = func(fyne.Position) { p.expose() }
	return p
}

// Set says what the page is to show. Describe runs in the background.
func (p *Page) Set(describe func() Content) {
	if !p.Visible() && p.pending == nil {
		p.worker.Abandon()
		p.fill(Content{}) // or old figures would show for a moment when it comes to the front
	}
	p.pending = describe
	p.update()
}

// Show brings the page up to date.
func (p *Page) Show() {
	p.BaseWidget.Show()
	p.update()
	p.expose()
}

func (p *Page) update() {
	describe := p.pending
	if describe == nil || !p.Visible() {
		return
	}
	p.pending = nil
	var content Content
	p.worker.Start(func(context.Context, background.Loop) error {
		content = describe()
		return nil
	}, func(err error) {
		if err != nil {
			content.Lead = "This page cannot be shown. " + look.ErrorText(err)
		}
		p.fill(content)
	})
}

func (p *Page) fill(c Content) {
	p.lead.Text = c.Lead
	p.gallery.set(c.Charts, c.Compact)
	p.findings.Objects, p.highlights.Objects, p.notes.Objects, p.tables.Objects = nil, nil, nil, nil
	for _, h := range c.Highlights {
		p.highlights.Objects = append(p.highlights.Objects, look.Column(1, look.Muted(h.Label), look.Title(h.Value)))
	}
	for i, note := range c.Notes {
		if text := look.Label(note).Wrapped(); i < c.Findings {
			p.findings.Objects = append(p.findings.Objects, text)
		} else {
			p.notes.Objects = append(p.notes.Objects, text.Toned(look.Grey))
		}
	}
	for _, t := range c.Tables {
		p.tables.Objects = append(p.tables.Objects, newTable(t, p.goTo, p.refit))
	}
	p.lead.Hidden = c.Lead == ""
	p.refit()
}

func (p *Page) goTo(id string) {
	if p.onSubject != nil {
		p.onSubject(id)
	}
}

func (p *Page) refit() {
	p.sheet.Refresh()
	p.scroll.Refresh()
	p.expose()
}

// exposed is a part of the page that works only while some of it can be seen.
type exposed interface {
	fyne.CanvasObject
	// expose gives the heights, from the part's own top, between which the page shows.
	expose(top, bottom float32)
}

func (p *Page) expose() {
	if !p.Visible() {
		return
	}
	for _, group := range []*fyne.Container{p.gallery.Container, p.tables} {
		for _, part := range group.Objects {
			top := p.scroll.Offset.Y - group.Position().Y - part.Position().Y
			part.(exposed).expose(top, top+p.Size().Height)
		}
	}
}

// Resize gives the charts the new room.
func (p *Page) Resize(size fyne.Size) {
	if size != p.Size() {
		p.BaseWidget.Resize(size)
		p.sheet.Layout.Layout(p.sheet.Objects, p.sheet.Size())
		p.scroll.Refresh()
	}
}

// CreateRenderer implements [fyne.Widget].
func (p *Page) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.scroll) }
