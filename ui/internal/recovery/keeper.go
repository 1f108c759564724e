// Package recovery autosaves a window's work, offers back what other windows
// left unsaved, and tells when a project is open in two of them.
package recovery

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/persist"
	"sluice/ui/internal/background"
	"sluice/ui/internal/files"
	"sluice/ui/internal/modal"
	"sluice/ui/internal/project"
)

// Keeper looks after one project. It touches no file before Start.
type Keeper struct {
	On      fyne.Canvas
	Loop    background.Loop
	Project *project.Project
	Files   *files.Files

	autosave *persist.Autosave // nil unless it is running
	// What it was last told, since the project also changes with each figure of a run.
	file    *persist.Project
	unsaved *model.Model
}

// Start begins to autosave, and offers any work that was left unsaved. It calls
// otherwise once it is clear that none is being restored.
func (k *Keeper) Start(otherwise func()) {
	autosave, err := persist.StartAutosave(func(err error) { k.Loop(func() { k.warn(err) }) })
	if err != nil {
		k.warn(err)
		otherwise()
		return
	}
	k.autosave = autosave
	k.Project.Changed.Listen(k.track)
	k.Project.Replaced.Listen(k.lookForOtherWindow)
	k.offer(autosave.Abandoned(), otherwise)
}

// Close stops autosaving. Unsaved work stays for the next window to offer.
func (k *Keeper) Close() {
	if k.autosave != nil {
		k.autosave.Close()
		k.autosave = nil
	}
}

// Discard is Close for work that the user has saved or given up.
func (k *Keeper) Discard() {
	if k.autosave != nil {
		k.autosave.Track(k.file, nil)
	}
	k.Close()
}

func (k *Keeper) track() {
	if file, unsaved := k.Project.Work(); k.autosave != nil && (file != k.file || unsaved != k.unsaved) {
		k.file, k.unsaved = file, unsaved
		k.autosave.Track(file, unsaved)
	}
}

func (k *Keeper) warn(err error) {
	modal.Warn(k.On, "Autosave is not working", err, "Save often: a crash would lose what is not saved.")
}

func (k *Keeper) lookForOtherWindow() {
	if path := k.Project.Path(); k.autosave != nil && k.autosave.OpenElsewhere(path) {
		modal.Ask(k.On, filepath.Base(path)+" is open in another window",
			"Neither window sees the other's changes. If both save, the second asks before it saves over the first.",
			modal.Choice{Text: "Continue"}, modal.Choice{Text: "Save a copy…", Do: k.Files.SaveAs})
	}
}
