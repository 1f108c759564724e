//go:build cgo || ci

package ui

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
	"sluice/ui/internal/uitest"
)

func (r *rig) awaitHeadline() {
	r.TB.Helper()
	r.settle()
	r.await(phrase.Headline(r.doc.Model(), r.runs.State().Result))
}

func TestAnExampleOpensFromTheStartViewWithItsAnswer(t *testing.T) {
	r, example := newRig(t), assets.Examples()[1]
	r.Click(example.Title)
	r.awaitHeadline()
	if r.Shows(example.Teaches) || r.window.Title() != example.Title+" - Sluice" {
		t.Errorf("the window is %q and shows %q", r.window.Title(), r.Texts())
	}
	r.Click("Figures")
	r.await("Still inside at the end")
}

func TestTheInspectorChangesLiveResults(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	before := r.runs.State().Result
	r.stage.View.Reveal("tellers")
	r.fill("Servers", "3")
	r.awaitHeadline()
	s := r.runs.State()
	if now, was := s.Result.System.Mean("wait"), before.System.Mean("wait"); s.Previous != before || now > was/2 {
		t.Errorf("a third teller moved the wait from %v to %v", was, now)
	}
}

func TestStaleResultsAreMarkedOnEveryPage(t *testing.T) {
	const mark = "out of date"
	r := rigOf(t, uitest.Bank(t))
	r.Click("Live results")
	r.set("tellers.capacity", "3")
	for _, tab := range []string{"Utilization", "Waiting", "Over time", "Time of day", "Figures", "Overview"} {
		r.Click(tab)
		r.Expect(mark)
	}
	r.Click("Run 20 replications")
	if r.settle(); r.Shows(mark) {
		t.Error("fresh results are marked")
	}
}

func TestAHeavyRunCanBeStopped(t *testing.T) {
	r := newRig(t)
	r.project.Begin(uitest.Endless(t))
	r.main.Until(func() bool { return r.runs.State().Slow && r.runs.State().Result != nil })
	r.Expect("of 100000")
	r.Click("Stop")
	r.await("Stopped early")
	r.Expect("Run 100,000")
}

func TestAProblemLeadsToItsNodeAndItsMend(t *testing.T) {
	m := uitest.Bank(t)
	m.Nodes, m.Links = m.Nodes[:4], m.Links[:3]
	r := rigOf(t, m)
	r.Click("Run 20")
	r.Click("Tellers: ")
	if got := r.doc.Selection().Nodes; !slices.Equal(got, []string{"tellers"}) {
		t.Errorf("the click selected %q", got)
	}
	r.Click("Add an Exit")
	r.awaitHeadline()
	if r.Shows("Add an Exit") {
		t.Error("the mended problem still shows")
	}
}

func TestADeadlockLeadsToTheMomentWhenItClosed(t *testing.T) {
	r := rigOf(t, uitest.Ring(t))
	r.Click("Figures")
	r.Expect("Deadlock among")
	r.Click("Go to that moment")
	r.play.Follow(1)
	r.settle()
	if s := r.play.State(); s.Time != 3 || s.Replication != 1 || s.Playing {
		t.Errorf("Watch is at %v in replication %d", s.Time, s.Replication)
	}
	r.Expect("Entity 1", "Blocked", phrase.Chain(r.doc.Model(), *r.play.State().Story), "00:01   Press, 1 min")
	r.Click("Stop watching")
	if r.Shows("Entity 1") {
		t.Error("the story outlasts Watch")
	}
}

func TestProblemsListsEachRingOnce(t *testing.T) {
	r := rigOf(t, uitest.With(t, uitest.Ring(t), "run.replications", "12"))
	r.Click("Problems (4)") // three warnings, and the ring
	r.Expect("in replication 1,", "This ring closes 12 times in all.")
	if r.Shows("in replication 2,") || r.Shows("A deadlock closed") {
		t.Error("the ring has a second row")
	}
}

func TestTheInspectorSaysThatALineGrowsOnlyWhileItDoes(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.stage.View.Reveal("line")
	for _, c := range []struct {
		time  string
		grows bool
	}{{"60", true}, {"1", false}} {
		r.set("tellers.time", c.time)
		r.settle()
		says := slices.ContainsFunc(test.LaidOutObjects(r.inspector), func(o fyne.CanvasObject) bool {
			text, ok := o.(*look.Text)
			return ok && strings.Contains(text.Text, "is still growing")
		})
		if says != c.grows {
			t.Errorf("with a time of %s, the inspector says that the line grows: %v", c.time, says)
		}
	}
}

// Under the race detector, this is where all the goroutines meet.
func TestEditingRunningAndWatchingAtOnce(t *testing.T) {
	r, random := rigOf(t, uitest.Bank(t)), rand.New(rand.NewPCG(1, 2))
	actions := []func(){
		func() { r.set("tellers.capacity", strconv.Itoa(2+random.IntN(4))) },
		func() { r.set("line.x", strconv.Itoa(random.IntN(400))) },
		func() { r.play.Seek(480 * random.Float64()) },
		func() { r.play.Follow(random.Int64N(200)) },
		func() { r.play.Tick(time.Second) },
		func() { r.results.Tabs()[random.IntN(len(r.results.Tabs()))].Choose() },
		r.doc.Undo, r.run, r.play.Play, r.play.Step,
	}
	for range 80 {
		actions[random.IntN(len(actions))]()
		r.main.Drain()
	}
	r.play.Show(1, 200)
	r.settle()
	uitest.ExpectFiguresOf(t, r.doc.Model(), r.runs.State().Result)
	if got, want := r.play.State().Snapshot, snapshotAt(t, r.doc.Model(), 200); !reflect.DeepEqual(got, want) {
		t.Errorf("Watch shows %+v, want %+v", got, want)
	}
}

func snapshotAt(t *testing.T, m *model.Model, moment float64) *result.Snapshot {
	watcher, err := study.Watch(m, 1)
	must(t, err)
	must(t, watcher.Seek(t.Context(), moment))
	return watcher.Snapshot()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryTabIsInSightInTheFirstWindow(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	last, enlarge := r.results.Tabs()[len(r.results.Tabs())-1], r.Control("Enlarge or restore")
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject
	if end := at(last).X + last.Size().Width; end > at(enlarge).X {
		t.Errorf("the last tab ends at %v, and the button after it begins at %v", end, at(enlarge).X)
	}
}
