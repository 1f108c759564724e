package persist

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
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

// changed reports whether the origin's file now holds something else.
func (o origin) changed() bool {
	s, err := openSource(o.Path)
	if err != nil {
		return true
	}
	defer s.close()
	return originOf(o.Path, s.data) != o
}
