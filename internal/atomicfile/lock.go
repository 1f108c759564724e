package atomicfile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// How long one lock may stand before each step. A save holds it for milliseconds.
const (
	suspectAfter = time.Second      // its holder may have been killed
	presumeAfter = 10 * time.Second // it was, if the file system cannot tell
	giveUpAfter  = 20 * time.Second
)

// lock waits for the sole right to replace a file. The lock is a second file,
// since creating one is exclusive even where there is no flock.
func lock(target string) (unlock func(), err error) {
	name := lockName(target)
	var seen fs.FileInfo
	for since := time.Now(); time.Since(since) < giveUpAfter; time.Sleep(5 * time.Millisecond) {
		var file *os.File
		err := whileHeld(func() (err error) {
			file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
			return err
		}, errDenied) // the last lock is still being removed
		switch {
		case err == nil && claim(file):
			return func() { release(file) }, nil
		case err == nil:
			_ = file.Close()
		case !errors.Is(err, fs.ErrExist):
			return nil, err
		}
		// Its age is timed here, because a file server's clock may differ.
		switch now, err := os.Stat(name); {
		case err != nil:
		case seen == nil || !sameLock(seen, now):
			seen, since = now, time.Now()
		case time.Since(since) > suspectAfter:
			breakLock(name, seen, time.Since(since) > presumeAfter)
		}
	}
	return nil, fmt.Errorf("another program is saving it; if none is, delete %s", name)
}

// lockName is short however long the file's name, and ignores letter case as
// some file systems do.
func lockName(target string) string {
	digest := sha256.Sum256([]byte(strings.ToLower(filepath.Base(target))))
	return filepath.Join(filepath.Dir(target), fmt.Sprintf("%s%x.lock", draftPrefix, digest[:8]))
}

func sameLock(a, b fs.FileInfo) bool { return os.SameFile(a, b) && a.ModTime().Equal(b.ModTime()) }
