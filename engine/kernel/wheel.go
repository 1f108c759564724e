package kernel

import "math/bits"

const (
	digitBits = 6
	digits    = 1 << digitBits
	levels    = 10 // enough digits for MaxTime

	// fewTimers is the most that are sorted outright; a fuller slot is first
	// spread over the level below.
	fewTimers = 12
)

// wheel is a hierarchical timing wheel, in which adding and cancelling cost the
// same however many timers there are. Times are read as numbers in base 64. A
// timer is filed under the highest digit in which its time differs from base,
// so the first slot in use on the lowest level in use holds the earliest timers.
type wheel struct {
	base  Time           // no timer is earlier
	inUse [levels]uint64 // a bit for each slot that may hold timers
	slots [levels][digits]slot
}

// slot is a ring of timers in the order added, which keeps ties in order.
type slot struct {
	ring  Timer
	added int // cancelled ones included
}

func (w *wheel) add(t *Timer) {
	level := uint(bits.Len64(uint64(t.at^w.base)|1)-1) / digitBits
	digit := uint64(t.at) >> (level * digitBits) % digits
	s := &w.slots[level][digit]
	if s.ring.next == nil {
		s.ring.makeRing()
	}
	w.inUse[level] |= 1 << digit
	s.added++
	t.linkAfter(s.ring.prev)
}

// pour moves the earliest few timers, perhaps none, to a sorted ring. It
// returns the time from which the rest are due, or false if the wheel is empty.
func (w *wheel) pour(sorted *Timer) (end Time, ok bool) {
	for level := 0; level < levels; level++ {
		if w.inUse[level] == 0 {
			continue
		}
		if s := w.first(level); s.added <= fewTimers || level == 0 {
			return w.pourLevel(level, sorted), true
		}
		s := w.take(level)
		for t := s.empty(); t != &s.ring; {
			next := t.next
			w.add(t)
			t = next
		}
		level = -1
	}
	return 0, false
}

// pourLevel goes on from slot to slot while that is cheap, since one often holds a single timer.
func (w *wheel) pourLevel(level int, sorted *Timer) (end Time) {
	for poured := 0; poured == 0 || w.inUse[level] != 0 && poured+w.first(level).added <= fewTimers; {
		s := w.take(level)
		poured += s.added
		for t := s.empty(); t != &s.ring; {
			next := t.next
			t.linkInOrder(sorted.prev)
			t = next
		}
	}
	return w.base + Time(1)<<(level*digitBits)
}

func (w *wheel) first(level int) *slot {
	return &w.slots[level][bits.TrailingZeros64(w.inUse[level])%digits]
}

// take moves the base up to a level's first slot, which is then no longer in use.
func (w *wheel) take(level int) *slot {
	digit, shift := bits.TrailingZeros64(w.inUse[level])%digits, uint(level*digitBits)%64
	w.inUse[level] &= w.inUse[level] - 1
	w.base = (w.base>>shift&^(digits-1) + Time(digit)) << shift
	return &w.slots[level][digit]
}

// empty returns the first timer of a chain that ends at the slot's ring.
func (s *slot) empty() *Timer {
	first := s.ring.next
	s.ring.next, s.ring.prev, s.added = &s.ring, &s.ring, 0
	return first
}
