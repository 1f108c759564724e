package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// lockTimeout makes bbolt try the lock once. With none it waits for ever.
const lockTimeout = time.Millisecond

// Hold creates a file at path that is InUse until it is closed or the program
// ends, however that happens.
func Hold(path string) (io.Closer, error) {
	// Another program's InUse may have the lock for a moment.
	db, err := bolt.Open(path, 0o600, &bolt.Options{NoSync: true, Timeout: time.Second})
	if err != nil {
		return nil, explainOpen(err)
	}
	return db, nil
}

// explainOpen words a failure of flock or mmap, which alone come with no path.
func explainOpen(err error) error {
	if _, hasPath := errors.AsType[*fs.PathError](err); hasPath || !isUnsupported(err) {
		return err
	}
	return fmt.Errorf("its file system cannot lock files or map them into memory (%w)", err)
}

// InUse reports whether the database at path is open for writing.
func InUse(path string) bool {
	err := guard(func() error {
		db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: lockTimeout})
		if err != nil {
			return err
		}
		return db.Close()
	})
	return errors.Is(err, bolterrors.ErrTimeout)
}
