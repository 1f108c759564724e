//go:build cgo || ci

package ui

import (
	"bytes"
	"encoding/json"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/ui/internal/uitest"
)

func TestOneKeyHidesThePanelsAndBringsThemBack(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	usual := r.stage.View.Size()
	r.stage.View.TypedKey(&fyne.KeyEvent{Name: fyne.KeyF11})
	if r.Shows("Replications") || r.Shows("Overview") || r.stage.View.Size().Width != r.On.Size().Width {
		t.Errorf("the diagram has only %v", r.stage.View.Size())
	}
	r.stage.View.TypedKey(&fyne.KeyEvent{Name: fyne.KeyF11})
	if r.Expect("Replications", "Overview"); r.stage.View.Size() != usual {
		t.Errorf("the diagram has %v, and had %v", r.stage.View.Size(), usual)
	}
}

func TestAFloorPlanIsRefusedOrLaidMovedScaledAndRemoved(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 200, 100)))
	lay := func(content []byte, words string) {
		path := filepath.Join(t.TempDir(), "plan.png")
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		r.layFloorPlan(path)
		r.await(words)
	}
	lay(file.Bytes()[:60], "damaged or cut short")
	if r.Click("Close"); r.doc.CanUndo() {
		t.Error("a refused picture changed the model")
	}
	lay(file.Bytes(), "Drag the plan")
	drag := func(from, by diagram.Point) diagram.Rect {
		start, end := r.stage.View.Camera().ToScreen(from), r.stage.View.Camera().ToScreen(from.Add(by))
		r.showing.placer.Dragged(&fyne.DragEvent{
			PointEvent: fyne.PointEvent{Position: fyne.NewPos(float32(end.X), float32(end.Y))},
			Dragged:    fyne.NewDelta(float32(end.X-start.X), float32(end.Y-start.Y)),
		})
		r.showing.placer.DragEnd()
		area, _ := diagram.FloorPlan(r.doc.Model())
		return area
	}
	laid, _ := diagram.FloorPlan(r.doc.Model())
	moved := drag(laid.Centre(), diagram.Point{X: 30, Y: -20})
	scaled := drag(moved.Min, diagram.Point{X: 100, Y: 50})
	if moved.Min.Sub(laid.Min) != (diagram.Point{X: 30, Y: -20}) || scaled.Max != moved.Max || scaled.Width() != laid.Width()-100 {
		t.Errorf("laid at %v, moved to %v and scaled to %v", laid, moved, scaled)
	}
	if r.Click("Remove"); r.doc.Model().FloorPlan != nil || r.Shows("Drag the plan") {
		t.Error("the plan is still there")
	}
	r.doc.Undo()
	if back, _ := diagram.FloorPlan(r.doc.Model()); back != scaled {
		t.Errorf("undo gives %v", back)
	}
}

func TestTwoScenariosShowTheSameMoment(t *testing.T) {
	m := uitest.Bank(t)
	r := rigOf(t, m)
	r.menu("Two scenarios side by side")
	r.Expect("New scenario")
	r.doc.Edit("", func(m *model.Model) {
		m.Scenarios = []model.Scenario{{ID: "alone", Label: "One teller", Set: map[string]json.RawMessage{"tellers.capacity": []byte("1")}}}
	})
	r.menu("Two scenarios side by side")
	r.await("Time in system")
	r.Expect("As it is", "One teller", "→ 1")
	r.play.Show(2, 120)
	r.await("02:00, in replication 2")
	var statuses []string
	for _, text := range r.Texts() {
		if strings.Contains(text, "02:00, in replication 2") {
			statuses = append(statuses, text)
		}
	}
	if len(statuses) != 2 || statuses[0] == statuses[1] {
		t.Errorf("got %q", statuses)
	}
	r.Click("Back to the figures")
	r.Expect("Time in system")
	r.Click("Close")
	r.Expect("Overview")
}

func TestTheReportsWordsAndThePicturesAreSetInTheWindow(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.menu("Report title and sections…")
	if r.Click("Keep"); r.doc.CanUndo() {
		t.Error("keeping the usual report changed the model")
	}
	r.menu("Report title and sections…")
	r.On.Focused().TypedRune('Q')
	r.Click("Animation")
	r.Click("Keep")
	if got := r.doc.Model().Report; !reflect.DeepEqual(got, &model.Report{Title: "Q", Omit: []string{"animation"}}) {
		t.Errorf("got %+v", got)
	}
	r.doc.Select(canvas.Selection{Nodes: []string{"tellers"}})
	r.Expect("Picture")
}

func TestWatchExportsAGIF(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.play.Show(1, *r.doc.Model().Run.Length+r.doc.Model().Run.Warmup-0.5)
	r.settle()
	path := filepath.Join(t.TempDir(), "bank.gif")
	r.Click("GIF…")
	r.Enter(path)
	var file []byte
	r.main.Until(func() bool {
		file, _ = os.ReadFile(path)
		return len(file) > 0
	})
	if film, err := gif.DecodeAll(bytes.NewReader(file)); err != nil || len(film.Image) < 2 || len(film.Image) > 10 {
		t.Errorf("the last half minute gives %d bytes: %v", len(file), err)
	}
}
