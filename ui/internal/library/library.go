// Package library is the window's side of blocks: their part of the palette, and
// what it asks to save a block, name the folder or repeat some nodes.
package library

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"

	"fyne.io/fyne/v2"

	"sluice/assets"
	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/blocks"
	"sluice/ui/internal/background"
	"sluice/ui/internal/state"
)

const folderKey, openKey = "blocksFolder", "blocksOpen"

// Library is the blocks that the user can add. It reads no file until it is opened.
type Library struct {
	Changed state.Signal

	on       fyne.Canvas
	doc      *canvas.Document
	loop     background.Loop
	reader   *background.Worker // A team's folder may be slow to answer.
	settings fyne.Preferences
	notify   func(string)

	blocks []*model.Model
	faults []error
}

// New returns the library of a window.
func New(on fyne.Canvas, loop background.Loop, doc *canvas.Document, settings fyne.Preferences, notify func(string)) *Library {
	l := &Library{on: on, doc: doc, loop: loop, reader: background.NewWorker(loop), settings: settings, notify: notify}
	l.setOpen(l.isOpen())
	return l
}

func (l *Library) folder() string {
	return l.settings.StringWithFallback(folderKey, blocks.UsualFolder())
}

func (l *Library) isOpen() bool { return l.settings.Bool(openKey) }

// setOpen reads the folder afresh each time that it opens the list.
func (l *Library) setOpen(open bool) {
	l.settings.SetBool(openKey, open)
	if open {
		l.read()
	}
	l.Changed.Emit()
}

func (l *Library) read() {
	shipped, _ := blocks.Read(assets.Blocks()) // A test holds that they have no faults.
	l.blocks, l.faults = shipped, nil
	folder := l.folder()
	var own []*model.Model
	var faults []error
	l.reader.Abandon()
	l.reader.Start(func(context.Context, background.Loop) error {
		// The usual folder is made with the first block.
		if _, err := os.Stat(folder); folder != blocks.UsualFolder() || !errors.Is(err, fs.ErrNotExist) {
			own, faults = blocks.Read(os.DirFS(folder))
		}
		return nil
	}, func(err error) {
		if l.blocks, l.faults = slices.Concat(own, shipped), faults; err != nil {
			l.faults = append(l.faults, err)
		}
		l.Changed.Emit()
	})
}
