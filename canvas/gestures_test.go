package canvas

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"sluice/engine/model"
	"sluice/engine/result"
)

func nodes(ids ...string) Selection { return Selection{Nodes: ids} }

func TestUndoingAndRedoingTidyKeepTheDiagramInSight(t *testing.T) {
	d := line()
	d.Edit("Move", func(m *model.Model) {
		for _, n := range m.Nodes {
			*n.Y -= 5000
		}
	})
	h := newHand(t, d)
	before := h.editor.Camera
	d.Tidy()
	after := h.editor.Camera
	d.Undo()
	wantEqual(t, "the view after Undo", h.editor.Camera, before)
	d.Redo()
	wantEqual(t, "the view after Redo", h.editor.Camera, after)
}

func TestUndoRefitsAcrossARestoreAndNotAcrossAnEditCalledTidy(t *testing.T) {
	d := line()
	h := newHand(t, d)
	moveAway := func(m *model.Model) {
		for _, n := range m.Nodes {
			*n.Y -= 5000
		}
	}
	before, away := h.editor.Camera, d.Model().Clone()
	moveAway(away)
	d.Restore("Restore version", away)
	if h.editor.Camera == before {
		t.Fatal("the view has not followed the restored model")
	}
	d.Undo()
	wantEqual(t, "the view after undoing the restore", h.editor.Camera, before)

	d.Edit("Tidy", moveAway)
	d.Undo()
	d.Redo()
	wantEqual(t, "the view after redoing an edit", h.editor.Camera, before)
}

func TestDrawingAFirstModel(t *testing.T) {
	h := newHand(t, NewDocument(model.New()))
	wantSaid(t, shownText(h.View), "Drag a node here")
	for i, kind := range []model.Kind{model.Arrivals, model.Queue, model.Process, model.Exit} {
		h.drop(kind, xy(-400+220*float64(i), float64(2*i)))
	}
	wantEqual(t, "snapped", h.centre("exit"), xy(260, 0))
	wantSaid(t, shownText(h.View), "To link two nodes")
	h.drag(h.port("arrivals"), h.centre("queue"))
	wantSaid(t, shownText(h.View), "Added an Entry")
	h.wait()
	wantEqual(t, "notice", shownText(h.notice.bubble.Container), "")
	h.drag(h.port("queue"), h.centre("process"))
	h.drag(h.port("process"), h.centre("exit"))
	wantLinks(t, h.doc, lineLinks)
	wantSound(t, h.doc)
}

func TestClicksSelect(t *testing.T) {
	h := newHand(t, line())
	h.click(h.centre("queue"))
	h.held = fyne.KeyModifierShift
	h.click(h.centre("exit"))
	h.click(xy(120, 0))
	wantSelected(t, h.doc, Selection{Nodes: []string{"queue", "exit"}, Links: []int{0}})
	h.click(h.centre("queue"))
	wantSelected(t, h.doc, Selection{Nodes: []string{"exit"}, Links: []int{0}})
	h.held = 0
	h.click(h.centre("exit"))
	wantSelected(t, h.doc, nodes("exit"))
	h.click(xy(0, 200))
	wantSelected(t, h.doc, Selection{})
}

func TestABoxSelectsAndADragMovesAll(t *testing.T) {
	h := newHand(t, line())
	h.drag(xy(400, -100), xy(850, 100))
	wantSelected(t, h.doc, Selection{Nodes: []string{"queue", "process"}, Links: []int{2}})
	oneStep(t, h.doc, func() { h.drag(xy(510, 10), xy(533, 132)) })
	wantEqual(t, "queue", h.centre("queue"), xy(520, 120))
	wantEqual(t, "process", h.centre("process"), xy(770, 120))
}

func TestAMoveSnapsToANeighbourBeforeTheGrid(t *testing.T) {
	d := line()
	d.Edit("Move", func(m *model.Model) { m.Node("exit").Y = new(203.0) })
	h := newHand(t, d)
	h.grab(h.centre("process"), xy(751, 197))
	wantEqual(t, "guides", len(h.editor.Shown().Overlay.Guides), 1)
	h.letGo()
	wantEqual(t, "process", h.centre("process"), xy(750, 203))
}

