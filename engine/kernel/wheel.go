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
	for level := 0; level < levels; {
		if w.inUse[level] == 0 {
			level++
			continue
		}
		digit := bits.TrailingZeros64(w.inUse[level])
		w.inUse[level] &^= 1 << digit
		width := Time(1) << (level * digitBits)
		w.base = w.base&^(width*digits-1) + Time(digit)*width

		s := &w.slots[level][digit]
		first, few := s.ring.next, s.added <= fewTimers || level == 0
		s.ring.makeRing()
		s.added = 0
		for t := first; t != &s.ring; {
			next := t.next
			if few {
				t.linkInOrder(sorted)
			} else {
				w.add(t)
			}
			t = next
		}
		if few {
			return w.base + width, true
		}
		level = 0
	}
	return 0, false
}
