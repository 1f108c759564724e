package table

import (
	"archive/zip"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

func openWorkbook(data string) (_ *Book, err error) {
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, MaxUnpackedSize+1); size > MaxUnpackedSize {
			return nil, fmt.Errorf("the workbook unpacks to more than the limit of %d MB", MaxUnpackedSize>>20)
		}
	}
	defer recoverDamage(&err)
	// With both limits equal all stays in memory, so there is nothing to close.
	file, err := excelize.OpenReader(strings.NewReader(data),
		excelize.Options{UnzipSizeLimit: MaxUnpackedSize, UnzipXMLSizeLimit: MaxUnpackedSize})
	if err != nil {
		return nil, damaged(err)
	}
	if file.SheetCount == 0 {
		return nil, damaged(errors.New("it has no sheets"))
	}
	return &Book{Sheets: file.GetSheetList(), file: file}, nil
}

func damaged(err error) error {
	return fmt.Errorf("this is a damaged workbook, or not an xlsx file: %w", err)
}

// recoverDamage is deferred around excelize, which trusts the indices in a file.
func recoverDamage(err *error) {
	if problem := recover(); problem != nil {
		*err = damaged(fmt.Errorf("%v", problem))
	}
}

// readWorkbook reads the first of these sheets that has data.
func readWorkbook(file *excelize.File, names []string) (_ *Sheet, err error) {
	defer recoverDamage(&err)
	for _, name := range names {
		g, err := readCells(file, name)
		if err != nil {
			return nil, err
		}
		if sheet, err := g.sheet(name); err == nil {
			return sheet, nil
		}
	}
	return nil, errNoData
}

// formattedRows is how many rows have each cell's own format looked up, which
// is slow. Below them a column keeps the format that it had last.
const formattedRows = 500

// readCells takes the stored values, which are exact, and looks at the
// displayed ones only to tell dates and durations from plain numbers.
func readCells(file *excelize.File, name string) (*grid, error) {
	stored, storedErr := file.Rows(name)
	displayed, displayedErr := file.Rows(name)
	properties, err := file.GetWorkbookProps()
	if err = errors.Join(storedErr, displayedErr, err); err != nil {
		return nil, damaged(err)
	}
	from1904 := properties.Date1904 != nil && *properties.Date1904
	g, isTime := &grid{separator: cellSeparator}, map[int]bool{}
	for number := 1; stored.Next(); number++ {
		var shown []string
		cells, err := stored.Columns(excelize.Options{RawCellValue: true})
		if err == nil && number <= formattedRows && displayed.Next() {
			shown, err = displayed.Columns()
		}
		if err != nil {
			return nil, damaged(err)
		}
		for i, text := range cells {
			days, err := strconv.ParseFloat(text, 64)
			if err == nil && i < len(shown) {
				isTime[i] = showsTime(shown[i], days)
			}
			if err == nil && isTime[i] {
				cells[i] = spellSerial(days, from1904)
			}
		}
		if err := g.add(number, cells); err != nil {
			return nil, err
		}
	}
	return g, errors.Join(stored.Error(), stored.Close(), displayed.Close())
}

// longestDuration is the number of days from which a stored time is a date.
const longestDuration = 3000

var shownNumber = regexp.MustCompile(`\d+(?:[, ]\d{3}\b)*(?:\.\d+)?(?:[eE][-+]\d+)?`)

// showsTime reports whether a stored number is displayed as a date or a
// duration, and not as itself with some rounding and words.
func showsTime(shown string, stored float64) bool {
	stored = math.Abs(stored)
	parts := shownNumber.FindAllString(shown, 2)
	switch {
	case shown == "" || strings.Contains(shown, "%"):
		return false
	case len(parts) == 2: // a clock, a date, or else a fraction
		return stored >= longestDuration || !strings.Contains(shown, "/")
	case len(parts) == 0: // the name of a day or a month
		return stored >= longestDuration
	}
	v := readNumber(parts[0]).under(0)
	// Rounding at most doubles a number; a format such as [m] multiplies it.
	return stored > 0 && v > 12*stored || stored >= longestDuration && v < stored/2
}

// serialEpoch is the date that a spreadsheet stores as 0.
var serialEpoch = time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)

// spellSerial writes a number of days as a date or, if it is small, as h:mm:ss.
func spellSerial(days float64, from1904 bool) string {
	const lastDate = 2958465 // in the year 9999
	if !(math.Abs(days) < lastDate) {
		return "#" + strconv.FormatFloat(days, 'g', -1, 64)
	}
	if days < 0 {
		return "-" + spellSerial(-days, from1904)
	}
	if days < longestDuration {
		d := time.Duration(math.Round(days*secondsPerDay*1e6)) * time.Microsecond
		return strconv.Itoa(int(d/time.Hour)) + time.Time{}.Add(d).Format(":04:05.999999")
	}
	epoch := serialEpoch
	if from1904 {
		epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	moment := time.UnixMilli(epoch.UnixMilli() + int64(math.Round(days*secondsPerDay*1e3)))
	return strings.TrimSuffix(moment.UTC().Format("2006-01-02 15:04:05.999"), " 00:00:00")
}
