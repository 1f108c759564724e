package kernel

import "math/bits"

const (
	fewestDays = 1 << 9
	mostDays   = 1 << 14
	daysEach   = 8  // at least, for each timer
	yearLength = 16 // at most, in times to the middle timer
)

// calendar says roughly where in the sorted ring a time belongs. Time is cut into
// days, and a year of them goes round from today. A marked day knows a timer that is
// due in it, usually the last. Unmarking a day is always safe: it only makes a search longer.
type calendar struct {
	year  uint64 // its days less one, as a mask; 0 if the calendar is not in use
	shift uint8  // of a time, to give its day

	// Since it was fitted, to so many timers.
	fitted, linked, passed int
	reviewIn               int // timers linked or passed

	timers []*Timer // the ring's head, and then one for each day
	marks  *[mostDays / 64]uint64
}

// fit chooses days that suit the timers in a ring, and marks them.
func (c *calendar) fit(ring *Timer, count int, now Time) {
	middle := ring.next
	for range count / 2 {
		middle = middle.next
	}
	days := min(mostDays, max(fewestDays, 1<<bits.Len(uint(count*daysEach))))
	if days >= len(c.timers) {
		c.timers, c.marks = make([]*Timer, 1+days), new([mostDays / 64]uint64)
	}
	clear(c.marks[:days/64])
	c.timers[0], c.year = ring, uint64(days-1)
	c.shift = uint8(max(0, bits.Len64(uint64(middle.at-now))-bits.Len(uint(days/yearLength))))
	c.fitted, c.linked, c.passed, c.reviewIn = count, 0, 0, 32*count
	for t := ring.next; t != ring && uint64(t.at>>c.shift-now>>c.shift) <= c.year; t = t.next {
		c.mark(t, uint64(t.at>>c.shift)&c.year)
	}
}

func (c *calendar) mark(t *Timer, day uint64) {
	c.marks[day%mostDays/64] |= 1 << (day % 64)
	c.timers[1+day], t.day = t, uint16(1+day)
}

// unmark comes before a timer leaves the ring.
func (c *calendar) unmark(t *Timer) {
	if t.day != 0 {
		day := uint64(t.day-1) % mostDays
		c.marks[day/64] &^= 1 << (day % 64)
		t.day = 0
	}
}

// linkByCalendar is linkInOrder from the last marked day that is no later than the timer's.
//
//go:noinline
func (k *Kernel) linkByCalendar(t *Timer) {
	c, before, passed := &k.calendar, k.near.prev, 0
	at, shift, year := uint64(t.at), c.shift%64, c.year%mostDays
	day, today := at>>shift, uint64(k.now)>>shift
	if day-today <= year {
		// The marks of 64 days, with the last as the highest bit.
		last, marks := day, c.marks[day&year/64]<<(^day%64)|c.marks[(day-64)&year/64]>>1>>(day%64)
		for marks == 0 && last >= today+64 {
			last = (last - 64) | 63
			marks = c.marks[last&year/64]
		}
		marked := last + uint64(bits.Len64(marks)) - 64
		isPast := uint64(int64(marked-today) >> 63) // All ones, which picks the head with no branch.
		before = c.timers[(1+marked&year)&^isPast]
		for ; uint64(before.next.at) <= at; before = before.next { // So compared, the head is the latest of all.
			passed++
		}
	}
	passed += t.linkInOrder(before)
	if day-today <= year && uint64(t.next.at)>>shift != day {
		c.mark(t, day&year)
	}
	c.passed += passed
	if c.linked++; c.linked+c.passed > c.reviewIn {
		k.reviewCalendar()
	}
}

// reviewCalendar gives it up if the ring is short, or if the times are too uneven for it.
func (k *Kernel) reviewCalendar() {
	switch c := &k.calendar; {
	case k.due < longSearch/2:
		c.year = 0
	case k.due > longestRing || c.passed > longSearch/2*c.linked && k.due < 2*c.fitted:
		c.year = 0
		k.shortenNear()
	default:
		c.fit(&k.near, k.due, k.now)
	}
}
