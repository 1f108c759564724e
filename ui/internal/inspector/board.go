package inspector

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/engine/model"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// A board is the dialog that edits a table with names down its side and across
// its top: skills, changeovers or distances.
type board struct {
	title   string
	help    string
	formats string // what may be pasted

	describe func(*page) *matrix // nil once the table has gone
	paste    func(m *model.Model, cells string) error
	cells    func(*model.Model) string

	panel       *Panel
	form        *form.Form
	dialog      *form.Dialog
	table       *matrix // as last described
	refused     refusal
	top, left   int // the first row and column shown
	mostColumns int
}

// A matrix is one description of a board's table. Only the cells in view are asked for.
type matrix struct {
	corner  object
	rows    int
	columns []string
	side    func(row int) object
	cell    func(row, column int) object
	foot    string                  // names a last row, which is on every page
	atFoot  func(column int) object // nil if there is none
	under   []object
}

const (
	boardRows    = 10
	spareRows    = 5 // for those that are added while it is open
	sideWidth    = 200
	columnWidth  = 108
	boardGap     = 4
	leastColumns = 4
)

func (p *Panel) showBoard(b *board) {
	p.Flush()
	before := p.doc.Model()
	b.panel, b.form, p.board = p, form.New(p.doc, b.content), b
	room := p.window.Canvas().Size().SubtractWidthHeight(80, 160)
	b.mostColumns = max(1, int((room.Width-sideWidth)/(columnWidth+boardGap)))
	b.form.Rebuild()
	t := b.table
	if t == nil {
		p.board = nil
		return
	}
	b.mostColumns = min(b.mostColumns, max(leastColumns, len(t.columns)+1))
	height := float32(min(boardRows, t.rows+spareRows))*(look.ControlHeight+boardGap) + 220
	size := fyne.NewSize(sideWidth+float32(b.mostColumns)*(columnWidth+boardGap)+margin, height).Min(room)
	b.form.Rebuild()
	done := func() {
		b.form.Flush()
		p.board = nil
	}
	cancel := func() {
		p.board = nil
		b.form.Forget()
		p.doc.UndoTo(before)
	}
	b.dialog = form.ShowDialog(p.window.Canvas(), b.title, size.Width, container.NewGridWrap(size, b.form),
		form.Choice{Text: "Done", Do: done}, form.Choice{Text: form.Cancel.Text, Do: cancel})
	b.dialog.OnEscape, b.dialog.OnShortcut = cancel, b.typedShortcut
}

// followBoard closes the board if an undo has taken its table away.
func (p *Panel) followBoard() {
	if b := p.board; b != nil {
		if b.form.Rebuild(); b.table == nil {
			p.board = nil
			b.dialog.Close()
		}
	}
}

// typedShortcut takes the editing keys while no entry has the keyboard.
func (b *board) typedShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutPaste:
		b.pasteTable(clipboard().Content())
	case *fyne.ShortcutCopy:
		b.copyTable()
	case *fyne.ShortcutUndo:
		b.panel.doc.Undo()
	case *fyne.ShortcutRedo:
		b.panel.doc.Redo()
	}
}

func (b *board) copyTable() { clipboard().SetContent(b.cells(b.panel.doc.Model())) }

func (b *board) pasteTable(cells string) {
	b.attempt("Paste table", func(m *model.Model) error { return b.paste(m, cells) })
}

// takesPaste takes over a paste into an entry, if it is of several cells.
func (b *board) takesPaste(text string) bool {
	several := strings.ContainsAny(strings.TrimSpace(text), "\t\n")
	if several {
		b.pasteTable(text)
	}
	return several
}

// attempt makes a change as one undo step, or else shows why not and changes nothing.
func (b *board) attempt(name string, change func(*model.Model) error) {
	doc := b.panel.doc
	changed := doc.Model().Clone()
	err := change(changed)
	if err == nil {
		doc.Edit(name, func(m *model.Model) { *m = *changed })
	}
	b.refused = refusal{err: err, at: doc.Model()}
	b.form.Rebuild()
}

func (b *board) content(f *form.Form) object {
	p := b.panel.pageIn(f)
	t := b.describe(p)
	if b.table = t; t == nil {
		return column(0)
	}
	var fault object
	if b.refused.err != nil && b.refused.at == p.model {
		fault = form.Fault(b.refused.err)
	}
	paste := f.Button("paste", look.Outlined, "Paste table", func() { b.pasteTable(clipboard().Content()) })
	spreadsheet := row(fieldGap, paste, f.Button("copy", look.Outlined, "Copy table", b.copyTable), look.Stretch(1, cmp.Or(fault, hint(b.formats))))
	return column(fieldGap, append([]object{hint(b.help), spreadsheet, b.grid(t)}, t.under...)...)
}

func (b *board) grid(t *matrix) object {
	rowPager, rowsEnd := b.pager("Rows", &b.top, boardRows, t.rows)
	columnPager, columnsEnd := b.pager("Columns", &b.left, b.mostColumns, len(t.columns))
	across := func(side object, cell func(column int) object) object {
		cells := look.Row(boardGap, look.Width(sideWidth, side))
		for i := b.left; i < columnsEnd; i++ {
			cells.Add(look.Width(columnWidth, cell(i)))
		}
		return form.Remarked(cells)
	}
	lines := []object{rowPager, columnPager, across(t.corner, func(i int) object { return look.Strong(t.columns[i]).Truncated() })}
	for r := b.top; r < rowsEnd; r++ {
		lines = append(lines, across(t.side(r), func(i int) object { return t.cell(r, i) }))
	}
	if t.atFoot != nil {
		lines = append(lines, look.Divider(), across(look.Label(t.foot).Truncated(), t.atFoot))
	}
	return column(boardGap, lines...)
}

// pager keeps a large table as quick as a small one. It is nil if all is in view.
func (b *board) pager(what string, first *int, most, total int) (controls object, end int) {
	*first = max(0, min(*first, total-1)) / most * most
	if end = min(total, *first+most); total <= most {
		return nil, end
	}
	turn := func(text string, by int, possible bool) object {
		link := b.form.Link(what+"/"+text, text, func() {
			b.form.Flush()
			*first += by
			b.form.Rebuild()
		})
		link.SetEnabled(possible)
		return link
	}
	return row(fieldGap, look.Muted(fmt.Sprintf("%s %d to %d of %d", what, *first+1, end, total)),
		turn("Earlier", -most, *first > 0), turn("Later", most, end < total)), end
}

// noCell stands where a row meets its own column.
func noCell() object { return look.Pad(0, 8, look.Muted("–")) }
