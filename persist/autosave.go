package persist

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"sluice/engine/model"
	"sluice/internal/atomicfile"
	"sluice/persist/internal/store"
)

// autosavePause is the least time between two writes of an [Autosave].
const autosavePause = time.Second

// Each window has two files in the recovery folder.
const (
	slotExtension = ".json" // a slot
	lockExtension = ".lock" // held for as long as the window runs
)

// Autosave keeps one window's unsaved work in the recovery folder, where the
// next window finds it if this one dies. It never touches the user's files.
// Its methods are for one goroutine.
type Autosave struct {
	base    string // the path of the window's files, less the extension
	lock    io.Closer
	failed  func(error)
	unsaved bool

	latest      chan slot // holds what is not yet written
	stopWriting func()    // returns once that is written too
}

// slot is what one window has open.
type slot struct {
	origin
	Edited time.Time       `json:"edited"`
	Model  json.RawMessage `json:"model,omitempty"` // left out if everything is saved
	Names  []string        `json:"names,omitempty"` // of the project's versions

	unsaved *model.Model
}

// StartAutosave begins to keep a window's work. A write that fails is tried
// again, and failed is told of the first, on another goroutine.
func StartAutosave(failed func(error)) (*Autosave, error) {
	settings, err := os.UserConfigDir()
	if err != nil {
		return nil, err
	}
	folder := filepath.Join(settings, "sluice", "recovery")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, atomicfile.Explain(folder, err)
	}
	var first sync.Once
	a := &Autosave{base: filepath.Join(folder, rand.Text()), failed: func(err error) { first.Do(func() { failed(err) }) }}
	if a.lock, err = store.Hold(a.base + lockExtension); err != nil {
		return nil, atomicfile.Explain(folder, err)
	}
	a.startWriting()
	return a, nil
}

// Track says that the window shows p, edited to the model unsaved, which is nil
// if there is nothing to lose. Call it after every open, edit and save. It
// returns at once, and unsaved must not be changed afterwards.
func (a *Autosave) Track(p *Project, unsaved *model.Model) {
	select {
	case <-a.latest:
	default:
	}
	a.unsaved = unsaved != nil
	s := slot{origin: p.origin, Edited: time.Now(), unsaved: unsaved}
	for _, v := range p.Versions {
		s.Names = append(s.Names, v.Name())
	}
	a.latest <- s
}

// Close writes what is still waiting. Unsaved work stays for the next window
// to offer, so Track nil first if the user chose to drop it.
func (a *Autosave) Close() {
	a.stopWriting()
	_ = a.lock.Close()
	_ = os.Remove(a.base + lockExtension)
	if !a.unsaved {
		_ = os.Remove(a.base + slotExtension)
	}
}

func (a *Autosave) startWriting() {
	a.latest = make(chan slot, 1)
	stopping := make(chan struct{})
	var writer sync.WaitGroup
	writer.Go(func() { a.keepWriting(stopping) })
	a.stopWriting = func() {
		close(a.latest)
		close(stopping)
		writer.Wait()
	}
}

func (a *Autosave) keepWriting(stopping <-chan struct{}) {
	for s := range a.latest {
		for again := true; again; {
			err := s.write(a.base + slotExtension)
			if err != nil {
				a.failed(err)
			}
			select {
			case <-time.After(autosavePause):
				again = err != nil && len(a.latest) == 0
			case <-stopping:
				again = false
			}
		}
	}
}

func (s slot) write(path string) error {
	return atomicfile.Write(path, func(w io.Writer) (err error) {
		if s.unsaved != nil {
			s.Model, err = s.unsaved.Encode()
		}
		return errors.Join(err, json.NewEncoder(w).Encode(s))
	})
}
