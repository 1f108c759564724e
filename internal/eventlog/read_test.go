package eventlog

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"sluice/internal/table"
)

func read(text string, r Request) (*Log, error) {
	file, err := Read(context.Background(), strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	sheet, err := file.Sheet("", r.Options.Answers)
	if err != nil {
		return nil, err
	}
	return Clean(sheet, r)
}

func mustRead(t *testing.T, text string) *Log {
	t.Helper()
	log, err := read(text, Request{})
	if err != nil {
		t.Fatal(err)
	}
	return log
}

// told writes a log with its times in minutes from 08:00 on its first Monday.
func told(l *Log) string {
	origin := 0.0
	if l.Clocked {
		origin = 8 * 60
	}
	var cases []string
	for _, c := range l.Cases {
		var steps []string
		for _, s := range c.Steps {
			step := fmt.Sprintf("%s %g-%g", l.Activities[s.Activity], s.Start/60-origin, s.End/60-origin)
			if s.Resource != None {
				step += " " + l.Resources[s.Resource]
			}
			steps = append(steps, step)
		}
		cases = append(cases, strings.Join(steps, ", "))
	}
	return strings.Join(cases, "; ")
}

func packed(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

// dated puts a Monday's date for each @.
func dated(text string) string { return strings.ReplaceAll(text, "@", "2026-01-19 ") }

var plain = dated(`Case ID,Activity,Start Timestamp,Complete Timestamp,Resource
1,Ask,@08:00:00,@08:05:00,Ann
2,Ask,@08:06:00,@08:09:00,Bo
1,Pay,@08:10:00,@08:12:00,Cy
2,Pay,@08:12:00,@08:20:00,Ann
`)

const plainTold = "Ask 0-5 Ann, Pay 10-12 Cy; Ask 6-9 Bo, Pay 12-20 Ann"

func xes(traces ...string) string {
	text := `<?xml version="1.0"?><log xmlns="http://www.xes-standard.org"><global scope="event"><string key="concept:name" value="x"/></global>`
	for _, trace := range traces {
		text += "\n<trace>"
		for event := range strings.SplitSeq(trace, ",") {
			part := strings.Fields(event)
			text += fmt.Sprintf(`
<event><string key="concept:name" value="%s"><string key="concept:name" value="nested"/></string><string key="lifecycle:transition" value="%s"/>`+
				`<date key="time:timestamp" value="2026-01-19T%s:00.000+01:00"/><string key="org:resource" value="%s"/></event>`, part[0], part[1], part[2], part[3])
		}
		text += `<string key="concept:name" value="the same"/></trace>`
	}
	return text + "</log>"
}

var plainXES = xes(
	"Start complete 08:00 x, Ask start 08:00 Ann, Ask complete 08:05 Ann, Pay schedule 08:05 x, Pay start 08:10 Cy, Pay COMPLETE 08:12 Cy",
	"Ask start 08:06 Bo, Ask complete 08:09 Bo, Pay start 08:12 Ann, Pay complete 08:20 Ann, End complete 08:20 x")

func TestEveryFormGivesTheSameLog(t *testing.T) {
	rows := strings.SplitN(plain, "\n", 2)[1]
	for name, text := range map[string]string{
		"plain": plain, "gzip": packed(plain), "XES": plainXES, "gzipped XES": packed("\ufeff" + plainXES),
		"semicolons and a title": "Orders\n\n" + strings.ReplaceAll(plain, ",", ";"),
		"strange headings":       "Vorgang,Was,Von,Bis,Wer\n" + rows,
		"no headings":            rows,
		"letter case":            strings.Replace(plain, "2,Pay", "2, PAY.", 1),
		"day first":              strings.ReplaceAll(plain, "2026-01-19", "19/01/2026"),
		"two offsets": strings.NewReplacer("08:12:00,2026-01-19 08:20:00", "07:12:00Z,2026-01-19 02:20:00.0-05:00",
			":00,2", ":00+01:00,2", ":00,A", ":00+01:00,A", ":00,B", ":00+01:00,B", ":00,C", ":00+01:00,C").Replace(plain),
		"a column of dates": "case,task,date,start,end,who\n1,Ask,2026-01-19,8:00,8:05,Ann\n2,Ask,2026-01-19,8:06,8:09,Bo\n" +
			"1,Pay,2026-01-19,8:10,8:12,Cy\n2,Pay,2026-01-19,8:12,8:20,Ann\n",
		"Unix milliseconds": "case,task,start,end,who\n1,Ask,1768809600000,1768809900000,Ann\n2,Ask,1768809960000,1768810140000,Bo\n" +
			"1,Pay,1768810200000,1768810320000,Cy\n2,Pay,1768810320000,1768810800000,Ann\n",
		"lifecycle rows": dated("case,activity,status,time,user\n2,Pay,complete,@08:20,Ann\n1,Ask,start,@08:00,Ann\n1,Ask,complete,@08:05,Ann\n" +
			"2,Ask,start,@08:06,Bo\n2,Ask,complete,@08:09,\n1,Pay,start,@08:10,Cy\n1,Pay,start,@08:10,Cy\n1,Pay,complete,@08:12,Cy\n2,Pay,start,@08:12,Ann\n"),
	} {
		t.Run(name, func(t *testing.T) {
			if log := mustRead(t, text); told(log) != plainTold || !log.HasStarts || !log.Dated || log.DatesOnly {
				t.Errorf("read as %s: %+v", told(log), log)
			}
		})
	}
}

func TestDirtIsHandledAndCounted(t *testing.T) {
	for _, c := range []struct{ row, note, want string }{
		{"2,Pay,@08:12:00,@08:20:00,Ann", "a repeat of another row: row 6", plainTold},
		{"2,Go,@08:30:00,@08:25:00,Ann", "ending before the start: row 6", plainTold},
		{"2,Go,@08:30:00,,Ann", "not yet ended: row 6", plainTold},
		{"2,Go,@08:30:00,,Ann", "it seems: 1 of 2 cases", plainTold},
		{",Go,@08:30:00,@08:31:00,Ann", "lack of a case or an activity: row 6", plainTold},
		{"2,Go,,@08:30:00,NULL", "lack of a start: row 6", plainTold + ", Go 30-30"},
		{"2,Go,@08:30:00,@08:30:00,", "no time: 1 of 5", plainTold + ", Go 30-30"},
		{"2,Go,@08:10:00,@08:11:00,", "in order of time: 1 row", strings.Replace(plainTold, "Bo, ", "Bo, Go 10-11, ", 1)},
		{"2,End,@08:20:00,@08:20:00,", `the activity "End"`, plainTold},
		{"2,End,@08:20:00,@08:21:00,", "", plainTold + ", End 20-21"},
	} {
		log := mustRead(t, plain+dated(c.row))
		if notes := strings.Join(log.Notes, "\n"); told(log) != c.want || !strings.Contains(notes, c.note) {
			t.Errorf("%s: read as %s, with the notes:\n%s", c.row, told(log), notes)
		}
	}
}

func TestLogsThatShowLess(t *testing.T) {
	log := mustRead(t, "case,activity,date\n1,Start,2026-01-19\n1,Send,2026-01-22\n1,Ask,2026-01-22\n2,Start,2026-01-20\n2,Send,2026-01-23\n")
	if log.HasStarts || !log.DatesOnly || strings.Join(log.Activities, " ") != "Start Ask Send" || log.Cases[0].Steps[1].Activity != 2 {
		t.Errorf("read as %s: %+v", told(log), log)
	}
	if notes := strings.Join(log.Notes, "\n"); !strings.Contains(notes, "only to the day") || !strings.Contains(notes, "cannot be told apart") {
		t.Error(notes)
	}
	stays := mustRead(t, "case,step,Start date,End date,Start time,End time\n1,Ward,19.01.2026,21.01.2026,08:30,08:10\n2,Ward,20.01.2026,20.01.2026,08:00,09:00\n")
	if told(stays) != "Ward 30-2890; Ward 1440-1500" {
		t.Errorf("read as %s", told(stays))
	}
	night := mustRead(t, "case,activity,start,end\n1,Ask,23:50,00:10\n2,Ask,23:55,23:58\n")
	if told(night) != "Ask 950-970; Ask 955-958" || night.Dated || !night.Clocked {
		t.Errorf("read as %s: %+v", told(night), night)
	}
}

func TestOverlappingStartsPairByResource(t *testing.T) {
	log := mustRead(t, xes("Cut start 08:00 Ann, Cut start 08:01 Bo, Cut complete 08:02 Bo, Cut suspend 08:09 Ann, Cut resume 08:20 Ann, Cut complete 08:21 Ann"))
	if want := "Cut 0-9 Ann, Cut 1-2 Bo, Cut 20-21 Ann"; told(log) != want {
		t.Errorf("read as %s, want %s", told(log), want)
	}
}

func TestCasesCutOffAtEitherEnd(t *testing.T) {
	text := "case,activity,start (min),end (min),type\nearly,Pay,1,2,a\nlate,Ask,1004,1005,a\n"
	for i := range 100 {
		text += fmt.Sprintf("c%d,Ask,%d,%d,%c\nc%[1]d,Pay,%[5]d,%d,\n", i, 10*i+3, 10*i+4, 'a'+i%2, 10*i+12, 10*i+13)
	}
	log := mustRead(t, text)
	for i, c := range log.Cases {
		if c.Cut != (i == 0 || i == 101) || c.Type == None {
			t.Errorf("case %d is %+v", i, c)
		}
	}
}

func TestVisitLog(t *testing.T) {
	log := mustRead(t, `replication,entity,type,node,entered,started,ready,left
1,1,entity,line,0,0,0,1
1,1,entity,draw,1,1,3,3
1,2,entity,draw,1,1,3,3
1,2,entity,lab,3,4,9,9
1,2,entity,out,9,9,9,9
1,3,entity,line,2,2,,5
2,1,entity,draw,0,0,7,7
`)
	if want := "draw 1-3, lab 4-9"; told(log) != want || log.Dated || log.Types != nil {
		t.Errorf("read as %s, want %s: %+v", told(log), want, log)
	}
}

func TestNamedColumnsSettleTheGuess(t *testing.T) {
	log, err := read(plain, Request{Columns: [Roles]string{Activity: "resource", Resource: "B", Start: Unused}})
	if want := "Ann 5-5 Ask, Cy 12-12 Pay; Bo 9-9 Ask, Ann 20-20 Pay"; err != nil || told(log) != want {
		t.Errorf("%v: %+v", err, log)
	}
}

func TestRefusals(t *testing.T) {
	many := "case,activity,end\n"
	for i := range MaxActivities + 1 {
		many += dated(fmt.Sprintf("1,step %d,@08:00\n", i))
	}
	for want, text := range map[string]string{
		`row 6, column "Start Timestamp": "soon"`: plain + dated("2,Go,soon,@08:30:00,Ann"),
		`"1900-01-01 00:00:00" is over 50 years`:  plain + dated("2,Go,1900-01-01 00:00:00,@08:30:00,Ann"),
		"the wrong way round":                     strings.Replace(plain, "Start Timestamp,Complete Timestamp", "End,Start", 1),
		"seems to have the activity":              dated("case,end\n1,@08:00\n1,@09:00\n"),
		"could be 3 April":                        "case,activity,end\n1,Ask,03/04/2026 08:00\n",
		"the limit is 1,000":                      many,
		"damaged or cut short":                    packed(plain)[:60],
		"line 3 is not well-formed":               plainXES[:250],
		"not XES":                                 `<?xml version="1.0"?><html/>`,
		"no trace with an event":                  "<log/>",
		"nested past the limit":                   "<log>" + strings.Repeat("<a>", 100),
		"longer than the limit":                   `<log a="` + strings.Repeat("x", 2*maxTokenSize),
		"invalid character entity":                `<!DOCTYPE log [<!ENTITY a "b">]><log>&a;</log>`,
	} {
		if _, err := read(text, Request{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %s", err, want)
		}
	}
	if log, err := read(plain+dated("2,Go,soon,@08:30:00,Ann"), Request{Options: table.Options{SkipBad: true}}); err != nil || told(log) != plainTold {
		t.Errorf("leaving out a bad row gives %v: %+v", err, log)
	}
}

func TestReadingIsBounded(t *testing.T) {
	if _, err := io.ReadAll(&bounded{t.Context(), strings.NewReader("12345"), 4}); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("past the limit: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, strings.NewReader(plainXES)); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func FuzzLog(f *testing.F) {
	for _, seed := range []string{plainXES, plain, packed(plainXES), "case,activity,start,end\n1,a,-5,1e300\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		log, err := read(text, Request{Options: table.Options{SkipBad: true}})
		if err != nil {
			return
		}
		began := 0.0
		for _, c := range log.Cases {
			at := began
			for _, s := range c.Steps {
				if !(at <= s.Start && s.Start <= s.End && s.End < 1e15) || int(s.Activity) >= len(log.Activities) || int(s.Resource) >= len(log.Resources) {
					t.Fatalf("%+v is out of place in %+v", s, log)
				}
				at = s.Start
			}
			began = c.Steps[0].Start
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, rows := range []int{100_000, 1_000_000} {
		var text strings.Builder
		text.WriteString("case,activity,start,end,resource\n")
		for i := range rows {
			at := fmt.Sprintf("2026-01-%02dT%02d:%02d", 1+i*28/rows, i%24, i%60)
			fmt.Fprintf(&text, "c%d,Step %d,%s:00.000+02:00,%[3]s:30.500+02:00,p%d\n", i/7, i%7, at, i%31)
		}
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				if _, err := read(text.String(), Request{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
