//go:build cgo || ci

package ui

import (
	"os"
	"path/filepath"
	"testing"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/uitest"
)

func TestAGroupBecomesABlockOfAnotherProject(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "torn.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := rigOf(t, uitest.Bank(t))
	if r.Shows("Kanban loop") {
		t.Error("the blocks are not folded away")
	}
	r.library.AskForFolder()
	r.Enter(folder)
	r.await("Left out: torn.json")

	r.doc.Select(canvas.Selection{Nodes: []string{"line", "tellers"}})
	r.menu("Group")
	r.Enter("Counter")
	r.menu("Save as a block…")
	r.Enter("Service desk")
	r.await("Service desk")
	r.menu("Save as a block…")
	r.Enter("service desk")
	r.await("Replace the block?")
	r.Click("Cancel")

	r.project.Begin(model.New())
	r.Click("Service desk")
	r.menu("Repeat…")
	r.Enter("many")
	r.await("Give a whole number")
	r.Enter("3")
	if m := r.doc.Model(); len(m.Nodes) != 6 || len(m.Groups) != 3 || m.Groups[2].Label != "Service desk 3" {
		t.Errorf("there are %d nodes, and the groups %v", len(m.Nodes), m.Groups)
	}
}
