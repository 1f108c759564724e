package flow

import (
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
)

// nodeTally sums up what has happened in a node. An area is a number of
// entities or places multiplied by the kernel.Time for which it held.
type nodeTally struct {
	since                   kernel.Time
	insideArea, workingArea float64
	most                    int // inside, for longer than an instant

	visitTally
	byType      []visitTally // nil unless the plan has figures by type
	longestWait kernel.Time
	waits       stats.Batcher // of those above 0

	carriedOver         int // inside when the tally began
	enteredBefore       int64
	overflowed, reneged int64
	places              placeAreas
}

// visitTally sums up ended visits.
type visitTally struct {
	left           int64
	stayed, waited float64
}

// placeAreas is kept only for a node that varies. Each placeUse has its own area too.
type placeAreas struct{ onShift, available, blocked, reserved, accompanied float64 }

// advance comes before any change in what a node holds.
func (n *node) advance(now kernel.Time) {
	if now != n.since {
		n.accrue(now)
	}
}

func (n *node) accrue(now kernel.Time) {
	span := float64(now - n.since)
	n.since = now
	n.insideArea += span * float64(n.inside)
	if n.conduct != passes {
		n.workingArea += span * float64(n.working)
	}
	if n.inside > n.most {
		n.most = n.inside
	}
	if n.varies {
		n.advancePlaces(span)
	}
}

// placesOver is the node's place areas, given how long the tally has run.
func (n *node) placesOver(span kernel.Time) placeAreas {
	if n.varies {
		return n.places
	}
	all := float64(span) * float64(n.capacity)
	return placeAreas{onShift: all, available: all, blocked: max(0, n.insideArea-n.workingArea)}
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
//
//go:noinline
func (t *nodeTally) countWait(e *entity, wait kernel.Time) {
	if t.byType != nil {
		t.byType[e.typ].waited += float64(wait)
	}
	t.waited += float64(wait)
	t.waits.Add(float64(wait))
	t.longestWait = max(t.longestWait, wait)
}

func (n *node) entered() int64 { return n.left + int64(n.inside-n.carriedOver) }

// typeTally sums up what has happened to the entities of one type.
type typeTally struct {
	since   kernel.Time
	present int
	area    float64

	created, served, lost int64
	copied, merged        int64
	stayed, waited        float64         // by those served
	stays                 stats.Histogram // of those above 0
}

func (t *typeTally) changePopulation(now kernel.Time, by int) {
	t.area += float64(now-t.since) * float64(t.present)
	t.since = now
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
	t.area += other.area
	t.created += other.created
	t.served += other.served
	t.lost += other.lost
	t.copied += other.copied
	t.merged += other.merged
	t.stayed += other.stayed
	t.waited += other.waited
}

func (s *Sim) advanceTallies() {
	for i := range s.nodes {
		s.nodes[i].advance(s.Now())
	}
	for i := range s.types {
		s.types[i].changePopulation(s.Now(), 0)
	}
}

// resetTallies forgets the warm-up.
func (s *Sim) resetTallies() {
	now := s.Now()
	for i := range s.nodes {
		n := &s.nodes[i]
		clear(n.byType)
		n.nodeTally = nodeTally{since: now, byType: n.byType, waits: n.waits.Emptied(), carriedOver: n.inside, enteredBefore: n.entered()}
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
		*t = typeTally{since: now, present: t.present, stays: t.stays}
	}
	for _, h := range s.features {
		if h.reset != nil {
			h.reset()
		}
	}
}
