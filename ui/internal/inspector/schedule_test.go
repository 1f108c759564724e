package inspector

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/ui/internal/form"
)

const shifts = "triage.capacity/shifts"

func openShifts(t testing.TB, start string) *user {
	u := openClinic(t)
	u.enter("run.start", start)
	u.pick("triage")
	u.tap(shifts + "/fold")
	u.tap(shifts + "/add")
	return u
}

func (u *user) pasteTable(text string) {
	u.Helper()
	clipboard().SetContent(text)
	u.tap("paste")
}

func pasteGives(start, text, want string) func(*testing.T) {
	return func(t *testing.T) {
		u := openShifts(t, start)
		u.pasteTable(text)
		u.has("triage.capacity", want)
	}
}

func TestShiftsAreTypedAsClockTimes(t *testing.T) {
	u := openShifts(t, "06:00")
	u.tap("add")
	u.enter(shifts+".steps.1.at", "10 pm")
	u.enter(shifts+".steps.1.value", "0")
	u.tap("add")
	u.enter(shifts+".steps.2.at", "22:00")
	u.says("Another row starts at 22:00")
	u.enter(shifts+".steps.2.at", "14:00")
	u.canvas.FocusNext()
	if u.canvas.Focused() != control[*form.Entry](u, shifts+".steps.2.value") {
		t.Error("Tab did not lead to the value of the row that moved")
	}
	u.enter(shifts+".steps.2.value", "3")
	u.has("triage.capacity", `{"steps":[{"at":0,"value":2},{"at":480,"value":3},{"at":960,"value":0}],"repeat":1440}`)

	u.tap("A week")
	u.shows(shifts+".repeat", "7 days")
	u.enter(shifts+".steps.1.at", "Sat 06:00")
	u.enter(shifts+".steps.1.at", "08:00")
	u.shows(shifts+".steps.1.at", "Sat 08:00")
	u.tap(shifts + ".steps.2/remove")
	u.has("triage.capacity", `{"steps":[{"at":0,"value":2},{"at":7320,"value":0}],"repeat":10080}`)
	u.canRun()
}

func TestPastedShiftsAsPeopleKeepThem(t *testing.T) {
	const want = `{"steps":[{"at":0,"value":2},{"at":480,"value":3},{"at":960,"value":1}],"repeat":1440}`
	for name, text := range map[string]string{
		"plain":       "06:00\t2\n14:00\t3\n22:00\t1\n",
		"titled":      "Rota 2026\r\n\r\nFrom\tNurses\r\n6:00\t2\r\n\r\n14:00:00\t3\r\n22:00\t1\r\n",
		"semicolons":  "\ufeff06:00;2\n14:00;3\n22:00;1",
		"commas":      "06:00,2\n14:00,3\n22:00,1",
		"spans":       "06:00 - 14:00\t2\n14:00–22:00\t3\n22:00 to 06:00\t1",
		"from and to": "06:00\t14:00\t2\n14:00\t22:00\t3\n22:00\t06:00\t1",
		"hours":       "6\t2\n14\t3\n22\t1",
		"am and pm":   "6 AM\t2\n2 PM\t3\n10 PM\t1",
		"minutes":     "0\t2\n480\t3\n960\t1",
		"unordered":   "22:00\t1\n06:00\t2\n14:00\t3",
		"across":      "06:00\t14:00\t22:00\n2\t3\t1",
	} {
		t.Run(name, pasteGives("06:00", text, want))
	}
}

func TestPastedRotaWrapsRoundMidnight(t *testing.T) {
	u := openShifts(t, "")
	u.pasteTable("06:00\t2\n22:00\t1")
	u.has("triage.capacity.steps", `[{"at":0,"value":1},{"at":360,"value":2},{"at":1320,"value":1}]`)
}

func TestPastedSpansLeaveTheirGapsEmpty(t *testing.T) {
	u := openShifts(t, "")
	u.pasteTable("08:00-12:00\t2\n13:00-17:00\t3")
	u.has("triage.capacity.steps",
		`[{"at":0,"value":0},{"at":480,"value":2},{"at":720,"value":0},{"at":780,"value":3},{"at":1020,"value":0}]`)
}

