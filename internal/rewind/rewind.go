// Package rewind lets the window make going back quick in a study.Watcher. How that
// is done may change, so it is kept out of the Watcher's own, promised methods.
package rewind

import "context"

// A Tender keeps runs stopped at earlier moments.
type Tender interface {
	Tend(ctx context.Context, ready func())
}

// Handle is embedded in a Watcher, which gains no exported name by that.
type Handle struct{ of Tender }

// By returns the handle for a tender.
func By(t Tender) Handle { return Handle{t} }

func (h Handle) tender() Tender { return h.of }

// Prepare makes going back quick in a long replication, until ctx ends. It keeps a
// bounded number of runs stopped at moments that the Watcher has passed, and calls
// ready, unless that is nil, whenever it has all that it wants. In a short
// replication it only waits. Call it on a goroutine of its own.
func Prepare(ctx context.Context, watcher interface{ tender() Tender }, ready func()) {
	watcher.tender().Tend(ctx, ready)
}
