package nodetable

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"sluice/ui/internal/look"
)

// The grid answers the pointer and the keys as a spreadsheet does.

func (g *grid) focus() {
	if on := look.CanvasOf(g); on != nil && on.Overlays().Top() == nil {
		on.Focus(g)
	}
}

func (g *grid) MouseDown(e *desktop.MouseEvent) {
	g.endEditing(true)
	g.focus()
	at := g.spotAt(e.Position)
	if g.dragging = at.row >= 0; !g.dragging {
		g.cursor.column = at.column
		g.panel.rearrange(func() { g.sheet.sortBy(g.sheet.columns[at.column]) })
		return
	}
	g.moveTo(at, e.Modifier&fyne.KeyModifierShift != 0)
	g.panel.chosen()
}

func (g *grid) MouseUp(*desktop.MouseEvent) {}

func (g *grid) Dragged(e *fyne.DragEvent) {
	if at := g.spotAt(e.Position); g.dragging && at != g.cursor {
		g.moveTo(spot{int(e.Position.Y/rowHeight) - 1, at.column}, true)
	}
}

func (g *grid) DragEnd() { g.panel.chosen() }

func (g *grid) DoubleTapped(e *fyne.PointEvent) {
	if g.spotAt(e.Position) == g.cursor {
		g.edit("")
	}
}

func (g *grid) FocusGained() { g.focused = true }
func (g *grid) FocusLost()   { g.focused, g.shifted = false, false }

func isShift(e *fyne.KeyEvent) bool {
	return e.Name == desktop.KeyShiftLeft || e.Name == desktop.KeyShiftRight
}

func (g *grid) KeyDown(e *fyne.KeyEvent) { g.shifted = g.shifted || isShift(e) }
func (g *grid) KeyUp(e *fyne.KeyEvent)   { g.shifted = g.shifted && !isShift(e) }

func (g *grid) TypedRune(r rune) { g.edit(string(r)) }

func (g *grid) TypedKey(e *fyne.KeyEvent) {
	page, all := max(1, int(g.scroll.Size().Height/rowHeight)-2), len(g.sheet.rows)
	step, moves := map[fyne.KeyName]spot{
		fyne.KeyUp: {row: -1}, fyne.KeyDown: {row: 1}, fyne.KeyLeft: {column: -1}, fyne.KeyRight: {column: 1},
		fyne.KeyPageUp: {row: -page}, fyne.KeyPageDown: {row: page}, fyne.KeyHome: {row: -all}, fyne.KeyEnd: {row: all},
	}[e.Name]
	switch {
	case all > 0 && moves:
		g.step(step, g.shifted)
	case all > 0 && (e.Name == fyne.KeyDelete || e.Name == fyne.KeyBackspace):
		g.panel.clear()
	case e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter || e.Name == fyne.KeyF2:
		g.edit("")
	default:
		g.panel.OnKey(e)
	}
}

func (g *grid) step(by spot, stretch bool) {
	g.moveTo(spot{g.cursor.row + by.row, g.cursor.column + by.column}, stretch)
	g.panel.chosen()
}

// SelectedText makes the menus pass their editing keys on to the grid, as they do to a text box.
func (g *grid) SelectedText() string { return "" }

func (g *grid) TypedShortcut(s fyne.Shortcut) {
	p := g.panel
	switch s := s.(type) {
	case *fyne.ShortcutCopy:
		p.copy(g.selected())
	case *fyne.ShortcutCut:
		p.copy(g.selected())
		g.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDelete})
	case *fyne.ShortcutPaste:
		p.paste()
	case *fyne.ShortcutSelectAll:
		g.anchor, g.cursor = g.within(g.sheet.whole().last), spot{}
		g.Refresh()
		p.chosen()
	case *fyne.ShortcutUndo:
		p.doc.Undo()
	case *fyne.ShortcutRedo:
		p.doc.Redo()
	case *desktop.CustomShortcut:
		if *s == (desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}) {
			p.doc.Redo()
		}
	}
}
