package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// irregular is how Windows lists a junction, or a file in OneDrive.
type irregular struct {
	fs.DirEntry
	name string
}

func (e irregular) Name() string    { return e.name }
func (irregular) IsDir() bool       { return false }
func (irregular) Type() fs.FileMode { return fs.ModeIrregular }

func TestAJunctionIsAFolder(t *testing.T) {
	parent := t.TempDir()
	if os.Mkdir(filepath.Join(parent, "junction"), 0o755) != nil || os.WriteFile(filepath.Join(parent, "synced"), nil, 0o644) != nil {
		t.Fatal("cannot fill the folder")
	}
	if !leadsToFolder(parent, irregular{name: "junction"}) || leadsToFolder(parent, irregular{name: "synced"}) {
		t.Error("only the junction should be a folder")
	}
}

func TestNoDeviceIsSuggestedAsAName(t *testing.T) {
	if got := fileName("Aux"); got != "_Aux" {
		t.Errorf("got %s", got)
	}
}
