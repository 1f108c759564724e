package table

import (
	"fmt"
	"strconv"
	"strings"
)

const maxPasted = 8 << 20 // bytes

// Cells splits pasted text into rows of trimmed cells, without the empty rows.
// A number such as 1.250 is written anew if the others show what it means.
func Cells(pasted string) ([][]string, error) {
	rows, err := pastedRows(pasted)
	cells := make([][]string, len(rows))
	for i, r := range rows {
		cells[i] = r.cells
	}
	return cells, err
}

// pastedRows is for tables about which nothing can be asked. Commas that could
// be decimal commas are left in their cells.
func pastedRows(pasted string) ([]row, error) {
	if len(pasted) > maxPasted {
		return nil, fmt.Errorf("the clipboard is past the limit of %d MB", maxPasted>>20)
	}
	g, err := splitText(pasted, Answers{Decimal: Comma})
	if err != nil {
		return nil, err
	}
	return g.rows, settleNumbers(g.rows)
}

// settleNumbers leaves no number that has two readings, unless it is sure to have a decimal point.
func settleNumbers(rows []row) error {
	var e evidence
	hundreds := false // Among 850 and 987, 1.250 may well have a point between its thousands.
	for _, r := range rows {
		for _, cell := range r.cells {
			number, _, _ := splitUnit(cell)
			whole, err := strconv.Atoi(number)
			hundreds = hundreds || err == nil && whole >= 100
			e.add(cell, r.number, readNumber(number))
		}
	}
	switch choice := e.choice(); {
	case e.doubt == "":
	case choice >= 0:
		for _, r := range rows {
			r.respell(choice)
		}
	case hundreds:
		return fmt.Errorf("%w; write numbers with nothing between their thousands", e.ask(Decimal, plainNumber))
	}
	return nil
}

func (r row) respell(decimal int) {
	for i, cell := range r.cells {
		number, _, _ := splitUnit(cell)
		if v := readNumber(number); v.differ() {
			r.cells[i] = plainNumber(v[decimal]) + strings.TrimPrefix(cell, number)
		}
	}
}

// withoutTotal drops a last row of totals.
func withoutTotal(rows []row) []row {
	if last := len(rows) - 1; last > 0 && rows[last].isSubtotal() {
		return rows[:last]
	}
	return rows
}
