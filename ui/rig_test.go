//go:build cgo || ci

package ui

import (
	"net/url"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/engine/model"
	"sluice/ui/internal/frame"
	"sluice/ui/internal/uitest"
)

// rig is the whole window on Fyne's test driver.
type rig struct {
	*parts
	uitest.Screen
	main    *uitest.Loop
	browsed []string
	closed  bool
}

func newRig(tb testing.TB) *rig { return newRigWith(tb, func() {}) }

// newRigWith calls posting whenever a goroutine hands something to the main one.
func newRigWith(tb testing.TB, posting func()) *rig {
	application := test.NewTempApp(tb)
	window := application.NewWindow("Sluice")
	r := &rig{main: uitest.NewLoop(tb), Screen: uitest.Screen{TB: tb, On: window.Canvas()}}
	r.parts = assemble(application, window, func(f func()) {
		posting()
		r.main.Post(f)
	})
	r.export.Browse = func(address *url.URL) error {
		r.browsed = append(r.browsed, address.String())
		return nil
	}
	window.SetOnClosed(func() { r.closed = true })
	tb.Cleanup(func() {
		r.stopWork()
		r.timeline.Hide()
	})
	return r
}

// rigOf returns a window with a model whose live run has ended.
func rigOf(tb testing.TB, m *model.Model) *rig {
	r := newRig(tb)
	r.project.Begin(m)
	r.settle()
	return r
}

func (r *rig) settle() {
	r.main.Until(func() bool { return !r.runs.State().Running && !r.play.Busy() && !r.project.Busy() })
}

// await waits for words that background work will show.
func (r *rig) await(words string) {
	r.TB.Helper()
	r.main.Until(func() bool { return r.Shows(words) })
}

// menu gives a command of the menus.
func (r *rig) menu(label string) {
	r.TB.Helper()
	for c := range frame.AllCommands(r.bar.Menus()) {
		if c.Label == label && c.Do != nil && !c.Off {
			c.Do()
			return
		}
	}
	r.TB.Fatalf("no menu offers %q", label)
}

// fill types in the inspector's field under a caption.
func (r *rig) fill(caption, text string) {
	r.TB.Helper()
	r.On.Focus(r.Field(caption).(fyne.Focusable))
	r.Enter(text)
}

func (r *rig) set(path, value string) {
	r.doc.Edit("Set "+path, func(m *model.Model) { *m = *uitest.With(r.TB, m, path, value) })
}
