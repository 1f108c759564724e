// Package backgroundtest makes a test's goroutine the main goroutine. Fyne's
// test driver cannot: it runs what is posted on the goroutine that posts it.
package backgroundtest

import (
	"testing"
	"time"
)

// patience only keeps a broken test from hanging.
const patience = 30 * time.Second

// Loop holds what background work has posted, until the test runs it.
type Loop struct {
	tb     testing.TB
	posted chan func()
}

// New returns an empty loop.
func New(tb testing.TB) *Loop { return &Loop{tb, make(chan func(), 1<<12)} }

// Post is a background.Loop.
func (l *Loop) Post(f func()) { l.posted <- f }

// Drain runs what has been posted so far.
func (l *Loop) Drain() {
	for range len(l.posted) {
		(<-l.posted)()
	}
}

// Until runs what is posted until the condition holds.
func (l *Loop) Until(holds func() bool) {
	l.tb.Helper()
	timeout := time.After(patience)
	for !holds() {
		select {
		case f := <-l.posted:
			f()
		case <-timeout:
			l.tb.Fatal("the condition never held")
		}
	}
}
