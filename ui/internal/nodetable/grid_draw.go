package nodetable

import (
	"fyne.io/fyne/v2"

	"sluice/internal/notation"
	"sluice/ui/internal/look"
)

// pool hands out the same widgets for each drawing.
type pool[T any] struct {
	make func() T
	all  []T
	used int
}

func (p *pool[T]) next() T {
	if p.used++; p.used > len(p.all) {
		p.all = append(p.all, p.make())
	}
	return p.all[p.used-1]
}

func (g *grid) CreateRenderer() fyne.WidgetRenderer { return look.Render(g, g.least, g.draw) }

// draw goes from the back: the settings, and over them the figures and the names.
func (g *grid) draw(fyne.Size) (objects []fyne.CanvasObject) {
	g.labels.used, g.boxes.used = 0, 0
	offset, view := g.scroll.Offset, g.scroll.Size()
	for i := range g.sheet.columns {
		column := (i + 1) % len(g.sheet.columns)
		if left, width := g.span(column); left+width > offset.X && left < offset.X+view.Width {
			objects = append(objects, g.drawColumn(column, left, width)...)
		}
	}
	if g.editor != nil {
		left, width := g.span(g.cursor.column)
		objects = append(objects, g.editor.placed(left, topOf(g.cursor.row), width, offset.AddXY(view.Width, view.Height))...)
	}
	return objects
}

func (g *grid) drawColumn(at int, left, width float32) (objects []fyne.CanvasObject) {
	c, top, height := g.sheet.columns[at], g.scroll.Offset.Y, g.scroll.Size().Height
	box := func(fill, stroke look.Tone, x, y, width, height float32) {
		b := g.boxes.next()
		b.Fill, b.Stroke = fill, stroke
		objects = append(objects, look.Place(b, x, y, width, height))
	}
	write := func(text string, tone look.Tone, size, y float32) {
		label := g.labels.next()
		label.Text, label.Tone, label.TextSize, label.Align = notation.OneLine(text[:min(len(text), 200)]), tone, size, fyne.TextAlignLeading
		if c.isFigure() {
			label.Align = fyne.TextAlignTrailing
		}
		objects = append(objects, look.Place(label, left+padding, y, width-2*padding, rowHeight))
	}
	covered := width
	if c.isFigure() { // Settings must not show beside the last.
		covered += scrollRoom
	}
	box(look.Surface, nil, left, top, covered, height)
	for row := int(top / rowHeight); row < len(g.sheet.rows) && topOf(row) < top+height; row++ {
		id, y, tone := g.sheet.rows[row], topOf(row), look.Ink
		switch here, takes := (spot{row, at}), c.takes(g.sheet.nodes[id]); {
		case here == g.cursor:
			box(look.Accent.Faded(0.1), look.Accent, left, y, width-1, rowHeight)
		case g.selected().holds(here):
			box(look.Accent.Faded(0.14), nil, left, y, width, rowHeight)
		case !takes && c.field != nil && c.field.On != nil:
			box(look.Field, nil, left, y, width, rowHeight)
		}
		if c.isFigure() && g.stale || !c.isFigure() && !c.takes(g.sheet.nodes[id]) {
			tone = look.Grey
		}
		if text := g.sheet.text(id, c); text != "" {
			write(text, tone, look.TextSize, y)
		}
	}
	box(look.Field, nil, left, top, covered, rowHeight)
	write(c.title()+g.arrow(c), look.Grey, look.SmallSize, top)
	box(look.Line, nil, left, top+rowHeight-1, width, 1)
	box(look.Line, nil, left+width-1, top, 1, min(height, topOf(len(g.sheet.rows))-top))
	if at == g.firstFigure() {
		box(look.Border, nil, left-1, top, 1, min(height, topOf(len(g.sheet.rows))-top))
	}
	return objects
}

func (g *grid) arrow(c column) string {
	switch {
	case g.sheet.sortedBy == nil || *g.sheet.sortedBy != c:
		return ""
	case g.sheet.descending:
		return " ↓"
	}
	return " ↑"
}
