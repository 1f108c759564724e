package flow

import (
	"context"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/random"
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// Observers watch a replication and change nothing. Any may be nil. An error
// from one stops the run.
type Observers struct {
	Visit      func(result.Visit) error
	Transition func(result.Transition) error
	Progress   func(fraction float64)
	Journeys   bool // remember each entity's latest visits, for its Story

	duties bool // number the places and units: see [Duties]
}

// Sim is one replication. It belongs to one goroutine.
type Sim struct {
	kernel.Kernel
	plan      *Plan
	number    int
	observers Observers
	ctx       context.Context // of the call that is running

	nodes []node
	links []link
	types []typeTally

	inflow inflow

	entities []*entity // every record ever made, by ID
	spare    *entity   // a stack of the records not in use
	created  int64
	ticket   uint64 // orders what happens within one instant

	unsettled    *node // a stack of nodes at which a move may have become possible
	events, hops int64

	// What the features have hooked in.
	features             []runHooks
	retiring             calls
	imitating, appearing pairCalls
	handlers             []func(id int32) // by tag, from firstFeatureTag
	upkeep               []*upkeep
	chores               []func()
	choresDue            chore
	choresKept           chore // due after every event
	lookingForSets       chore
	rosters              []*roster
	depot                *depot  // nil without resources
	routes               *routes // nil without routes
	values               values
	choosers             map[int]*chooser // by node

	// These are nil in a model where all go alone.
	company    *company
	families   *families // nil too if nobody asks what an entity is a piece of
	collecting *collecting
	forked     []*entity // the pieces that fork is sending on

	resourceWatchers map[int]watchers // until the depot is built

	journeys  perEntity[trail]
	followed  int64         // an entity's number, or 0
	departed  *result.Story // of one that was followed as it left
	departure kernel.Time

	marks   marks
	drain   drain
	guard   guard
	stopped bool             // the window closes after the present event
	outcome *outcome.Outcome // once finished
	failure error
}

// The order of the events within one instant.
const (
	variableRank int32 = iota // this and the next two are the changes of capacity, all as one event
	capacityRank              // shifts, failures, repairs and deliveries
	reviewRank                // of stock
	stayRank
	patienceRank
	arrivalRank // plus the node's position
)

// What an event does.
const (
	stayEnds uint8 = iota
	arrivalComes
	upkeepFalls
	firstFeatureTag // see newEvent
)

// What a node's random streams are for. A purpose's number is part of its
// streams' names, so a new one goes last.
const (
	forTimes uint64 = iota
	forRouting
	forTypes
	forGroups
	forPatience
	forUpTimes
	forRepairs
)

// New builds a replication, numbered from 1, with its clock at 0.
func New(p *Plan, number int, o Observers) *Sim {
	s := &Sim{
		plan: p, number: number, observers: o, ctx: context.Background(),
		links: make([]link, len(p.links)), inflow: inflow{next: kernel.Never},
	}
	s.inheritMemory()
	s.Init()
	s.buildValues()
	if o.Transition != nil {
		s.Observer = s.trace
	}
	for i := range s.nodes {
		s.nodes[i].nodePlan = &p.nodes[i]
	}
	for i := range s.links {
		s.buildLink(i)
	}
	for i := range s.nodes {
		s.buildNode(&s.nodes[i])
	}
	for _, build := range p.builders {
		build(s)
	}
	for i := range s.nodes {
		s.nodes[i].buildIndexes()
	}
	for i := range s.nodes {
		s.nodes[i].findShortcuts()
		s.findShape(&s.nodes[i])
		s.nodes[i].begin()
	}
	s.findPlainWays()
	s.startMarks()
	return s
}

func (s *Sim) stream(n *node, purpose uint64) random.Stream { return s.streamNamed(n.key.For(purpose)) }

func (s *Sim) streamNamed(key random.Key) random.Stream {
	return random.NewStream(s.plan.Model.Run.Seed, s.number, key)
}
