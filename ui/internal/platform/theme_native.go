//go:build windows || darwin

package platform

// HasTheme reports whether the system says if it is light or dark.
func HasTheme() bool { return true }
