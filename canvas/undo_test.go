package canvas

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/modeltest"
	"sluice/internal/preset"
	"sluice/internal/skills"
)

func TestUndoingAndRedoingRandomEdits(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		d := NewDocument(modeltest.Model().Draw(t, "model"))
		start := d.Model()
		seen := map[*model.Model]*model.Model{start: start.Clone()}
		actions := randomEdits(d)
		actions[""] = func(t *rapid.T) {
			if seen[d.Model()] == nil {
				seen[d.Model()] = d.Model().Clone()
			}
			wantWhole(t, d)
		}
		t.Repeat(actions)
		for d.CanRedo() {
			d.Redo()
		}
		last := d.Model()
		walk := func(can func() bool, step func(), end *model.Model) {
			for can() {
				if step(); !reflect.DeepEqual(d.Model(), seen[d.Model()]) {
					t.Fatal("a model changed after it was handed out")
				}
			}
			if d.Model() != end {
				t.Fatalf("ended at\n%s\nnot\n%s", encoded(t, d.Model()), encoded(t, end))
			}
		}
		walk(d.CanUndo, d.Undo, start)
		walk(d.CanRedo, d.Redo, last)
	})
}

// Gestures are cut short by other gestures, by keys and by undo, as they are in use.
func TestRandomGesturesKeepTheModelWhole(t *testing.T) {
	start, h := open(t, ward).Model(), newHand(t, line())
	modeltest.Check(t, func(t *rapid.T) {
		h.doc.Replace(start)
		spot := func(t *rapid.T) diagram.Point {
			id := pick(t, h.doc.Model().Nodes).ID
			return pick(t, []diagram.Point{h.centre(id), h.port(id), h.port(id).Add(xy(25, 0)), h.centre(id).Add(xy(0, 150))})
		}
		t.Repeat(map[string]func(*rapid.T){
			"grab":    func(t *rapid.T) { h.grab(spot(t), spot(t)) },
			"drag":    func(t *rapid.T) { h.drag(spot(t), spot(t)) },
			"release": func(*rapid.T) { h.letGo() },
			"drop":    func(t *rapid.T) { h.drop(pick(t, model.Kinds).Value, spot(t)) },
			"key": func(t *rapid.T) {
				h.TypedKey(&fyne.KeyEvent{Name: pick(t, []fyne.KeyName{fyne.KeyDelete, fyne.KeyEscape, fyne.KeyUp})})
			},
			"undo": func(*rapid.T) { h.doc.Undo() },
			"":     func(t *rapid.T) { wantWhole(t, h.doc) },
		})
	})
}

