package persist

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sluice/engine/model"
	"sluice/internal/atomicfile"
	"sluice/persist/internal/store"
)

// Unsaved is work that a window left behind when it ended.
type Unsaved struct {
	Path   string // of its project; empty if that was never saved
	Edited time.Time
	Model  *model.Model

	origin origin
	names  []string
	base   string
}

// Abandoned lists the unsaved work of windows that no longer run, the newest
// first. Each is listed again until it is restored or discarded.
func (a *Autosave) Abandoned() []Unsaved {
	var found []Unsaved
	for base, s := range a.otherSlots {
		switch {
		case store.InUse(base + lockExtension):
		case s.Model == nil:
			Unsaved{base: base}.Discard()
		default:
			// A model that a newer program left is for that program.
			if m, err := model.Decode(s.Model); err == nil {
				found = append(found, Unsaved{s.Path, s.Edited, m, s.origin, s.Names, base})
			}
		}
	}
	slices.SortFunc(found, func(a, b Unsaved) int { return b.Edited.Compare(a.Edited) })
	return found
}

// OpenElsewhere reports whether another running window shows this file.
func (a *Autosave) OpenElsewhere(path string) bool {
	for base, s := range a.otherSlots {
		if s.is(path) && store.InUse(base+lockExtension) {
			return true
		}
	}
	return false
}

// Restore makes the work this window's own. The project has the unsaved model,
// with the results and versions of its file. Saving it fails with [ErrChanged]
// if that file has changed since the work began. The path is where to save it:
// empty if it has no file, or a damaged one.
func (a *Autosave) Restore(u Unsaved) (p *Project, path string, err error) {
	// One rename, so that the work is never in no slot, nor in two windows. No
	// earlier write may land on top of it.
	a.stopWriting()
	err = atomicfile.Rename(u.base+slotExtension, a.base+slotExtension)
	if a.startWriting(); err != nil {
		return nil, "", errors.New("another window has restored or discarded this work")
	}
	u.Discard()
	p, path = u.file()
	if p.Result != nil && p.ResultModel == nil {
		p.ResultModel = p.Model
	}
	if p.origin == u.origin && len(p.Versions) == len(u.names) {
		for i, name := range u.names {
			p.Versions[i].record.Name = name
		}
	}
	p.Model, p.origin = u.Model, u.origin
	a.Track(p, p.Model)
	return p, path, nil
}

// file is as much as can be read of the work's file, and the path to save to.
func (u Unsaved) file() (*Project, string) {
	p, err := Open(u.Path)
	if errors.Is(err, ErrDamaged) {
		p, _, _ = Salvage(u.Path)
		u.Path = ""
	}
	return cmp.Or(p, &Project{}), u.Path
}

// Discard deletes the work for good.
func (u Unsaved) Discard() {
	_, _ = os.Remove(u.base+slotExtension), os.Remove(u.base+lockExtension)
}

func (a *Autosave) otherSlots(yield func(base string, s slot) bool) {
	folder := filepath.Dir(a.base)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		base, isSlot := strings.CutSuffix(path, slotExtension)
		if !isSlot || base == a.base {
			continue
		}
		var s slot
		if text, err := os.ReadFile(path); err == nil && json.Unmarshal(text, &s) == nil && !yield(base, s) {
			return
		}
	}
}
