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

	// One timer that is set over and over may be kept out of the list.
	last   *Timer
	lastAt Time // Never unless it is set

	desk
}

// longestSearch is how many timers an insertion may pass before the sorted
// ring counts as too long.
const longestSearch = 20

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
	k.nearEnd, k.lastAt = MaxTime+1, Never
	return k
}

// Now is the clock's time.
func (k *Kernel) Now() Time { return k.now }

// Due is the number of timers that are set for MaxTime or earlier.
func (k *Kernel) Due() int {
	if k.lastAt <= MaxTime {
		return k.due + 1
	}
	return k.due
}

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
	k.due++
	if t.linkInOrder(&k.near) > longestSearch {
		k.shortenNear()
	}
}

// SetLast is a quicker Set, for one timer of a run. That fires after all others
// of its instant, whatever its rank, and must be no process.
func (k *Kernel) SetLast(t *Timer, at Time) {
	if at < k.now || t.state != NonExistent || t != k.last {
		k.adoptLast(t, at)
	}
	t.at, t.state, k.lastAt = at, setLast, at
}

func (k *Kernel) adoptLast(t *Timer, at Time) {
	if at < k.now || t.IsSet() {
		k.refuseSet(t, at)
	}
	if k.last != nil || t.state != NonExistent {
		k.refuse("only one timer can be set last, and no process")
	}
	k.last = t
}

// Cancel takes a timer off the event list, if it is there.
func (k *Kernel) Cancel(t *Timer) {
	if t.next == nil {
		if t.state == setLast {
			t.state, k.lastAt = NonExistent, Never
		}
		return
	}
	if t.at <= MaxTime {
		k.due--
	}
	t.unlink()
}

// Peek returns the next timer to fire, or nil if none is due.
func (k *Kernel) Peek() *Timer {
	t := k.near.next
	if t == &k.near {
		return k.peekFar()
	}
	if k.lastAt < t.at {
		return k.last
	}
	return t
}

func (k *Kernel) peekFar() *Timer {
	if t := k.refillNear(); k.lastAt > MaxTime || t != nil && t.at <= k.lastAt {
		return t
	}
	return k.last
}

// Fire moves the clock to the timer that Peek has just returned, and takes it
// off the list. If the timer is a pending process, that becomes active.
func (k *Kernel) Fire(t *Timer) {
	if t != k.near.next {
		k.fireLast(t)
		return
	}
	k.now = t.at
	k.due--
	next := t.next
	next.prev, k.near.next, t.next = &k.near, next, nil
	if t.state == Pending {
		k.change((*Process)(t), Pending, Active)
	}
}

func (k *Kernel) fireLast(t *Timer) {
	if t.state != setLast {
		k.refuse("only the next timer can fire")
	}
	k.now, t.state, k.lastAt = t.at, NonExistent, Never
}

// Advance moves the clock forward to a moment before which no timer is due.
func (k *Kernel) Advance(to Time) {
	if t := k.Peek(); to < k.now || to > MaxTime || t != nil && t.at < to {
		k.refuse(fmt.Sprintf("the clock cannot jump to %v", to.Units()))
	}
	k.now = to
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
