package canvas

import (
	"fmt"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/preset"
)

// row returns a document with new nodes of these kinds, 250 apart, and no history.
func row(kinds ...model.Kind) *Document {
	d := NewDocument(model.New())
	for i, kind := range kinds {
		d.apply("Add", func(draft *edit.Draft) { draft.AddNode(preset.Plain(kind), diagram.Point{X: 250 * float64(i)}) })
	}
	return NewDocument(d.Model())
}

// line returns arrivals → entry → queue → process → exit, with no history.
func line() *Document {
	d := row(model.Arrivals, model.Entry, model.Queue, model.Process, model.Exit)
	chain(d, "arrivals", "entry", "queue", "process", "exit")
	return NewDocument(d.Model())
}

func chain(d *Document, ids ...string) {
	for i := range len(ids) - 1 {
		d.apply("Link", func(draft *edit.Draft) { draft.Link(ids[i], ids[i+1]) })
	}
}

func open(t testing.TB, text string) *Document {
	t.Helper()
	m, err := model.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return NewDocument(m)
}

func set(t *testing.T, d *Document, path, value string) {
	t.Helper()
	d.Edit("Set", func(m *model.Model) {
		if err := m.Set(path, value); err != nil {
			t.Fatal(err)
		}
	})
}

// wantLinks compares the links, in order, with "a>b", "a>b:overflow" or "a>b=70".
func wantLinks(t *testing.T, d *Document, want string) {
	t.Helper()
	var got []string
	for _, l := range d.Model().Links {
		text := l.From + ">" + l.To
		if l.Role != model.Ordinary {
			text += ":" + string(l.Role)
		}
		if l.Weight != nil {
			weight, _ := l.Weight.MarshalJSON()
			text += "=" + string(weight)
		}
		got = append(got, text)
	}
	wantEqual(t, "links", strings.Join(got, " "), want)
}

func wantValue(t *testing.T, d *Document, path, want string) {
	t.Helper()
	got, err := d.Model().Get(path)
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, path, strings.Join(strings.Fields(string(got)), ""), want)
}

func wantSelected(t *testing.T, d *Document, want Selection) {
	t.Helper()
	wantEqual(t, "selection", fmt.Sprint(d.Selection()), fmt.Sprint(want))
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

// wantSound checks that the model can run, and that no node covers another.
func wantSound(t *testing.T, d *Document) {
	t.Helper()
	if err := d.Model().Check().Err(); err != nil {
		t.Errorf("the model cannot run:\n%v", err)
	}
	nodes := d.Model().Nodes
	for i, a := range nodes {
		for _, b := range nodes[:i] {
			if diagram.Body(a.Kind, edit.Centre(&a)).Overlaps(diagram.Body(b.Kind, edit.Centre(&b))) {
				t.Errorf("%s covers %s", a.ID, b.ID)
			}
		}
	}
}

// oneStep checks that an action is exactly one undo step, and returns its notices.
func oneStep(t *testing.T, d *Document, action func()) (notices string) {
	t.Helper()
	d.OnNotice(func(text string) { notices += text })
	before := d.Model()
	action()
	after := d.Model()
	if d.Undo(); after == before || d.Model() != before {
		t.Fatal("the action was not one undo step")
	}
	d.Redo()
	return notices
}

func wantSaid(t *testing.T, text, words string) {
	t.Helper()
	if !strings.Contains(text, words) {
		t.Errorf("%q does not say %q", text, words)
	}
}
