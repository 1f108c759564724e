package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

const sentence = "No model is shorter than this, once it has a format, a unit and a run."

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func record(t *testing.T, key, content string) Record {
	t.Helper()
	r, err := NewRecord(key, []byte(content))
	must(t, err)
	return r
}

// written gives the bytes of a file that write has made of the records.
func written(t *testing.T, write func(string, []Record) error, records ...Record) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	must(t, write(path, records))
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func readError(t *testing.T, data []byte) error {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, data, 0o644))
	file, err := os.Open(path)
	must(t, err)
	defer func() { _ = file.Close() }()
	_, err = Read(file, data)
	return err
}

func TestNewerFormatIsRefused(t *testing.T) {
	data := written(t, writeAll, record(t, contentsKey, fmt.Sprintf(`{"format": %d, "keys": ["a"], "more": 1}`, Format+1)), record(t, "a", sentence))
	readErr := readError(t, data)
	_, scavengeErr := Scavenge(data)
	if !errors.Is(readErr, ErrNewer) || !errors.Is(scavengeErr, ErrNewer) {
		t.Errorf("got %v and %v", readErr, scavengeErr)
	}
}

func TestLostRecordIsNoticed(t *testing.T) {
	data := written(t, writeAll, record(t, contentsKey, `{"format": 1, "keys": ["a", "b"]}`), record(t, "a", sentence))
	if err := readError(t, data); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestBranchThatLeadsToItself(t *testing.T) {
	var records []Record
	for i := range 40 {
		records = append(records, record(t, fmt.Sprint("key", i), "value"))
	}
	data, branches := written(t, Write, records...), 0
	for at := 0; at < len(data); at += pageSize {
		if page := data[at:]; order.Uint64(page) == uint64(at/pageSize) && order.Uint16(page[8:]) == branchFlag {
			copy(page[pageHead+8:], page[:8])
			branches++
		}
	}
	if err := readError(t, data); branches == 0 || !errors.Is(err, ErrDamaged) {
		t.Errorf("%d looped branches gave %v", branches, err)
	}
	if found, _ := Scavenge(data); len(found) != len(records) {
		t.Errorf("scavenged %d records of %d", len(found), len(records))
	}
}

func TestScavengeGivesUpOnFalseMarks(t *testing.T) {
	const size = 4 << 20 // checking every mark would hash 300 GB
	falseMark := binary.BigEndian.AppendUint32([]byte(mark), size/2)
	if found, err := Scavenge(bytes.Repeat(falseMark, size/len(falseMark))); len(found) > 0 || err != nil {
		t.Errorf("got %v, %v", found, err)
	}
}
