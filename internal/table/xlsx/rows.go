package xlsx

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Row is a row of a sheet.
type Row struct {
	Number int // from 1
	Hidden bool
	Cells  []Cell // those that are not empty, from the left
}

// Cell is what is stored in one place.
type Cell struct {
	Column  int // from 0
	Value   string
	Numeric bool
	Shows   Shows
	Formula string // if it has one of its own
	Source  Source
}

// Source is where a cell's value comes from.
type Source uint8

// The sources.
const (
	Typed      Source = iota
	Calculated        // by a formula
	StandIn           // a formula's 0, in a workbook that asks to be calculated
	Unsaved           // a formula with no stored value
)

// Area is a block of cells, with rows from 1 and columns from 0.
type Area struct{ Top, Bottom, Left, Right int }

// Layout is what a sheet says of its cells besides their values.
type Layout struct {
	Merged, HiddenColumns []Area
}

// Rows visits the rows of a sheet in order, and reuses their cells. An error
// from visit ends it, and is returned as it is.
func (b *Book) Rows(tab Tab, visit func(Row) error) (Layout, error) {
	var layout Layout
	var row Row
	var refusal error
	err := b.archive.walk(tab.part, func(d *xml.Decoder, element xml.StartElement) error {
		switch element.Name.Local {
		case "row":
			if err := b.readRow(d, element, &row); err != nil {
				return fmt.Errorf("row %d of sheet %q: %w", row.Number, tab.Name, err)
			}
			refusal = visit(row)
			return refusal
		case "mergeCell":
			area, err := parseArea(attribute(element, "ref"))
			layout.Merged = append(layout.Merged, area)
			return err
		case "col":
			if isTrue(attribute(element, "hidden")) {
				first, firstErr := wholeAttribute(element, "min", 0)
				last, lastErr := wholeAttribute(element, "max", first)
				layout.HiddenColumns = append(layout.HiddenColumns, Area{Left: first - 1, Right: last - 1})
				return cmp.Or(firstErr, lastErr)
			}
		case "anchor", "extLst": // a button's place has rows of another sort
			return d.Skip()
		}
		return nil
	})
	if err != nil {
		return Layout{}, cmp.Or(refusal, damaged(err))
	}
	return layout, nil
}

func wholeAttribute(element xml.StartElement, name string, absent int) (int, error) {
	if text := attribute(element, name); text != "" {
		return strconv.Atoi(text)
	}
	return absent, nil
}

func parseArea(text string) (Area, error) {
	first, last, _ := strings.Cut(text, ":")
	left, top, firstErr := excelize.CellNameToCoordinates(first)
	right, bottom, lastErr := excelize.CellNameToCoordinates(cmp.Or(last, first))
	return Area{top, bottom, left - 1, right - 1}, cmp.Or(firstErr, lastErr)
}

// readRow replaces a row by the next.
func (b *Book) readRow(d *xml.Decoder, element xml.StartElement, row *Row) error {
	number, err := wholeAttribute(element, "r", row.Number+1)
	if err != nil || number <= row.Number {
		return errors.New("the next row's number is out of order")
	}
	*row = Row{number, isTrue(attribute(element, "hidden")), row.Cells[:0]}
	column := -1
	return children(d, func(element xml.StartElement) error {
		if element.Name.Local != "c" {
			return d.Skip()
		}
		if column, err = columnAfter(column, attribute(element, "r")); err != nil {
			return err
		}
		cell, err := b.readCell(d, element)
		if cell.Column = column; cell.Value != "" || cell.Source == Unsaved {
			row.Cells = append(row.Cells, cell)
		}
		return err
	})
}

// columnAfter is the column of a cell such as "B7", or the next if it has no name.
func columnAfter(previous int, name string) (int, error) {
	number, err := previous+2, error(nil)
	if name != "" {
		number, err = excelize.ColumnNameToNumber(strings.TrimRight(name, "0123456789"))
	}
	if err != nil || number-1 <= previous || number > excelize.MaxColumns {
		return 0, fmt.Errorf("the cell %q is out of place", name)
	}
	return number - 1, nil
}

func (b *Book) readCell(d *xml.Decoder, element xml.StartElement) (cell Cell, err error) {
	style, err := wholeAttribute(element, "s", 0)
	if err != nil || style < 0 || style >= len(b.shows) {
		return cell, fmt.Errorf("a cell has the style %q, which does not exist", attribute(element, "s"))
	}
	stored := false
	err = children(d, func(child xml.StartElement) (err error) {
		switch child.Name.Local {
		case "v":
			cell.Value, err = content(d)
			stored = true
		case "is":
			cell.Value, err = readText(d)
			stored = true
		case "f":
			cell.Formula, err = content(d)
			cell.Source = Calculated
		default:
			err = d.Skip()
		}
		return err
	})
	storedAs := attribute(element, "t")
	switch {
	case err != nil:
	case cell.Value == "":
		if cell.Source == Calculated && (!stored || storedAs != "str") { // a formula may well give ""
			cell.Source = Unsaved
		}
	case storedAs == "s":
		i, err := strconv.Atoi(strings.TrimSpace(cell.Value))
		if err != nil || i < 0 || i >= len(b.texts) {
			return cell, fmt.Errorf("a cell has the text numbered %q, which does not exist", cell.Value)
		}
		cell.Value = b.texts[i]
	case storedAs == "b":
		cell.Value = strings.ToUpper(strconv.FormatBool(isTrue(cell.Value)))
	case storedAs == "" || storedAs == "n":
		cell.Numeric, cell.Shows = true, b.shows[style]
		if cell.Source == Calculated && b.recalculates && cell.Value == "0" {
			cell.Source = StandIn
		}
	}
	return cell, err
}