func TestPastedWeek(t *testing.T) {
	const want = `{"steps":[{"at":0,"value":2},{"at":720,"value":0},{"at":1440,"value":3},{"at":2160,"value":0}],"repeat":10080}`
	for name, text := range map[string]string{
		"listed":          "Mon\t06:00\t2\nMon\t18:00\t0\nTuesday\t06:00\t3\nTuesday\t18:00\t0",
		"days named once": "Mon\t06:00\t2\n\t18:00\t0\nTue\t06:00\t3\n\t18:00\t0",
		"days across":     "\tMon\tTue\n06:00\t2\t3\n18:00\t0\t0",
		"days down":       "Day\t06:00\t18:00\nMon\t2\t0\nTue\t3\t0",
	} {
		t.Run(name, pasteGives("Mon 06:00", text, want))
	}
}

func TestABadPasteNamesItsRowAndChangesNothing(t *testing.T) {
	for text, complaint := range map[string]string{
		"06:00\t2\n14:00\t2.5":        "14:00",
		"06:00\t2\nteatime\t3":        "teatime",
		"06:00\ttwo\n14:00\t3":        "two",
		"06:00\t2\n14:00\t\n22:00\t1": "14:00",
		"06:00\t2\n06:00\t3":          "06:00",
		"06:00\t2\t5\n14:00\t3\t6":    "one column of values",
		"hello":                       "no column of numbers",
	} {
		u := openShifts(t, "06:00")
		before := u.doc.Model()
		u.pasteTable(text)
		if err := u.panel.refused.err; u.doc.Model() != before || err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("%q gave %v, want a refusal that names %q", text, err, complaint)
		}
	}
}

func TestAColumnFillsDownAndACopyPastesBack(t *testing.T) {
	u := openClinic(t, "patients")
	u.choose("patients.pattern", "Arrival rate")
	u.tap("patients.rates/edit")
	var column strings.Builder
	for i := range 168 {
		fmt.Fprintf(&column, "%d,5\n", i)
	}
	u.paste("patients.rates.steps.0.value", column.String())
	u.has("patients.rates.steps.167.at", "10020")
	u.tap("Later")
	u.says("Rows 25 to 48 of 168")
	u.shows("patients.rates.steps.24.value", "24.5 / hour")

	before := u.doc.Model()
	u.tap("copy")
	if u.tap("paste"); u.doc.Model() != before || u.panel.refused.err != nil {
		t.Errorf("a copy did not paste back the same: %v", u.panel.refused.err)
	}
}

func TestPastedCountsGiveTheirBlock(t *testing.T) {
	u := openClinic(t, "patients")
	u.choose("patients.pattern", "Arrivals per block")
	u.tap("patients.counts/edit")
	u.pasteTable("01:00\t2\n01:30\t5,5")
	u.has("patients.counts", `{"block":30,"values":[0,0,2,5.5],"repeat":true}`)
	u.pasteTable("00:00\t2\n00:30\t5\n02:00\t1")
	u.says("02:00 is out of step")
}

func TestUndoClosesTheSheetOfAScheduleThatIsGone(t *testing.T) {
	u := openShifts(t, "")
	u.doc.Undo()
	if u.canvas.Overlays().Top() != nil {
		t.Error("the sheet is still open")
	}
	if got := u.doc.Model().Node("triage").Places(); got != (model.Capacity{Count: 2}) {
		t.Errorf("the capacity is %+v", got)
	}
}

func TestAScheduleTakesAPasteAndCanBeCancelled(t *testing.T) {
	u := openShifts(t, "08:00")
	clipboard().SetContent("08:00\t2\n12:00\t1")
	dialog := form.TopDialog(u.canvas)
	dialog.OnShortcut(&fyne.ShortcutPaste{})
	u.enter("run.start", "09:00")
	u.has("triage.capacity", `{"steps":[{"at":0,"value":2},{"at":180,"value":1},{"at":1380,"value":2}],"repeat":1440}`)
	dialog.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	u.has("triage.capacity", "2")
	u.has("run.start", `"08:00"`)
}
