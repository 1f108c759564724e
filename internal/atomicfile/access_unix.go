//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepAccess lets the same people use the draft as the file that it replaces, as
// far as the file system and the user's rights allow.
func keepAccess(draft *os.File, path string, old fs.FileInfo) {
	mode, owners := old.Mode(), old.Sys().(*syscall.Stat_t)
	_ = draft.Chown(-1, int(owners.Gid))
	if now, err := draft.Stat(); err == nil && now.Sys().(*syscall.Stat_t).Gid != owners.Gid {
		mode = mode&^0o070 | mode&0o007<<3 // another group gets only what everyone had
	}
	keepAccessList(draft.Name(), path)
	_ = draft.Chown(int(owners.Uid), -1) // only root may
	_ = draft.Chmod(mode)
}
