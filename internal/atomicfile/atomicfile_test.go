package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func text(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}

func oldFile(t *testing.T, mode fs.FileMode) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "old ü.txt")
	must(t, os.WriteFile(path, []byte("old"), mode))
	return path
}

// wantOnly checks a file's content, and that no draft lies beside it.
func wantOnly(t *testing.T, path, content string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != content {
		t.Errorf("the file holds %q (%v), want %q", got, err, content)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestWriteReplacesAndKeepsPermissions(t *testing.T) {
	path := oldFile(t, 0o600)
	must(t, Write(path, text("new")))
	wantOnly(t, path, "new")
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestFailureLeavesTheOldFile(t *testing.T) {
	path, fault := oldFile(t, 0o644), errors.New("fault")
	err := Write(path, func(w io.Writer) error { return errors.Join(text(strings.Repeat("x", 1e5))(w), fault) })
	if !errors.Is(err, fault) {
		t.Errorf("got %v", err)
	}
	wantOnly(t, path, "old")
}

func TestDiscardAllRemovesOpenDrafts(t *testing.T) {
	path := oldFile(t, 0o644)
	f, err := Create(path)
	must(t, err)
	DiscardAll()
	if f.Commit() == nil {
		t.Error("a discarded draft was committed")
	}
	wantOnly(t, path, "old")
}

func TestLinksAreFollowed(t *testing.T) {
	path, link := oldFile(t, 0o644), filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(path, link); err != nil {
		t.Skip(err)
	}
	must(t, Write(link, text("new")))
	wantOnly(t, path, "new")
}

func TestOnlyAbandonedDraftsAreCleared(t *testing.T) {
	path := oldFile(t, 0o644)
	abandoned, live := filepath.Join(filepath.Dir(path), draftPrefix+"A"), filepath.Join(filepath.Dir(path), draftPrefix+"B")
	must(t, errors.Join(os.WriteFile(abandoned, nil, 0o644), os.WriteFile(live, nil, 0o644)))
	must(t, os.Chtimes(abandoned, time.Time{}, time.Now().Add(-2*abandonedAfter)))
	must(t, Write(path, text("new")))
	must(t, os.Remove(live))
	wantOnly(t, path, "new")
}

func TestErrorsNameTheFileAndTheCause(t *testing.T) {
	folder := t.TempDir()
	for path, reason := range map[string]string{
		oldFile(t, 0o444):                     "the file or its folder is read-only",
		filepath.Join(folder, "gone", "file"): "its folder does not exist",
		folder:                                "it is a folder",
	} {
		if err, want := Write(path, text("new")), "cannot write "+path+": "+reason; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	full := Explain("a.sluice", &fs.PathError{Op: "write", Path: "draft", Err: syscall.ENOSPC})
	if full.Error() != "cannot write a.sluice: the disk is full" {
		t.Errorf("got %v", full)
	}
}

func TestDeviceIsWrittenDirectly(t *testing.T) {
	must(t, Write(os.DevNull, text("new")))
	if info, err := os.Stat(os.DevNull); err != nil || info.Mode().IsRegular() {
		t.Errorf("the null device is now %v (%v)", info, err)
	}
}
