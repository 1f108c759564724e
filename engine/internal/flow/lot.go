package flow

// lot is the offers of one value.
type lot struct {
	gatheringState
	of             *batching
	lines          []offerList // by link in
	count, overdue int
}

type offerList struct {
	first, last *offer
	count       int
}

// wanted is how many a full set takes from a link, given that there is a leader.
func (l *lot) wanted(at int) int {
	if q := &l.of.quotas[at]; q.formula != nil {
		return l.of.sim.count(q.formula, l.lines[0].first.entity)
	}
	return l.of.quotas[at].most
}

// shortOn is the first link that has too few for any set, or none.
func (l *lot) shortOn() (at int, f fullness) {
	if l.lines[0].count == 0 || l.wanted(0) == 0 {
		return 0, noSet
	}
	f = full
	for at, line := range l.lines {
		switch {
		case line.count >= l.wanted(at):
		case line.count >= l.of.quotas[at].least || l.overdue > 0:
			f = short
		default:
			return at, noSet
		}
	}
	return none, f
}

func (l *lot) assess() (fullness, standing) {
	if _, f := l.shortOn(); f != noSet {
		return f, l.lines[0].first.standing
	}
	return noSet, standing{}
}

func (l *lot) pick(into []*offer) []*offer {
	for at, line := range l.lines {
		for o, left := line.first, l.wanted(at); o != nil && left > 0; o, left = o.next, left-1 {
			into = append(into, o)
		}
	}
	return into
}

// scarcest is the link that has enough for the fewest sets, and how many that is. There is a leader.
func (l *lot) scarcest() (scarce, sets int) {
	sets = l.lines[0].count
	for at, line := range l.lines {
		if least := min(l.wanted(at), l.of.quotas[at].least); least > 0 && line.count/least < sets {
			scarce, sets = at, line.count/least
		}
	}
	return scarce, sets
}

func (list *offerList) insertBehind(ahead, o *offer) {
	behind, forward, back := list.first, &list.first, &list.last
	if ahead != nil {
		behind, forward = ahead.next, &ahead.next
	}
	if behind != nil {
		back = &behind.prev
	}
	o.prev, o.next, *forward, *back = ahead, behind, o, o
	list.count++
}

func (list *offerList) remove(o *offer) {
	forward, back := &list.first, &list.last
	if o.prev != nil {
		forward = &o.prev.next
	}
	if o.next != nil {
		back = &o.next.prev
	}
	*forward, *back = o.next, o.prev
	list.count--
}
