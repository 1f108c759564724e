// Package version says which build of Sluice this is.
package version

import "runtime/debug"

// release is set by scripts/package, through the linker.
var release string

// String is the release number, or else what the Go toolchain knows of the
// commit that was built.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
