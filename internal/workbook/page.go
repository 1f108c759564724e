package workbook

import (
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// What a sheet can hold.
const (
	longestCell   = 30_000 // bytes
	longestPiece  = 3_000  // characters, each of which may take ten in quotes
	longestColumn = excelize.TotalRows - 1_000
	mostDigits    = 15 // that a spreadsheet keeps of a number
)

// page is a sheet to write. Its first row has the headings.
type page struct {
	name string
	rows [][]cell
}

type cell struct {
	text     string
	mayCount bool // if the text is a number, it is stored as one
}

func texts(all ...string) []cell {
	row := make([]cell, len(all))
	for i, text := range all {
		row[i].text = text
	}
	return row
}

// number is the cell's, if a spreadsheet would give back the same digits.
func (c cell) number() (float64, bool) {
	v, err := strconv.ParseFloat(c.text, 64)
	return v, c.mayCount && err == nil && json.Valid([]byte(c.text)) && strconv.FormatFloat(v, 'g', mostDigits, 64) == c.text
}

func writePages(w io.Writer, pages []page) (err error) {
	file := excelize.NewFile()
	defer func() { err = errors.Join(err, file.Close()) }()
	bold, boldErr := file.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	const asTyped = 49 // In this format, text that the user edits turns into no date and no formula.
	text, textErr := file.NewStyle(&excelize.Style{NumFmt: asTyped})
	if err := errors.Join(boldErr, textErr, file.SetSheetName(file.GetSheetName(0), pages[0].name)); err != nil {
		return err
	}
	for _, p := range pages {
		if err := p.addTo(file, bold, text); err != nil {
			return err
		}
	}
	return file.Write(w)
}

func (p page) addTo(file *excelize.File, headingStyle, textStyle int) error {
	if _, err := file.NewSheet(p.name); err != nil {
		return err
	}
	sheet, err := file.NewStreamWriter(p.name)
	if err != nil {
		return err
	}
	for i := range p.rows[0] {
		err = errors.Join(err, sheet.SetColWidth(i+1, i+1, p.width(i)))
	}
	err = errors.Join(err, sheet.SetPanes(&excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}))
	for y := 0; y < len(p.rows) && err == nil; y++ {
		values := make([]any, len(p.rows[y]))
		for x, c := range p.rows[y] {
			switch number, isNumber := c.number(); {
			case y == 0:
				values[x] = excelize.Cell{StyleID: headingStyle, Value: c.text}
			case isNumber:
				values[x] = number
			case c.text != "":
				values[x] = excelize.Cell{StyleID: textStyle, Value: c.text}
			}
		}
		err = sheet.SetRow("A"+strconv.Itoa(y+1), values)
	}
	return errors.Join(err, sheet.Flush())
}

// width is in characters.
func (p page) width(column int) float64 {
	const least, most, sampled = 8, 50, 500
	longest := least
	for _, row := range p.rows[:min(len(p.rows), sampled)] {
		if column < len(row) {
			longest = max(longest, utf8.RuneCountInString(row[column].text))
		}
	}
	return float64(min(longest, most) + 2)
}
