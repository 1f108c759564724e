package atomicfile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	draftPrefix = ".sluice-draft-"

	// abandonedAfter is longer than a run leaves its draft untouched.
	abandonedAfter = 30 * 24 * time.Hour
)

// createDraft differs from os.CreateTemp in that the umask sets the permissions.
func createDraft(target string) (*os.File, error) {
	folder := filepath.Dir(target)
	removeAbandoned(folder)
	return os.OpenFile(filepath.Join(folder, draftPrefix+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// removeAbandoned clears away the drafts of programs that were killed.
func removeAbandoned(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), draftPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
