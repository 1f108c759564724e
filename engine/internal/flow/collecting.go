package flow

import (
	"slices"

	"github.com/google/btree"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
)

// A node that collects takes entities in only as whole sets, from anywhere in its
// senders' lines. offers.go follows those lines; batching.go and rejoining.go say
// what a set is. files.go does without offers, where a set is simply the front of
// each line, and members.go moves it. A set is taken in time that depends on its size alone.

type collectorPlan struct {
	node   int
	ending model.Ending
	by     *live
	build  func(*collector) rule
}

func compileCollecting(c compiler) builder {
	var plans []collectorPlan
	for _, p := range c.nodesWith(func(n *model.Node) bool { return n.Collect != nil }) {
		plan := collectorPlan{node: p.index, ending: p.Collect.Ending(), by: c.live(p.Collect.By, inNode(p.Node, "collect.by")), build: newRejoining}
		if p.Collect.Rule != model.Rejoin {
			plan.build = c.batching(p).build
		}
		plans, p.pushes = append(plans, plan), true
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		all := &collecting{sim: s}
		s.collecting, all.takingFull = all, s.newChore(func() { all.takeOne(full) })
		s.lookingForSets = all.takingFull
		all.fallsDue = s.newEvent(stayRank, func(id int32) { all.offers[id].fallDue() })
		for _, p := range plans {
			all.collectors = append(all.collectors, all.newCollector(p))
		}
		all.followSenders()
	}
}

// compileShortSets comes last among the chores, so that those who come together go together.
func compileShortSets(c compiler) builder {
	if c.nodesWith(func(n *model.Node) bool { return n.Collect != nil }) == nil {
		return nil
	}
	return func(s *Sim) {
		all := s.collecting
		if !slices.ContainsFunc(all.collectors, func(c *collector) bool { return c.rule.mayBeShort() }) {
			return
		}
		all.takingShort = s.newChore(func() {
			early := s.nextEvent() == s.Now()
			if s.keepCallingLater(all.takingShort, early); !early && all.takeOne(short) {
				s.callFor(s.choresKept) // They saw the lines as they were before.
			}
		})
		s.lookingForSets |= all.takingShort
	}
}

// collecting is all the collecting nodes of one replication.
type collecting struct {
	sim                     *Sim
	collectors              []*collector
	takingFull, takingShort chore
	offering
}

// fullness says whether some who wait make a set.
type fullness uint8

const (
	noSet fullness = iota
	short
	full
)

// rule says what a set is.
type rule interface {
	// gather adds an offer to those that it could go with, and scatter takes it away again.
	gather(o *offer)
	scatter(o *offer)
	// lacking is what keeps an offer from being in a set.
	lacking(t tracer, o *offer) obstacle
	// isLeftOver draws one of those who wait with an offer that is in a set, and
	// reports whether that one would still wait if every set were taken.
	isLeftOver(t tracer, o *offer) bool
	couldChange() bool // with a change of capacity
	mayBeShort() bool
}

// gathering is some offers that could go together.
type gathering interface {
	state() *gatheringState
	// assess says whether they make a set, and where its leader stands among those of others.
	assess() (fullness, standing)
	// pick adds the offers of the set, the leader's first.
	pick(into []*offer) []*offer
}

type gatheringState struct {
	changed  bool // it is among its collector's changed
	fullness fullness
	standing standing
}

func (g *gatheringState) state() *gatheringState { return g }

type readySet struct {
	standing
	gathering
}

// collector is one node that collects.
type collector struct {
	*collecting
	collectorPlan
	node  *node
	rule  rule
	files *files // nil if its senders make offers

	counts  []offerCounts // by link in
	changed []gathering
	ready   [full + 1]*btree.BTreeG[readySet]
	picked  []*offer  // reused
	members []*entity // reused
	latest  *link     // that brought the last of the members to come
	cameAt  uint64    // and its order

	sizes stats.Sample
	last  []int64 // by link in: the sets for which it brought the last to come
}

func (all *collecting) newCollector(p collectorPlan) *collector {
	n := &all.sim.nodes[p.node]
	c := &collector{collecting: all, collectorPlan: p, node: n, counts: make([]offerCounts, len(n.feeders)), last: make([]int64, len(n.feeders))}
	for _, f := range []fullness{short, full} {
		c.ready[f] = btree.NewG(indexDegree, func(a, b readySet) bool { return a.isBefore(b.standing) })
	}
	c.rule, n.readies = p.build(c), c.endStay
	n.add(nodeHooks{
		beginStay: c.beginStay, leave: func(*entity) { c.look() }, reconsidered: c.look,
		reset: func() { c.sizes = stats.Sample{}; clear(c.last) }, figures: c.figures, hasPlainWay: true,
	})
	all.sim.add(runHooks{outcome: func(o *outcome.Outcome) {
		o.Sets = append(o.Sets, outcome.Sets{Node: n.index, Sizes: c.sizes.Bands(), Last: slices.Clone(c.last)})
	}})
	return c
}

func (c *collector) look() { c.sim.callFor(c.sim.lookingForSets) }

func (c *collector) noteChange(g gathering) {
	if state := g.state(); !state.changed {
		state.changed, c.changed = true, append(c.changed, g)
	}
	c.look()
}

// withdraw comes before a gathering loses an offer, which may be its leader's.
func (c *collector) withdraw(g gathering) {
	if state := g.state(); state.fullness != noSet {
		c.ready[state.fullness].Delete(readySet{standing: state.standing})
		state.fullness = noSet
	}
}

func (c *collector) assess() {
	for _, g := range c.changed {
		c.withdraw(g)
	}
	for _, g := range c.changed {
		state := g.state()
		if state.fullness, state.standing = g.assess(); state.fullness != noSet {
			c.ready[state.fullness].ReplaceOrInsert(readySet{state.standing, g})
		}
		state.changed = false
	}
	c.changed = c.changed[:0]
}

func (all *collecting) takeOne(f fullness) (taken bool) {
	if len(all.doubtful) > 0 {
		all.reviewConditions()
	}
	for _, c := range all.collectors {
		if c.node.isOpen() && c.hasSet(f) {
			c.fetchSet(f)
			c.moveIn()
			return true
		}
	}
	return false
}

func (c *collector) hasSet(f fullness) bool {
	if c.files != nil {
		return c.files.assess() == f
	}
	c.assess()
	return c.ready[f].Len() > 0
}

// fetchSet takes the members of the first set out of their lines.
func (c *collector) fetchSet(f fullness) {
	if c.members = c.members[:0]; c.files != nil {
		c.files.fetchSet()
		return
	}
	set, _ := c.ready[f].Min()
	c.picked = set.pick(c.picked[:0])
	for _, o := range c.picked {
		c.fetch(o.entity, o.link)
	}
}

func (c *collector) figures(w *sheet) {
	w.count(result.Sets, c.sizes.Count)
	w.put(result.SetSize, stats.Quotient(c.sizes.Sum, float64(c.sizes.Count)))
}
