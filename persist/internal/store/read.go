package store

import (
	"bytes"
	"errors"
	"os"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Read returns all the records of a file, whose bytes are data, or else one of
// this package's errors. It may close the file.
func Read(file *os.File, data []byte) (Records, error) {
	records, err := readGuarded(file, data)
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
			records, err = readListed(tx.Bucket([]byte(bucketName)))
			return err
		})
	})
	return records, err
}

// readListed asks for each key, since a cursor can wander in damaged pages.
func readListed(bucket *bolt.Bucket) (Records, error) {
	if bucket == nil || bucket.Root() == 0 {
		return nil, ErrDamaged
	}
	first, _ := unseal(bucket.Get([]byte(contentsKey)))
	list, err := decodeContents(first)
	if err != nil {
		return nil, err
	}
	records := Records{}
	for _, key := range list.Keys {
		if _, again := records[key]; again {
			return nil, ErrDamaged
		}
		r, whole := unseal(bucket.Get([]byte(key)))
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
	if _, err := decodeContents(records[contentsKey]); errors.Is(err, ErrNewer) {
		return nil, err
	}
	delete(records, contentsKey)
	return records, nil
}
