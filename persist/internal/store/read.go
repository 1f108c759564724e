package store

import (
	"bytes"
	"errors"
	"os"
	"runtime/debug"
	"syscall"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Read returns all the records of a file, whose bytes are data, or else one of
// this package's errors. It may close the file.
func Read(file *os.File, data []byte) (Records, error) {
	records, err := readGuarded(file, data)
	if isUnsupported(err) {
		records, err = readWithoutPages(data)
	}
	switch {
	case err == nil, errors.Is(err, ErrNewer):
		return records, err
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrInUse
	case bytes.Contains(data, []byte(mark)), hasOurPages(data):
		return nil, ErrDamaged
	}
	return nil, ErrForeign
}

// guard turns a panic, or a fault in bbolt's map of the file, into an error.
func guard(read func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = ErrDamaged
		}
	}()
	return read()
}

func readGuarded(file *os.File, data []byte) (records Records, err error) {
	err = guard(func() error {
		db, err := bolt.Open(file.Name(), 0, &bolt.Options{
			ReadOnly: true,
			Timeout:  lockTimeout,
			// The path may lead to a newer save by now.
			OpenFile: func(string, int, os.FileMode) (*os.File, error) { return file, nil },
		})
		if err != nil {
			return err
		}
		defer func() { _ = db.Close() }()
		return db.View(func(tx *bolt.Tx) (err error) {
			if tx.Size() > int64(len(data)) || hasLoop(data, db.Info().PageSize) {
				return ErrDamaged
			}
			bucket := tx.Bucket([]byte(bucketName))
			if bucket == nil || bucket.Root() == 0 {
				return ErrDamaged
			}
			records, err = readListed(func(key string) (Record, bool) { return unseal(bucket.Get([]byte(key))) })
			return err
		})
	})
	return records, err
}

// isUnsupported reports whether the system, and not the file's content, made
// bbolt fail: it must lock and map a file, which some file systems cannot.
func isUnsupported(err error) bool {
	_, ok := errors.AsType[syscall.Errno](err)
	return ok
}

// readWithoutPages needs only the file's bytes.
func readWithoutPages(data []byte) (Records, error) {
	found := scan(data)
	return readListed(func(key string) (Record, bool) {
		r, whole := found[key]
		return r, whole
	})
}

// readListed asks for each key, since a cursor can wander in damaged pages.
func readListed(get func(key string) (r Record, whole bool)) (Records, error) {
	first, _ := get(contentsKey)
	list, err := decodeContents(first)
	if err != nil {
		return nil, err
	}
	records := Records{}
	for _, key := range list.Keys {
		if _, again := records[key]; again {
			return nil, ErrDamaged
		}
		r, whole := get(key)
		if !whole || r.Key != key {
			return nil, ErrDamaged
		}
		records[key] = r
	}
	return records, nil
}

// Scavenge finds the whole records among the bytes of a damaged file. It fails
// only with ErrNewer.
func Scavenge(data []byte) (Records, error) {
	records := scan(data)
	if _, err := decodeContents(records[contentsKey]); errors.Is(err, ErrNewer) {
		return nil, err
	}
	delete(records, contentsKey)
	return records, nil
}

func scan(data []byte) Records {
	records := Records{}
	// False marks that each claim the whole file must not take for ever.
	for budget := 8 * len(data); budget > 0; data = data[len(mark):] {
		at := bytes.Index(data, []byte(mark))
		if at < 0 {
			break
		}
		data = data[at:]
		budget -= len(bodyOf(data))
		if r, whole := unseal(data); whole {
			records[r.Key] = r
		}
	}
	return records
}
