// Package ui is the window. [Run] is its only entry point.
//
// Four values hold the state, each with one job: a canvas.Document has the
// model, a state.Runner its results, a state.Player the watched replication,
// and a state.Project its file. A panel is given those that it shows, listens
// to them, and knows no other panel. This package only wires them together.
//
// All of that belongs to the main goroutine. Slow work goes through package
// background, which is the only way back to it.
package ui
