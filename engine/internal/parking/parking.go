// Package parking keeps copies of one replication stopped at earlier moments.
//
// A replication cannot be copied or run backwards, but every run of it has the
// same events. So going back means picking up one that has not yet come so far.
// Each is used once, and running its replacement from the start is left to a
// goroutine that nobody waits for.
package parking

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"sluice/engine/internal/flow"
	"sluice/engine/kernel"
	"sluice/internal/memory"
)

// Limits says how closely a [Lot] is filled.
type Limits struct {
	Gap   int64 // the events from one replication to the next, unless the others forbid it
	Count int
	Bytes int64
}

// Usual are the limits for a window. A gap takes a tenth of a second in a large model.
func Usual() Limits { return Limits{Gap: 200_000, Count: 110, Bytes: min(384<<20, memory.Room()/8)} }

// Lot holds the parked replications. Any goroutine may use it.
type Lot struct {
	limits Limits
	start  func() *flow.Sim
	wake   chan struct{}

	mu       sync.Mutex
	parked   []Parked // the earliest first
	furthest int64    // the most events that the user's replication has run
	heaviest int64    // the bytes of one
	tended   bool
}

// Parked is a replication, and the earliest time to which it can be run through.
type Parked struct {
	*flow.Sim
	At kernel.Time
}

// New returns an empty lot for the replications that start gives.
func New(limits Limits, start func() *flow.Sim) *Lot {
	return &Lot{limits: limits, start: start, wake: make(chan struct{}, 1), heaviest: 1}
}

// Take removes the latest replication that suits, has run more than so many
// events, and has not passed a time. Its Sim is nil if there is none.
func (l *Lot) Take(events int64, to kernel.Time, suits func(*flow.Sim) bool) Parked {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i, p := range slices.Backward(l.parked) {
		if p.At <= to && p.Events() > events && suits(p.Sim) {
			l.parked = slices.Delete(l.parked, i, i+1)
			l.signal()
			return p
		}
	}
	return Parked{}
}

// Leave gives up a replication, which is kept if it is of use.
func (l *Lot) Leave(p Parked) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.tended || p.Outcome() != nil || p.Events() < l.limits.Gap/2 {
		return
	}
	l.heaviest = max(l.heaviest, p.Bytes())
	at, _ := slices.BinarySearchFunc(l.parked, p.Events(), func(p Parked, events int64) int { return cmp.Compare(p.Events(), events) })
	for l.parked = slices.Insert(l.parked, at, p); len(l.parked) > l.room(); {
		spare := l.leastMissed()
		l.parked = slices.Delete(l.parked, spare, spare+1)
	}
}

// Reached says how far the user has gone. Nothing is parked beyond that.
func (l *Lot) Reached(events int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if events > l.furthest {
		l.furthest = events
		l.signal()
	}
}

func (l *Lot) signal() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

func (l *Lot) room() int { return int(min(int64(l.limits.Count), l.limits.Bytes/l.heaviest)) }

// eventsAt counts from the start, before the first, to the furthest moment, after the last.
func (l *Lot) eventsAt(i int) int64 {
	switch {
	case i < 0:
		return 0
	case i == len(l.parked):
		return l.furthest
	}
	return l.parked[i].Events()
}

func (l *Lot) leastMissed() (at int) {
	for i := range l.parked {
		if l.eventsAt(i+1)-l.eventsAt(i-1) < l.eventsAt(at+1)-l.eventsAt(at-1) {
			at = i
		}
	}
	return at
}

// wanted gives the place for the next replication, near the middle of the widest gap, or 0.
func (l *Lot) wanted() (events int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.room() < 2 || l.furthest < 2*l.limits.Gap {
		return 0
	}
	// Dropping the least missed leaves no gap wider than this, so it starts no more work.
	gap := max(l.limits.Gap, 2*l.furthest/int64(l.room())+1)
	widest := gap
	for i := range len(l.parked) + 1 {
		if from, width := l.eventsAt(i-1), l.eventsAt(i)-l.eventsAt(i-1); width > widest {
			parts := (width + gap - 1) / gap
			widest, events = width, from+width/parts*(parts/2)
			if i == len(l.parked) { // This gap grows, so the one that is left behind it should be whole.
				events = from + gap*(parts/2)
			}
		}
	}
	return events
}

// Tend fills the gaps until ctx ends, and then empties the lot. It calls any full whenever none is left.
func (l *Lot) Tend(ctx context.Context, full func()) {
	l.setTended(true)
	defer l.setTended(false)
	for ctx.Err() == nil {
		if events := l.wanted(); events > 0 {
			sim := l.start()
			if sim.RunAtMost(ctx, kernel.Never, events) != nil || sim.Outcome() != nil {
				return
			}
			l.Leave(Parked{sim, sim.Now()})
			continue
		}
		if full != nil {
			full()
		}
		select {
		case <-l.wake:
		case <-ctx.Done():
		}
	}
}

func (l *Lot) setTended(tended bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.tended, l.parked = tended, nil
}