func TestEscapeCancelsEveryGesture(t *testing.T) {
	h := newHand(t, line())
	empty := xy(500, 200)
	for name, start := range map[string]func(){
		"move":   func() { h.grab(h.centre("queue"), empty) },
		"link":   func() { h.grab(h.port("process"), h.centre("queue")) },
		"relink": func() { h.grab(xy(625, 0), h.centre("exit")) },
		"box":    func() { h.grab(xy(-50, -100), empty) },
		"carry":  func() { h.DragKind(model.Bag, h.event(empty).AbsolutePosition) },
		"pick":   func() { h.drag(h.port("process"), empty) },
		"rename": func() { h.doubleClick(h.centre("queue")); h.write("Hall") },
	} {
		start()
		selected := h.doc.Selection()
		h.press(fyne.KeyEscape)
		h.Dragged(&fyne.DragEvent{PointEvent: h.event(empty)})
		h.letGo()
		h.DropKind()
		if shown := h.editor.Shown(); h.doc.CanUndo() || shown.Overlay.Wire != nil || shown.Layout != h.editor.Scene.Layout {
			t.Errorf("%s was not cancelled", name)
		}
		wantSelected(t, h.doc, selected)
	}
}

func TestARefusedLinkSaysWhy(t *testing.T) {
	h := newHand(t, line())
	h.grab(h.port("process"), h.centre("entry"))
	refused := h.editor.Shown().Overlay.Wire.Refused
	wantEqual(t, "queue", refused["queue"], "")
	wantSaid(t, refused["exit"], "already")
	wantSaid(t, refused["arrivals"], "Nothing can enter")
	h.letGo()
	wantSaid(t, shownText(h.View), "Only an Arrivals")
	wantLinks(t, h.doc, lineLinks)
}

func TestALinkDroppedOnNothingPicksANewNode(t *testing.T) {
	h := newHand(t, row(model.Arrivals))
	oneStep(t, h.doc, func() {
		h.drag(h.port("arrivals"), xy(150, 4))
		h.choose("Process")
	})
	wantLinks(t, h.doc, "arrivals>entry entry>queue queue>process")
	wantSelected(t, h.doc, nodes("process"))
}

func TestDraggingALinkGivesItAnotherEnd(t *testing.T) {
	h := newHand(t, line())
	oneStep(t, h.doc, func() { h.drag(xy(900, 0), h.centre("queue")) })
	wantLinks(t, h.doc, "arrivals>entry entry>queue queue>process process>queue")
}

func TestTypingAShareOnALink(t *testing.T) {
	h := newHand(t, line())
	h.drag(h.port("process"), h.centre("queue"))
	wantSaid(t, shownText(h.View), "in turn")
	share := func(text string) {
		h.doubleClick(xy(940, 0))
		h.write(text)
		h.press(fyne.KeyReturn)
	}
	oneStep(t, h.doc, func() { share("87,5 %") })
	share("120")
	wantSaid(t, shownText(h.View), "from 0 to 100")
	wantLinks(t, h.doc, "arrivals>entry entry>queue queue>process process>exit=87.5 process>queue=12.5")
}

func TestDroppingOnALinkInserts(t *testing.T) {
	h := newHand(t, line())
	oneStep(t, h.doc, func() { h.drop(model.Path, xy(625, 3)) })
	wantLinks(t, h.doc, "arrivals>entry entry>queue queue>path path>process process>exit")
	wantSound(t, h.doc)

	h.drop(model.Bag, xy(300, 200))
	oneStep(t, h.doc, func() { h.drag(h.centre("bag"), h.port("process").Add(xy(60, 0))) })
	wantLinks(t, h.doc, "arrivals>entry entry>queue queue>path path>process process>bag bag>exit")
	wantSound(t, h.doc)
}

func TestDoubleClickAddsAndRenames(t *testing.T) {
	h := newHand(t, line())
	h.doubleClick(xy(400, 200))
	h.choose("Queue")
	wantEqual(t, "place", h.centre("queue_2"), xy(400, 200))
	oneStep(t, h.doc, func() {
		h.press(fyne.KeyF2)
		h.write(" Hall ")
		h.press(fyne.KeyReturn)
	})
	h.doubleClick(h.centre("process"))
	h.write("Desk")
	h.click(xy(0, 200))
	wantEqual(t, "names", h.doc.Model().NameOf("hall")+h.doc.Model().NameOf("process"), "HallDesk")
}

