//go:build !cgo && !ci

// Package ui is the window. Without cgo it only says how to get one.
package ui

import "errors"

// Run fails: this build has no window.
func Run(string) error {
	return errors.New(`this build has the commands but no window.
For the window, install a desktop package or build with cgo: CGO_ENABLED=1 go build
To run a model here: sluice run FILE`)
}
