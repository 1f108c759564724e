package flow

import (
	"iter"
	"unsafe"

	"sluice/engine/kernel"
	"sluice/engine/result"
)

// entity is a pooled record of one customer, part or car.
type entity struct {
	kernel.Process
	typ          int16 // its type's position
	activity     result.Activity
	lost, gaveUp bool
	inParts      bool // its timed stay has a later part, still to begin
	givingUp     bool // as it leaves a node without having had its turn

	node       *node
	next, prev *entity // in its node's line or its unready list, or among the spares
	order      uint64  // of becoming ready

	created, waited kernel.Time

	// The present visit.
	entered, started, ready kernel.Time
	worked                  kernel.Time // the whole of the timed stay, from when it is drawn

	drawn  *link // by its node's routing table
	number int64
	berth  *berth // nil unless it shares its place

	// Only in a node with detentions.
	detention *detention  // nil unless it is in one
	detained  kernel.Time // since when
	timeLeft  kernel.Time // of a stay that has begun, and is not running
	laterPart kernel.Time // which is not in timeLeft
}

func stayLabel(id int32) kernel.Label { return kernel.Label{ID: id, Rank: stayRank, Tag: stayEnds} }

// entityOf is the entity whose stay ends with a timer, which is its first field.
// Looking it up by ID would miss the cache in a large model.
func entityOf(t *kernel.Timer) *entity { return (*entity)(unsafe.Pointer(t)) }

const notReached = kernel.Time(result.NotReached)

func (e *entity) isReady() bool { return e.activity == result.Ready }

// stayLeft is how much remains of a timed stay that has begun.
func (e *entity) stayLeft(at kernel.Time) kernel.Time {
	switch {
	case e.State() == kernel.Pending:
		return e.Timestamp() - at + e.laterPart
	case e.detention != nil:
		return e.timeLeft + e.laterPart
	}
	return 0
}

// spawn brings an active entity into being, about to enter a node. Every entity
// begins here, and ends in retire.
func (s *Sim) spawn(n *node, typ int) *entity {
	if s.spare == nil {
		s.makeSpares()
	}
	e := s.spare
	s.spare = e.next
	s.created++
	e.number, e.node, e.created, e.waited = s.created, n, s.Now(), 0
	e.lost, e.gaveUp = false, false
	s.giveType(e, typ)
	s.Start(&e.Process)
	return e
}

// retire ends an active entity that no node counts any longer.
func (s *Sim) retire(e *entity) {
	s.finish(e)
	s.giveBack(e)
}

// finish is retire for a record that is still to be read.
func (s *Sim) finish(e *entity) {
	s.retiring.on(e)
	s.types[e.typ].changePopulation(s.Now(), -1)
	s.Finish(&e.Process)
}

func (s *Sim) giveType(e *entity, typ int) {
	e.typ = int16(typ)
	s.types[typ].changePopulation(s.Now(), +1)
}

func (s *Sim) giveBack(e *entity) { e.next, s.spare = s.spare, e }

func (s *Sim) makeSpares() {
	made := len(s.entities)
	if made == MaxPresent {
		stopOn(s.overcrowding())
	}
	batch := make([]entity, min(max(16, made/2), 4096, MaxPresent-made))
	for i := range batch {
		batch[i].Label = stayLabel(int32(made + i))
		s.entities = append(s.entities, &batch[i])
		s.giveBack(&batch[len(batch)-1-i])
	}
}

// present yields the entities that are in the model.
func (s *Sim) present() iter.Seq[*entity] {
	return func(yield func(*entity) bool) {
		for _, e := range s.entities {
			if e.State() != kernel.NonExistent && !yield(e) {
				return
			}
		}
	}
}
