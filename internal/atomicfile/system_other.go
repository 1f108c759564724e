//go:build !unix

package atomicfile

import (
	"io/fs"
	"os"
)

// Windows has no paths for open files, a new file takes its rights from its
// folder, and a file that is open cannot be removed, which is claim enough.

func openInherited(string) (*os.File, error) { return nil, nil }

func keepAccess(*os.File, string, fs.FileInfo) {}

func claim(*os.File) bool { return true }

func release(file *os.File) { _, _ = file.Close(), os.Remove(file.Name()) }

func breakLock(name string, _ fs.FileInfo, _ bool) { _ = os.Remove(name) }
