//go:build unix && !linux

package atomicfile

// keepAccessList leaves the draft the list that it inherits from its folder.
func keepAccessList(_, _ string) {}
