package table

import (
	"encoding/csv"
	"io"
	"math"
	"strconv"
	"strings"
)

// textMark makes a spreadsheet keep what follows as text. Unlike an apostrophe
// it does not show, and reading the file back trims it.
const textMark = "\t"

// mark begins the file. Without it, Excel reads UTF-8 as the system's code page.
func (f Format) mark() string {
	if f == excelCSV {
		return "\uFEFF"
	}
	return ""
}

func isFormula(text string) bool { return text != "" && strings.ContainsAny(text[:1], "=+-@\t\r") }

// isMisread also catches what would become a number or a date, as 007 or 1-2 do.
func isMisread(text string) bool {
	return isFormula(text) || text != "" && strings.Trim(text, "0123456789eE+-.,/:% ") == "" && strings.ContainsAny(text, "0123456789")
}

func (c cell) csv(format Format) string {
	switch {
	case format == excelCSV && isMisread(c.text):
		return textMark + c.text
	case isFormula(c.text):
		return "'" + c.text
	case c.text != "" || math.IsNaN(c.number):
		return c.text
	}
	return strconv.FormatFloat(c.number, 'f', -1, 64)
}

func (p page) writeCSV(w io.Writer, format Format) error {
	if _, err := io.WriteString(w, format.mark()); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	write := func(row []cell) error {
		fields := make([]string, max(len(row), len(p.header)))
		for i, c := range row {
			fields[i] = c.csv(format)
		}
		return out.Write(fields)
	}
	if err := write(texts(p.header...)); err != nil {
		return err
	}
	for row := range p.rows {
		if err := write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
