package flow

import (
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// detainer is a feature that can keep entities from their timed stay in a node.
// It embeds a detention, and has only those methods of a wait that differ.
type detainer interface {
	wait
	// detains is offered each entity on its way to begin or resume its timed
	// stay. It either takes the entity, or reports false.
	detains(e *entity) bool
	// keepsShut is heldBy for a detention that has shut its node.
	keepsShut(j *jam, visit func(vertex)) bool
}

// detention is the entities in one node that one feature keeps from their timed
// stay. An entity passes the node's detentions in order and is in at most one,
// so features that meet in a node need not know of each other.
//
// As a wait, it is the end of a chain of causes and never part of a deadlock.
type detention struct {
	placeUse
	sim *Sim
	by  detainer
	at  int // among the node's
}

func (d *detention) install(s *Sim, n *node, by detainer, reason result.Reason, share result.Measure) {
	*d = detention{sim: s, by: by, at: len(n.detentions)}
	d.use(n, reason, share)
	n.detentions, n.special, n.ushers = append(n.detentions, d), true, true
}

// take brings in a newcomer, or an entity from another detention or from its
// timed stay. Here and in release, the node's tally is already up to date.
func (d *detention) take(e *entity, activity result.Activity) {
	switch {
	case e.detention != nil:
		e.detention.count--
	case e.State() == kernel.Pending:
		d.sim.stopWork(e, d.node)
	case e.State() == kernel.Active:
		d.sim.Block(&e.Process)
	}
	e.detention, e.activity, e.detained = d, activity, d.sim.Now()
	d.count++
	d.node.detaining.on(e)
}

// release lets an entity go on to the later detentions, and then its timed stay.
func (d *detention) release(e *entity) {
	e.detention = nil
	d.count--
	d.sim.usher(e, d.node, d.at+1)
}

// shut closes the node whatever room it has, and counts all its places as this
// detention's, until reopen.
func (d *detention) shut()   { d.node.shutBy = d; d.sim.reconsider(d.node) }
func (d *detention) reopen() { d.node.shutBy = nil; d.sim.reconsider(d.node) }

// one is the latest to have entered the node.
func (d *detention) one(tracer) *entity {
	return d.node.unready.lastWho(func(e *entity) bool { return e.detention == d })
}

func (d *detention) obstacle(t tracer, _ *entity) obstacle { return d.closure(t) }
func (*detention) keepsShut(*jam, func(vertex)) bool       { return false }

func (*detention) stand(*jam, *entity)                     {}
func (*detention) heldBy(*jam, *entity, func(vertex)) bool { return false }
func (*detention) couldEnd() bool                          { return false }

// usher takes an entity past the node's detentions from a position on, and into
// its timed stay.
func (s *Sim) usher(e *entity, n *node, from int) {
	for _, d := range n.detentions[from:] {
		if d.by.detains(e) {
			return
		}
	}
	s.beginStay(e, n)
	e.activity = result.Working
	n.countWork(s.Now(), +1)
	n.tellOfWork(e, +1)
	switch e.State() {
	case kernel.Active:
		s.Work(&e.Process, e.timeLeft)
	case kernel.Holding:
		s.Reactivate(&e.Process, s.Now()+e.timeLeft)
	default:
		s.Resume(&e.Process, s.Now()+e.timeLeft)
	}
}

// beginStay draws the time of a stay, unless it has begun already.
func (s *Sim) beginStay(e *entity, n *node) {
	if e.started != notReached {
		return
	}
	if n.beginning.on(e); n.stayTimes.Exist() {
		e.worked = n.stayTimes.next(e)
	}
	n.lengthening.on(e)
	e.started, e.timeLeft = s.Now(), e.worked-e.laterPart
}

// beginLaterPart follows the end of the first part of a timed stay. Only a halt can come between them.
func (s *Sim) beginLaterPart(e *entity, n *node) {
	n.tellOfWork(e, -1)
	e.timeLeft, e.laterPart, e.inParts = e.laterPart, 0, false
	from := len(n.detentions)
	if n.halts != nil {
		from = n.halts.at
	}
	s.usher(e, n, from)
	n.continuing.on(e)
}

// stopWork takes an entity out of its timed stay, which usher can resume.
func (s *Sim) stopWork(e *entity, n *node) {
	e.timeLeft = s.Interrupt(&e.Process)
	n.countWork(s.Now(), -1)
	n.tellOfWork(e, -1)
}

func (n *node) tellOfWork(e *entity, by int) {
	for _, tell := range n.atWork {
		tell(e, by)
	}
}
