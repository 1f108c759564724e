package nodetable

import (
	"errors"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/look"
)

// editor is the text box over the cell that is being typed in.
type editor struct {
	widget.Entry
	grid  *grid
	cell  change
	fault *look.Text // why Enter did not take the text
	card  fyne.CanvasObject
}

// edit opens the cursor's cell with a first letter or, with none, with its own text.
func (g *grid) edit(typed string) {
	if len(g.sheet.rows) == 0 || g.editor != nil {
		return
	}
	id, c := g.sheet.rows[g.cursor.row], g.sheet.columns[g.cursor.column]
	if !c.takes(g.sheet.nodes[id]) {
		g.panel.say("This cell cannot be changed.")
		return
	}
	if typed == "" {
		typed = g.sheet.text(id, c)
	}
	e := &editor{grid: g, cell: change{id: id, column: c}, fault: look.Label("").Toned(look.Error).Wrapped()}
	e.ExtendBaseWidget(e)
	e.Text, e.CursorColumn, e.Wrapping = typed, utf8.RuneCountInString(typed), fyne.TextWrap(fyne.TextTruncateClip)
	e.card = container.NewStack(look.NewBox(look.Surface, look.Error, look.Radius), look.Pad(4, padding, e.fault))
	g.editor = e
	g.moveTo(g.cursor, false)
	if on := look.CanvasOf(g); on != nil {
		on.Focus(e)
	}
}

// endEditing closes any editor. Text that is to be kept and cannot be read is dropped, with the reason.
func (g *grid) endEditing(keep bool) {
	e := g.editor
	if e == nil {
		return
	}
	g.editor = nil
	if keep {
		if err := g.panel.apply("Change "+strings.ToLower(e.cell.title()), e.changes()); err != nil {
			g.panel.say("Not changed. " + look.ErrorText(err))
		}
	}
	g.Refresh()
}

func (e *editor) changes() []change { return []change{{e.cell.id, e.cell.column, e.Text}} }

// placed keeps the editor, and any fault, short of a corner of the view.
func (e *editor) placed(left, top, width float32, corner fyne.Position) []fyne.CanvasObject {
	const roomy = 360
	width = max(width, min(roomy, corner.X-left-scrollRoom))
	objects := []fyne.CanvasObject{look.Place(e, left, top-2, width, rowHeight+4)}
	if e.fault.Text == "" {
		return objects
	}
	e.card.Resize(fyne.NewSize(width, 0))
	height, y := e.card.MinSize().Height, top+rowHeight+3
	if y+height > corner.Y {
		y = top - height - 3
	}
	return append(objects, look.Place(e.card, left, y, width, height))
}

func (e *editor) AcceptsTab() bool { return true }

func (e *editor) FocusLost() {
	e.Entry.FocusLost()
	if e.grid.editor == e {
		e.grid.endEditing(true)
	}
}

func (e *editor) TypedKey(key *fyne.KeyEvent) {
	g := e.grid
	step, leaves := map[fyne.KeyName]spot{
		fyne.KeyReturn: {row: 1}, fyne.KeyEnter: {row: 1}, fyne.KeyDown: {row: 1}, fyne.KeyUp: {row: -1}, fyne.KeyTab: {column: 1},
	}[key.Name]
	switch {
	case key.Name == fyne.KeyEscape:
		g.endEditing(false)
		g.focus()
	case !leaves:
		e.Entry.TypedKey(key)
	default:
		if _, _, err := g.sheet.changed(e.changes()); err != nil {
			e.fault.Text = look.ErrorText(errors.Unwrap(err))
			g.Refresh()
			return
		}
		g.focus() // which ends the editing
		g.step(step, false)
	}
}
