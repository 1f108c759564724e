package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
)

var errFolder = errors.New("it is a folder")

// Explain turns a failure to write a file into a sentence that names the file
// and not its draft. The result wraps the cause; nil stays nil.
func Explain(path string, err error) error {
	if _, explained := errors.AsType[*failure](err); err == nil || explained {
		return err
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	return &failure{path, err}
}

type failure struct {
	path  string
	cause error
}

func (f *failure) Unwrap() error { return f.cause }

func (f *failure) Error() string {
	reason := f.cause.Error()
	switch {
	case errors.Is(f.cause, fs.ErrNotExist):
		reason = "its folder does not exist"
	case errors.Is(f.cause, fs.ErrPermission), errors.Is(f.cause, syscall.EROFS):
		reason = "the file or its folder is read-only"
	case errors.Is(f.cause, syscall.ENOSPC), errors.Is(f.cause, syscall.EDQUOT):
		reason = "the disk is full"
	}
	return fmt.Sprintf("cannot write %s: %s", f.path, reason)
}
