package inspector

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"sluice/assets"
	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/modeltest"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// selections lists each thing in a model by itself, then nothing, then everything.
func selections(m *model.Model) []canvas.Selection {
	var each []canvas.Selection
	var nodes, links canvas.Selection
	for _, n := range m.Nodes {
		each, nodes.Nodes = append(each, canvas.Selection{Nodes: []string{n.ID}}), append(nodes.Nodes, n.ID)
	}
	for i := range m.Links {
		each, links.Links = append(each, canvas.Selection{Links: []int{i}}), append(links.Links, i)
	}
	for _, entity := range m.EntityTypes() {
		each = append(each, canvas.Selection{Type: entity.ID})
	}
	for _, r := range m.Resources {
		each = append(each, canvas.Selection{Resource: r.ID})
	}
	return append(each, canvas.Selection{}, nodes, links)
}

func TestNothingInTheExamplesIsClipped(t *testing.T) {
	for _, example := range assets.Examples() {
		u := open(t, example.Model())
		all := selections(u.doc.Model())
		for i, s := range all {
			if (len(all)-1-i)%(1+len(all)/60) != 0 { // A large model repeats itself, so a sample will do.
				continue
			}
			u.doc.Select(s)
			for _, o := range test.LaidOutObjects(u.panel) {
				text, ok := o.(*look.Text)
				if !ok || text.Overflow == look.Wrap {
					continue
				}
				if needed := fyne.MeasureText(text.Text, text.TextSize, fyne.TextStyle{Bold: text.Bold}).Width; needed > text.Size().Width+0.5 {
					t.Errorf("%s, %+v: %q needs %v px and has %v", example.ID, s, text.Text, needed, text.Size().Width)
				}
			}
		}
	}
}

// Whatever a user does in any model, it stays one that can be saved, and undo
// brings the first one back.
func TestRandomUse(t *testing.T) {
	u := open(t, model.New())
	u.typeFast()
	modeltest.Check(t, func(t *rapid.T) {
		u.doc.Replace(modeltest.Model().Draw(t, "model"))
		first := u.doc.Model()
		before := encoded(t, first)
		u.doc.Select(rapid.SampledFrom(selections(first)).Draw(t, "selection"))
		if u.doc.Model() != first {
			t.Fatal("looking changed the model")
		}
		for range 3 {
			u.useAny(t)
			if _, err := model.Decode([]byte(encoded(t, u.doc.Model()))); err != nil {
				t.Fatalf("the model would not open again: %v", err)
			}
		}
		for _, o := range u.canvas.Overlays().List() {
			u.canvas.Overlays().Remove(o)
		}
		for u.doc.CanUndo() {
			u.doc.Undo()
		}
		if encoded(t, u.doc.Model()) != before {
			t.Fatal("undo did not bring the first model back")
		}
	})
}

func encoded(t *rapid.T, m *model.Model) string {
	data, err := m.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (u *user) useAny(t *rapid.T) {
	var controls []fyne.Focusable
	for _, o := range test.LaidOutObjects(u.panel) {
		if c, ok := o.(fyne.Focusable); ok {
			controls = append(controls, c)
		}
	}
	if controls == nil {
		return
	}
	switch c := controls[rapid.IntRange(0, 1<<20).Draw(t, "control")%len(controls)].(type) {
	case *form.Entry:
		c.SetText(rapid.SampledFrom([]string{"", "0", "3", "2,5", "1:30", "-1", "1e300", "1e-300", "x", "1 2 3"}).Draw(t, "text"))
		u.panel.Flush()
	case *look.Select:
		c.Choose(rapid.IntRange(0, len(c.Options)-1).Draw(t, "option"))
	case fyne.Tappable:
		test.Tap(c)
	}
}

func BenchmarkRefresh(b *testing.B) {
	fanOut := func(rule model.Routing) func(*model.Model) {
		return func(m *model.Model) {
			m.Node("triage").Routing = rule
			for i := range 100 {
				m.Nodes = append(m.Nodes, model.Node{ID: fmt.Sprint("exit", i), Kind: model.Exit})
				m.Links = append(m.Links, model.Link{From: "triage", To: fmt.Sprint("exit", i)})
			}
		}
	}
	for name, change := range map[string]func(*model.Model){
		"plain":              func(*model.Model) {},
		"a million values":   func(m *model.Model) { m.Node("triage").Time = &model.Time{Dist: model.Empirical, Values: ones(1e6)} },
		"100 links by table": fanOut(model.ByTable),
		"100 links in order": fanOut(model.Rotate),
	} {
		b.Run(name, func(b *testing.B) {
			u := openClinic(b, "triage")
			u.doc.Edit("", change)
			for b.Loop() {
				u.panel.rebuild()
			}
		})
	}
}
