//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// claim shows that a new lock's holder is alive, until the file is closed or the
// program ends. It is false if the lock was broken first.
func claim(file *os.File) bool {
	if unix.Flock(int(file.Fd()), unix.LOCK_EX) != nil {
		return true // this file system cannot show it
	}
	ours, ourErr := file.Stat()
	named, namedErr := os.Stat(file.Name())
	return ourErr == nil && namedErr == nil && os.SameFile(ours, named)
}

// release removes a lock while it is still claimed.
func release(file *os.File) { _, _ = os.Remove(file.Name()), file.Close() }

// breakLock removes the lock that was seen, if its holder is dead. Where the
// file system cannot tell, presumedDead decides.
func breakLock(name string, seen fs.FileInfo, presumedDead bool) {
	file, err := os.Open(name)
	if err == nil {
		defer func() { _ = file.Close() }()
		err = unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	}
	dead := err == nil || presumedDead && !errors.Is(err, unix.EWOULDBLOCK)
	if now, err := os.Stat(name); dead && err == nil && sameLock(seen, now) {
		_ = os.Remove(name)
	}
}
