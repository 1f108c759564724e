package grant

import "math/bits"

// position orders requests: the lower priority number first, then the earlier ticket.
type position struct {
	priority int
	ticket   uint64
	id       int32 // only keeps equals apart in a tree
}

func (a position) outranks(b position) bool {
	return a.priority < b.priority || a.priority == b.priority && a.ticket < b.ticket
}

func (a position) before(b position) bool {
	return a.outranks(b) || a.id < b.id && !b.outranks(a)
}

// entry is a request's place in a tree, and the root of those below it. The
// tree is a treap: sorted by position, and kept shallow by ranks that look
// random. Each operation costs the logarithm of its size. An empty tree is nil.
type entry struct {
	position
	request          *Request
	weight, heaviest int64 // its own, and the greatest from here down
	rank             uint64
	left, right      *entry
}

// scramble gives a number that looks random.
func scramble(n uint64) uint64 {
	high, low := bits.Mul64(n^0x2545f4914f6cdd1d, 0x9e3779b97f4a7c15)
	return high ^ low
}

// with adds an entry whose position is unlike any other's, and returns the new root.
func (t *entry) with(e *entry, q *Request, at position, weight int64) *entry {
	e.position, e.request, e.weight, e.heaviest, e.rank = at, q, weight, weight, scramble(at.ticket)
	e.left, e.right = nil, nil
	if t == nil {
		return e
	}
	return t.insert(e)
}

func (t *entry) insert(e *entry) *entry {
	switch {
	case t == nil || e.rank > t.rank:
		e.left, e.right = t.split(e.position)
		return e.reweigh()
	case e.before(t.position):
		t.left = t.left.insert(e)
	default:
		t.right = t.right.insert(e)
	}
	t.heaviest = max(t.heaviest, e.weight)
	return t
}

// without removes one of the tree's entries, and returns the new root.
func (t *entry) without(e *entry) *entry {
	switch {
	case t == e:
		return t.left.join(t.right)
	case e.before(t.position):
		t.left = t.left.without(e)
	default:
		t.right = t.right.without(e)
	}
	return t.reweigh()
}

func (t *entry) split(at position) (earlier, later *entry) {
	if t == nil {
		return nil, nil
	}
	if t.before(at) {
		t.right, later = t.right.split(at)
		return t.reweigh(), later
	}
	earlier, t.left = t.left.split(at)
	return earlier, t.reweigh()
}

func (t *entry) join(later *entry) *entry {
	switch {
	case t == nil:
		return later
	case later == nil:
		return t
	case t.rank > later.rank:
		t.right = t.right.join(later)
		return t.reweigh()
	}
	later.left = t.join(later.left)
	return later.reweigh()
}

func (t *entry) reweigh() *entry {
	t.heaviest = t.weight
	if t.left != nil {
		t.heaviest = max(t.heaviest, t.left.heaviest)
	}
	if t.right != nil {
		t.heaviest = max(t.heaviest, t.right.heaviest)
	}
	return t
}

func (t *entry) exceeds(weight int64) bool { return t != nil && t.heaviest > weight }

// firstAbove is the first request with more than this weight, or nil.
func (t *entry) firstAbove(weight int64) *Request {
	for t.exceeds(weight) {
		switch {
		case t.left.exceeds(weight):
			t = t.left
		case t.weight > weight:
			return t.request
		default:
			t = t.right
		}
	}
	return nil
}

// firstAboveThat is firstAbove among those that pass a test.
func (t *entry) firstAboveThat(weight int64, passes func(*Request) bool) *Request {
	if !t.exceeds(weight) {
		return nil
	}
	if q := t.left.firstAboveThat(weight, passes); q != nil {
		return q
	}
	if t.weight > weight && passes(t.request) {
		return t.request
	}
	return t.right.firstAboveThat(weight, passes)
}

// lastBefore is the last entry before a position, or nil.
func (t *entry) lastBefore(at position) (last *entry) {
	for t != nil {
		if t.before(at) {
			last, t = t, t.right
		} else {
			t = t.left
		}
	}
	return last
}

// last is for a tree that is not empty.
func (t *entry) last() *entry {
	for t.right != nil {
		t = t.right
	}
	return t
}
