package flow

import (
	"math"

	"sluice/engine/internal/random"
	"sluice/engine/model"
	"sluice/engine/result"
)

// node is the state of one node in one replication. What every move touches
// comes first, to touch few cache lines.
type node struct {
	inside  int
	limit   int // it is open while fewer are inside
	working int // in their timed stay
	waiting int // ready, in its line
	setSize int // how many in its file can go in one set; 0 unless that feeds a collecting node

	onward *node // what must be open for its only link, if both are plain
	file   *node // the sender of its only link in, if it is exclusive, and that has one file and no other link
	feeder *link // its only link in, if it is exclusive

	conduct  conduct
	shape    shape
	refills  bool // its file has a plain link to it, and no formula counts those inside
	special  bool // entering or leaving involves more than counting
	shortcut bool // a newcomer who can go straight on need not be entered
	merges   bool // it is exclusive, with several links in
	varies   bool // its shares of place-time do not follow from inside and working
	oneFile  bool // its line is a single strand, first in, first out, and all accept every link

	strand entityList // its whole line, unless that has strands
	nodeTally
	stayTimes durations

	straight      *link // its only link out, if no other link contests the destination
	nextUnsettled *node
	isUnsettled   bool
	drawsAlone    bool // it routes by table, and nothing keeps account of its line
	passesSetsOn  bool // see passOn
	line

	*nodePlan
	links, feeders         []*link
	routedLast, pulledLast int
	routeDraws             random.Stream
	indexes

	size
	travellers   int
	sharing      int // entities inside, beyond one for each place that is taken
	cleaning     int // places that are taken, with nobody in them
	accompanying int // entities that get on with no timed stay of their own: with their leader, or on a belt
	arrivals     *source

	features []nodeHooks
	hookLists

	deters     func(*entity) bool // a newcomer who finds room overflows all the same; may be nil
	readies    func(*entity)      // takes charge of one who is about to become ready; may be nil
	room       func() int         // in place of spare; may be nil
	ushers     bool               // its entities go by way of admit
	detentions []*detention
	unready    entityList  // those not yet ready, in order of entering; kept only if it ushers
	uses       []*placeUse // the detentions', and others
	claimants  []claimant  // of its places, besides the waits and those at work
	shutBy     *detention  // which has closed it whatever room it has, or nil
	barred     bool        // all its places are broken, or about to be maintained
	lineWait   wait        // of those in its line; a feature may wrap it

	// Each is nil unless the node has that feature.
	seating  *seating
	halts    *halts
	outages  *outages
	cleaners *placeUse
}

// size is a number of places or units.
type size struct {
	capacity int
	ceiling  int // the greatest capacity still to come
}

func openingSize(c model.Capacity) size {
	switch {
	case c.Unlimited:
		return size{unlimited, unlimited}
	case c.Schedule != nil:
		return size{countOf(c.Schedule.Steps[0].Value), countOf(c.Most())}
	}
	return size{countOf(c.Most()), countOf(c.Most())}
}

// countOf is the value of a step of a capacity.
func countOf(value float64) int {
	if math.IsInf(value, 1) {
		return unlimited
	}
	return int(value)
}

// link is a link, or for routing the chain of Paths that it begins.
type link struct {
	from, to *node
	gate     *node // must be open for the link to be taken
	special  bool  // following it involves more than entering its target
	isPlain  bool

	dest        *node
	outAt, inAt int // among its sender's links and its destination's feeders
	index       int
	features    calls
	door        *door          // nil unless entities wait outside its destination
	favourite   func() *entity // its candidate from anywhere in line, if there is one; may be nil
	*linkPlan
}

// shutForGood is read-only.
var shutForGood node

const unlimited = math.MaxInt

func (n *node) isOpen() bool { return n.inside < n.limit }

func (n *node) isDown() bool { return n.shutBy != nil && n.shutBy.reason == result.Broken }

// taken is the number of places that are not free.
func (n *node) taken() int { return n.occupied() + n.cleaning }

// occupied is the number of places with somebody in them.
func (n *node) occupied() int { return n.inside - n.sharing }

// spare is the places that are neither taken nor promised. In overtime it is negative.
func (n *node) spare() int { return n.capacity - n.taken() - n.reserved() }

// free is how many newcomers there is a place for.
func (n *node) free() int {
	switch {
	case n.barred:
		return 0
	case n.room != nil:
		return max(0, n.room())
	}
	return max(0, n.spare())
}

// reserved is the number of places promised to travellers.
func (n *node) reserved() int {
	if n.exclusive {
		return n.travellers
	}
	return 0
}

// reconsider follows any change in a node's capacity or travellers, or its being shut.
func (s *Sim) reconsider(n *node) {
	switch {
	case !n.exclusive:
	case n.shutBy != nil || n.barred:
		n.limit = 0
	case n.room != nil:
		n.limit = n.inside + n.room()
		s.unsettle(n)
	default:
		n.limit = min(n.capacity, unlimited-n.sharing) + n.sharing - n.travellers - n.cleaning
		s.unsettle(n)
	}
	n.tellSenders()
	n.reconsidering.tell()
}

func (s *Sim) buildLink(i int) {
	p := &s.plan.links[i]
	l := &s.links[i]
	*l = link{from: &s.nodes[p.from], to: &s.nodes[p.to], dest: &s.nodes[p.dest], index: i, linkPlan: p}
	l.special = p.travel != 0 || p.loses || l.to.overflow != none
	l.gate = l.dest
	if l.from.isPath() {
		l.gate = l.from // A traveller is never refused, and a Path is never closed.
	}
	if !l.dest.takesSingly() {
		l.gate = &shutForGood
	}
}

func (s *Sim) buildNode(n *node) {
	p := n.nodePlan
	n.conduct, n.size, n.limit, n.lineWait = p.conduct, p.opening, unlimited, inLine{n}
	n.special, n.varies = p.holdsUp(), p.reservable && p.exclusive
	if p.exclusive {
		n.limit = n.capacity
	}
	n.routedLast, n.pulledLast = none, none
	ends := make([]*link, 0, len(p.out)+len(p.feeders))
	for at, i := range p.out {
		s.links[i].outAt, ends = at, append(ends, &s.links[i])
	}
	for at, i := range p.feeders {
		s.links[i].inAt, ends = at, append(ends, &s.links[i])
	}
	n.links, n.feeders = ends[:len(p.out)], ends[len(p.out):]
	pulls := p.exclusive && p.takesSingly()
	n.merges = pulls && len(p.feeders) > 1
	if pulls && len(p.feeders) == 1 {
		n.feeder = n.feeders[0]
	}
	n.buildLine(s.plan.urgency)
	n.stayTimes, n.routeDraws = s.durations(p.stay), s.stream(n, forRouting)
	if s.plan.byType {
		n.byType = make([]visitTally, len(s.types))
	}
	if p.source != nil {
		s.buildSource(n)
	}
}

// findShortcuts comes last, since it depends on neighbours.
func (n *node) findShortcuts() {
	if len(n.links) == 1 && !n.ranked && !n.sifted && (n.isPath() || !n.links[0].dest.merges) {
		n.straight = n.links[0]
	}
	n.oneFile = n.strands == nil && !n.lifo && !n.ranked && !n.selective && n.offeredOn == nil && n.followers == nil
	if l := n.straight; l != nil && n.oneFile && l.dest.feeder == l {
		l.dest.file = n
	}
	n.drawsAlone = n.routing == byTable && !n.ranked && !n.sifted && n.offeredOn == nil && n.followers == nil
	n.shortcut = n.straight != nil && n.conduct == passes && !n.special
}
