package table

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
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

var lobby = &model.Model{
	Run: model.Run{Start: "08:00"}, Types: []model.Type{{ID: "entity", Label: "Walk-in"}}, Nodes: []model.Node{{ID: "line", Label: `The "old", lobby`}},
}

func TestWorkbooksAlsoHaveTheWindowsUnits(t *testing.T) {
	r := &result.Result{TimeUnit: model.Minute, Replications: 1, Warnings: []string{`Queue "Lobby" (line): it grows`},
		System: result.Figures{result.Throughput: {Mean: 0.5, HalfWidth: 0.25, Values: []result.Number{0.5}}}}
	file := must(excelize.OpenReader(written(t, func(out *bytes.Buffer) error { return WriteResults(out, XLSX, lobby, r) })))
	const want = `[[system.throughput System Throughput per minute 0.5 0.25 per hour 30 15] [warning Queue "Lobby": it grows]] ` +
		`[[Replication System: Throughput (per hour)] [1 30]]`
	if got := fmt.Sprint(must(file.GetRows("Summary"))[1:], must(file.GetRows("Replications as shown"))); got != want {
		t.Errorf("got %s", got)
	}
}

func TestVisitLog(t *testing.T) {
	logged := func(format Format) *bytes.Buffer {
		return written(t, func(out *bytes.Buffer) error {
			log := NewVisitLog(out, format, lobby)
			return errors.Join(log.Write(gaveUp), log.Close())
		})
	}
	if got := logged(CSV).String(); got != "replication,entity,type,node,entered,started,ready,left\n1,7,entity,line,0.000000001,1,,2.5\n" {
		t.Errorf("got %s", got)
	}
	rows := must(must(excelize.OpenReader(logged(XLSX))).GetRows("Visits", excelize.Options{RawCellValue: true}))
	if got := fmt.Sprint(rows[1:]); got != `[[1 7 entity line 0.000000001 1  2.5 Walk-in The "old", lobby Day 1, 08:00 Day 1, 08:01  Day 1, 08:02 0.999999999]]` {
		t.Errorf("got %s", got)
	}
	const words = `,2.5,Walk-in,"The ""old"", lobby","Day 1, 08:00","Day 1, 08:01",,"Day 1, 08:02",0.999999999` + "\n"
	if got := logged(CSV.ForSpreadsheet()).String(); !strings.HasSuffix(got, words) || !strings.Contains(got, "left_clock,wait_minutes\n") {
		t.Errorf("got %s", got)
	}
}

func TestAVisitLogPastASheetsRowsFails(t *testing.T) {
	var out bytes.Buffer
	log := &xlsxLog{out: &out, book: newWorkbook(), words: newVisitWords(lobby)}
	log.err = log.book.addSheet("Visits", visitHeader)
	log.book.rows = excelize.TotalRows - 1
	if err := log.Write(gaveUp); err != nil {
		t.Errorf("the last row: %v", err)
	}
	if !errors.Is(log.Write(gaveUp), ErrSheetFull) || !errors.Is(log.Close(), ErrSheetFull) || out.Len() > 0 {
		t.Error("a full sheet should fail, and write nothing")
	}
}

func TestCSVForASpreadsheetShowsTextAsTyped(t *testing.T) {
	p := newPage("", []string{"name"}, [][]cell{texts("Réception", "-t", "=1+1", "007", "1-2", "2nd floor"), numbers(-1.5)})
	for format, want := range map[Format]string{
		CSV:                  "name\nRéception,'-t,'=1+1,007,1-2,2nd floor\n-1.5\n",
		CSV.ForSpreadsheet(): "\uFEFFname\nRéception,\"\t-t\",\"\t=1+1\",\"\t007\",\"\t1-2\",2nd floor\n-1.5\n",
	} {
		if got := written(t, func(out *bytes.Buffer) error { return p.writeCSV(out, format) }).String(); got != want {
			t.Errorf("%s is %q", format, got)
		}
	}
}

