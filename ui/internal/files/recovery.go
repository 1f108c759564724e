package files

import (
	"path/filepath"

	"sluice/engine/model"
	"sluice/persist"
	"sluice/ui/internal/form"
)

// Recovery autosaves a window's work, offers back what other windows left unsaved,
// and tells when a project is open in two of them. It touches no file before Start.
type Recovery struct {
	clerk *Clerk

	autosave *persist.Autosave // nil unless it is running
	// What it was last told, since the project also changes with each figure of a run.
	file    *persist.Project
	unsaved *model.Model
}

// NewRecovery returns a recovery for a clerk's project.
func NewRecovery(clerk *Clerk) *Recovery { return &Recovery{clerk: clerk} }

// Start begins to autosave, and offers any work that was left unsaved. It calls
// otherwise once it is clear that none is being restored.
func (r *Recovery) Start(otherwise func()) {
	autosave, err := persist.StartAutosave(func(err error) { r.clerk.Loop(func() { r.warn(err) }) })
	if err != nil {
		r.warn(err)
		otherwise()
		return
	}
	r.autosave = autosave
	r.clerk.Project.Changed.Listen(r.track)
	r.clerk.Project.Replaced.Listen(r.lookForOtherWindow)
	r.offer(autosave.Abandoned(), otherwise)
}

// Close stops autosaving. Unsaved work stays for the next window to offer.
func (r *Recovery) Close() {
	if r.autosave != nil {
		r.autosave.Close()
		r.autosave = nil
	}
}

// Discard is Close for work that the user has saved or given up.
func (r *Recovery) Discard() {
	if r.autosave != nil {
		r.autosave.Track(r.file, nil)
	}
	r.Close()
}

func (r *Recovery) track() {
	if file, unsaved := r.clerk.Project.Work(); r.autosave != nil && (file != r.file || unsaved != r.unsaved) {
		r.file, r.unsaved = file, unsaved
		r.autosave.Track(file, unsaved)
	}
}

func (r *Recovery) warn(err error) {
	form.ShowWarning(r.clerk.On, "Autosave is not working", err, "Save often: a crash would lose what is not saved.")
}

func (r *Recovery) lookForOtherWindow() {
	if path := r.clerk.Project.Path(); r.autosave != nil && r.autosave.OpenElsewhere(path) {
		form.Ask(r.clerk.On, filepath.Base(path)+" is open in another window",
			"Neither window sees the other's changes. If both save, the second asks before it saves over the first.",
			form.Choice{Text: "Continue"}, form.Choice{Text: "Save a copy…", Do: r.clerk.SaveAs})
	}
}
