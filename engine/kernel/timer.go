package kernel

// Label says what an event is for. Only Rank means anything to the kernel.
type Label struct {
	ID   int32 // finds the owner's record
	Rank int32 // orders the events of one instant, lowest first; equals run in the order set
	Tag  uint8 // says what happens next
}

// Timer is an entry in the event list. The zero value is not set.
type Timer struct {
	at         Time
	next, prev *Timer // in a ring; nil unless set
	Label
	state State  // if the timer is a Process
	day   uint16 // from 1, if it has marked one in the calendar
}

// At is when the timer is, or last was, due.
func (t *Timer) At() Time { return t.at }

// IsSet reports whether the timer has been set, and not yet fired or cancelled.
func (t *Timer) IsSet() bool { return t.next != nil }

// makeRing turns the timer into the head of an empty ring. A head is earlier
// than any real timer, which ends a backward search without a test.
func (t *Timer) makeRing() { t.at, t.next, t.prev = -1, t, t }

// linkAfter stores its pointers together, so that they pass one write barrier.
func (t *Timer) linkAfter(before *Timer) {
	after := before.next
	after.prev, before.next, t.prev, t.next = t, t, before, after
}

func (t *Timer) unlink() {
	t.prev.next, t.next.prev = t.next, t.prev
	t.next = nil
}

// linkInOrder puts the timer in a sorted ring, searching back from one that it
// need not go beyond, and says how many it passed.
func (t *Timer) linkInOrder(before *Timer) (passed int) {
	for at := t.at; before.at > at || before.at == at && before.Rank > t.Rank; before = before.prev {
		passed++
	}
	t.linkAfter(before)
	return passed
}
