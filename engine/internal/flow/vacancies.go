package flow

import (
	"container/heap"

	"sluice/engine/kernel"
)

// slot is a place or a unit that has a number. A newcomer takes the one that has
// been free longest, and the lowest among equals.
type slot struct {
	number int // from 1
	taken  bool
	since  kernel.Time // when it was last freed
	vacant bool        // it can be taken now

	class *vacancies // those like it, at one site or set up for one sort of work; may be nil
	in    [2]listing // among all, and in its class
}

type listing struct {
	prev, next *slot
	at         int // among the late; none if it is in the list
}

func (a *slot) isBefore(b *slot) bool {
	return a.since < b.since || a.since == b.since && a.number < b.number
}

// setVacant puts the slot among the vacancies, or takes it out.
func (a *slot) setVacant(all *vacancies, vacant bool) {
	if a.vacant == vacant {
		return
	}
	change := (*vacancies).remove
	if a.vacant = vacant; vacant {
		change = (*vacancies).add
	}
	if change(all, a); a.class != nil {
		change(a.class, a)
	}
}

// vacancies gives the next slot to be taken, at a cost that does not depend on
// their number. Slots nearly always come free in that order, and then join the end
// of a list. One that does not, as after a repair or a break, goes in a heap.
type vacancies struct {
	listing     int // which of a slot's is for these
	first, last *slot
	late        []*slot
	count       int
}

const ofClass = 1

// next is nil if there are none.
func (v *vacancies) next() *slot {
	if len(v.late) > 0 && (v.first == nil || v.late[0].isBefore(v.first)) {
		return v.late[0]
	}
	return v.first
}

func (v *vacancies) add(a *slot) {
	v.count++
	switch {
	case v.last == nil:
		v.first = a
	case v.last.isBefore(a):
		v.last.in[v.listing].next = a
	default:
		heap.Push(v, a)
		return
	}
	a.in[v.listing], v.last = listing{prev: v.last, at: none}, a
}

func (v *vacancies) remove(a *slot) {
	v.count--
	own := a.in[v.listing]
	if own.at != none {
		heap.Remove(v, own.at)
		return
	}
	if own.prev == nil {
		v.first = own.next
	} else {
		own.prev.in[v.listing].next = own.next
	}
	if own.next == nil {
		v.last = own.prev
	} else {
		own.next.in[v.listing].prev = own.prev
	}
}

// The late slots are a [heap.Interface].

func (v *vacancies) Len() int           { return len(v.late) }
func (v *vacancies) Less(i, j int) bool { return v.late[i].isBefore(v.late[j]) }

func (v *vacancies) Swap(i, j int) {
	v.late[i], v.late[j] = v.late[j], v.late[i]
	v.late[i].in[v.listing].at, v.late[j].in[v.listing].at = i, j
}

func (v *vacancies) Push(item any) {
	a, _ := item.(*slot)
	a.in[v.listing].at, v.late = len(v.late), append(v.late, a)
}

func (v *vacancies) Pop() any {
	v.late = v.late[:len(v.late)-1]
	return nil
}
