package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
)

// sampleSize is how many rows are looked at to tell a table's layout.
const sampleSize = 300

// Separators that are no character of the text.
const (
	noSeparator   = '\x1f' // there is one column
	cellSeparator = 0      // the table is a sheet of a workbook
)

var separatorLine = regexp.MustCompile(`^(?i)"?sep=([,;|\t])"?\r?\n`)

// splitText divides text into rows and cells.
func splitText(text string, a Answers) (*grid, error) {
	if text = strings.TrimPrefix(text, "\ufeff"); !strings.Contains(text, "\n") { // A clipboard may keep a file's mark.
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	if err := checkLines(text); err != nil {
		return nil, err
	}
	if named := separatorLine.FindStringSubmatch(text); named != nil {
		return splitAt("\n"+text[len(named[0]):], rune(named[1][0]), math.MaxInt)
	}
	separator := likeliestSeparator(text)
	if separator == ',' {
		var err error
		if separator, err = commaOrNone(text, a); err != nil {
			return nil, err
		}
	}
	return splitAt(text, separator, math.MaxInt)
}

// checkLines refuses too much text before it is split, which takes far more memory.
func checkLines(text string) error {
	number, rows := 0, 0
	for line := range strings.Lines(text) {
		if number++; len(line) > maxRowSize {
			return fmt.Errorf("row %d is longer than the limit of %d MB", number, maxRowSize>>20)
		}
		if strings.TrimSpace(line) != "" {
			rows++
		}
	}
	if rows > MaxRows {
		return errTooLong
	}
	return nil
}

// likeliestSeparator is the one that gives most rows the same number of cells.
// The comma is last, since it may be a decimal comma in any of the others.
func likeliestSeparator(text string) rune {
	best, most := rune(noSeparator), 0
	for _, separator := range "\t;|," {
		sample, _ := splitAt(text, separator, sampleSize) // the rows before an error still count
		rowsByWidth := map[int]int{}
		for _, r := range sample.rows {
			rowsByWidth[len(r.cells)]++
		}
		for width, rows := range rowsByWidth {
			// A few split rows are a title or a stray character in a single column.
			if width > 1 && rows > most && (2*rows > rowsByWidth[1] || rows > 3) {
				best, most = separator, rows
			}
		}
	}
	return best
}

// loneNumber is a number or a time with seconds, either of which may have a decimal comma.
var loneNumber = regexp.MustCompile(
	`^-?(?:\d[\d. \x{a0}\x{202f}]*|[\d./ T-]*\d:\d\d:\d\d)(?:,\d+)*(?:[eE][-+]?\d+| ?[a-z]{1,7})?$`)

// commaOrNone tells two columns of whole numbers from one with decimal commas.
func commaOrNone(text string, a Answers) (rune, error) {
	sample, _ := splitAt(text, noSeparator, sampleSize) // it ends early if quoted cells follow each other
	first := slices.IndexFunc(sample.rows, func(r row) bool { return loneNumber.MatchString(r.cells[0]) })
	if first < 0 {
		return ',', nil
	}
	body, numbers, whole := sample.rows[first:], 0, 0
	for _, r := range body {
		if cell := r.cells[0]; isValue(cell) && loneNumber.MatchString(cell) {
			numbers++
			if !strings.Contains(cell, ",") {
				whole++
			}
		}
	}
	switch {
	case 2*numbers <= len(body):
		return ',', nil
	case first > 0:
		// "Time, min" is one heading; a program writes "id,time" with no space.
		heading := sample.rows[first-1].cells[0]
		if strings.Contains(heading, ",") && 10*whole < numbers && !unitAfterComma(heading) {
			return ',', nil
		}
		return noSeparator, nil
	case whole > 0 || a[Decimal] == Comma:
		return noSeparator, nil
	case a[Decimal] == Point:
		return ',', nil
	}
	return 0, &Question{Decimal, body[0].number, body[0].cells[0], [2]string{"two columns", "one number"}}
}

func unitAfterComma(heading string) bool {
	_, last, _ := strings.Cut(heading, ", ")
	_, unit := unitIn(last)
	return unit && !strings.ContainsAny(last, " _(")
}

// splitAt reads up to so many rows. With an error it gives those before it.
func splitAt(text string, separator rune, most int) (*grid, error) {
	if most > sampleSize && strings.Count(text, string(separator)) > MaxCells {
		return nil, errTooLong
	}
	g, err := readRecords(text, separator, most, false)
	if errors.Is(err, csv.ErrBareQuote) {
		// Not from the start, since an unclosed quotation would then swallow rows unnoticed.
		g, err = readRecords(text, separator, most, true)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		err = fmt.Errorf("row %d has a quotation mark that does not enclose a whole cell", broken.StartLine)
	}
	return g, err
}

func readRecords(text string, separator rune, most int, lazyQuotes bool) (*grid, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, lazyQuotes
	reader.TrimLeadingSpace = separator != '\t'
	g := &grid{separator: separator, epoch: epoch1900}
	for len(g.rows) < most {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			line, _ := reader.FieldPos(0)
			err = g.add(row{number: line, cells: cells})
		}
		if err != nil {
			return g, err
		}
	}
	return g, nil
}
