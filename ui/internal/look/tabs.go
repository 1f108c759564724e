package look

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Tabs is a row of titles and a stack of pages. The caller lays out the two.
// A page learns that it is in front from its Show and Hide.
type Tabs struct {
	Titles   fyne.CanvasObject
	Pages    *fyne.Container
	OnChosen func(*Tab)

	row  *fyne.Container
	tabs []*Tab
}

// NewTabs returns tabs with no pages.
func NewTabs() *Tabs {
	row := container.New(titleRow{})
	return &Tabs{Titles: container.NewHScroll(row), Pages: container.NewStack(), row: row}
}

// Add puts a page after the others. The first is in front.
func (t *Tabs) Add(title string, page fyne.CanvasObject) *Tab {
	tab := &Tab{Name: title, owner: t, page: page, title: Label(title), line: NewBox(nil, nil, 0)}
	tab.ExtendBaseWidget(tab)
	tab.title.Align, tab.line.Least.Height = fyne.TextAlignCenter, 2
	tab.mark(len(t.tabs) == 0)
	t.tabs = append(t.tabs, tab)
	t.row.Add(tab)
	t.Pages.Add(page)
	return tab
}

// All lists the tabs in order.
func (t *Tabs) All() []*Tab { return t.tabs }

// The room to either side of a title.
const leastTabMargin, usualTabMargin = 3, 10

// titleRow draws titles closer together before any has to scroll out of sight.
type titleRow struct{ row }

func (r titleRow) Layout(titles []fyne.CanvasObject, size fyne.Size) {
	spare := float32(int((size.Width - r.MinSize(titles).Width) / float32(max(1, len(titles)))))
	spare = min(max(0, spare), 2*(usualTabMargin-leastTabMargin))
	var x float32
	for _, title := range titles {
		x += Place(title, x, 0, title.MinSize().Width+spare, size.Height).Size().Width
	}
}

// Tab is the title of a page.
type Tab struct {
	widget.BaseWidget
	Name   string
	owner  *Tabs
	page   fyne.CanvasObject
	title  *Text
	line   *Box
	alarm  Tone
	chosen bool
}

// Choose brings the tab's page to the front.
func (t *Tab) Choose() {
	for _, other := range t.owner.tabs {
		other.mark(other == t)
	}
	if t.owner.OnChosen != nil {
		t.owner.OnChosen(t)
	}
}

// SetCount adds a number to the title. A tone other than nil draws the eye to it.
func (t *Tab) SetCount(count int, alarm Tone) {
	t.title.Text, t.alarm = fmt.Sprintf("%s (%d)", t.Name, count), alarm
	t.mark(t.chosen)
}

func (t *Tab) mark(chosen bool) {
	t.chosen, t.title.Bold, t.title.Tone, t.line.Fill = chosen, chosen, Grey, nil
	if chosen {
		t.title.Tone, t.line.Fill = Accent, Accent
		t.page.Show()
	} else {
		t.page.Hide()
	}
	if t.alarm != nil {
		t.title.Tone = t.alarm
	}
	t.title.Refresh()
	t.line.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (t *Tab) CreateRenderer() fyne.WidgetRenderer {
	const height = 35
	tile := NewTile(t.title, t.Choose)
	// The width is that of the bold title, so that choosing moves nothing.
	least := func() fyne.Size {
		return fyne.NewSize(fyne.MeasureText(t.title.Text, TextSize, fyne.TextStyle{Bold: true}).Width+2*leastTabMargin, height)
	}
	return Render(t, least, func(size fyne.Size) []fyne.CanvasObject {
		margin := leastTabMargin + (size.Width-least().Width)/2
		return []fyne.CanvasObject{
			Place(tile, 0, 4, size.Width, size.Height-8),
			Place(t.line, margin, size.Height-2, size.Width-2*margin, 2),
		}
	})
}
