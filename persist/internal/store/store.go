// Package store keeps checksummed records in a bbolt file, and knows nothing
// of what they hold.
//
// bbolt trusts its own pages, and a damaged one can make it fault or loop.
// [Read] guards against both. Each [Record] also carries its own key, length
// and checksum, so [Scavenge] finds the whole ones when the pages are lost.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// Format is the newest version of the project file that this program reads.
const Format = 2

// The reasons why a file cannot be read. Each follows the file's name.
var (
	ErrDamaged = errors.New("is damaged")
	ErrForeign = errors.New("is not a Sluice project")
	ErrNewer   = errors.New("was saved by a newer version of Sluice")
	ErrInUse   = errors.New("is open in another program")
)

const (
	bucketName  = "sluice"
	contentsKey = "contents"

	// pageSize is so small that bbolt never stores a project inline, where
	// hasLoop could not look at it.
	pageSize = 1024
)

// Records holds the records of a file by key.
type Records map[string]Record

// contents is the record that tells a lost record from one that never was.
type contents struct {
	Format int      `json:"format"`
	Keys   []string `json:"keys"`
}

func decodeContents(r Record) (c contents, err error) {
	text, err := r.Content()
	switch {
	case err != nil || json.Unmarshal(text, &c) != nil || c.Format < 1:
		return c, ErrDamaged
	case c.Format > Format:
		return c, fmt.Errorf("%w: it has format %d, and this version reads up to %d", ErrNewer, c.Format, Format)
	}
	return c, nil
}

// Write makes the empty file at path a database of these records. It has the
// oldest format that they allow. It does not wait for the disk.
func Write(path string, records []Record) error {
	list := contents{Format: 1}
	for _, r := range records {
		list.Keys, list.Format = append(list.Keys, r.Key), max(list.Format, r.Format)
	}
	text, err := json.Marshal(list)
	if err != nil {
		return err
	}
	first, err := NewRecord(contentsKey, text)
	if err != nil {
		return err
	}
	return writeAll(path, append([]Record{first}, records...))
}

// Build gives the bytes of a database of these records, for a place where Write
// cannot make one. It uses the folder for temporary files.
func Build(records []Record) ([]byte, error) {
	folder, err := os.MkdirTemp("", "sluice-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "project")
	if err := Write(path, records); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func writeAll(path string, records []Record) error {
	db, err := bolt.Open(path, 0o666, &bolt.Options{PageSize: pageSize, NoSync: true, NoGrowSync: true, Timeout: lockTimeout})
	if err != nil {
		return explainOpen(err)
	}
	err = db.Update(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucket([]byte(bucketName))
		if err != nil {
			return err
		}
		for _, r := range records {
			sealed, err := r.seal()
			if err != nil {
				return err
			}
			if err := bucket.Put([]byte(r.Key), sealed); err != nil {
				return err
			}
		}
		return nil
	})
	return errors.Join(err, db.Close())
}
