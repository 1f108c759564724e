//go:build desktop && ci

package ui

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/persist"
	"sluice/ui/internal/uitest"
)

// TestAClinicOnTheRealWindow is a new user's first visit, with a real pointer
// and keyboard. Each step needs those before it.
func TestAClinicOnTheRealWindow(t *testing.T) {
	u := newUser(t)
	u.start()
	u.Keys("ctrl+l") // live results off, so that the first results are those of Run
	u.Keys("ctrl+n ctrl+s")
	u.Enter(u.path)
	u.Until("the first save", func() bool { return strings.HasPrefix(u.Title(), "my clinic") })

	drawClinic(u)
	setClinicUp(u)
	expectClinic(t, u.file.Model)

	u.Click(u.control("Run 30 replications"))
	first := u.awaitResults()
	if m := u.file.Model; m.NameOf(first.Bottleneck) != "X-ray" {
		t.Errorf("the headline is %q", phrase.Headline(m, first))
	}
	exportReport(u)

	u.Keys("ctrl+l")
	u.fill("X-ray", "Servers", "2")
	if live := u.awaitResults(); live.System.Mean(result.Wait) > first.System.Mean(result.Wait)/2 {
		t.Errorf("a second X-ray moved the wait from %v to %v", first.System.Mean(result.Wait), live.System.Mean(result.Wait))
	}
	watchAndRewind(u)
	quitAndReopen(u)
}

func TestAnEditOutlivesTheRealWindow(t *testing.T) {
	u := newUser(t)
	add := func(kind, label string, x int) {
		u.Drag(u.control(kind), u.areaOf(u.twin.stage.View).Min.Add(image.Pt(x, 80)))
		u.Keys("F2")
		u.Enter(label)
		u.Until("the autosave of "+label, func() bool { return u.hasAutosaved(label) })
	}
	restartAfter := func(signal os.Signal) {
		u.Signal(signal)
		u.start()
		u.Until("the work to come back", func() bool {
			u.Keys("Return")
			return u.isUnsaved()
		})
		u.awaitPaint()
	}
	u.start()
	u.Keys("ctrl+n")
	u.awaitPaint()
	add("Queue", "Lobby", 150)
	restartAfter(syscall.SIGKILL)
	add("Process", "Desk", 700)
	restartAfter(syscall.SIGTERM)

	u.Keys("ctrl+s")
	u.Enter(u.path)
	u.Until("the save", func() bool { return !u.isUnsaved() })
	file, err := persist.Open(u.path)
	must(t, err)
	if nodeCalled(t, file.Model, "Lobby").Kind != model.Queue || nodeCalled(t, file.Model, "Desk").Kind != model.Process {
		t.Errorf("the nodes are %+v", file.Model.Nodes)
	}
	u.Keys("ctrl+q")
	if u.AwaitExit(); u.hasAutosaved("Lobby") {
		t.Error("saved work would be offered back")
	}
}

func drawClinic(u *user) {
	for _, n := range []struct {
		kind, label string
		at          image.Point
	}{
		{"Arrivals", "Patients", image.Pt(60, 190)}, {"Entry", "Door", image.Pt(150, 190)},
		{"Queue", "Waiting room", image.Pt(310, 190)}, {"Process", "Triage", image.Pt(520, 190)},
		{"Process", "Doctor", image.Pt(760, 190)}, {"Queue", "Seats", image.Pt(130, 370)},
		{"Process", "X-ray", image.Pt(340, 370)}, {"Path", "Corridor", image.Pt(530, 370)},
		{"Bag", "Recovery", image.Pt(720, 370)}, {"Exit", "Home", image.Pt(890, 370)},
	} {
		u.edit("drop "+n.label, func() {
			u.Drag(u.control(n.kind), u.areaOf(u.twin.stage.View).Min.Add(n.at))
			u.Keys("F2")
			u.Enter(n.label)
		})
	}
	for _, route := range [][]string{
		{"Patients", "Door", "Waiting room", "Triage", "Doctor", "Home"},
		{"Triage", "Seats", "X-ray", "Corridor", "Recovery", "Home"},
	} {
		for i, to := range route[1:] {
			u.edit("link to "+to, func() {
				port, _ := u.node(route[i])
				_, body := u.node(to)
				u.Drag(port, body)
			})
		}
	}
}

func setClinicUp(u *user) {
	u.fill("Waiting room", "Places", "12")
	u.fill("Triage", "Servers", "2")
	u.edit("route by table", func() {
		u.inspect("Triage")
		u.Click(u.control("In rotation"))
		u.Keys("Down Down Return")
	})
	u.fill("Triage", "Doctor", "70")
	u.edit("let those behind pass", func() {
		u.inspect("Triage")
		u.Click(u.control("Forward exclusive"))
	})
	u.fill("Doctor", "Servers", "3")
	u.fill("Seats", "Places", "3")
	u.fill("X-ray", "Max", "0.8 h")
}

