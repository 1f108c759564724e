package flow

// entityList is a doubly linked list. The first's prev means nothing, and nor does
// the last of an empty list, so that passing through one takes no branch.
type entityList struct {
	first, last *entity
	count       int
}

// pushBack stores its pointers together, so that they pass one write barrier.
func (l *entityList) pushBack(e *entity) {
	first, last := l.first, l.last
	if first == nil {
		first, last = e, e
	}
	last.next, e.next, e.prev, l.first, l.last = e, nil, last, first, e
	l.count++
}

func (l *entityList) pushFront(e *entity) {
	if e.next = l.first; l.first == nil {
		l.last = e
	} else {
		l.first.prev = e
	}
	l.first = e
	l.count++
}

// insertBehind puts an entity behind another, or with nil at the front.
func (l *entityList) insertBehind(ahead, e *entity) {
	switch ahead {
	case nil:
		l.pushFront(e)
	case l.last:
		l.pushBack(e)
	default:
		e.prev, e.next = ahead, ahead.next
		ahead.next.prev, ahead.next = e, e
		l.count++
	}
}

func (l *entityList) popFront() *entity {
	e := l.first
	l.first = e.next
	l.count--
	return e
}

func (l *entityList) remove(e *entity) {
	switch e {
	case l.first:
		l.first = e.next
	case l.last:
		l.last, e.prev.next = e.prev, nil
	default:
		e.prev.next, e.next.prev = e.next, e.prev
	}
	l.count--
}

// lastWho is nil if nobody is so.
func (l *entityList) lastWho(is func(*entity) bool) *entity {
	for e, left := l.last, l.count; left > 0; e, left = e.prev, left-1 {
		if is(e) {
			return e
		}
	}
	return nil
}
