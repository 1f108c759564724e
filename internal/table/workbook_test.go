package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sluice/engine/model"
)

// parts is a workbook before it is packed.
type parts map[string]string

const sheetPart = "xl/worksheets/sheet1.xml"

// bookOf has one sheet, with the heading "took" and then these rows. Style 1 has the format 164.
func bookOf(rows ...string) parts {
	return parts{
		"_rels/.rels":                relationship("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": relationship("worksheet", "/"+sheetPart),
		"xl/workbook.xml":            `<workbook xmlns:r="` + relationships + `"><sheets><sheet name="Log" r:id="a"/></sheets></workbook>`,
		"xl/styles.xml":              `<styleSheet><numFmts></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>`,
		"xl/sharedStrings.xml":       `<sst><si><r><t>to</t></r><r><t>ok</t></r><rPh><t>tuk</t></rPh></si></sst>`,
		sheetPart: `<worksheet><sheetData><row><c t="s"><v>0</v></c></row><row>` +
			strings.Join(rows, "</row><row>") + `</row></sheetData></worksheet>`,
	}
}

func plain(v float64) string  { return fmt.Sprintf(`<c><v>%v</v></c>`, v) }
func styled(v float64) string { return fmt.Sprintf(`<c s="1"><v>%v</v></c>`, v) }

func (p parts) with(name, old, replacement string) parts {
	if !strings.Contains(p[name], old) {
		panic("there is no " + old)
	}
	p = maps.Clone(p)
	p[name] = strings.Replace(p[name], old, replacement, 1)
	return p
}

func (p parts) formatted(code string) parts {
	return p.with("xl/styles.xml", "<numFmts>", `<numFmts><numFmt numFmtId="164" formatCode='`+code+`'/>`)
}

func (p parts) packed() string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(p)) {
		must(must(archive.CreateHeader(&zip.FileHeader{Name: name})).Write([]byte(p[name])))
	}
	must(0, archive.Close())
	return file.String()
}

func wantMinutes(t *testing.T, name, file string, o Options, want ...float64) Values {
	t.Helper()
	got, err := minutes(file, o)
	if !same(got.Numbers, want) {
		t.Errorf("%s: got %v, %v; want %v", name, got.Numbers, err, want)
	}
	return got
}

func wantError(t *testing.T, name string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %q", name, err, want)
	}
}

func TestADamagedWorkbookIsRefused(t *testing.T) {
	whole := bookOf(plain(11), plain(22), plain(33))
	if got := sheetOf(whole.packed()); got.Columns[0].Name != "took" || got.Len() != 3 {
		t.Fatalf("got %+v", got)
	}
	sheetless := maps.Clone(whole)
	delete(sheetless, sheetPart)
	for name, file := range map[string]string{
		"a bare ampersand":      whole.with(sheetPart, "22", "A&E").packed(),
		"a wrong tag":           whole.with(sheetPart, "22</v>", "22</w>").packed(),
		"a sheet cut short":     whole.with(sheetPart, "</sheetData></worksheet>", "").packed(),
		"an empty sheet":        whole.with(sheetPart, whole[sheetPart], "").packed(),
		"a missing sheet":       sheetless.packed(),
		"rows out of order":     whole.with(sheetPart, "<row><c><v>22", `<row r="1"><c><v>22`).packed(),
		"a missing text":        whole.with(sheetPart, "<v>0", "<v>1").packed(),
		"a missing style":       whole.with(sheetPart, "<c><v>22", `<c s="2"><v>22`).packed(),
		"broken texts":          whole.with("xl/sharedStrings.xml", "</sst>", "").packed(),
		"broken styles":         whole.with("xl/styles.xml", "<xf/>", "<xf>").packed(),
		"a changed value":       strings.Replace(whole.packed(), ">22<", ">28<", 1),
		"a changed heading":     strings.Replace(whole.packed(), ">ok<", ">ol<", 1),
		"a changed format":      strings.Replace(whole.packed(), `"164"`, `"021"`, 1),
		"an archive cut in two": whole.packed()[:700],
	} {
		_, err := minutes(file, Options{})
		wantError(t, name, err, "damaged workbook")
	}
}

