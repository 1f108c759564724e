package table

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"sluice/internal/table/xlsx"
)

// The dates that a spreadsheet stores as 0, in seconds from 1970.
var (
	epoch1900 = time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC).Unix()
	epoch1904 = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC).Unix()
)

// unsaved stands for a formula whose value a workbook does not hold.
const unsaved = "=…"

// spellCell writes a workbook's cell as it would be in a text file, but exactly.
func spellCell(cell xlsx.Cell, epoch int64) string {
	if cell.Source == xlsx.Unsaved {
		return unsaved
	}
	if cell.Shows == xlsx.Plain {
		return storedNumber(cell)
	}
	v, err := strconv.ParseFloat(cell.Value, 64)
	whole := v >= 0 && v < 1e9 && v == math.Trunc(v)
	switch n := int(v); {
	case err != nil:
	case cell.Shows == xlsx.ClockDigits && whole:
		return fmt.Sprintf("%02d:%02d", n/100, n%100)
	case cell.Shows == xlsx.TimerDigits && whole:
		return fmt.Sprintf("%02d:%02d:%02d", n/10000, n/100%100, n%100)
	case cell.Shows == xlsx.Clock && whole && n > 1 && n < longestDuration:
		// A number typed where a time was expected. It shows as 0:00, and is no count of days.
	case cell.Shows >= xlsx.Clock:
		return spellSerial(v, epoch)
	}
	return storedNumber(cell)
}

// storedNumber gives 1.234 a fourth decimal, so that it cannot be taken for 1234 as a text can.
func storedNumber(cell xlsx.Cell) string {
	if cell.Numeric && strings.LastIndexByte(cell.Value, '.') == len(cell.Value)-len(".234") && readNumber(cell.Value).differ() {
		return cell.Value + "0"
	}
	return cell.Value
}

// longestDuration is the number of days from which a stored time is a date.
const longestDuration = 3000

// spellSerial writes a number of days as a date or, if it is small, as h:mm:ss.
func spellSerial(days float64, epoch int64) string {
	const lastDate = 2958465 // in the year 9999
	if !(math.Abs(days) < lastDate) {
		return "#" + strconv.FormatFloat(days, 'g', -1, 64)
	}
	if days < 0 {
		return "-" + spellSerial(-days, epoch)
	}
	if days < longestDuration {
		d := time.Duration(math.Round(days*secondsPerDay*1e6)) * time.Microsecond
		return strconv.Itoa(int(d/time.Hour)) + time.Time{}.Add(d).Format(":04:05.999999")
	}
	moment := time.UnixMilli(1000*epoch + int64(math.Round(days*secondsPerDay*1e3)))
	return strings.TrimSuffix(moment.UTC().Format("2006-01-02 15:04:05.999"), " 00:00:00")
}
