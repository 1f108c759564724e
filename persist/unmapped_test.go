//go:build unix

package persist

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// pipe stands for a file system on which bbolt can neither map nor seek.
func pipe(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pipe.sluice")
	must(t, syscall.Mkfifo(path, 0o600))
	return path
}

func TestAProjectIsSavedAndOpenedWithoutMapping(t *testing.T) {
	_, p := savedBank(t, 2)
	path, saved := pipe(t), make(chan error)
	go func() { saved <- Save(path, p) }()
	got := open(t, path)
	must(t, <-saved)
	if modelNames(t, got) != "Bank 2, Bank 1" || !sameResult(t, got.Result, p.Result) {
		t.Errorf("opened %s", modelNames(t, got))
	}
}

func TestDamageIsSeenWithoutMapping(t *testing.T) {
	whole, _ := savedBank(t, 2)
	damaged, path := bytes.Replace(read(t, whole), []byte(`"key":"model/001"`), []byte(`"key":"model/00?"`), 1), pipe(t)
	go func() { _ = os.WriteFile(path, damaged, 0) }()
	if _, err := Open(path); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}