func TestATimeIsToldByItsFormat(t *testing.T) {
	times := bookOf(styled(12.0/1440), styled(47.0/1440))
	for _, ids := range [][2]int{{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}} {
		for id := ids[0]; id <= ids[1]; id++ {
			wantMinutes(t, fmt.Sprint("format ", id), times.with("xl/styles.xml", "164", strconv.Itoa(id)).packed(), Options{}, 12, 47)
		}
	}
	for _, code := range []string{
		"[h]", "[hh]", "[mm]", "[s]", "h", "ss.00", "HH:MM", `[$-F400]h:mm:ss\ AM/PM`, `[$-x-systime]h:mm:ss`, `h"時"mm"分"`,
		`[DBNum1][$-804]h"时"mm"分"`, `上午/下午h"时"mm"分"`, `[Red][h]:mm;@`, `[&lt;0.04]mm:ss;h:mm`, `d "d" h\h`, `[$-1000000]h:mm\ "น."`,
	} {
		wantMinutes(t, code, times.formatted(code).packed(), Options{}, 12, 47)
	}
	numbers := bookOf(styled(0.5), styled(47))
	for _, code := range []string{
		"General", "@", "0%", `0.0\ \m\i\n`, `0 "days"`, `0.0" h"`, `General" mins"`, `[Red]0.0;[Magenta]-0.0`, `[$-409]0.00`, `[$SEK-41D] 0`,
		`_(* #,##0_);_(* \(#,##0\);_(* "-"??_);_(@_)`, `0.0_m`, "0.0E+0", `0\h`,
	} {
		wantMinutes(t, code, numbers.formatted(code).packed(), Options{}, 0.5, 47)
	}
	wantMinutes(t, "minutes typed in a cell for times", bookOf(styled(12), styled(47)).formatted("h:mm").packed(), Options{}, 12, 47)
	wantMinutes(t, "whole days", bookOf(styled(2), styled(3)).formatted("[h]:mm").packed(), Options{}, 2880, 4320)
	wantMinutes(t, "digits", bookOf(styled(130), styled(10000)).formatted(`00\:00\:00`).packed(), Options{}, 1.5, 60)

	_, err := minutes(bookOf(styled(0.25), styled(0.5), plain(0.125)).formatted("h:mm").packed(), Options{})
	wantError(t, "a lost format", err, `row 4, column "took": "0.125" is a plain number among times`)
}

func TestClockDigitsAreTimesOfDay(t *testing.T) {
	for _, code := range []string{`00\:00`, `0":"00`, `##\:##`, `0\h00`} {
		columns := sheetOf(bookOf(styled(845)+styled(905), styled(945)+styled(1009)).formatted(code).packed()).Columns
		if got, err := columns[0].Until(columns[1], model.Minute, Options{}); !same(got.Numbers, []float64{20, 24}) {
			t.Errorf("%s: got %v, %v", code, got, err)
		}
	}
}

