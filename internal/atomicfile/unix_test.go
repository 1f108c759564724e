//go:build unix

package atomicfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
)

// inherit opens a file as a shell would for its child.
func inherit(t *testing.T, path string, flag int) (descriptor int) {
	t.Helper()
	descriptor, err := syscall.Open(path, flag, 0)
	must(t, err)
	t.Cleanup(func() { _ = syscall.Close(descriptor) })
	return descriptor
}

func TestAnOpenFileIsAddedTo(t *testing.T) {
	path, link := oldFile(t, 0o644), filepath.Join(t.TempDir(), "link")
	name := fmt.Sprint("/dev/fd/", inherit(t, path, syscall.O_WRONLY|syscall.O_APPEND))
	must(t, os.Symlink(name, link))
	must(t, Write(name, text(" 1")))
	must(t, Write(link, text(" 2")))
	wantOnly(t, path, "old 1 2")
}

func TestAnOpenFileKeepsItsPosition(t *testing.T) {
	path := oldFile(t, 0o644)
	descriptor := inherit(t, path, syscall.O_WRONLY|syscall.O_TRUNC)
	must(t, Write(fmt.Sprint("/dev/fd/", descriptor), text("ours")))
	_, err := syscall.Write(descriptor, []byte(", theirs"))
	must(t, err)
	wantOnly(t, path, "ours, theirs")
}

func TestOnlyWhatWasHandedOverForWritingIsWritten(t *testing.T) {
	path := oldFile(t, 0o644)
	for _, descriptor := range []int{inherit(t, path, syscall.O_RDONLY), inherit(t, path, syscall.O_WRONLY|syscall.O_CLOEXEC), 987} {
		if err := Write(fmt.Sprint("/dev/fd/", descriptor), text("new")); err == nil || !strings.Contains(err.Error(), "not open for writing") {
			t.Errorf("got %v", err)
		}
	}
	wantOnly(t, path, "old")
}

func TestALinkToANewFileStaysALink(t *testing.T) {
	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "real"), 0o755))
	must(t, os.Symlink("real/new", filepath.Join(folder, "link")))
	must(t, Write(filepath.Join(folder, "link"), text("new")))
	wantOnly(t, filepath.Join(folder, "real", "new"), "new")
}

func TestGroupAndModeAreKept(t *testing.T) {
	path := oldFile(t, 0o600)
	owner, group := os.Getuid(), 4321
	if groups, _ := os.Getgroups(); owner == 0 {
		owner = 1234
	} else if len(groups) > 1 {
		group = groups[len(groups)-1]
	}
	if err := os.Chown(path, owner, group); err != nil {
		t.Skip("this user has no second group: ", err)
	}
	must(t, os.Chmod(path, 0o660))
	must(t, Write(path, text("new")))
	info, err := os.Stat(path)
	must(t, err)
	if now := info.Sys().(*syscall.Stat_t); int(now.Uid) != owner || int(now.Gid) != group || info.Mode() != 0o660 {
		t.Errorf("the file is %v of %d:%d", info.Mode(), now.Uid, now.Gid)
	}
}

func commitIf(t *testing.T, path, content string, check func() error) error {
	t.Helper()
	f, err := Create(path)
	must(t, err)
	defer f.Discard()
	must(t, text(content)(f))
	return f.CommitIf(check)
}

func pass() error { return nil }

func TestNobodyCommitsBetweenCheckAndRename(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := oldFile(t, 0o644)
		must(t, commitIf(t, path, "ours", func() error {
			if err := commitIf(t, path, "theirs", pass); err == nil || !strings.Contains(err.Error(), "another program is saving it") {
				t.Errorf("got %v", err)
			}
			return nil
		}))
		wantOnly(t, path, "ours")
	})
}

func TestTheLockOfAKilledProgramIsBroken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := oldFile(t, 0o644)
		must(t, os.WriteFile(lockName(path), nil, 0o644))
		must(t, commitIf(t, path, "new", pass))
		wantOnly(t, path, "new")
	})
}
