//go:build ci

package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// bundled changes folder with its first window, as GLFW does in a macOS bundle.
type bundled struct {
	fyne.App
	resources string
}

func (b bundled) NewWindow(title string) fyne.Window {
	if err := os.Chdir(b.resources); err != nil {
		panic(err)
	}
	return b.App.NewWindow(title)
}

func TestARelativePathOpensThoughTheDriverChangesFolder(t *testing.T) {
	path, resources := savedBank(t, "2"), t.TempDir()
	t.Chdir(filepath.Dir(path))
	_, err := newWindow(bundled{test.NewTempApp(t), resources})
	must(t, err)
	r := newDesk(t).start(filepath.Base(path))
	if opened := r.project.Path(); opened == "" {
		t.Errorf("nothing opened, and the window says %q", r.Texts())
	}
}
