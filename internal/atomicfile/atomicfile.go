// Package atomicfile replaces a file all at once or not at all.
//
// The new content goes to a hidden draft beside the file, which takes the
// file's place only when it is complete and on disk. A symbolic link is
// followed, and the file's owner, group and permissions are kept. A stream (a
// device, a pipe, or an open file such as /dev/stdout) cannot be replaced, so
// it is written directly.
package atomicfile

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what write writes. If anything fails,
// the old file is untouched.
func Write(path string, write func(io.Writer) error) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	buffer := bufio.NewWriter(f)
	if err := write(buffer); err != nil {
		return err
	}
	if err := buffer.Flush(); err != nil {
		return err
	}
	return f.Commit()
}

// File is the new content of a file. Its errors name that file, in plain words.
type File struct {
	path   string // as the caller gave it
	target string // what the draft replaces; empty if there is no draft, or no longer
	draft  *os.File
}

// Create begins to replace the file at path. The caller defers Discard.
func Create(path string) (*File, error) {
	if err := CheckName(path); err != nil {
		return nil, err
	}
	f := &File{path: path}
	if err := f.open(); err != nil {
		return nil, Explain(path, err)
	}
	return f, nil
}

func (f *File) open() (err error) {
	target := followLinks(f.path)
	if f.draft, err = openInherited(target); f.draft != nil || err != nil {
		return err
	}
	old, err := os.Stat(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return f.openDraft(target)
	case err != nil:
		return err
	case old.IsDir():
		return errFolder
	case !IsFile(old.Mode()):
		f.draft, err = os.OpenFile(f.path, os.O_WRONLY, 0)
		return err
	}
	if err := checkWritable(f.path, old); err != nil {
		return err
	}
	if err := f.openDraft(target); err != nil {
		return err
	}
	keepAccess(f.draft, target, old)
	return nil
}

func (f *File) openDraft(target string) (err error) {
	f.target = target
	f.draft, err = createDraft(target)
	return err
}

// checkWritable is needed because renaming asks only the folder's permission.
func checkWritable(path string, info fs.FileInfo) error {
	if info.Mode().Perm()&0o222 == 0 {
		return fs.ErrPermission
	}
	return whileHeld(func() error {
		probe, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return probe.Close()
	}, errSharing, errLocked)
}

// DraftName is the draft's path, for a library that opens files itself. It is
// empty for a stream.
func (f *File) DraftName() string {
	if f.target == "" {
		return ""
	}
	return f.draft.Name()
}

// Write adds to the draft, with no buffer.
func (f *File) Write(p []byte) (int, error) {
	n, err := f.draft.Write(p)
	return n, Explain(f.path, err)
}

// Commit puts the draft in the file's place.
func (f *File) Commit() error { return f.commit(f.rename) }

// CommitIf is Commit, unless check fails. No other CommitIf, in any program,
// replaces the file between the two. A stream is not checked.
func (f *File) CommitIf(check func() error) error {
	return f.commit(func() error {
		unlock, err := lock(f.target)
		if err != nil {
			return Explain(f.path, err)
		}
		defer unlock()
		if err := check(); err != nil {
			return err
		}
		return f.rename()
	})
}

func (f *File) commit(replace func() error) error {
	if f.target == "" {
		return Explain(f.path, f.draft.Close())
	}
	if err := cmp.Or(f.draft.Sync(), f.draft.Close()); err != nil {
		return Explain(f.path, err)
	}
	if err := replace(); err != nil {
		return err
	}
	drafts.Delete(f.draft)
	syncFolder(filepath.Dir(f.target))
	f.target = ""
	return nil
}

func (f *File) rename() error { return Explain(f.path, Rename(f.draft.Name(), f.target)) }

// Discard removes the draft. After Commit it does nothing.
func (f *File) Discard() {
	_ = f.draft.Close()
	if f.target != "" {
		removeDraft(f.draft)
	}
}

// syncFolder makes a rename outlast a power cut, on systems that offer that.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}