func encoded(t *rapid.T, m *model.Model) string {
	text, err := m.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// wantWhole checks that no id is used twice, and nothing refers to what has gone.
func wantWhole(t *rapid.T, d *Document) {
	m := d.Model()
	ids := map[string]bool{"": true}
	for _, n := range m.Nodes {
		if ids[n.ID] || !model.ValidID(n.ID) || n.X == nil {
			t.Fatalf("node %q has a bad id or no position", n.ID)
		}
		ids[n.ID] = true
	}
	for _, t := range m.EntityTypes() {
		ids[t.ID] = true
	}
	var used []string
	for _, l := range m.Links {
		used = append(append(used, l.From, l.To, l.Become), l.Only...)
	}
	for _, n := range m.Nodes {
		skills.EachList(&n, func(needs *[]model.Need) {
			for _, need := range *needs {
				if len(need.Options()) == 0 || slices.ContainsFunc(need.Options(), func(id string) bool { return m.Resource(id) == nil }) {
					t.Fatalf("%s needs %q, of which some have gone", n.ID, need.Options())
				}
				used = append(used, need.Until)
			}
		})
		if n.WaitOutside && !m.Graph().MayWaitOutside(n.ID) {
			t.Fatalf("entities are to wait outside %s, but cannot", n.ID)
		}
		for id := range n.Mix {
			used = append(used, id)
		}
	}
	for _, id := range used {
		if !ids[id] {
			t.Fatalf("%q is referred to, but has gone", id)
		}
	}
	if s := d.Selection(); !Selection(edit.Follow(edit.Selection(s), m, m)).Equal(s) {
		t.Fatalf("the selection %v has what the model lacks", s)
	}
}

func pick[T any](t *rapid.T, items []T) T {
	if len(items) == 0 {
		t.Skip("nothing to pick from")
	}
	return items[rapid.IntRange(0, len(items)-1).Draw(t, "pick")]
}

func randomEdits(d *Document) map[string]func(*rapid.T) {
	node := func(t *rapid.T) string { return pick(t, d.Model().Nodes).ID }
	link := func(t *rapid.T) int { return pick(t, edit.All(d.Model()).Links) }
	spot := func(t *rapid.T) diagram.Point {
		return diagram.Point{X: pick(t, []float64{0, 90, 400, -300}), Y: pick(t, []float64{0, 50, 200})}
	}
	choose := func(t *rapid.T) {
		d.Select(pick(t, []Selection{
			{Nodes: []string{node(t)}, Notes: []int{0}}, {Links: []int{link(t)}}, {Nodes: edit.All(d.Model()).Nodes[len(d.Model().Nodes)/2:]},
			{Type: pick(t, d.Model().EntityTypes()).ID}, {Resource: pick(t, append([]model.Resource{{}}, d.Model().Resources...)).ID},
		}))
	}
	clipboard := ward
	return map[string]func(*rapid.T){
		"add": func(t *rapid.T) {
			d.apply("", func(draft *edit.Draft) { draft.AddNode(pick(t, preset.All()), spot(t)) })
		},
		"link": func(t *rapid.T) {
			if m, from, to := d.Model(), node(t), node(t); edit.Refusal(m, m.Graph(), m.Node(from), m.Node(to)) == "" {
				chain(d, from, to)
			}
		},
		"insert": func(t *rapid.T) {
			at := link(t)
			d.apply("", func(draft *edit.Draft) { draft.AddOnLink(at, pick(t, edit.PresetsOn(d.Model(), at)), spot(t)) })
		},
		"move": func(t *rapid.T) {
			choose(t)
			d.applyIn("nudge", "", func(draft *edit.Draft) { draft.Move(d.now.Selection, spot(t)) })
		},
		"set": func(t *rapid.T) {
			field, value, _ := strings.Cut(pick(t, []string{"capacity=3", "capacity=unlimited", "patience=2", "routing=table", "hold=false"}), "=")
			if id := node(t); d.Model().Node(id).Kind.Has(field) {
				d.EditField(field, "", func(m *model.Model) { _ = m.Set(fmt.Sprint(id, ".", field), value) })
			}
		},
		"weigh": func(t *rapid.T) {
			d.Edit("", func(m *model.Model) { m.Links[link(t)].Weight = &model.Weight{All: pick(t, []float64{0, 1, 30})} })
		},
		"share": func(t *rapid.T) {
			at := link(t)
			if _, ok := edit.Share(d.Model(), at); ok {
				d.apply("", func(draft *edit.Draft) { draft.SetShare(at, pick(t, []float64{0, 30, 100})) })
			}
		},
		"reorder": func(t *rapid.T) {
			i, j := link(t), link(t)
			d.Edit("", func(m *model.Model) { m.Links[i], m.Links[j] = m.Links[j], m.Links[i] })
		},
		"role": func(t *rapid.T) {
			d.Edit("", func(m *model.Model) { m.Links[link(t)].Role = pick(t, model.Roles).Value })
		},
		"staff": func(t *rapid.T) {
			d.Do(pick(t, []func(...string) edit.Command{edit.AddVehicle, edit.AddStock})(node(t)))
		},
		"exclusive": func(t *rapid.T) { pick(t, []func(...string){d.TurnAway, d.MakeExclusive})(node(t)) },
		"mend":      func(t *rapid.T) { d.Mend(pick(t, d.Model().Check())) },
		"command": func(t *rapid.T) {
			choose(t)
			pick(t, []func(){d.Delete, d.Duplicate, d.Tidy, d.AddType, d.AddResource, d.AddNote, func() { clipboard = d.Cut() }})()
		},
		"paste":   func(*rapid.T) { _ = d.Paste(clipboard) },
		"history": func(t *rapid.T) { pick(t, []func(){d.Undo, d.Redo})() },
	}
}
