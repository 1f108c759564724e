package atomicfile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const (
	draftPrefix = ".sluice-draft-"

	// abandonedAfter is longer than a run leaves its draft untouched.
	abandonedAfter = 30 * 24 * time.Hour
)

// drafts has a key for each *os.File that is neither committed nor discarded.
var drafts sync.Map

// createDraft differs from os.CreateTemp in that the umask sets the permissions.
func createDraft(target string) (*os.File, error) {
	folder := filepath.Dir(target)
	removeAbandoned(folder)
	draft, err := os.OpenFile(filepath.Join(folder, draftPrefix+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		drafts.Store(draft, nil)
	}
	return draft, err
}

func removeDraft(draft *os.File) {
	_, _ = draft.Close(), os.Remove(draft.Name())
	drafts.Delete(draft)
}

// DiscardAll removes every draft of this program, which is about to exit.
func DiscardAll() {
	for draft := range drafts.Range {
		removeDraft(draft.(*os.File))
	}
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
