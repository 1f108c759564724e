package files

import (
	"slices"

	"fyne.io/fyne/v2"

	"sluice/ui/internal/state"
)

const (
	recentKey  = "recent"
	mostRecent = 8
)

// Recent lists the projects last opened or saved, the newest first.
type Recent struct {
	Changed  state.Signal
	Settings fyne.Preferences
}

// Paths is the list.
func (r *Recent) Paths() []string { return r.Settings.StringList(recentKey) }

// add puts a path first.
func (r *Recent) add(path string) {
	others := slices.DeleteFunc(slices.Clone(r.Paths()), func(p string) bool { return p == path })
	paths := append([]string{path}, others...)
	r.Settings.SetStringList(recentKey, paths[:min(len(paths), mostRecent)])
	r.Changed.Emit()
}
