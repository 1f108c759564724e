package importer

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/uitest"
)

type user struct {
	uitest.Screen
	dialog *dialog
	loop   *uitest.Loop
}

func opened(t *testing.T, p purpose) user {
	t.Helper()
	app := test.NewTempApp(t)
	app.Settings().SetTheme(look.Theme(look.Light))
	win := app.NewWindow("")
	win.Resize(fyne.NewSize(1280, 720))
	loop := uitest.NewLoop(t)
	return user{uitest.Screen{TB: t, On: win.Canvas()}, open(win, loop.Post, p), loop}
}

func (u user) wait() { u.loop.Until(func() bool { return !u.dialog.reading.Busy() }) }

func (u user) click(words string) {
	u.TB.Helper()
	u.Click(words)
	u.wait()
}

func (u user) paste(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	u.click("Paste")
}

func nodeOf(doc *canvas.Document, kind model.Kind) model.Node {
	for _, n := range doc.Model().Nodes {
		if n.Kind == kind {
			return n
		}
	}
	return model.Node{}
}

// visits has 12 arrivals an hour from 09:00 to 19:00, and lognormal times with a median of 2 minutes.
func visits() string {
	random, text := rand.New(rand.NewPCG(1, 2)), "id,arrived,service (s)\n"
	for i := range 600 {
		text += fmt.Sprintf("%d,2026-03-0%d %02d:%02d,%.1f\n",
			i+1, 2+i/120, 9+i%120/12, i%12*5, 120*math.Exp(random.NormFloat64()/2))
	}
	return text
}

func TestOneFileGivesArrivalsAndServiceTimes(t *testing.T) {
	doc := canvas.NewDocument(uitest.Bank(t))
	before, u := doc.Model(), opened(t, anyNode(doc))
	path := filepath.Join(t.TempDir(), "visits.csv")
	if err := os.WriteFile(path, []byte(visits()), 0o600); err != nil {
		t.Fatal(err)
	}
	u.dialog.openFile(path)
	u.wait()
	u.Expect("600 rows", "120 a day")
	u.click("Apply")
	run, arrivals := doc.Model().Run, nodeOf(doc, model.Arrivals)
	if arrivals.Every != nil || arrivals.Rates.Steps[0].Value != 0.2 || run.Start != "09:00" || *run.Length != 600 {
		t.Errorf("got %+v in %+v", arrivals, run)
	}

	u.click("service")
	u.Expect("Lognormal fits well")
	u.click("Apply")
	if got := nodeOf(doc, model.Process).Time; got.Dist != model.Lognormal || math.Abs(got.Mean-2.27) > 0.1 {
		t.Errorf("got %+v", got)
	}
	if err := doc.Model().Check().Err(); err != nil {
		t.Error(err)
	}
	doc.Undo()
	doc.Undo()
	if doc.Model() != before {
		t.Error("each Apply should be one step to undo")
	}
}

func TestStartsAndEndsAreDurationsUnlessArrivalsAreAskedFor(t *testing.T) {
	const log = "start\tend\n09:00\t09:04\n09:30\t09:34\n"
	doc := canvas.NewDocument(uitest.Bank(t))
	u := opened(t, anyNode(doc))
	u.paste(log)
	u.Expect("2 durations, with mean 4 min")

	u = opened(t, oneArrivals(doc, nodeOf(doc, model.Arrivals).ID))
	u.wait()
	u.Expect("Pasted cells · 2 rows")
	u.click("Apply")
	if got := nodeOf(doc, model.Arrivals).Rates; got == nil || got.Steps[0].Value != 2.0/60 {
		t.Errorf("got %+v", got)
	}
}

func TestAnEmptyModelGetsANewNode(t *testing.T) {
	doc := canvas.NewDocument(model.New())
	u := opened(t, anyNode(doc))
	u.click("Apply")
	u.Expect("nothing to apply")
	u.paste("took\n3\n3\n3")
	u.click("Apply")
	if got := nodeOf(doc, model.Process).Time; got == nil || got.Value != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestQuestionsAndBadCellsComeBeforeTheFit(t *testing.T) {
	var got model.Time
	u := opened(t, oneTime(canvas.NewDocument(model.New()), Time{Title: "Repair", Edit: func(change func(*model.Time)) { change(&got) }}))
	u.paste("took\n" + strings.Repeat("1:30\n3:00\n", 5) + "soon\n")
	u.Expect("What does “1:30” mean?")
	u.click("1 min 30 s")
	u.Expect("1 cell cannot be read", "row 12")
	u.click("Leave out")
	u.Expect("only 2 different values", "unreadable: row 12")
	u.click("Apply")
	if got.Dist != model.Empirical || got.Average() != 2.25 || form.TopDialog(u.On) != nil {
		t.Errorf("got %+v", got)
	}
}
