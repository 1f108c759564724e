//go:build desktop && ci

package ui

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/diagram"
	"sluice/internal/palette"
	"sluice/persist"
	"sluice/ui/internal/uitest"
)

var screen = image.Pt(1440, 900)

const (
	menuHeight    = 24 // of the menu bar, which a test window lacks
	zoomBarHeight = 36 // what Fit leaves clear at the foot of the diagram
)

// user sits at the real program. To know where things are on its screen, it
// keeps a twin: the same window on the test driver, with the model last saved.
type user struct {
	*uitest.Window
	t       *testing.T
	display *uitest.Display
	program string
	env     []string
	twin    *rig
	tab     int // the one in front

	folder, path string
	browsed      string // the file in which the stand-in for a browser notes its address
	file         *persist.Project
}

func newUser(t *testing.T, displayOptions ...string) *user {
	u := &user{t: t, folder: t.TempDir(), program: os.Getenv("SLUICE_PROGRAM"), twin: rigOf(t, model.New())}
	u.path, u.browsed = filepath.Join(u.folder, "my clinic.sluice"), filepath.Join(u.folder, "browsed")
	if u.program == "" {
		u.program = filepath.Join(t.TempDir(), "sluice") // In u.folder, the settings take that name.
		if output, err := exec.Command("go", "build", "-o", u.program, "..").CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
	}
	must(t, os.WriteFile(filepath.Join(u.folder, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >\"$HOME/browsed\"\n"), 0o755))
	u.twin.window.Resize(fyne.NewSize(float32(screen.X), float32(screen.Y-menuHeight)))
	u.display = uitest.StartDisplay(t, screen, displayOptions...)
	u.env = []string{"FYNE_SCALE=1", "PATH=" + u.folder + ":" + os.Getenv("PATH")}
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"} {
		u.env = append(u.env, name+"="+u.folder)
	}
	return u
}

func (u *user) start(args ...string) { u.Window = u.display.Open("Sluice", u.env, u.program, args...) }

// edit does something that changes the model, and saves it.
func (u *user) edit(what string, do func()) {
	u.t.Helper()
	do()
	u.Until(what, u.isUnsaved)
	u.save()
	u.Until("the title to say saved", func() bool { return !u.isUnsaved() })
}

func (u *user) isUnsaved() bool { return strings.Contains(u.Title(), "unsaved") }

// hasAutosaved reports whether the recovery folder holds a word.
func (u *user) hasAutosaved(word string) bool {
	slots, _ := filepath.Glob(filepath.Join(u.folder, "sluice", "recovery", "*.json"))
	return slices.ContainsFunc(slots, func(path string) bool {
		text, _ := os.ReadFile(path)
		return strings.Contains(string(text), word)
	})
}

func (u *user) save() {
	u.t.Helper()
	before, err := os.Stat(u.path)
	must(u.t, err)
	u.Keys("ctrl+s")
	u.Until("the save", func() bool {
		now, err := os.Stat(u.path)
		return err == nil && !os.SameFile(before, now)
	})
	u.file, err = persist.Open(u.path)
	must(u.t, err)
	u.twin.project.Begin(u.file.Model)
}

// awaitResults saves until the file has all the results of its model.
func (u *user) awaitResults() *result.Result {
	u.t.Helper()
	u.Until("the results", func() bool {
		u.save()
		return u.file.Result != nil && u.file.ResultModel == nil && u.file.Result.Replications == 30
	})
	u.Until("the title to say saved", func() bool { return !u.isUnsaved() })
	uitest.ExpectFiguresOf(u.t, u.file.Model, u.file.Result)
	return u.file.Result
}

// fill types in a field of a node's inspector.
func (u *user) fill(label, caption, text string) {
	u.t.Helper()
	u.edit("set "+caption+" of "+label, func() {
		u.inspect(label)
		u.Click(middleOf(u.areaOf(u.twin.Field(caption))))
		u.Keys("ctrl+a")
		u.Enter(text)
	})
}

// inspect selects a node by a box round its middle, which unlike a click can
// never be the second half of a double click.
func (u *user) inspect(label string) {
	_, body := u.node(label)
	u.Drag(body.Add(image.Pt(0, 70)), body.Add(image.Pt(4, 0)))
	u.twin.stage.View.Reveal(nodeCalled(u.t, u.file.Model, label).ID)
	u.awaitPaint() // Fyne gives no focus to a field that it has yet to paint
}

// awaitPaint returns once the screen shows all that has been done. It turns to
// another tab, and waits for the line under it.
func (u *user) awaitPaint() {
	u.t.Helper()
	u.tab = (u.tab + 1) % 4
	u.Keys("ctrl+" + strconv.Itoa(u.tab+1))
	tab := u.areaOf(u.twin.results.Tabs()[u.tab])
	line := image.Rect(0, -4, 1, 4).Add(image.Pt(middleOf(tab).X, tab.Max.Y))
	accent := string([]byte{palette.Light.Accent.R, palette.Light.Accent.G, palette.Light.Accent.B})
	u.Until("a fresh frame", func() bool { return strings.Contains(u.Pixels(line), accent) })
}

// node fits the diagram to the window, and says where a node's port and middle then are.
func (u *user) node(label string) (port, middle image.Point) {
	u.Keys("ctrl+0")
	view, layout := u.areaOf(u.twin.stage.View), diagram.NewLayout(u.file.Model)
	camera := diagram.Fit(layout.Bounds(), float64(view.Dx()), float64(view.Dy()-zoomBarHeight))
	onScreen := func(p diagram.Point) image.Point {
		p = camera.ToScreen(p)
		return view.Min.Add(image.Pt(int(p.X), int(p.Y)))
	}
	id := nodeCalled(u.t, u.file.Model, label).ID
	body, _ := layout.Node(id)
	return onScreen(layout.Port(id)), onScreen(body.Centre())
}

func (u *user) control(words string) image.Point { return middleOf(u.areaOf(u.twin.Control(words))) }

// areaOf is where the real window has the counterpart of a part of the twin.
func (u *user) areaOf(o fyne.CanvasObject) image.Rectangle {
	origin, _ := u.twin.On.InteractiveArea() // the test driver's is not at the corner
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(o).Add(origin).AddXY(0, menuHeight)
	return image.Rect(int(at.X), int(at.Y), int(at.X+o.Size().Width), int(at.Y+o.Size().Height))
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func nodeCalled(t *testing.T, m *model.Model, label string) *model.Node {
	t.Helper()
	i := slices.IndexFunc(m.Nodes, func(n model.Node) bool { return n.Label == label })
	if i < 0 {
		t.Fatalf("there is no node called %q", label)
	}
	return &m.Nodes[i]
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
