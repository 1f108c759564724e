//go:build cgo || ci

package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"sluice/persist"
)

const earlierVersions = "Earlier versions…"

func TestAVersionIsComparedAndRestored(t *testing.T) {
	path := savedBank(t, "2", "3", "7")
	r := newDesk(t).start(path)
	r.menu(earlierVersions)
	r.await("Tellers: capacity 3 → 7")
	r.Expect("the newest 20", "Nothing: the model is the same now.")
	r.press(fyne.KeyDown)
	r.await("Tellers: capacity 2 → 3")
	r.Expect("Tellers: capacity 7 → 3")
	r.Click("Restore")
	if r.expectNoSheet(); r.tellers() != 3 || !r.project.Unsaved() {
		t.Fatalf("%d tellers, unsaved %v", r.tellers(), r.project.Unsaved())
	}
	if r.doc.Undo(); r.tellers() != 7 || r.project.Edited() {
		t.Fatalf("Undo leaves %d tellers", r.tellers())
	}
	r.doc.Redo()
	r.menu("Save")
	if r.settle(); tellersIn(t, path) != 3 || len(r.project.Versions()) != 4 {
		t.Errorf("saved %d tellers, with %d versions", tellersIn(t, path), len(r.project.Versions()))
	}
}

func TestRestoringAsksAboutUnsavedEdits(t *testing.T) {
	path := savedBank(t, "2")
	r := newDesk(t).start(path)
	r.set("tellers.capacity", "9")
	for _, answer := range []string{"Cancel", "Save and restore"} {
		r.menu(earlierVersions)
		r.Click("Restore")
		if r.tellers() != 9 {
			t.Fatal("the edit went unasked")
		}
		r.Click(answer)
	}
	if r.settle(); r.tellers() != 2 || tellersIn(t, path) != 9 {
		t.Errorf("%d tellers, and %d in the file", r.tellers(), tellersIn(t, path))
	}
}

func TestANameIsUnsavedWorkUntilItReachesTheFile(t *testing.T) {
	d, path := newDesk(t), savedBank(t, "2", "3")
	r := d.start(path)
	r.menu(earlierVersions)
	r.press(fyne.KeyDown)
	r.fill("Name", "As built ")
	r.press(fyne.KeyUp)
	r.Click("Close")
	r.menu("Quit")
	r.Expect("Save the changes")
	r.recovery.Close()

	r = d.start("")
	r.Click("Restore")
	r.menu("Save")
	r.settle()
	file, err := persist.Open(path)
	must(t, err)
	if v := file.Versions; v[len(v)-1].Name() != "As built" || v[0].Name() != "" || r.project.Unsaved() {
		t.Errorf("the oldest is called %q and the newest %q; unsaved %v", v[len(v)-1].Name(), v[0].Name(), r.project.Unsaved())
	}
}

func TestAJSONModelHasNoVersions(t *testing.T) {
	r := newDesk(t).start(savedBank(t, "2", "3"))
	r.menu("Save as…")
	r.Enter("bank.json")
	r.menu(earlierVersions)
	r.await("There are no versions yet")
}
