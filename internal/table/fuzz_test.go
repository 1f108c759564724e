package table

import (
	"archive/zip"
	"bytes"
	"math"
	"slices"
	"testing"

	"sluice/engine/model"
)

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"a;b\n1,5;03/04/2026 8:00", "T\n\"x\",0:01:30\nTotal,3", "s,e\n23:50,1h 5m", "\xff\xfet\x00\n\x001\x00",
		"From\tTo\tTime (h)\nA\tB\t1.250\nB\tA\t2,5\nTotal\t\t3", "Product,Step,Station,Time\nA,1,Saw,exponential(2)",
		"sep=|\nin|out (s)\n2026-04-03T08:00:00+02:00|PT1H30M\n3 Apr 2026 8:05 pm|1e300",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		readEveryWay(t, file)
		if pairs, err := ReadPairs(string(file), BeginsAsNumber); err == nil && len(pairs) == 0 {
			t.Error("there is neither a pair nor an error")
		}
		if routes, err := ReadRoutes(string(file), model.Minute); err == nil && len(routes) == 0 {
			t.Error("there is neither a route nor an error")
		}
	})
}

// FuzzWorkbook changes a sheet's cells and their format inside the archive, whose
// checksums would stop any other change at the door.
func FuzzWorkbook(f *testing.F) {
	f.Add(`<row r="1"><c r="A1" t="inlineStr"><is><t>Time</t></is></c></row><row r="3"><c r="A3" s="1"><v>0.25</v></c></row>`, "[h]:mm")
	f.Add(`<row><c s="1"><v>46115.5</v></c><c t="b"><v>1</v></c><c t="s"><v>0</v></c><c><f>1+1</f><v>2</v></c></row>`, "d/m/yy h:mm")
	f.Fuzz(func(t *testing.T, rows, format string) {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		for _, part := range [][2]string{
			{"_rels/.rels", relationship("officeDocument", "xl/workbook.xml")},
			{"xl/_rels/workbook.xml.rels", relationship("worksheet", "worksheets/sheet1.xml")},
			{"xl/workbook.xml", `<workbook xmlns="` + spreadsheetML + `" xmlns:r="` + relationships + `"><sheets><sheet name="Log" sheetId="1" r:id="a"/></sheets></workbook>`},
			{"xl/styles.xml", `<styleSheet xmlns="` + spreadsheetML + `"><numFmts><numFmt numFmtId="164" formatCode="` + format + `"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>`},
			{"xl/worksheets/sheet1.xml", `<worksheet xmlns="` + spreadsheetML + `"><sheetData>` + rows + `</sheetData></worksheet>`},
		} {
			must(must(archive.CreateHeader(&zip.FileHeader{Name: part[0]})).Write([]byte(part[1])))
		}
		must(0, archive.Close())
		readEveryWay(t, file.Bytes())
	})
}

const (
	spreadsheetML = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
	relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
)

func relationship(linkType, target string) string {
	return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
		`<Relationship Id="a" Type="` + relationships + "/" + linkType + `" Target="` + target + `"/></Relationships>`
}

// readEveryWay wants finite numbers, and no negative durations, from each column
// of a file, with its questions open and with them answered either way.
func readEveryWay(t *testing.T, file []byte) {
	book, err := Read(bytes.NewReader(file))
	if err != nil {
		return
	}
	for _, answers := range []Answers{
		nil,
		{Decimal: Point, Dates: DayFirst, Colon: HoursMinutes},
		{Decimal: Comma, Dates: MonthFirst, Colon: MinutesSeconds},
	} {
		sheet, err := book.Sheet("", answers)
		if err != nil {
			continue
		}
		o := Options{Answers: answers, SkipBad: true}
		for _, c := range sheet.Likely() {
			durations, _ := c.Durations(model.Minute, o)
			between, _ := sheet.Columns[0].Until(c, model.Minute, o)
			moments, _, _ := c.Moments(o)
			for i, v := range slices.Concat(moments.Numbers, durations.Numbers, between.Numbers) {
				if math.IsNaN(v) || math.IsInf(v, 0) || v < 0 && i >= len(moments.Numbers) {
					t.Errorf("column %q gave %v", c.Name, v)
				}
			}
		}
	}
}
