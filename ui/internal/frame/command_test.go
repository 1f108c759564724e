package frame_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"sluice/ui/internal/frame"
)

func TestWhenCommandsAreGiven(t *testing.T) {
	test.NewTempApp(t)
	entry := widget.NewEntry()
	window := test.NewTempWindow(t, entry)
	var given []string
	note := func(what string) func() { return func() { given = append(given, what) } }
	bar := frame.NewMenuBar(window, note("prepare"))
	bar.Set([]frame.Command{{Label: "Edit", Items: []frame.Command{
		{Label: "Select all", Shortcut: &fyne.ShortcutSelectAll{}, Editing: true, Do: note("select")},
		{Label: "Run", Key: fyne.KeyF5, Do: note("run")},
		{Label: "Stop", Off: true, Do: note("stop")},
	}}})
	items := window.MainMenu().Items[0].Items
	expect := func(when string, want ...string) {
		t.Helper()
		if !slices.Equal(given, want) {
			t.Errorf("%s: gave %q, want %q", when, given, want)
		}
		given = nil
	}

	items[0].Action()
	expect("with no focus", "prepare", "select")
	bar.TypedKey(&fyne.KeyEvent{Name: fyne.KeyF5})
	expect("on a plain key", "prepare", "run")
	items[2].Action()
	expect("when off")

	window.Canvas().Focus(entry)
	test.Type(entry, "12")
	items[0].Action()
	expect("while typing")
	if entry.SelectedText() != "12" {
		t.Errorf("the field has %q selected, want all of it", entry.SelectedText())
	}

	widget.ShowModalPopUp(widget.NewLabel("Sure?"), window.Canvas())
	items[1].Action()
	expect("under a dialog")
}

func TestMenusAreRebuiltOnlyWhenTheyDiffer(t *testing.T) {
	test.NewTempApp(t)
	window := test.NewTempWindow(t, widget.NewLabel(""))
	bar := frame.NewMenuBar(window, func() {})
	set := func(checked bool) *fyne.MainMenu {
		bar.Set([]frame.Command{{Label: "Run", Items: []frame.Command{{Label: "Live", Checked: checked, Do: func() {}}}}})
		return window.MainMenu()
	}
	if first := set(true); set(true) != first || set(false) == first {
		t.Error("the bar must stay for equal menus, and change for others")
	}
}
