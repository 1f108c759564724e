package atomicfile

import "syscall"

// keepAccessList copies the rights that setfacl gave to further users and groups.
func keepAccessList(draft, path string) {
	const attribute, longest = "system.posix_acl_access", 64 << 10
	list := make([]byte, longest)
	if n, err := syscall.Getxattr(path, attribute, list); err == nil {
		_ = syscall.Setxattr(draft, attribute, list[:n], 0)
	}
}
