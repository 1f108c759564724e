package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"sluice/internal/atomicfile"
)

// standardOutput is the path that stands for it.
const standardOutput = "-"

// isStandardOutput also knows its other names: /dev/stdout, or the file that
// follows >>. A device such as /dev/null stays a device.
func isStandardOutput(path string) bool {
	if path == standardOutput {
		return true
	}
	named, namedErr := os.Stat(path)
	open, openErr := os.Stdout.Stat()
	return namedErr == nil && openErr == nil && named.Mode()&fs.ModeDevice == 0 && os.SameFile(named, open)
}

// sameFile reports whether two paths lead to one file, which need not exist
// yet. A device such as /dev/null may be named any number of times.
func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return atomicfile.IsFile(first.Mode()) && os.SameFile(first, second)
	}
	first, errA = os.Stat(filepath.Dir(a))
	second, errB = os.Stat(filepath.Dir(b))
	return errA == nil && errB == nil && os.SameFile(first, second) && filepath.Base(a) == filepath.Base(b)
}

// expandWildcards does with * and ? what the shells of Windows leave undone. A
// path that exists, or matches nothing, stays as it is.
func expandWildcards(paths []string) (expanded []string) {
	for _, path := range paths {
		var matches []string
		if _, err := os.Lstat(path); err != nil {
			matches, _ = filepath.Glob(strings.ReplaceAll(path, "[", "[[]"))
		}
		if len(matches) == 0 {
			matches = []string{path}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}
