package canvas

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sluice/canvas/internal/edit"
	"sluice/engine/model"
	"sluice/internal/diagram"
)

func TestUndoingAndRedoingRandomEdits(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.steps": "20"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	start := open(t, ward).Model()
	rapid.Check(t, func(t *rapid.T) {
		d := NewDocument(start)
		seen := map[*model.Model]string{start: encoded(t, start)}
		actions := randomEdits(d)
		actions[""] = func(t *rapid.T) {
			seen[d.Model()] = encoded(t, d.Model())
			wantWhole(t, d)
		}
		t.Repeat(actions)
		for d.CanRedo() {
			d.Redo()
		}
		last := d.Model()
		walk := func(can func() bool, step func(), end *model.Model) {
			for can() {
				if step(); encoded(t, d.Model()) != seen[d.Model()] {
					t.Fatal("a model changed after it was handed out")
				}
			}
			if d.Model() != end {
				t.Fatalf("ended at\n%s\nnot\n%s", encoded(t, d.Model()), seen[end])
			}
		}
		walk(d.CanUndo, d.Undo, start)
		walk(d.CanRedo, d.Redo, last)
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
		for _, need := range n.Needs {
			ids[need.Resource] = m.Resource(need.Resource) != nil
			used = append(used, need.Resource, need.Until)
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
	if s := d.Selection(); !edit.Follow(s, m, m).Equal(s) {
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
			{Type: pick(t, d.Model().EntityTypes()).ID}, {Resource: "nurse"},
		}))
	}
	clipboard := ward
	return map[string]func(*rapid.T){
		"add": func(t *rapid.T) {
			d.apply("", func(draft *edit.Draft) { draft.AddNode(pick(t, edit.AllKinds()), spot(t)) })
		},
		"link": func(t *rapid.T) {
			if m, from, to := d.Model(), node(t), node(t); edit.Refusal(m, m.Graph(), m.Node(from), m.Node(to)) == "" {
				chain(d, from, to)
			}
		},
		"insert": func(t *rapid.T) {
			at := link(t)
			d.apply("", func(draft *edit.Draft) { draft.AddOnLink(at, pick(t, edit.KindsOn(d.Model(), at)), spot(t)) })
		},
		"move": func(t *rapid.T) {
			choose(t)
			d.applyIn("nudge", "", func(draft *edit.Draft) { draft.Move(d.Selection(), spot(t)) })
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
		"reorder": func(t *rapid.T) {
			i, j := link(t), link(t)
			d.Edit("", func(m *model.Model) { m.Links[i], m.Links[j] = m.Links[j], m.Links[i] })
		},
		"role": func(t *rapid.T) {
			d.Edit("", func(m *model.Model) { m.Links[link(t)].Role = pick(t, model.Roles).Value })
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