func TestNotes(t *testing.T) {
	h := newHand(t, line())
	h.TappedSecondary(new(h.event(xy(100, 200))))
	h.choose("Add a note")
	h.write("Mornings only")
	h.press(fyne.KeyReturn)
	h.drag(xy(110, 210), xy(210, 210))
	wantEqual(t, "note", h.doc.Model().Notes[0], model.Note{Text: "Mornings only", X: 200, Y: 200})
	h.doubleClick(xy(210, 210))
	h.press(fyne.KeyDelete, fyne.KeyReturn)
	wantEqual(t, "notes", len(h.doc.Model().Notes), 0)
}

func TestKeys(t *testing.T) {
	h := newHand(t, line())
	var passed fyne.KeyName
	h.OnKey = func(e *fyne.KeyEvent) { passed = e.Name }
	h.click(h.centre("queue"))
	oneStep(t, h.doc, func() { h.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft, fyne.KeyF5) })
	wantEqual(t, "nudged", h.centre("queue"), xy(490, 20))
	wantEqual(t, "passed on", passed, fyne.KeyF5)

	h.TypedShortcut(&fyne.ShortcutCut{})
	h.MouseMoved(h.mouse(xy(300, 200)))
	h.TypedShortcut(&fyne.ShortcutPaste{})
	wantEqual(t, "pasted", h.centre("queue"), xy(300, 200))
	h.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyD, Modifier: fyne.KeyModifierShortcutDefault})
	wantSelected(t, h.doc, nodes("queue_2"))
	h.TypedShortcut(&fyne.ShortcutSelectAll{})
	h.press(fyne.KeyDelete)
	wantEqual(t, "nodes", len(h.doc.Model().Nodes), 0)
	h.TypedShortcut(&fyne.ShortcutUndo{})
	wantEqual(t, "nodes", len(h.doc.Model().Nodes), 6)
}

func TestPanZoomAndFit(t *testing.T) {
	h := newHand(t, line())
	fitted, pivot := h.editor.Camera, xy(300, 200)
	under := fitted.ToWorld(pivot)
	h.editor.ZoomTo(2, pivot)
	if d := h.editor.Camera.ToWorld(pivot).Sub(under); math.Hypot(d.X, d.Y) > 1e-9 {
		t.Errorf("what was under the pointer moved by %v", d)
	}
	h.ZoomOut()
	wantSaid(t, shownText(h.View), "150%")
	h.Fit()
	wantEqual(t, "camera", h.editor.Camera, fitted)

	h.KeyDown(&fyne.KeyEvent{Name: fyne.KeySpace})
	h.drag(h.centre("queue"), h.centre("queue").Add(xy(30, 40)))
	wantEqual(t, "origin", h.editor.Camera.Origin, fitted.Origin.Sub(xy(30, 40)))
	wantEqual(t, "a step", h.doc.CanUndo(), false)

	h.editor.Pan(xy(5000, 0))
	h.Reveal("exit")
	if at := h.event(h.centre("exit")).Position; at.X < 0 || at.X > h.Size().Width {
		t.Errorf("the revealed node is at %v", at)
	}
}

func TestAProblemHasATooltipAndAMend(t *testing.T) {
	h := newHand(t, row(model.Process))
	h.SetProblems(h.doc.Model().Check())
	h.MouseMoved(h.mouse(h.centre("process")))
	h.wait()
	wantSaid(t, shownText(h.View), "Problem:")
	h.TappedSecondary(new(h.event(h.centre("process"))))
	h.choose("Add an Exit")
	wantLinks(t, h.doc, "process>exit")
}

func TestClickingAnEntityWhileWatching(t *testing.T) {
	d := row(model.Path)
	h, clicked := newHand(t, d), int64(-1)
	h.OnEntity = func(number int64) { clicked = number }
	h.SetSnapshot(&result.Snapshot{Nodes: map[string]result.NodeState{
		"path": {Inside: 1, Capacity: -1, Entities: []result.EntityState{{Number: 7, Progress: 0.5}}},
	}})
	h.click(h.centre("path"))
	wantEqual(t, "entity", clicked, 7)
	h.click(xy(0, 200))
	wantEqual(t, "entity", clicked, 0)
}
