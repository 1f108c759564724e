package table

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"sluice/engine/model"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func sheetOf(text string) *Sheet { return must(must(Read(strings.NewReader(text))).Sheet("", nil)) }

// minutes reads the last column.
func minutes(text string, o Options) (Values, error) {
	book, err := Read(strings.NewReader(text))
	if err != nil {
		return Values{}, err
	}
	sheet, err := book.Sheet("", o.Answers)
	if err != nil {
		return Values{}, err
	}
	return sheet.Columns[len(sheet.Columns)-1].Durations(model.Minute, o)
}

func same(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Abs(x-y) < 1e-9 })
}

func TestFilesAsPeopleSaveThemReadLikeTheCleanOne(t *testing.T) {
	const clean = "who,durée\nAda,1.5\nBo,2.25\nCy,90\n"
	for name, text := range map[string]string{
		"clean":             clean,
		"BOM and CRLF":      "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":            must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"Windows-1252":      must(charmap.Windows1252.NewEncoder().String(clean)),
		"semicolons":        "who;durée\nAda;1,5\nBo;2,25\nCy;90\n",
		"tabs":              "who\tdurée\nAda, Dr\t1,5\nBo\t2,25\n\t90",
		"named separator":   "sep=;\nwho;durée\nAda;1.5\nBo;2.25\nCy;90\n",
		"quoted commas":     "who,durée\n\"Ada\nL\",\"1,5\"\nBo, \"2,25\"\nCy,90\n",
		"bare quote":        "who,durée\n5\" pipe,1.5\nBo,2.25\nCy,90\n",
		"title":             "Visits, March\nYear:,2026\n\n" + clean,
		"empty rows":        "\n,\nwho,durée\n\nAda,1.5\n , \nBo,2.25\nCy,90\n\n\n",
		"total":             clean + "Total,93.75\n",
		"units row":         "who,durée\n-,(s)\nAda,90\nBo,135\nCy,5400\n",
		"unit said twice":   "who,durée (s)\n-,s\nAda,90\nBo,135\nCy,5400\n",
		"full-width digits": "who,durée\nAda,１.５\nBo,2.25\nCy,９０\n",
		"one column":        "Visits; all\nDurée\n1,5\n2,25\n90\n",
		"h:mm:ss":           "who,durée\nAda,0:01:30\nBo,00:02:15.0\nCy,1:30:00\n",
		"units in cells":    "who,durée\nAda,90 s\nBo,2m 15s\nCy,PT1H30M\n",
		"trailing commas":   "who,durée,,\nAda,1.5,,\nBo,2.25,,\nCy,90,,\n",
		"three decimals":    "who;durée\nAda;1,500\nBo;2,250\nCy;90,000\n",
		"three with point":  "who,durée\nAda,1.500\nBo,2.250\nCy,90.000\n",
	} {
		column, err := sheetOf(text).Column("DURÉE")
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		unit, _ := column.Unit()
		if got, err := column.Durations(model.Minute, Options{Unit: unit}); !same(got.Numbers, []float64{1.5, 2.25, 90}) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestLayoutsWithoutAPlainHeading(t *testing.T) {
	for text, want := range map[string][]float64{
		"3\n4\n5":                        {3, 4, 5},
		"1,5\n2\n3,5":                    {1.5, 2, 3.5},
		"Time, min\n1,5\n2,5":            {1.5, 2.5},
		"id,min\n1,5\n2,7":               {5, 7},
		"n\n\"1,234.5\"\n\"1,500\"":      {1234.5, 1500},
		"a;b\n0,5;1.500\n1,5;2.000":      {1500, 2000},
		"took\n1 days 00:01:00\n0:02:00": {1441, 2},
	} {
		if got, err := minutes(text, Options{}); !same(got.Numbers, want) {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestAmbiguityIsAQuestionThatAnAnswerSettles(t *testing.T) {
	for _, c := range []struct {
		text, question string
		want           [2]float64
	}{
		{"took\n1,234\n2,500", `row 2: "1,234" could be 1234 or 1.234`, [2]float64{1234, 1.234}},
		{"took\n1.234\n987", `row 2: "1.234" could be 1.234 or 1234`, [2]float64{1.234, 1234}},
		{"took\n1:30\n2:00", `row 2: "1:30" could be 1 h 30 min or 1 min 30 s`, [2]float64{90, 1.5}},
		{"1,5\n2,7", `row 1: "1,5" could be two columns or one number`, [2]float64{5, 1.5}},
	} {
		_, err := minutes(c.text, Options{})
		q, ok := errors.AsType[*Question](err)
		if !ok || q.Error() != c.question {
			t.Errorf("%q: got %v, want %s", c.text, err, c.question)
			continue
		}
		for i, answer := range q.Topic.Choices() {
			if got := must(minutes(c.text, Options{Answers: Answers{q.Topic: answer}})); got.Numbers[0] != c.want[i] {
				t.Errorf("%q as %s: got %v, want %v", c.text, answer, got.Numbers[0], c.want[i])
			}
		}
	}
}

func TestNoCellIsDroppedInSilence(t *testing.T) {
	const text = "Log\nwho,took\nAda,oops\nBo,2\n\nCy,-3\nDi,\nEd,4,5\nFlo,6\nGus,7\n"
	want := `row 3, column "took": "oops" is not a number or a duration
row 6, column "took": "-3" is negative
row 8, column "took": "4" is in a row with more cells than there are headings`
	_, err := must(sheetOf(text).Column("took")).Durations(model.Minute, Options{})
	if err == nil || err.Error() != want {
		t.Errorf("got %v\nwant %s", err, want)
	}
	got := must(must(sheetOf(text).Column("B")).Durations(model.Minute, Options{SkipBad: true}))
	notes := []string{"Left out as a title: row 1.", "Left out as empty: row 7.", "Left out as unreadable: rows 3, 6, 8."}
	if !same(got.Numbers, []float64{2, 6, 7}) || !slices.Equal(got.Notes, notes) {
		t.Errorf("got %q", got.Notes)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "it is empty",
		"only\nwords\n":                       "no column of numbers",
		"a,b\n\"x,1\ny,2\nz,3\n":              "row 2 has a quotation mark",
		"PK\x03\x04broken":                    "damaged workbook",
		"\xd0\xcf\x11\xe0":                    "old .xls",
		"\x89PNG\r\n\x00":                     "neither xlsx nor readable text",
		"a;b\n" + strings.Repeat("1;", 20000): "past the limit",
		"a;b\n" + strings.Repeat("1;", maxRowSize): "row 2 is longer than the limit",
		strings.Repeat("1\n", MaxRows+1):           "past the limit",
	} {
		book, err := Read(strings.NewReader(text))
		if err == nil {
			_, err = book.Sheet("", nil)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func TestDateSpellings(t *testing.T) {
	want := float64(time.Date(2026, 3, 14, 15, 4, 0, 0, time.UTC).Unix())
	for _, text := range []string{
		"2026-03-14 15:04", "2026-03-14T15:04:00Z", "2026-03-14T15:04:00.000+01:00", "2026/3/14 15:04:00",
		"14/03/2026 15:04", "3/14/26 3:04 PM", "14.03.2026, 15:04", "14-Mar-26 15:04", "March 14th, 2026 at 3:04 p.m.",
		"Sat, 14 Mar 2026 15:04:00 GMT", "20260314 15:04", "14 MARCH 2026 3:04pm", "2026-03-14\t15:04", "1773500640 s",
	} {
		columns := sheetOf("date\tarrived\n" + text + "\t\n").Likely()
		if got, origin, err := columns[len(columns)-1].Moments(Options{}); !same(got.Numbers, []float64{want}) || origin != Calendar {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestDayAndMonthAreSettledByTheWholeColumn(t *testing.T) {
	const doubtful = "arrived\n03/04/2026 08:00\n"
	_, _, err := sheetOf(doubtful).Columns[0].Moments(Options{})
	if want := `row 2: "03/04/2026 08:00" could be 3 April 2026 or 4 March 2026`; err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
	got, _, err := sheetOf(doubtful + "03/14/2026 08:00").Columns[0].Moments(Options{})
	if err != nil || got.Numbers[1]-got.Numbers[0] != 10*secondsPerDay {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestTimesOfDayWithNoDates(t *testing.T) {
	oneDay := "8:00\n9:00\n10:00\n11:00\n12:00\n13:00\n"
	column := sheetOf("Time\n" + oneDay + oneDay).Columns[0]
	got, origin, err := column.Moments(Options{})
	if err != nil || !column.HoldsMoments() || origin != Midnight || got.Numbers[6] != secondsPerDay+8*3600 {
		t.Errorf("got %v, %v", got, err)
	}
	if sheetOf("Time\n" + strings.Repeat("0:05:00\n0:03:10\n", 6)).Columns[0].HoldsMoments() {
		t.Error("durations were taken for times of day")
	}
}

func TestStartAndEnd(t *testing.T) {
	for _, row := range []string{
		"2026-03-14 23:50,2026-03-15 00:20", "23:50,0:20", "10,40", "2026-03-29T01:45+01:00,2026-03-29T03:15+02:00",
	} {
		columns := sheetOf("start,end\n" + row).Columns
		if got, err := columns[0].Until(columns[1], model.Minute, Options{}); !same(got.Numbers, []float64{30}) {
			t.Errorf("%s: got %v, %v", row, got, err)
		}
	}
	columns := sheetOf("start,end\n10:30,10:20").Columns
	if _, err := columns[0].Until(columns[1], model.Minute, Options{}); err == nil || !strings.Contains(err.Error(), "before the start") {
		t.Errorf("got %v", err)
	}
}

func TestEventsMayBeDatesThatHaveLostTheirFormat(t *testing.T) {
	columns := sheetOf("seen,done\n46093.25,46093.3125").Columns
	unit, _ := columns[0].Unit()
	if got, err := columns[0].Until(columns[1], model.Minute, Options{Unit: unit}); !same(got.Numbers, []float64{90}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestCells(t *testing.T) {
	for text, want := range map[string][][]string{
		"08:00\t2,5\r\n\r\n09:00\t 3 \r\n": {{"08:00", "2,5"}, {"09:00", "3"}},
		"1.250\t2,5\n1,250 h\t3":           {{"1250", "2,5"}, {"1.25 h", "3"}},
		"1,250\t2.5\n1.250\t3":             {{"1250", "2.5"}, {"1.25", "3"}},
		"\ufeff1.250\t3":                   {{"1.250", "3"}},
		"2,5\n3,5":                         {{"2,5"}, {"3,5"}},
		"08:00,2\n09:00,3":                 {{"08:00", "2"}, {"09:00", "3"}},
	} {
		if got := must(Cells(text)); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestTheNumberingsOfAVisitLogAreNotLikelyColumns(t *testing.T) {
	likely := sheetOf("replication,entity,wait\n1,1,0.5\n1,1,2\n2,1,4\n").Likely()
	if len(likely) != 1 || likely[0].Name != "wait" {
		t.Errorf("got %d columns, the first being %q", len(likely), likely[0].Name)
	}
}
