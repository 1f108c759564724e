package flow

import (
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
)

// nodeTally sums up what has happened in a node. An area is a number of
// entities or places multiplied by the kernel.Time for which it held.
type nodeTally struct {
	insideArea, workingArea area
	most                    int // inside, for longer than an instant

	visitTally
	byType      []visitTally // nil unless the plan has figures by type
	longestWait kernel.Time
	waits       stats.Batcher // of those above 0

	aboveSince          kernel.Time // when inside last changed, if it is above most
	carriedOver         int         // inside when the tally began
	enteredBefore       int64
	overflowed, reneged int64
	places              placeAreas
	placesSince         kernel.Time
}

// visitTally sums up ended visits.
type visitTally struct {
	left           int64
	stayed, waited float64
}

// placeAreas is kept only for a node that varies. Each placeUse has its own area too.
type placeAreas struct{ onShift, available, blocked, reserved, accompanied float64 }

// countIn puts an entity inside.
func (n *node) countIn(now kernel.Time) {
	n.insideArea.change(now, +1)
	if n.inside >= n.most {
		n.notePeak(now)
	}
	n.inside++
}

func (n *node) countOut(now kernel.Time) {
	n.insideArea.change(now, -1)
	if n.inside > n.most {
		n.notePeak(now)
	}
	n.inside--
}

// notePeak comes before a change in the number inside, and counts that number if it has lasted.
func (n *node) notePeak(now kernel.Time) {
	if now > n.aboveSince {
		n.most = max(n.most, n.inside)
	}
	n.aboveSince = now
}

func (n *node) countWork(now kernel.Time, by int) {
	n.workingArea.change(now, by)
	n.working += by
}

// advance comes before any change in the use of a node's places.
func (n *node) advance(now kernel.Time) {
	if n.varies && now != n.placesSince {
		n.advancePlaces(now)
	}
}

// placesOver is the node's place areas, given how long the tally has run.
func (n *node) placesOver(span kernel.Time) placeAreas {
	if n.varies {
		return n.places
	}
	all := float64(span) * float64(n.capacity)
	return placeAreas{onShift: all, available: all, blocked: max(0, n.insideArea.total-n.workingArea.total)}
}

// countPassing is for a visit that takes no time.
func (t *nodeTally) countPassing(e *entity) {
	if t.left++; t.byType != nil {
		t.byType[e.typ].left++
	}
}

func (t *nodeTally) countVisit(e *entity, stay kernel.Time) {
	t.left++
	t.stayed += float64(stay)
	if t.byType != nil {
		own := &t.byType[e.typ]
		own.left, own.stayed = own.left+1, own.stayed+float64(stay)
	}
}

// countWait is for a wait above 0.
func (t *nodeTally) countWait(e *entity, wait kernel.Time) {
	if t.byType != nil {
		t.byType[e.typ].waited += float64(wait)
	}
	t.waited += float64(wait)
	t.longestWait = max(t.longestWait, wait)
	e.waited += wait
	t.waits.Add(float64(wait))
}

func (n *node) entered() int64 { return n.left + int64(n.inside-n.carriedOver) }

// typeTally sums up what has happened to the entities of one type.
type typeTally struct {
	present int
	area    area

	created, served, lost int64
	copied, merged        int64
	untold                int64           // have come by the inflow, and are not yet among the created
	stayed, waited        float64         // by those served
	stays                 stats.Histogram // of those above 0
}

func (t *typeTally) changePopulation(now kernel.Time, by int) {
	t.area.change(now, by)
	t.present += by
}

func (t *typeTally) countExit(e *entity, now kernel.Time) {
	if e.lost {
		t.lost++
		return
	}
	t.served++
	t.waited += float64(e.waited)
	if stay := now - e.created; stay > 0 {
		t.stayed += float64(stay)
		t.stays.Count(float64(stay))
	}
}

func (t *typeTally) add(other *typeTally) {
	t.present += other.present
	t.area.total += other.area.total
	t.created += other.created
	t.served += other.served
	t.lost += other.lost
	t.copied += other.copied
	t.merged += other.merged
	t.stayed += other.stayed
	t.waited += other.waited
}

// advanceTallies brings all the areas up to date, between events.
func (s *Sim) advanceTallies() {
	s.tellInflow()
	steady, now := s.marks.steadySince, s.Now()
	for i := range s.nodes {
		n := &s.nodes[i]
		n.insideArea.fold(n.inside, steady, now)
		n.workingArea.fold(n.working, steady, now)
		n.notePeak(now)
		n.advance(now)
	}
	for i := range s.types {
		s.types[i].area.fold(s.types[i].present, steady, now)
	}
	s.marks.steadySince, s.marks.folded = now, now
}

// resetTallies forgets the warm-up.
func (s *Sim) resetTallies() {
	s.advanceTallies()
	now := s.Now()
	for i := range s.nodes {
		n := &s.nodes[i]
		clear(n.byType)
		n.nodeTally = nodeTally{
			insideArea: n.insideArea.forgotten(), workingArea: n.workingArea.forgotten(), aboveSince: now, placesSince: now,
			byType: n.byType, waits: n.waits.Emptied(), carriedOver: n.inside, enteredBefore: n.entered(),
		}
		for _, u := range n.uses {
			u.area = 0
		}
		for _, h := range n.features {
			if h.reset != nil {
				h.reset()
			}
		}
	}
	for i := range s.types {
		t := &s.types[i]
		t.stays.Empty()
		*t = typeTally{present: t.present, area: t.area.forgotten(), stays: t.stays}
	}
	for _, h := range s.features {
		if h.reset != nil {
			h.reset()
		}
	}
}
