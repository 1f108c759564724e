package uitest

import (
	"testing"
	"time"
)

// loopPatience only keeps a broken test from hanging.
const loopPatience = 30 * time.Second

// Loop makes a test's goroutine the main goroutine: it holds what background work
// has posted until the test runs it. Fyne's test driver would run it at once.
type Loop struct {
	tb     testing.TB
	posted chan func()
}

// NewLoop returns an empty loop.
func NewLoop(tb testing.TB) *Loop { return &Loop{tb, make(chan func(), 1<<12)} }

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
	timeout := time.After(loopPatience)
	for !holds() {
		select {
		case f := <-l.posted:
			f()
		case <-timeout:
			l.tb.Fatal("the condition never held")
		}
	}
}
