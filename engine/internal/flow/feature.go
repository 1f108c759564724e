package flow

import (
	"math/bits"

	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// features is the one order in which features act: at every hook, in detaining
// an entity, and in their chores.
var features = []feature{
	compileScripts,
	compileAttributes,
	compileVariables,
	compileGroups,
	compileMeasures,
	compileRoutes,
	compileBecoming,
	compileSetting,
	compileAdding,
	compileLosing,
	compileShifts,
	compileClosedLanes,
	compileOrdering,
	compileChoosing,
	compileBalking,
	compileQuitting,
	compileCompany,
	compileSplitting,
	compileUnpacking,
	compileCollecting,
	compileHolding,
	compilePatience,
	compileConveyors,
	compilePlaces,
	compileCleanup,
	compileChangeovers,
	compileResources,
	compileUnits,
	compileLoyalty,
	compileRecalling,
	compileOutside,
	compileMoving,
	compileCarrying,
	compileStock,
	compileClearing,
	compileHalting,
	compileBreakdowns,
	compileOutages,
	compileShortSets,
	compileEmptyGroups,
	compileTargets,
	compileStopping,
	compileVisitLog,
}

// feature compiles its part of a model, and returns nil if there is none.
type feature func(compiler) builder

// builder makes a feature's state for one replication, and hooks it in. What it
// has from the compiling is read by all workers at once.
type builder func(*Sim)

// nodeHooks is what one feature does in one node. Any may be nil. A feature
// that keeps entities from their timed stay also has a [detention].
type nodeHooks struct {
	begin       func()        // at time 0, node by node, so that first timers tie in the model's order
	enter       func(*entity) // it is counted inside, and has done nothing else there
	admit       func(*entity) // it has done that, and is to have a place: alone, or as the leader of a set
	beginStay   func(*entity) // its timed stay is about to be drawn; with no such stay, this follows enter
	drawn       func(*entity) // its timed stay has been drawn, and may be lengthened
	nextPart    func(*entity) // the first part of that has ended, and the later has begun
	endStay     func(*entity) // it is about to become ready
	vacate      func(*entity) // it is counted out, and was the last in its place
	leave       func(*entity) // it is counted out; at an Exit this follows enter at once
	carriedOut  func(*entity) // it is a rider, and its carrier leaves by this Exit
	hasPlainWay bool          // a node with no other hooks may do without these: see plainsets.go
	acts        bool          // enter changes the model, so of a set that stays together only the leader does it

	workChanges  func(e *entity, by int) // the number in their timed stay has changed, in a node with detentions or sets
	detained     func(e *entity)         // a detention has taken it
	resized      func()                  // its capacity has changed
	reconsidered func()                  // that, or its travellers, or its being shut

	reset       func() // the warm-up is over
	figures     func(*sheet)
	typeFigures func(w *sheet, typ int)
}

// hookLists has each hook on a move, of those of a node's features that have it.
type hookLists struct {
	entering, admitting, beginning, lengthening, continuing, ending, vacating, leaving, detaining calls

	following     calls // entering, for one whose leader acts for it
	atWork        []func(e *entity, by int)
	reconsidering watchers
}

func (n *node) add(h nodeHooks) {
	n.features = append(n.features, h)
	n.ushers = n.ushers || h.admit != nil || h.drawn != nil
	n.special = n.special || n.ushers || h.enter != nil || h.beginStay != nil || h.endStay != nil || h.vacate != nil || h.leave != nil
	if n.entering.add(h.enter); !h.acts {
		n.following.add(h.enter)
	}
	n.admitting.add(h.admit)
	n.beginning.add(h.beginStay)
	n.lengthening.add(h.drawn)
	n.continuing.add(h.nextPart)
	n.ending.add(h.endStay)
	if tell := h.workChanges; tell != nil {
		n.atWork = append(n.atWork, tell)
		n.ending.add(func(e *entity) { tell(e, -1) })
	}
	n.vacating.add(h.vacate)
	n.leaving.add(h.leave)
	if h.reconsidered != nil {
		n.reconsidering = append(n.reconsidering, h.reconsidered)
	}
	n.detaining.add(h.detained)
}

// calls are one of the hooks, of those features that have it.
type calls []func(*entity)

func (cs *calls) add(call func(*entity)) {
	if call != nil {
		*cs = append(*cs, call)
	}
}

func (cs calls) on(e *entity) {
	for _, call := range cs {
		call(e)
	}
}

// pairCalls are calls about one entity and another that it comes from.
type pairCalls []func(e, from *entity)

func (cs *pairCalls) add(call func(e, from *entity)) {
	if call != nil {
		*cs = append(*cs, call)
	}
}

func (cs pairCalls) on(e, from *entity) {
	for _, call := range cs {
		call(e, from)
	}
}

func (n *node) begin() {
	for _, h := range n.features {
		if h.begin != nil {
			h.begin()
		}
	}
}

// add has a feature act on each entity that takes the link.
func (l *link) add(take func(*entity)) { l.features, l.special = append(l.features, take), true }

// runHooks is what one feature does outside any node. Any may be nil.
type runHooks struct {
	retire   func(*entity)           // it is leaving the model, and its record will be used again
	imitate  func(piece, of *entity) // a copy has been made
	appear   func(e, beside *entity) // a copy or a rider is in a node without having entered
	board    func(*entity)           // it has become a rider
	holdings func(*entity, holds)    // what it has besides its place, which others may wait for
	outcome  func(*outcome.Outcome)  // the window closes; in a draining run perhaps not for the last time
	story    func(e *entity, story *result.Story, at kernel.Time)

	// For a feature that has owners of its own.
	reset    func()
	figures  func(*sheet)
	totals   func(byOwner []outcome.Totals)
	snapshot func(shot *result.Snapshot, at kernel.Time)
}

// holds hears that an entity has places or units of an owner.
type holds func(owner outcome.Owner, amount int)

func (s *Sim) add(h runHooks) {
	s.features = append(s.features, h)
	s.retiring.add(h.retire)
	s.imitating.add(h.imitate)
	s.appearing.add(h.appear)
}

// newEvent returns the label of the timers that are to call a function with their ID.
func (s *Sim) newEvent(rank int32, handle func(id int32)) kernel.Label {
	s.handlers = append(s.handlers, handle)
	return kernel.Label{Rank: rank, Tag: firstFeatureTag + uint8(len(s.handlers)-1)}
}

// chore is work that waits until an event's moves have ended. It is done once,
// however often it was called for. Its value is a bit in Sim.choresDue.
type chore uint64

func (s *Sim) newChore(do func()) chore {
	s.chores = append(s.chores, do)
	return 1 << (len(s.chores) - 1)
}

func (s *Sim) callFor(c chore) { s.choresDue |= c }
func (s *Sim) callOff(c chore) { s.choresDue &^= c }

// isOvertaken reports whether moves, or an earlier chore, must come before more of this one.
func (s *Sim) isOvertaken(c chore) bool { return s.unsettled != nil || s.choresDue&(c-1) != 0 }

// keepCalling has a chore done after this event and every later one, or no longer.
func (s *Sim) keepCalling(c chore, on bool) {
	if s.keepCallingLater(c, on); on {
		s.callFor(c)
	}
}

// keepCallingLater is keepCalling from the next event on.
func (s *Sim) keepCallingLater(c chore, on bool) {
	if s.choresKept &^= c; on {
		s.choresKept |= c
	}
}

// doChores always does the first that is due, and then lets entities move again.
func (s *Sim) doChores() {
	for s.choresDue != 0 {
		first := bits.TrailingZeros64(uint64(s.choresDue))
		s.choresDue &^= 1 << first
		s.chores[first]()
		s.settle()
	}
	s.choresDue = s.choresKept
}

const entitiesInPage = 32

// perEntity holds a feature's own record of each entity. A record stays at its
// address, and passes as it is to the next entity with that ID.
type perEntity[T any] struct{ pages []*[entitiesInPage]T }

func (p *perEntity[T]) of(e *entity) *T {
	id := uint32(e.ID)
	for int(id/entitiesInPage) >= len(p.pages) {
		p.pages = append(p.pages, new([entitiesInPage]T))
	}
	return &p.pages[id/entitiesInPage][id%entitiesInPage]
}
