package flow

import (
	"iter"

	"sluice/engine/kernel"
	"sluice/engine/result"
)

// entity is a pooled record of one customer, part or car.
type entity struct {
	kernel.Process
	kind         int16 // its type's position
	urgency      int16 // its type's rank by priority
	activity     result.Activity
	lost, gaveUp bool

	node       *node
	next, prev *entity // in its node's line or its unready list, or among the spares
	order      uint64  // of becoming ready

	created, waited kernel.Time

	// The present visit.
	entered, started, ready kernel.Time
	worked                  kernel.Time // the whole of the timed stay, from when it is drawn

	patience *kernel.Timer // nil in a model with no patience
	more     *extras
	drawn    *link // by its node's routing table
	number   int64
}

// extras is what only the special features need. It stays with the record.
type extras struct {
	request  kernel.Request
	timeLeft kernel.Time // of a paused or interrupted stay
	kept     []keptUnits
	journey  []result.Visit
}

const notReached = kernel.Time(result.NotReached)

func (e *entity) extras() *extras {
	if e.more == nil {
		e.more = new(extras)
	}
	return e.more
}

func (e *entity) isAwaiting() bool {
	return e.activity == result.Awaiting || e.activity == result.Interrupted
}

func (s *Sim) takeSpare() *entity {
	if s.spare == nil {
		s.makeSpares()
	}
	e := s.spare
	s.spare = e.next
	return e
}

func (s *Sim) giveBack(e *entity) { e.next, s.spare = s.spare, e }

func (s *Sim) makeSpares() {
	made := len(s.entities)
	if made == MaxPresent {
		stopOn(s.overcrowding())
	}
	batch := make([]entity, min(max(16, made/2), 4096, MaxPresent-made))
	for i := range batch {
		batch[i].Label = kernel.Label{ID: int32(made + i), Rank: stayRank, Tag: stayEnds}
		s.entities = append(s.entities, &batch[i])
		s.giveBack(&batch[len(batch)-1-i])
	}
	if s.plan.impatient {
		timers := make([]kernel.Timer, len(batch)) // Packed, since the event list visits them in no order.
		for i := range batch {
			timers[i].Label = kernel.Label{ID: batch[i].ID, Rank: patienceRank, Tag: patienceEnds}
			batch[i].patience = &timers[i]
		}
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

// entityList is a doubly linked list.
type entityList struct {
	first, last *entity
	count       int
}

func (l *entityList) pushBack(e *entity) {
	e.prev, e.next = l.last, nil
	if l.last == nil {
		l.first = e
	} else {
		l.last.next = e
	}
	l.last = e
	l.count++
}

func (l *entityList) pushFront(e *entity) {
	e.prev, e.next = nil, l.first
	if l.first == nil {
		l.last = e
	} else {
		l.first.prev = e
	}
	l.first = e
	l.count++
}

func (l *entityList) remove(e *entity) {
	if e.prev == nil {
		l.first = e.next
	} else {
		e.prev.next = e.next
	}
	if e.next == nil {
		l.last = e.prev
	} else {
		e.next.prev = e.prev
	}
	l.count--
}
