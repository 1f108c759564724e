package watch

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"sluice/internal/timeline"
	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// board shows a page of the timeline. Only the rows in view are painted, and
// only the line of the present moves from frame to frame.
type board struct {
	widget.BaseWidget
	seek func(moment float64)

	page  *timeline.Timeline
	sheet *timeline.Sheet // nil if page is

	drawing     *look.Drawing
	present     *look.Box
	glass       *glass
	scroll      *container.Scroll
	tip         *fyne.Container
	doing, when *look.Text
	laidFor     fyne.Size
	playback    state.Playback
}

func newBoard(loop background.Loop, seek func(float64)) *board {
	b := &board{
		seek: seek, drawing: look.NewDrawing(loop, fyne.Size{}), present: look.NewBox(look.Ink, nil, 0),
		doing: look.Strong("").Toned(look.Surface), when: look.Label("").Toned(look.Surface),
	}
	b.ExtendBaseWidget(b)
	b.glass = &glass{board: b}
	b.glass.ExtendBaseWidget(b.glass)
	b.scroll = container.NewVScroll(b.glass)
	b.scroll.OnScrolled = func(fyne.Position) { b.paint() }
	b.tip = container.NewStack(look.NewBox(look.Ink, nil, 4), look.Pad(4, 8, look.Column(0, b.doing, b.when)))
	b.tip.Hide()
	return b
}

func (b *board) CreateRenderer() fyne.WidgetRenderer {
	return look.Render(b, func() fyne.Size { return fyne.Size{} }, func(size fyne.Size) []fyne.CanvasObject {
		look.Place(b.drawing, 0, 0, size.Width, size.Height)
		look.Place(b.scroll, 0, 0, size.Width, size.Height)
		if size != b.laidFor {
			b.lay(size)
		}
		return []fyne.CanvasObject{b.drawing, b.present, b.scroll, b.tip}
	})
}

func (b *board) show(page *timeline.Timeline, p state.Playback) {
	if b.playback = p; page != b.page {
		b.page = page
		b.lay(b.Size())
	}
	b.markPresent()
}

func (b *board) lay(size fyne.Size) {
	b.laidFor, b.sheet, b.glass.height = size, nil, 0
	if b.page != nil {
		b.sheet = b.page.Sheet(float64(size.Width), float64(size.Height))
		b.glass.height = size.Height + float32(b.sheet.Hidden())
	}
	b.scroll.Refresh()
	b.paint()
	b.markPresent()
}

func (b *board) scrolled() float64 {
	return max(0, min(float64(b.scroll.Offset.Y), b.sheet.Hidden()))
}

func (b *board) paint() {
	b.tip.Hide()
	if look.SetShown(b.drawing, b.sheet != nil); b.sheet == nil {
		return
	}
	sheet, scrolled := b.sheet, b.scrolled()
	b.drawing.Set(func(p look.Paper) image.Image { return sheet.Paint(p.Palette, scrolled, p.Scale) })
	b.drawing.SetInView(true)
}

func (b *board) markPresent() {
	s, now := b.sheet, b.playback.Time
	inView := s != nil && b.playback.Watching && s.From <= now && now <= s.To
	if look.SetShown(b.present, inView); inView {
		const overhang = 4
		look.Place(b.present, float32(int(s.X(now)))-1, float32(s.Top-overhang), 2, float32(s.Bottom-s.Top+1.5*overhang))
	}
}

// find takes a position on the glass.
func (b *board) find(on fyne.Position) (row *timeline.Row, at float64, found bool) {
	if b.sheet == nil {
		return nil, 0, false
	}
	return b.sheet.Find(float64(on.X), float64(on.Y-b.scroll.Offset.Y), b.scrolled())
}

func (b *board) point(on fyne.Position) {
	const gap = 14
	row, at, _ := b.find(on)
	if look.SetShown(b.tip, row != nil); row == nil {
		return
	}
	doing, when := b.page.Tip(row, at)
	b.doing.SetText(doing)
	b.when.SetText(when)
	size, y := b.tip.MinSize(), on.Y-b.scroll.Offset.Y+gap
	if y+size.Height > b.Size().Height {
		y -= size.Height + 1.5*gap
	}
	look.Place(b.tip, max(0, min(on.X+gap, b.Size().Width-size.Width)), y, size.Width, size.Height)
	b.tip.Refresh()
}

// glass lies over the board and takes the pointer. It is as tall as all the rows, so that they scroll.
type glass struct {
	widget.BaseWidget
	board  *board
	height float32
}

func (g *glass) CreateRenderer() fyne.WidgetRenderer {
	return look.Render(g, func() fyne.Size { return fyne.NewSize(0, g.height) }, func(fyne.Size) []fyne.CanvasObject { return nil })
}

func (g *glass) Tapped(e *fyne.PointEvent) {
	if _, at, found := g.board.find(e.Position); found {
		g.board.seek(at)
	}
}

func (g *glass) MouseIn(e *desktop.MouseEvent)    { g.board.point(e.Position) }
func (g *glass) MouseMoved(e *desktop.MouseEvent) { g.board.point(e.Position) }
func (g *glass) MouseOut()                        { g.board.tip.Hide() }
