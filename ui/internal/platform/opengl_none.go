//go:build !cgo || ci

package platform

// CheckOpenGL succeeds: this build draws nothing with OpenGL.
func CheckOpenGL() error { return nil }
