package table

import (
	"bytes"
	"errors"
	"fmt"
	"testing"

	"github.com/xuri/excelize/v2"

	"sluice/engine/model"
	"sluice/engine/result"
)

func written(t *testing.T, write func(*bytes.Buffer) error) *bytes.Buffer {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return &out
}

func deskResults(t *testing.T, format Format) *bytes.Buffer {
	t.Helper()
	m := model.New()
	m.Nodes = []model.Node{{ID: "desk", Label: "=1+1"}}
	r := &result.Result{TimeUnit: model.Minute, Replications: 2, Warnings: []string{"Too few, really."}, Nodes: map[string]result.Figures{
		"desk": {result.Wait: {Mean: 1.5, HalfWidth: result.Null(), Values: []result.Number{result.Null(), 1.5}}},
	}}
	return written(t, func(out *bytes.Buffer) error { return WriteResults(out, format, m, r) })
}

func TestResultsAsCSV(t *testing.T) {
	const want = `path,name,figure,unit,mean,half_width,replication_1,replication_2
nodes.desk.wait,'=1+1,Wait,minutes,1.5,,,1.5
warning,"Too few, really.",,,,,,
`
	if got := deskResults(t, CSV).String(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestResultsAsXLSXHaveNumbersAndText(t *testing.T) {
	file := must(excelize.OpenReader(deskResults(t, XLSX)))
	if got := fmt.Sprint(must(file.GetRows("Replications"))); got != "[[replication nodes.desk.wait] [1] [2 1.5]]" {
		t.Errorf("got %s", got)
	}
	if must(file.GetCellValue("Summary", "B2")) != "=1+1" || must(file.GetCellFormula("Summary", "B2")) != "" {
		t.Error("the label is not text")
	}
	if must(file.GetCellValue("Summary", "E2")) != "1.5" || must(file.GetCellType("Summary", "E2")) != excelize.CellTypeUnset {
		t.Error("the mean is not a number")
	}
}

var gaveUp = result.Visit{
	Replication: 1, Entity: 7, Type: "entity", Node: "line", Entered: 1, Started: 1e9, Ready: result.NotReached, Left: 25e8,
}

func TestVisitLog(t *testing.T) {
	logged := func(format Format) *bytes.Buffer {
		return written(t, func(out *bytes.Buffer) error {
			log := NewVisitLog(out, format)
			return errors.Join(log.Write(gaveUp), log.Close())
		})
	}
	if got := logged(CSV).String(); got != "replication,entity,type,node,entered,started,ready,left\n1,7,entity,line,0.000000001,1,,2.5\n" {
		t.Errorf("got %s", got)
	}
	rows := must(must(excelize.OpenReader(logged(XLSX))).GetRows("Visits", excelize.Options{RawCellValue: true}))
	if got := fmt.Sprint(rows[1:]); got != "[[1 7 entity line 0.000000001 1  2.5]]" {
		t.Errorf("got %s", got)
	}
}

func TestAVisitLogPastASheetsRowsFails(t *testing.T) {
	var out bytes.Buffer
	log := &xlsxLog{out: &out, book: &workbook{file: excelize.NewFile()}}
	log.err = log.book.addSheet("Visits", visitHeader)
	log.book.rows = excelize.TotalRows - 1
	if err := log.Write(gaveUp); err != nil {
		t.Errorf("the last row: %v", err)
	}
	if !errors.Is(log.Write(gaveUp), ErrSheetFull) || !errors.Is(log.Close(), ErrSheetFull) || out.Len() > 0 {
		t.Error("a full sheet should fail, and write nothing")
	}
}
