package persist

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"sluice/internal/atomicfile"
)

// origin is the file that a project came from, and what that held. A digest
// sees changes that sizes and times miss, and ignores a mere touch.
type origin struct {
	Path   string `json:"path,omitempty"`
	Digest string `json:"digest,omitempty"`
}

func originOf(path string, data []byte) origin {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return origin{path, fmt.Sprintf("%x", sha256.Sum256(data))}
}

// is reports whether path leads to the origin's file, which still exists.
func (o origin) is(path string) bool {
	ours, ourErr := os.Stat(o.Path)
	theirs, theirErr := os.Stat(path)
	return ourErr == nil && theirErr == nil && os.SameFile(ours, theirs)
}

// originAt is what the file at path holds now. It has no digest if there is no
// such file, or none that can be read twice.
func originAt(path string) origin {
	if info, err := os.Stat(path); err != nil || !atomicfile.IsFile(info.Mode()) {
		return origin{}
	}
	s, err := openSource(path)
	if err != nil {
		return origin{}
	}
	defer s.close()
	return originOf(path, s.data)
}
