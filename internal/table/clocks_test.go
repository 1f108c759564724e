package table

import (
	"errors"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"sluice/engine/model"
)

func unix(moment string) float64 { return float64(must(time.Parse("2006-01-02 15:04", moment)).Unix()) }

func wantMoments(t *testing.T, name string, c *Column, moments ...string) {
	t.Helper()
	var want []float64
	for _, moment := range moments {
		want = append(want, unix(moment))
	}
	if got, _, err := c.Moments(Options{}); !same(got.Numbers, want) {
		t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
	}
}

func lastColumn(text string) *Column {
	columns := sheetOf(text).Columns
	return columns[len(columns)-1]
}

func TestAnEncodingMayShowLateOrInOneLetter(t *testing.T) {
	for name, encode := range map[string]func(string) (string, error){
		"UTF-8":        unicode.UTF8.NewEncoder().String,
		"marked UTF-8": unicode.UTF8BOM.NewEncoder().String,
		"UTF-16 LE":    unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
		"UTF-16 BE":    unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String,
		"Windows-1252": charmap.Windows1252.NewEncoder().String,
	} {
		for _, ascii := range []int{0, 1, 1021, 1022, 1023, 1024, 100_000} {
			for _, end := range []string{"", "é", "€", "1\u00a0234,5;x\n", "Größe;–\n", "é" + strings.Repeat("x", 1021) + "€€"} {
				want := strings.Repeat("7", ascii) + end
				if got := must(Read(strings.NewReader(must(encode(want))))).text; got != want {
					t.Errorf("%s, %.20q after %d bytes: got %.20q", name, end, ascii, got[ascii:])
				}
			}
		}
	}
}

func TestADateHoldsForTheRowsBelowIt(t *testing.T) {
	for name, text := range map[string]string{
		"empty cells":        "date,in\n2026-03-14,08:00\n,23:50\n,00:10\n2026-03-16,09:00\n,09:30",
		"dates as numbers":   "date,in\n46095,08:00\n,23:50\n,00:10\n46097,09:00\n,09:30",
		"ditto marks":        "date;in\n2026-03-14;08:00\n〃;23:50\n'';00:10\n2026-03-16;09:00\n〃;09:30",
		"a row of its own":   "date,in\n2026-03-14,\n,08:00\n,23:50\n,00:10\n2026-03-16,\n,09:00\n,09:30",
		"in the same cell":   "in\n2026-03-14 08:00\n23:50\n00:10\n2026-03-16 09:00\n09:30",
		"in the same column": "in\n2026-03-14\n08:00\n23:50\n00:10\n2026-03-16\n09:00\n09:30",
		"beside other dates": "booked,date,in\n2026-01-01,2026-03-14,08:00\n2026-01-02,,23:50\n2026-01-01,,00:10\n" +
			"2026-01-05,2026-03-16,09:00\n2026-01-01,,09:30",
	} {
		wantMoments(t, name, lastColumn(text), "2026-03-14 08:00", "2026-03-14 23:50", "2026-03-15 00:10", "2026-03-16 09:00", "2026-03-16 09:30")
	}
	wantMoments(t, "one date is missing", lastColumn("date,in\n2026-03-14,08:00\n2026-03-14,08:10\n,09:00\n2026-03-15,09:30"),
		"2026-03-14 08:00", "2026-03-14 08:10", "2026-03-15 09:30")
}

func TestTheAfternoonNeedsNoMark(t *testing.T) {
	wantMoments(t, "past noon", lastColumn("date,in\n2026-03-14,9:00\n,12:40\n,1:05\n,4:30\n2026-03-15,8:00"),
		"2026-03-14 09:00", "2026-03-14 12:40", "2026-03-14 13:05", "2026-03-14 16:30", "2026-03-15 08:00")
	wantMoments(t, "an early shift", lastColumn("date,in\n2026-03-14,2:00\n,11:40\n2026-03-15,2:10"),
		"2026-03-14 02:00", "2026-03-14 11:40", "2026-03-15 02:10")
}

