package persist

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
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
	latest  chan slot // holds what is not yet written
	closing chan struct{}
	closed  chan struct{}
	unsaved bool
}

// slot is what one window has open.
type slot struct {
	origin
	Edited time.Time       `json:"edited"`
	Model  json.RawMessage `json:"model,omitempty"` // left out if everything is saved

	unsaved *model.Model
}

// StartAutosave begins to keep a window's work. If that begins to fail, failed
// is told, on another goroutine.
func StartAutosave(failed func(error)) (*Autosave, error) {
	settings, err := os.UserConfigDir()
	if err != nil {
		return nil, err
	}
	folder := filepath.Join(settings, "sluice", "recovery")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, atomicfile.Explain(folder, err)
	}
	a := &Autosave{
		base:    filepath.Join(folder, rand.Text()),
		latest:  make(chan slot, 1),
		closing: make(chan struct{}),
		closed:  make(chan struct{}),
	}
	if a.lock, err = store.Hold(a.base + lockExtension); err != nil {
		return nil, atomicfile.Explain(folder, err)
	}
	go a.keepWriting(failed)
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
	a.latest <- slot{origin: p.origin, Edited: time.Now(), unsaved: unsaved}
}

// Close writes what is still waiting. Unsaved work stays for the next window
// to offer, so Track nil first if the user chose to drop it.
func (a *Autosave) Close() {
	close(a.closing)
	<-a.closed
	_ = a.lock.Close()
	_ = os.Remove(a.base + lockExtension)
	if !a.unsaved {
		_ = os.Remove(a.base + slotExtension)
	}
}

func (a *Autosave) keepWriting(failed func(error)) {
	defer close(a.closed)
	failing := false
	write := func(s slot) {
		err := s.write(a.base + slotExtension)
		if err != nil && !failing {
			failed(err)
		}
		failing = err != nil
	}
	for {
		select {
		case s := <-a.latest:
			write(s)
			select {
			case <-time.After(autosavePause):
			case <-a.closing:
			}
		case <-a.closing:
			if len(a.latest) > 0 {
				write(<-a.latest)
			}
			return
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