func expectClinic(t *testing.T, m *model.Model) {
	graph, id := m.Graph(), func(label string) string { return nodeCalled(t, m, label).ID }
	for label, want := range map[string]int{"Waiting room": 12, "Triage": 2, "Doctor": 3, "Seats": 3, "X-ray": 1} {
		if got := m.Node(id(label)).Places().Count; got != want {
			t.Errorf("%s has %d places, want %d", label, got, want)
		}
	}
	away := graph.OutWith(id("Waiting room"), model.Overflow)
	if len(away) != 1 || m.NameOf(m.Links[away[0]].To) != "Turned away" || !graph.Exclusive(id("Seats")) {
		t.Error("the waiting room must turn people away, and the seats must be exclusive")
	}
	out := graph.Out(id("Triage"))
	doctor, seats := m.Links[out[0]].WeightFor(""), m.Links[out[1]].WeightFor("")
	if doctor*30 != seats*70 || graph.Routing(id("Triage")) != model.ByTable || m.Node(id("Triage")).IsForwardExclusive() {
		t.Errorf("Triage is %+v, with weights %v and %v", m.Node(id("Triage")), doctor, seats)
	}
	if most := m.Node(id("X-ray")).Time.Max; len(m.Nodes) != 11 || len(m.Links) != 11 || most != 48 {
		t.Errorf("there are %d nodes and %d links, and an X-ray takes up to %v", len(m.Nodes), len(m.Links), most)
	}
}

func exportReport(u *user) {
	report := filepath.Join(u.folder, "report.html")
	u.Click(u.control("Export report"))
	u.Enter(report)
	u.Until("the report", func() bool { return exists(report) })
	// The offer to open it dims the window, a moment after the file is there.
	corner := image.Rect(0, screen.Y-1, 1, screen.Y)
	u.Picture("the offer", corner, func(pixel string) bool { return pixel != "\xff\xff\xff" })
	u.Keys("Return")
	u.Until("the browser", func() bool {
		address, _ := os.ReadFile(u.browsed)
		return strings.HasSuffix(string(address), "/report.html\n")
	})
	page, err := os.ReadFile(report)
	must(u.t, err)
	for _, words := range []string{"The bottleneck is X-ray", "Waiting room", "Turned away", "<svg"} {
		if !strings.Contains(string(page), words) {
			u.t.Errorf("the report lacks %q", words)
		}
	}
}

func watchAndRewind(u *user) {
	diagram := u.areaOf(u.twin.stage.View)
	diagram.Max.Y -= 60 // where notes come and go
	u.Keys("ctrl+l")    // off, for the last step
	u.awaitPaint()
	seen := []string{u.Pixels(diagram)}
	isNew := func(pixels string) bool { return !slices.Contains(seen, pixels) }
	u.twin.play.Step()
	u.twin.settle()
	slider := u.areaOf(u.twin.Control(fmt.Sprintf("%.0f×", u.twin.play.State().Speed))) // and leftwards, short of the clock
	slider.Min.X, slider.Max.X = u.areaOf(u.twin.Control("Step")).Max.X+130, slider.Min.X-10
	at := func(share int) image.Point { return slider.Min.Add(image.Pt(slider.Dx()*share/100, slider.Dy()/2)) }

	u.Click(u.control("Step"))
	seen = append(seen, u.Picture("the first event", diagram, isNew))
	u.Click(at(30))
	morning := u.Picture("the morning", diagram, isNew)
	seen = append(seen, morning)
	u.Click(u.control("Play"))
	u.Until("the clock to run", func() bool { return isNew(u.Pixels(diagram)) })
	u.Keys("ctrl+p")
	u.awaitPaint()
	seen = append(seen, u.Pixels(diagram))
	u.Drag(at(30), at(90))
	u.Picture("the afternoon", diagram, isNew)
	u.Drag(at(90), at(30))
	u.Picture("the same morning again", diagram, func(pixels string) bool { return pixels == morning })
}

func quitAndReopen(u *user) {
	u.Keys("ctrl+q")
	u.AwaitExit()
	// Live results are off, so the copy can have only what the window read.
	u.start(u.path)
	u.Until("the project to open", func() bool { return strings.HasPrefix(u.Title(), "my clinic") })
	copyPath := filepath.Join(u.folder, "copy.sluice")
	u.Keys("ctrl+shift+s")
	u.Enter(copyPath)
	u.Until("the copy", func() bool { return exists(copyPath) })
	reopened, err := persist.Open(copyPath)
	must(u.t, err)
	if changes := persist.Changes(u.file.Model, reopened.Model); len(changes) > 0 {
		u.t.Errorf("the reopened model differs: %q", changes)
	}
	uitest.ExpectFiguresOf(u.t, u.file.Model, reopened.Result)
}
