package nodetable

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"sluice/internal/cells"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

const (
	mostPasted = 8 << 20 // bytes
	mostTitles = 5       // rows above the headings
)

// copied is a block as a spreadsheet takes it. The whole table comes with its
// headings and ids, so that it can be pasted back in any order.
func (s *sheet) copied(b block) string {
	columns := s.columns[b.first.column : b.last.column+1]
	var text strings.Builder
	out := csv.NewWriter(&text)
	out.Comma = '\t'
	write := func(cell func(column) string) {
		row := make([]string, len(columns))
		for i, c := range columns {
			if row[i] = cell(c); looksLikeFormula(row[i]) {
				row[i] = cells.Quote(row[i])
			}
		}
		_ = out.Write(row) // A Builder never fails.
	}
	if b == s.whole() {
		columns = append([]column{idColumn}, slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return c == idColumn })...)
		write(column.title)
	}
	for _, id := range s.rows[b.first.row : b.last.row+1] {
		write(func(c column) string { return s.text(id, c) })
	}
	out.Flush()
	return text.String()
}

func (s *sheet) whole() block { return block{last: spot{len(s.rows) - 1, len(s.columns) - 1}} }

// looksLikeFormula reports whether a spreadsheet would work a text out.
func looksLikeFormula(text string) bool {
	_, err := phrase.ParseNumber(text)
	return err != nil && strings.IndexAny(text, "=+-@") == 0
}

// pasted reads the clipboard. Under headings, a cell goes to the column of its heading
// and, if there are names or ids, to that node. Otherwise cells go where they fall.
func (s *sheet) pasted(text string, at block) ([]change, error) {
	if len(text) > mostPasted {
		return nil, fmt.Errorf("the clipboard is past the limit of %d MB", mostPasted>>20)
	}
	rows, err := splitAtTabs(text)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(text, "\t") { // Commas and semicolons stand inside cells too, so they divide only under headings.
		if divided, _ := table.Cells(text); len(headingsIn(divided).columns) > 1 { // Each cell is read, or refused, as if typed.
			rows = divided
		}
	}
	switch h := headingsIn(rows); {
	case len(rows) == 0:
		return nil, errors.New("the clipboard holds no cells")
	case h.columns != nil && h.unknown != "":
		return nil, fmt.Errorf("%.80q is not the heading of a setting", h.unknown)
	case len(h.columns) > 1 && h.key() >= 0:
		return s.byName(rows[h.row+1:], h.columns, h.key())
	case h.columns != nil:
		return s.inOrder(rows[h.row+1:], h.columns, at.first.row)
	case len(rows) == 1 && len(rows[0]) == 1 && at.first != at.last:
		return s.fill(at, func(column) string { return rows[0][0] }), nil
	}
	return s.inOrder(rows, s.columns[at.first.column:], at.first.row)
}

// splitAtTabs keeps an empty row that is not at the end, since those under it go by position.
func splitAtTabs(text string) (rows [][]string, err error) {
	in := csv.NewReader(strings.NewReader(text))
	in.Comma, in.FieldsPerRecord, in.LazyQuotes = '\t', -1, true
	for next := 1; ; {
		row, err := in.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, err
		}
		line, _ := in.FieldPos(0)
		rows = append(append(rows, make([][]string, max(0, line-next))...), row)
		next = line + 1 + strings.Count(strings.Join(row, ""), "\n")
	}
}

func isEmpty(row []string) bool { return strings.TrimSpace(strings.Join(row, "")) == "" }

func (s *sheet) byName(rows [][]string, columns []column, key int) (changes []change, err error) {
	seen := map[string]bool{}
	for _, row := range slices.DeleteFunc(rows, isEmpty) {
		if len(row) > len(columns) && !isEmpty(row[len(columns):]) || len(row) <= key {
			return nil, fmt.Errorf("the row %.80q does not have a cell for each heading", strings.Join(row, ", "))
		}
		id, err := s.codec.Node(strings.TrimSpace(row[key]))
		if err != nil {
			return nil, err
		}
		if seen[id] {
			return nil, fmt.Errorf("there are two rows for %.80q", row[key])
		}
		seen[id] = true
		for i, c := range columns[:min(len(columns), len(row))] {
			if i != key && c != kindColumn {
				changes = append(changes, s.changeTo(id, c, row[i]))
			}
		}
	}
	return changes, nil
}

func (s *sheet) inOrder(rows [][]string, columns []column, top int) (changes []change, err error) {
	if room := len(s.rows) - top; len(rows) > room {
		return nil, fmt.Errorf("the clipboard has %s, and from here down the table has %d", phrase.Count(len(rows), "row", "rows"), room)
	}
	for y, row := range rows {
		if len(row) > len(columns) && !isEmpty(row[len(columns):]) {
			return nil, errors.New("the clipboard has more columns than there is room for")
		}
		if row == nil {
			row = []string{""}
		}
		for x, c := range columns[:min(len(columns), len(row))] {
			changes = append(changes, s.changeTo(s.rows[top+y], c, row[x]))
		}
	}
	return changes, nil
}

// changeTo undoes the quotes that copying put round a cell.
func (s *sheet) changeTo(id string, c column, text string) change {
	if now := s.text(id, c); text == cells.Quote(now) {
		text = now
	}
	return change{id, c, text}
}
