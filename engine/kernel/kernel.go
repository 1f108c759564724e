package kernel

import "fmt"

// Kernel is the clock and the event list of one run.
type Kernel struct {
	// Observer, if not nil, hears of each change of a process's state.
	Observer func(p *Process, from, to State)

	now Time
	due int

	// The event list has three parts. Most models need only the first.
	near    Timer  // a sorted ring of the timers due before nearEnd
	nearEnd Time   // at most MaxTime+1
	far     *wheel // the later ones, roughly sorted
	never   Timer  // a ring of those due after MaxTime

	calendar calendar // of near, if that is long and far is empty

	desk
}

const (
	longSearch  = 16      // timers passed, beyond which the sorted ring is too long to search
	longestRing = 1 << 12 // beyond which a calendar would outgrow the cache
)

// Misuse is a call that breaks the kernel's rules.
type Misuse struct {
	At   Time
	What string
}

// Error says what was done, and when.
func (m *Misuse) Error() string { return fmt.Sprintf("at time %v: %s", m.At.Units(), m.What) }

// Init readies a zero Kernel, with the clock at 0, and returns it.
func (k *Kernel) Init() *Kernel {
	k.near.makeRing()
	k.never.makeRing()
	k.nearEnd = MaxTime + 1
	return k
}

// Now is the clock's time.
func (k *Kernel) Now() Time { return k.now }

// Due is the number of timers that are set for MaxTime or earlier.
func (k *Kernel) Due() int { return k.due }

// Set puts a timer on the event list. One set after MaxTime never fires.
func (k *Kernel) Set(t *Timer, at Time) {
	if at < k.now || t.next != nil {
		k.refuseSet(t, at)
	}
	t.at = at
	if at >= k.nearEnd {
		k.setFar(t)
		return
	}
	k.setNear(t)
}

func (k *Kernel) setNear(t *Timer) {
	if k.due++; k.calendar.year != 0 {
		k.linkByCalendar(t)
	} else if t.linkInOrder(k.near.prev) > longSearch {
		k.shortenSearch()
	}
}

func (k *Kernel) shortenSearch() {
	if k.nearEnd > MaxTime && k.due <= longestRing {
		k.calendar.fit(&k.near, k.due, k.now)
	} else {
		k.shortenNear()
	}
}

// Cancel takes a timer off the event list, if it is there.
func (k *Kernel) Cancel(t *Timer) {
	if t.next == nil {
		return
	}
	if t.at <= MaxTime {
		k.due--
	}
	k.calendar.unmark(t)
	t.unlink()
}

// Peek returns the next timer to fire, or nil if none is due.
func (k *Kernel) Peek() *Timer {
	if t := k.near.next; t != &k.near {
		return t
	}
	return k.refillNear()
}

// Fire moves the clock to the timer that Peek has just returned, and takes it
// off the list. If the timer is a pending process, that becomes active.
func (k *Kernel) Fire(t *Timer) {
	if t != k.near.next {
		k.refuse("only the next timer can fire")
	}
	k.now = t.at
	k.due--
	k.calendar.unmark(t)
	next := t.next
	next.prev, k.near.next, t.next = &k.near, next, nil
	if t.state == Pending {
		k.change((*Process)(t), Pending, Active)
	}
}

// Advance moves the clock forward to a moment before which no timer is due.
func (k *Kernel) Advance(to Time) {
	if to < k.now || to > k.near.next.at {
		k.checkAdvance(to)
	}
	k.now = to
}

func (k *Kernel) checkAdvance(to Time) {
	if t := k.Peek(); to < k.now || to > MaxTime || t != nil && t.at < to {
		k.refuse(fmt.Sprintf("the clock cannot jump to %v", to.Units()))
	}
}

func (k *Kernel) setFar(t *Timer) {
	if t.at > MaxTime {
		t.linkAfter(&k.never)
		return
	}
	k.due++
	k.far.add(t)
}

// shortenNear moves all that it can from the sorted ring to the wheel.
func (k *Kernel) shortenNear() {
	if k.far == nil {
		k.far = new(wheel)
	}
	k.nearEnd = min(k.nearEnd, max(k.now+1, k.far.base))
	last := k.near.prev
	for last.at >= k.nearEnd {
		last = last.prev
	}
	for last.next != &k.near {
		t := last.next
		t.unlink()
		k.far.add(t)
	}
}

func (k *Kernel) refillNear() *Timer {
	for k.far != nil && k.near.next == &k.near {
		end, ok := k.far.pour(&k.near)
		if !ok {
			k.far.base, k.nearEnd = k.now, MaxTime+1
			break
		}
		k.nearEnd = min(end, MaxTime+1)
	}
	if k.near.next == &k.near {
		return nil
	}
	return k.near.next
}

func (k *Kernel) refuseSet(t *Timer, at Time) {
	if t.IsSet() {
		k.refuse("the timer is already set")
	}
	k.refuse(fmt.Sprintf("time %v is in the past", at.Units()))
}

func (k *Kernel) refuse(what string) { panic(&Misuse{k.now, what}) }
