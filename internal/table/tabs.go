package table

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/xuri/excelize/v2"

	"sluice/internal/table/xlsx"
)

// firstSheet reads the first sheet that has data and that the user can see.
func (b *Book) firstSheet() (*Sheet, error) {
	var hidden []string
	for _, tab := range b.file.Tabs {
		if tab.Hidden {
			hidden = append(hidden, tab.Name)
			continue
		}
		sheet, err := b.readTab(tab)
		if errors.Is(err, errNoData) {
			continue
		}
		if err == nil && len(b.Sheets) > 1 {
			sheet.Notes = slices.Insert(sheet.Notes, 0, fmt.Sprintf("This is the sheet %q, the first in view that has data.", tab.Name))
		}
		return sheet, err
	}
	if hidden != nil {
		return nil, fmt.Errorf("%w in the sheets in view; a hidden one is read only by its name: %s", errNoData, quoted(hidden))
	}
	return nil, errNoData
}

func (b *Book) readTab(tab xlsx.Tab) (*Sheet, error) {
	g := &grid{separator: cellSeparator, epoch: epoch1900}
	if b.file.From1904 {
		g.epoch = epoch1904
	}
	type place struct{ row, column int }
	var standIns []place
	calculated := map[int]bool{} // the columns in which some formula has a true value
	layout, err := b.file.Rows(tab, func(stored xlsx.Row) error {
		if len(stored.Cells) == 0 {
			return nil
		}
		r := row{number: stored.Number, hidden: stored.Hidden, cells: make([]string, stored.Cells[len(stored.Cells)-1].Column+1)}
		for _, cell := range stored.Cells {
			r.cells[cell.Column], r.total = spellCell(cell, g.epoch), r.total || sumsItsColumn(cell)
			switch cell.Source {
			case xlsx.StandIn:
				standIns = append(standIns, place{len(g.rows), cell.Column})
			case xlsx.Calculated:
				calculated[cell.Column] = true
			}
		}
		return g.add(r)
	})
	if err != nil {
		return nil, err
	}
	for _, at := range standIns {
		if !calculated[at.column] {
			g.rows[at.row].cells[at.column] = unsaved
		}
	}
	if err := g.unmerge(layout.Merged); err != nil {
		return nil, err
	}
	sheet, err := g.sheet(tab.Name)
	if err == nil {
		sheet.markColumns(layout)
	}
	return sheet, err
}

var columnTotal = regexp.MustCompile(
	`^=?(?:ROUND\()?(?:SUM|AVERAGE|MEDIAN|MIN|MAX|COUNTA?|(?:_xlfn\.)?STDEV[.A-Z]*|SUBTOTAL)\((?:\d+, ?)?\$?([A-Z]+)\$?\d+:\$?([A-Z]+)\$?\d+\)`)

// sumsItsColumn recognises a total by its formula, since it may have no label.
func sumsItsColumn(cell xlsx.Cell) bool {
	if cell.Formula == "" {
		return false
	}
	ends := columnTotal.FindStringSubmatch(cell.Formula)
	return ends != nil && ends[1] == ends[2] && ends[1] == columnLetter(cell.Column)
}

// columnLetter names a column from 0. A grid has no more than have names.
func columnLetter(index int) string {
	letter, _ := excelize.ColumnNumberToName(index + 1)
	return letter
}

// unmerge gives a merged cell's value to each row beside it.
func (g *grid) unmerge(areas []xlsx.Area) error {
	for _, area := range areas {
		top, found := slices.BinarySearchFunc(g.rows, area.Top, func(r row, number int) int { return r.number - number })
		if !found || g.rows[top].cell(area.Left) == "" {
			continue
		}
		for i := top + 1; i < len(g.rows) && g.rows[i].number <= area.Bottom; i++ {
			r := &g.rows[i]
			more := max(0, area.Left+1-len(r.cells))
			if g.cells += 1 + more; g.cells > MaxCells {
				return errTooLong
			}
			r.cells = append(r.cells, make([]string, more)...)
			r.cells[area.Left] = g.rows[top].cells[area.Left]
		}
	}
	return nil
}

func (s *Sheet) markColumns(layout xlsx.Layout) {
	merged := map[int]bool{}
	for _, area := range layout.Merged {
		merged[area.Left] = merged[area.Left] || area.Bottom > area.Top && area.Top >= s.RowNumber(0)
	}
	for _, c := range s.Columns {
		c.merged = merged[c.index]
		c.hidden = slices.ContainsFunc(layout.HiddenColumns, func(a xlsx.Area) bool { return a.Left <= c.index && c.index <= a.Right })
	}
}
