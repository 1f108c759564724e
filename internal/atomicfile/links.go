package atomicfile

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// mostLinks ends a ring of links, which opening the path then reports.
const mostLinks = 40

// descriptorPath matches the names that Unix has for a program's open files.
var descriptorPath = regexp.MustCompile(`^(?:/dev|/proc/(\d+)(?:/task/\d+)?)/fd/(\d+)$`)

// followLinks gives the file that a path leads to, which need not exist. It
// stops at the name of an open file, since what lies behind that is not ours
// to replace.
func followLinks(path string) string {
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(cmp.Or(folder, ".")); err == nil {
			path = filepath.Join(resolved, name)
		}
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 || descriptorPath.MatchString(path) {
			break
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			next = filepath.Dir(path) + string(filepath.Separator) + next // Join would undo a .. that follows a link
		}
		path = next
	}
	return path
}