func TestAnIDThatLooksLikeAFormulaComesBackAsTyped(t *testing.T) {
	visit := gaveUp
	visit.Type, visit.Node = "-t", "Réception"
	for format, want := range map[Format]string{CSV: "7,-t,Réception,", CSV.ForSpreadsheet(): "7,\"\t-t\",Réception,", XLSX: ""} {
		log := written(t, func(out *bytes.Buffer) error {
			log := NewVisitLog(out, format, lobby)
			return errors.Join(log.Write(visit), log.Close())
		})
		if format == XLSX {
			if row := must(must(excelize.OpenReader(log)).GetRows("Visits"))[1]; row[2] != "-t" || row[3] != "Réception" {
				t.Errorf("xlsx has %q", row)
			}
		} else if got := log.String(); !strings.Contains(got, want) || strings.HasPrefix(got, "\uFEFF") == (format == CSV) || must(Cells(got))[1][2] != "-t" {
			t.Errorf("%s is %q", format, got)
		}
	}
}

func TestAPageGoesOnInFurtherSheets(t *testing.T) {
	book := newWorkbook()
	book.mostRows, book.mostColumns = 3, 4
	p := newPage("Sweep", []string{"x", "a", "a±", "b", "b±"}, [][]cell{numbers(1, 2, 3, 4, 5), numbers(6), numbers(7, 8, 9, 10, 11)})
	p.keys, p.paired = 1, true
	file := must(excelize.OpenReader(written(t, func(out *bytes.Buffer) error { return errors.Join(book.addPage(p), book.write(out)) })))
	var got strings.Builder
	for _, name := range file.GetSheetList() {
		fmt.Fprintln(&got, name, must(file.GetRows(name)))
	}
	const want = `Sweep [[x a a±] [1 2 3] [6]]
Sweep 2 [[x a a±] [7 8 9]]
Sweep 3 [[x b b±] [1 4 5] [6]]
Sweep 4 [[x b b±] [7 10 11]]
`
	if got.String() != want {
		t.Errorf("got\n%s", &got)
	}
}

func TestATextTooLongForACellSaysThatItIsCut(t *testing.T) {
	fits, long := strings.Repeat("é", excelize.TotalCellChars), strings.Repeat("😀", excelize.TotalCellChars/2+1)
	p := newPage("Notes", []string{"note"}, [][]cell{texts(fits, long)})
	row := must(must(excelize.OpenReader(written(t, func(out *bytes.Buffer) error { return writeXLSX(out, p) }))).GetRows("Notes"))[1]
	if row[0] != fits || !strings.HasSuffix(row[1], "😀"+cutNote) {
		t.Errorf("the cells end in %q and %q", row[0][len(row[0])-8:], row[1][len(row[1])-80:])
	}
}

func TestMeasuresVariablesAndScoresAreListedOnce(t *testing.T) {
	m := model.New()
	m.Types = []model.Type{{ID: "a", Label: "Axle"}}
	m.Measures = []model.Measure{{ID: "trip"}, {ID: "late", Value: "now - due"}}
	m.Variables = []model.Variable{{ID: "cash", Label: "=1+1"}}
	m.Scores = []model.Score{{ID: "loss", Label: "-Profit"}}
	f := result.Figure{Mean: -2, HalfWidth: result.Null()}
	r := &result.Result{
		Measures:  map[string]result.Figures{"trip": {result.Average.ForType("a"): f}, "late": {result.Average: f}},
		Variables: map[string]result.Figures{"cash": {result.Average: f}}, Scores: map[string]result.Figure{"loss": f},
	}
	var got strings.Builder
	if err := WriteResults(&got, CSV, m, r); err != nil {
		t.Fatal(err)
	}
	want := `path,name,figure,unit,mean,half_width
measures.trip.types.a.average,trip (Axle),Average,minutes,-2,
measures.late.average,late,Average,,-2,
variables.cash.average,'=1+1,Average,,-2,
scores.loss,'-Profit,Score,,-2,
`
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
}
