package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"sluice/engine/model"
)

// workbookWith has an empty first sheet, and a log whose two values are shown in a number format.
func workbookWith(t *testing.T, format string, values [2]float64, from1904 bool) *Book {
	t.Helper()
	file := excelize.NewFile()
	must(file.NewSheet("Log"))
	if err := errors.Join(
		file.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}),
		file.SetCellStr("Log", "B1", "March"), file.SetCellStr("Log", "B3", "Value"),
		file.SetCellFloat("Log", "B4", values[0], -1, 64), file.SetCellFloat("Log", "B6", values[1], -1, 64),
		file.SetCellStyle("Log", "B4", "B6", must(file.NewStyle(&excelize.Style{CustomNumFmt: &format}))),
	); err != nil {
		t.Fatal(err)
	}
	return must(Read(must(file.WriteToBuffer())))
}

func TestDurationsAreReadAsStoredAndNotAsShown(t *testing.T) {
	const day = 1440
	for format, values := range map[string][2]float64{
		"General": {1.25, 1500}, "0": {1.25, 1500}, "#,##0.0": {1.25, 1500}, `0.0 "min"`: {1.25, 1500}, `"about "0`: {1.25, 1500},
		"0.00E+00": {1.25, 1500}, "# ?/?": {1.25, 1500},
		"[h]:mm:ss": {1.25 / day, 1500.0 / day}, "mm:ss": {1.25 / day, 1500.0 / day}, "[m]": {1.25 / day, 1500.0 / day},
		`h"h "mm"m"`: {1.25 / day, 1500.0 / day},
	} {
		sheet := must(workbookWith(t, format, values, false).Sheet("", nil))
		got, err := must(sheet.Column("value")).Durations(model.Minute, Options{})
		if !same(got.Numbers, []float64{1.25, 1500}) || sheet.Name != "Log" || sheet.RowNumber(1) != 6 {
			t.Errorf("%s: got %v, %v", format, got, err)
		}
	}
}

func TestASpreadsheetsOwnDates(t *testing.T) {
	noon := float64(time.Date(2026, 4, 3, 12, 0, 0, 0, time.UTC).Unix())
	want := []float64{noon, noon + 1}
	for _, format := range []string{"m/d/yy h:mm", "dd.mm.yyyy", "d-mmm", "mmmm d, yyyy", "h:mm AM/PM", "dddd"} {
		for from1904, serial := range map[bool]float64{false: 46115.5, true: 44653.5} {
			book := workbookWith(t, format, [2]float64{serial, serial + 1.0/secondsPerDay}, from1904)
			if got, _, err := must(book.Sheet("LOG", nil)).Columns[0].Moments(Options{}); !slices.Equal(got.Numbers, want) {
				t.Errorf("%s: got %v, %v", format, got, err)
			}
		}
	}
	unformatted := sheetOf("arrived\n46115.5\n46115.50001157").Columns[0]
	unit, _ := unformatted.Unit()
	if got, _, err := unformatted.Moments(Options{Unit: unit}); !slices.Equal(got.Numbers, want) {
		t.Errorf("in CSV: got %v, %v", got, err)
	}
}

func TestAWorkbookThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	must(archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", UncompressedSize64: MaxUnpackedSize + 1}))
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(&packed); err == nil || !strings.Contains(err.Error(), "limit of 1024 MB") {
		t.Errorf("got %v", err)
	}
}
