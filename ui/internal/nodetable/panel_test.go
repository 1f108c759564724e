package nodetable

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/modeltest"
	"sluice/ui/internal/state"
	"sluice/ui/internal/uitest"
)

type rig struct {
	*Panel
	uitest.Screen
	loop *uitest.Loop
}

// newRig shows a line with rows 2 to 5 for Line, Saw 10, Saw 2 and =Pack.
func newRig(t *testing.T) rig {
	station := func(id, label string, time float64) model.Node {
		return model.Node{ID: id, Kind: model.Process, Label: label, Time: &model.Time{Value: time}}
	}
	m := modeltest.Line(10, 480, model.Node{ID: "line", Kind: model.Queue, Label: "Line"}, station("a", "Saw 10", 3), station("b", "Saw 2", 1), station("c", "=Pack", 2))
	m.Groups = []model.Group{{ID: "cutting", Label: "Cutting", Nodes: []string{"a", "b"}}}
	r := rig{loop: uitest.NewLoop(t), Screen: uitest.NewScreen(t)}
	doc, runs := canvas.NewDocument(m), state.NewRunner(r.loop.Post, true)
	t.Cleanup(runs.Close)
	runs.Load(doc.Model(), nil, nil)
	r.Panel = New(doc, runs, func(id string) { doc.Select(canvas.Selection{Nodes: []string{id}}) })
	r.On.SetContent(r.Panel)
	r.Show()
	return r
}

var timeColumn = setting("time")

func (r rig) click(row int, c column, with fyne.KeyModifier) {
	left, _ := r.grid.span(slices.Index(r.sheet.columns, c))
	r.grid.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(left+5, topOf(row)+5)}, Modifier: with})
}

func (r rig) pasteText(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	r.grid.TypedShortcut(&fyne.ShortcutPaste{})
}

func (r rig) expect(c column, want string) {
	r.TB.Helper()
	var got []string
	for _, id := range r.sheet.rows {
		if text := r.sheet.text(id, c); text != "" {
			got = append(got, text)
		}
	}
	if strings.Join(got, "|") != want {
		r.TB.Errorf("%s is %q, want %s", c.title(), got, want)
	}
}

func TestPastesAreOneStep(t *testing.T) {
	r := newRig(t)
	before := r.doc.Model()
	for _, text := range []string{
		"4\r\n1,5\r\n30 s\r\n",
		"Time\n4\n1.5\n0.5",
		"+=1\n+=30 s\n-=75%",
		"Measured in May\n\nTIME\tname\n0.5\tc\n\n1,5\tsaw 2\n4\tSaw 10\n",
		"Name;Time\nSaw 2;1,5\nSaw 10;4\nc;0,5",
		"Id,Time\nb,1.5\na,4\nc,0.5",
	} {
		r.click(3, timeColumn, 0)
		r.pasteText(text)
		r.expect(timeColumn, "4 min|1.5 min|0.5 min")
		if r.grid.TypedShortcut(&fyne.ShortcutUndo{}); r.doc.Model() != before {
			t.Fatalf("one undo does not take back %q", text)
		}
	}
	r.pasteText("4\n\n5")
	r.expect(timeColumn, "4 min|5 min")
	r.click(0, timeColumn, 0)
	r.click(6, timeColumn, fyne.KeyModifierShift)
	r.pasteText("*=0.5\n")
	r.expect(timeColumn, "2 min|2.5 min")
}

func TestABadPasteChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"4\nsoon":                   `Saw 2, Time: "soon" is not a time`,
		"4\n1,440":                  "could mean",
		"1\n2\n3\n4":                "has no such setting",
		"1\n2\n3\n4\n5":             "has 5 rows, and from here down the table has 4",
		"Name\tTime\nSaw 3\t1":      `no node "Saw 3"`,
		"Name\tTmie\nSaw 2\t1":      `"Tmie" is not the heading of a setting`,
		"Id\tTime\na\t1\nSaw 10\t2": "two rows for",
	} {
		r := newRig(t)
		r.click(3, timeColumn, 0)
		r.pasteText(text)
		if r.Expect(want); r.doc.CanUndo() {
			t.Errorf("%q changed the model", text)
		}
	}
}

func TestTheWholeTableComesBackUnchanged(t *testing.T) {
	r := newRig(t)
	r.Click("Copy all")
	text := fyne.CurrentApp().Clipboard().Content()
	if !strings.HasPrefix(text, "Id\tName\tKind\tIn group\tTime\t") || strings.Contains(text, "\t=") {
		t.Errorf("the copy is %q", text)
	}
	r.click(-1, nameColumn, 0)
	if r.pasteText(text); r.doc.CanUndo() || !r.Shows("Nothing changed") {
		t.Errorf("pasting it back gives %q", r.Texts())
	}
}

func TestSortFilterAndFillDown(t *testing.T) {
	r := newRig(t)
	r.loop.Until(func() bool { return r.sheet.result != nil })
	r.click(-1, column{measure: measures[0]}, 0)
	r.expect(timeColumn, "3 min|2 min|1 min")
	r.click(-1, nameColumn, 0)
	r.filter.SetText("CUTTING process")
	r.expect(nameColumn, "Saw 2|Saw 10")
	r.click(0, timeColumn, 0)
	r.click(1, timeColumn, fyne.KeyModifierShift)
	if got := r.doc.Selection().Nodes; !slices.Equal(got, []string{"b", "a"}) {
		t.Errorf("the selected nodes are %q", got)
	}
	r.FillDown()
	r.filter.SetText("")
	r.expect(timeColumn, "2 min|1 min|1 min")

	if slices.Contains(r.sheet.columns, setting("cost")) {
		t.Error("a setting that is not in use has a column")
	}
	if r.Click("All settings"); !slices.Contains(r.sheet.columns, setting("cost")) {
		t.Error("a setting has no column, though all were asked for")
	}
}

func TestTypingInACell(t *testing.T) {
	r := newRig(t)
	r.click(3, timeColumn, 0)
	r.grid.TypedRune('x')
	enter := &fyne.KeyEvent{Name: fyne.KeyReturn}
	if r.On.Focused().TypedKey(enter); r.grid.editor == nil || !strings.Contains(r.grid.editor.fault.Text, "not a time") {
		t.Fatal("a bad text does not stay, with its fault")
	}
	r.grid.editor.SetText("")
	test.Type(r.On.Focused(), "uniform(1, 2) h")
	r.On.Focused().TypedKey(enter)
	r.expect(timeColumn, "uniform(60, 120) min|1 min|2 min")
	if got := r.doc.Selection().Nodes; !r.HasFocus() || !slices.Equal(got, []string{"b"}) {
		t.Errorf("after Enter, %q is selected", got)
	}
}