func TestUnformattedDatesFollowTheWorkbooksEpoch(t *testing.T) {
	file := bookOf(plain(44653.5)).with("xl/workbook.xml", "<sheets>", `<workbookPr date1904="true"/><sheets>`)
	file["xl/sharedStrings.xml"] = "<sst><si><t>arrived</t></si></sst>"
	got, _, err := sheetOf(file.packed()).Columns[0].Moments(Options{Unit: model.Day})
	if want := unix("2026-04-03 12:00"); !same(got.Numbers, []float64{want}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAHiddenSheetIsReadOnlyByName(t *testing.T) {
	for _, state := range []string{"hidden", "veryHidden"} {
		only := bookOf(plain(1200)).with("xl/workbook.xml", `name="Log"`, `name="Lookup" state="`+state+`"`)
		_, err := minutes(only.packed(), Options{})
		wantError(t, state, err, `only by its name: "Lookup"`)

		both := only.with("xl/workbook.xml", "</sheets>", `<sheet name="Data" r:id="b"/></sheets>`).
			with("xl/_rels/workbook.xml.rels", "</Relationships>", `<Relationship Id="b" Target="data.xml"/></Relationships>`)
		both["xl/data.xml"] = bookOf(plain(12))[sheetPart]
		if got := wantMinutes(t, state, both.packed(), Options{}, 12); !strings.Contains(fmt.Sprint(got.Notes), `"Data"`) {
			t.Errorf("got the notes %q", got.Notes)
		}
		if got := must(must(Read(strings.NewReader(both.packed()))).Sheet("lookup", nil)).Columns[0].Cell(0); got != "1200" {
			t.Errorf("by its name: got %s", got)
		}
	}
}

func TestHiddenRowsAreAQuestion(t *testing.T) {
	file := bookOf(plain(1), plain(5), plain(3)).with(sheetPart, "<row><c><v>5", `<row hidden="1"><c><v>5`).packed()
	_, err := minutes(file, Options{})
	if q, ok := errors.AsType[*Question](err); !ok || q.Topic != Hidden || q.Row != 3 {
		t.Errorf("got %v", err)
	}
	wantMinutes(t, "included", file, Options{Answers: Answers{Hidden: Include}}, 1, 5, 3)
	if got := wantMinutes(t, "skipped", file, Options{Answers: Answers{Hidden: Skip}}, 1, 3); !slices.Contains(got.Notes, "Left out as hidden: row 3.") {
		t.Errorf("got the notes %q", got.Notes)
	}
}

func TestAHiddenColumnIsNotLikely(t *testing.T) {
	file := bookOf(plain(7)+plain(2), plain(4)+plain(9)).with(sheetPart, "<sheetData>", `<cols><col min="1" max="1" hidden="1"/></cols><sheetData>`)
	if likely := sheetOf(file.packed()).Likely(); len(likely) != 1 || likely[0].Cell(0) != "2" {
		t.Errorf("got %s", Names(likely))
	}
}

func TestAMergedCellCountsForEachOfItsRows(t *testing.T) {
	file := bookOf(styled(46095)+styled(0.25), `<c/>`+styled(0.5), styled(46096)+styled(0.25), `<c/>`+styled(0.75)).formatted("d/m h:mm").
		with(sheetPart, "</sheetData>", `</sheetData><mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="A4:A5"/></mergeCells>`)
	sheet := sheetOf(file.packed())
	wantMoments(t, "merged", sheet.Columns[1], "2026-03-14 06:00", "2026-03-14 12:00", "2026-03-15 06:00", "2026-03-15 18:00")
	wantMoments(t, "the dates alone", sheet.Columns[0], "2026-03-14 00:00", "2026-03-14 00:00", "2026-03-15 00:00", "2026-03-15 00:00")
}

func TestFormulas(t *testing.T) {
	recalculated := func(p parts) parts {
		return p.with("xl/workbook.xml", "</sheets>", `</sheets><calcPr fullCalcOnLoad="1"/>`)
	}
	const zero, two = `<c><f>B2</f><v>0</v></c>`, `<c><f>B3</f><v>2</v></c>`
	for name, file := range map[string]parts{
		"no value":       bookOf(`<c><f>B2</f></c>`, `<c t="str"><f>B3</f></c>`),
		"an empty value": bookOf(`<c><f>B2</f><v/></c>`, plain(3), plain(4)),
		"stand-ins":      recalculated(bookOf(zero, zero)),
	} {
		_, err := minutes(file.packed(), Options{SkipBad: true})
		wantError(t, name, err, `row 2, column "took" is a formula whose value is not stored in the file: open the workbook`)
	}
	wantMinutes(t, "a true 0", recalculated(bookOf(zero, two)).packed(), Options{}, 0, 2)
	wantMinutes(t, "an empty text", bookOf(two, `<c t="str"><f>""</f><v></v></c>`).packed(), Options{}, 2)
	wantMinutes(t, "a total with no label", bookOf(plain(1), plain(2), `<c><f>SUM(A2:A3)</f><v>3</v></c>`).packed(), Options{}, 1, 2)
}

func TestOnlyATextCanHaveAPointBetweenItsThousands(t *testing.T) {
	text := func(v string) string { return `<c t="inlineStr"><is><t>` + v + `</t></is></c>` }
	wantMinutes(t, "texts", bookOf(text("1.036"), text("2,5")).packed(), Options{}, 1036, 2.5)
	wantMinutes(t, "a number beside a text", bookOf(plain(1.036), text("2,5")).packed(), Options{}, 1.036, 2.5)
	wantMinutes(t, "numbers", bookOf(plain(1.036), plain(987)).packed(), Options{Answers: Answers{Decimal: Comma}}, 1.036, 987)
	_, err := minutes(bookOf(text("1.036"), text("987")).packed(), Options{})
	wantError(t, "doubtful texts", err, `row 2: "1.036" could be 1.036 or 1036`)
}

func TestAnotherSortOfZipIsNotCalledDamaged(t *testing.T) {
	_, err := minutes(parts{"content.xml": "<office/>"}.packed(), Options{})
	wantError(t, "ods", err, "a spreadsheet such as .ods")
}
