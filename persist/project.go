// Package persist opens and saves projects.
//
// A [Project] is a model with its last results, its [Studies] and its earlier
// versions. A .sluice file holds all of it, and a .json file only the model. No
// file stays open: [Open] reads the whole and [Save] replaces the whole, at once
// or not at all. Keep the Project from one save to the next, since it remembers
// the versions and what was on disk. It is for one goroutine at a time.
//
// An [Autosave] keeps what is not yet saved, away from the user's files.
//
// Every error is a sentence for the user that names the file.
package persist

import (
	"errors"
	"path/filepath"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/persist/internal/store"
)

// Extension ends the name of a project file.
const Extension = ".sluice"

// maxFileSize is the size in bytes of the largest project file.
const maxFileSize = 1 << 30

var (
	// ErrDamaged is wrapped by an error of [Open] where [Salvage] may help.
	ErrDamaged = store.ErrDamaged

	// ErrChanged is wrapped by an error of [Save] where the user must choose
	// between [Overwrite] and another path.
	ErrChanged = errors.New("has changed on disk since it was opened or saved here")
)

// Project is what a project file holds. Only Model is required.
type Project struct {
	Model *model.Model

	// Result is the outcome of the last run, with its Detail. ResultModel is the
	// model that was run, if that is not Model; the result may then be stale.
	Result      *result.Result
	ResultModel *model.Model

	Studies Studies

	// Versions lists the saved models, the newest first. [Save] adds to it.
	Versions []Version

	origin origin
}

func hasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}
