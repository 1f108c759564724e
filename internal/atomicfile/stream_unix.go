//go:build unix

package atomicfile

import (
	"errors"
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

var errNotOpen = errors.New("it is not open for writing")

// openInherited gives the open file that a path such as /dev/fd/3 names, or nil
// for any other path. Writing goes on from where the shell left off.
func openInherited(path string) (*os.File, error) {
	parts := descriptorPath.FindStringSubmatch(path)
	if parts == nil {
		return openIfStandardError(path)
	}
	if process := parts[1]; process != "" && process != strconv.Itoa(os.Getpid()) {
		return os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	}
	descriptor, err := strconv.ParseUint(parts[2], 10, 31)
	if err != nil {
		return nil, errNotOpen
	}
	return duplicate(uintptr(descriptor), path)
}

// openIfStandardError keeps a log that is given both by name and after 2>>.
func openIfStandardError(path string) (*os.File, error) {
	named, namedErr := os.Stat(path)
	open, openErr := os.Stderr.Stat()
	if namedErr != nil || openErr != nil || !IsFile(named.Mode()) || !os.SameFile(named, open) {
		return nil, nil
	}
	return duplicate(uintptr(unix.Stderr), path)
}

func duplicate(descriptor uintptr, name string) (*os.File, error) {
	access, accessErr := unix.FcntlInt(descriptor, unix.F_GETFL, 0)
	flags, flagsErr := unix.FcntlInt(descriptor, unix.F_GETFD, 0)
	// What closes on exec was not handed to this program, but is one of its own files.
	if accessErr != nil || flagsErr != nil || access&unix.O_ACCMODE == unix.O_RDONLY || flags&unix.FD_CLOEXEC != 0 {
		return nil, errNotOpen
	}
	copied, err := unix.FcntlInt(descriptor, unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(copied), name), nil
}
