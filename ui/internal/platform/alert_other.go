//go:build !windows

package platform

// Alert does nothing: standard error has the message.
func Alert(_, _ string) {}