func TestAStartAndAnEndMayEachHaveADate(t *testing.T) {
	columns := sheetOf("in date,in,out date,out\n2026-03-14,08:00,2026-03-15,09:00").Columns
	if got, err := columns[1].Until(columns[3], model.Hour, Options{}); !same(got.Numbers, []float64{25}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestClockTimesTypedAsNumbers(t *testing.T) {
	until := func(text string, a Answers) ([]float64, error) {
		columns := sheetOf(text).Columns
		got, err := columns[0].Until(columns[1], model.Minute, Options{Answers: a})
		return got.Numbers, err
	}
	for text, plain := range map[string]float64{
		"start,end\n845,905\n950,1030": 60, "start,end\n0845,0905\n0950,1030": 60,
		"start,end\n8.45,9.05\n9.5,10.3": 0.6, "start;end\n8,45;9,05\n9,50;10,30": 0.6,
	} {
		_, err := until(text, nil)
		if q, ok := errors.AsType[*Question](err); !ok || q.Topic != Digits || q.Readings[0] != "the clock time 08:45" {
			t.Errorf("%q: got %v", text, err)
		}
		if got, err := until(text, Answers{Digits: AsClock}); !same(got, []float64{20, 40}) {
			t.Errorf("%q as clock times: got %v, %v", text, got, err)
		}
		if got, err := until(text, Answers{Digits: AsNumber}); err != nil || !same(got[:1], []float64{plain}) {
			t.Errorf("%q as numbers: got %v, %v", text, got, err)
		}
	}
	for text, want := range map[string][]float64{
		"start (hhmm),end\n845,905\n950,1030":        {20, 40},
		"start,end\n08:45,905\n09:50,1030":           {20, 40},
		"start,end\n8h45,9h05\n9h50,10h30":           {20, 40},
		"start,end\n8.45am,9.05 am\n11.50am,12.30pm": {20, 40},
		"start (min),end (min)\n845,905\n950,1030":   {60, 80},
		"start,end\n845,905\n970,1050":               {60, 80},
	} {
		if got, err := until(text, nil); !same(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestAHeadingSaysWhatAColonMeans(t *testing.T) {
	for heading, want := range map[string]float64{"Call (mm:ss)": 9.5, "took, min:sec": 9.5, "Stay [h:mm]": 570, "stay_hh_mm": 570} {
		wantMinutes(t, heading, "n;"+heading+"\n1;9:30", Options{}, want)
	}
	wantMinutes(t, "with a point", "took (mm.ss)\n9.30\n1.45", Options{}, 9.5, 1.75)
	wantMinutes(t, "with hours", "took (mm:ss)\n9:30\n1:02:30", Options{}, 9.5, 62.5)

	const slipped = "took (mm:ss)\n9:30:00\n0:45:00" // as a spreadsheet takes 9:30 and 0:45
	_, err := minutes(slipped, Options{})
	wantError(t, "slipped", err, `row 2: "9:30:00" could be 9 h 30 min or 9 min 30 s`)
	wantMinutes(t, "slipped", slipped, Options{Answers: Answers{Colon: MinutesSeconds}}, 9.5, 0.75)
}

func TestTimesOfDayInNoOrder(t *testing.T) {
	const daytime, brief = "\n10:25:02\n09:34:52\n10:41:16", "\n0:05:02\n0:03:52\n0:11:16"
	for text, want := range map[string][2]bool{ // whether it does hold moments, and whether it may
		"Check-in time" + daytime: {true, true}, "Time in" + daytime: {true, true}, "Time\n1:05 PM\n9:00 AM": {true, true},
		"Time" + daytime: {false, true}, "Uhrzeit" + daytime: {false, true},
		"Check-in time" + brief: {false, false}, "Length of stay" + daytime: {false, false},
	} {
		if c := lastColumn(text); c.HoldsMoments() != want[0] || c.MayHoldMoments() != want[1] {
			t.Errorf("%q: got %v and %v", text, c.HoldsMoments(), c.MayHoldMoments())
		}
	}
}

func TestSubtotalsAreLeftOut(t *testing.T) {
	wantMinutes(t, "subtotals", "day,took\nMon,1\nMon,2\nMon Total,3\nTue,4\nTue,5\nSubtotal:,9\nGrand total,12", Options{}, 1, 2, 4, 5)
}
