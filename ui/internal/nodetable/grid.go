package nodetable

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/look"
)

const (
	rowHeight, padding      = 24, 7
	leastWidth, mostWidth   = 56, 230
	figureWidth, scrollRoom = 80, 12
)

// grid is as large as the whole table, and has widgets only for the cells in
// view. The headings, the names and the figures stay put as the rest scrolls.
type grid struct {
	widget.BaseWidget
	panel  *Panel
	sheet  *sheet
	scroll *container.Scroll

	edges          []float32 // of the columns, from 0 to the whole width
	anchor, cursor spot      // the corners of the selection
	editor         *editor   // nil unless a cell is being typed in
	stale          bool      // the figures are

	focused, shifted, dragging bool

	labels pool[*look.Text]
	boxes  pool[*look.Box]
}

func newGrid(p *Panel) *grid {
	g := &grid{panel: p, sheet: &p.sheet, edges: []float32{0}}
	g.labels.make = func() *look.Text { return look.Label("").Truncated() }
	g.boxes.make = func() *look.Box { return look.NewBox(nil, nil, 0) }
	g.ExtendBaseWidget(g)
	g.scroll = container.NewScroll(g)
	g.scroll.OnScrolled = func(fyne.Position) { g.Refresh() }
	return g
}

// fit sizes the columns to their first rows, and keeps the selection within the table.
func (g *grid) fit() {
	const sampled = 200
	g.edges = g.edges[:1]
	for _, c := range g.sheet.columns {
		longest := ""
		for _, id := range g.sheet.rows[:min(len(g.sheet.rows), sampled)] {
			if text := g.sheet.text(id, c); !c.isFigure() && len(text) > len(longest) {
				longest = text
			}
		}
		const slack = 1.08 // The longest text may not be the widest.
		width := max(slack*look.TextWidth(longest[:min(len(longest), 100)], look.TextSize), look.TextWidth(c.title()+" ↓", look.SmallSize), leastWidth-2*padding)
		if width = min(width+2*padding, mostWidth); c.isFigure() {
			width = max(width, figureWidth)
		}
		g.edges = append(g.edges, g.edges[len(g.edges)-1]+float32(int(width)))
	}
	g.anchor, g.cursor = g.within(g.anchor), g.within(g.cursor)
	g.scroll.Refresh()
}

func (g *grid) within(at spot) spot {
	last := g.sheet.whole().last
	return spot{max(0, min(at.row, last.row)), max(0, min(at.column, last.column))}
}

func (g *grid) selected() block { return between(g.anchor, g.cursor) }

func (g *grid) selectedNodes() []string {
	if b := g.selected(); len(g.sheet.rows) > 0 {
		return slices.Clone(g.sheet.rows[b.first.row : b.last.row+1])
	}
	return nil
}

func (g *grid) least() fyne.Size {
	return fyne.NewSize(g.edges[len(g.edges)-1]+scrollRoom, float32(len(g.sheet.rows)+1)*rowHeight+scrollRoom)
}

func (g *grid) firstFigure() int { return len(g.sheet.columns) - len(measures) }

// span gives where a column is drawn. In a narrow view the figures scroll with the rest.
func (g *grid) span(column int) (left, width float32) {
	left, width = g.edges[column], g.edges[column+1]-g.edges[column]
	view, whole := g.scroll.Size().Width, g.least().Width
	switch {
	case column == 0:
		left += g.scroll.Offset.X
	case column >= g.firstFigure() && view > g.edges[1]+mostWidth+whole-g.edges[g.firstFigure()]:
		left += min(0, g.scroll.Offset.X+view-whole)
	}
	return left, width
}

func topOf(row int) float32 { return float32(row+1) * rowHeight }

// spotAt finds the cell at a point. The headings are row -1.
func (g *grid) spotAt(p fyne.Position) spot {
	at := spot{row: int(p.Y/rowHeight) - 1}
	if p.Y < g.scroll.Offset.Y+rowHeight {
		at.row = -1
	}
	for i := range g.sheet.columns {
		if left, _ := g.span(i); p.X >= left && p.X >= g.scroll.Offset.X+g.edges[1] {
			at.column = i
		}
	}
	return at
}

// moveTo moves the cursor, and scrolls to it. The selection either stretches or follows.
func (g *grid) moveTo(at spot, stretch bool) {
	if g.cursor = g.within(at); !stretch {
		g.anchor = g.cursor
	}
	offset, view, top := g.scroll.Offset, g.scroll.Size(), topOf(g.cursor.row)
	offset.Y = min(top-rowHeight, max(offset.Y, top+rowHeight+scrollRoom-view.Height))
	if left, width := g.span(g.cursor.column); g.cursor.column > 0 {
		right := offset.X + view.Width
		if figures, _ := g.span(g.firstFigure()); g.cursor.column < g.firstFigure() {
			right = min(right, figures)
		}
		offset.X = min(left-g.edges[1], offset.X+max(0, left+width-right))
	}
	g.scroll.ScrollToOffset(offset)
	g.Refresh()
}
