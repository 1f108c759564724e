//go:build cgo || ci

package ui

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/engine/model"
	"sluice/ui/internal/form"
	"sluice/ui/internal/state"
	"sluice/ui/internal/uitest"
)

// drawnBank is the bank as if it had been drawn in the window.
func drawnBank(t *testing.T) *rig {
	r := rigOf(t, model.New())
	r.doc.Edit("Draw", func(m *model.Model) { *m = *uitest.Bank(t) })
	r.settle()
	r.stage.View.Reveal("tellers")
	return r
}

// typeName leaves the keyboard in the inspector's box for the name.
func (r *rig) typeName(name string) *form.Entry {
	for _, o := range test.LaidOutObjects(r.inspector) {
		if box, ok := o.(*form.Entry); ok {
			r.On.Focus(box)
			for _, letter := range name {
				box.TypedRune(letter)
			}
			return box
		}
	}
	r.TB.Fatal("the inspector has no box")
	return nil
}

func TestNamingKeepsTheKeyboard(t *testing.T) {
	r := drawnBank(t)
	box := r.typeName("Front desk")
	if r.doc.Model().Node("tellers") == nil {
		t.Fatal("the id changed during the typing")
	}
	box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if got := r.doc.Selection().Nodes; !slices.Equal(got, []string{"front_desk"}) || r.On.Focused() != box {
		t.Errorf("%q is selected, and the keyboard is with %T", got, r.On.Focused())
	}
	r.doc.Undo()
	r.typeName("Till")
	r.fill("Servers", "3")
	r.settle()
	if n := r.doc.Model().Node("till"); n == nil || n.Capacity.Count != 3 {
		t.Errorf("leaving the name for another box gave %+v", n)
	}
	uitest.ExpectFiguresOf(t, r.doc.Model(), r.runs.State().Result)
}

func TestResultsAndStudiesFollowANewID(t *testing.T) {
	r := drawnBank(t)
	r.menu("Sweep a value")
	r.Click("Run the sweep")
	r.main.Until(func() bool { return r.project.Studies().Sweep.Outcome != nil })
	r.Click("Live results")
	r.doc.Edit("Rename", func(m *model.Model) { m.Node("tellers").Label = "Till" })
	for _, id := range []string{"till", "tellers"} {
		sweep, run := r.project.Studies().Sweep.Outcome, r.runs.State()
		if sweep.Factors[0].Path != id+".capacity" || sweep.Scenarios[0].Result.Nodes[id] == nil || run.Result.Nodes[id] == nil || !run.Current {
			t.Errorf("under %s, the sweep varies %s and the run is current: %v", id, sweep.Factors[0].Path, run.Current)
		}
		if r.Shows("out of date") || r.Shows("no longer has") {
			t.Errorf("under %s, the window shows %q", id, r.Texts())
		}
		r.doc.Undo()
	}
}

func TestAScenarioKeepsTheUsersName(t *testing.T) {
	change := func(s model.Scenario, n string) model.Scenario {
		return state.WithChange(s, map[string]json.RawMessage{"desk.capacity": []byte(n)}, "Desk = "+n)
	}
	s := change(change(state.NewScenario(model.New()), "2"), "3")
	if own := change(state.Named(s, "A = B"), "4"); s.Label != "Desk = 3" || own.Label != "A = B" {
		t.Errorf("the names are %q and %q", s.Label, own.Label)
	}
}

func TestProblemsAndWarningsHaveNoIDs(t *testing.T) {
	m := uitest.With(t, uitest.With(t, uitest.Bank(t), "tellers.label", "Front desk"), "tellers.time", "60")
	r := rigOf(t, uitest.With(t, m, "line.label", "Lobby"))
	r.results.ShowProblems()
	r.Expect("Front desk")
	if shown := strings.Join(r.Texts(), "\n"); strings.Contains(shown, "(tellers)") || strings.Contains(shown, "(line)") {
		t.Errorf("the window shows\n%s", shown)
	}
}

func TestWithLiveOffAFirstNameLeavesANoteOnTheWarnings(t *testing.T) {
	r := drawnBank(t)
	r.set("tellers.time", "60")
	r.settle()
	r.Click("Live results")
	r.doc.Edit("Rename", func(m *model.Model) { m.Node("tellers").Label = "Till" })
	r.Expect("The warnings have the names from before")
	r.run()
	if r.settle(); r.Shows("The warnings have the names") {
		t.Error("the note outlasts a run")
	}
}

func TestProblemsNameSettingsAsTheWindowDoes(t *testing.T) {
	r := rigOf(t, uitest.With(t, uitest.Bank(t), "tellers.clears", "true"))
	r.results.ShowProblems()
	r.Expect(`Tellers: "Stay to clear the line" does nothing without shifts`)
}
