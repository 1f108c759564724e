package flow

import (
	"cmp"
	"math"
	"slices"

	"github.com/google/btree"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/trait"
)

// A batch is the first so many in one line, and an assembly the first so many
// in each of several. Those with the same value of by make a lot.

// quota is what a set takes from one link.
type quota struct {
	most    int   // unlimited, or a count
	formula *live // in place of most, read on the leader
	least   int   // that will do
	supply  []int // the nodes from which the link's entities come, the nearest first
}

type batchingPlan struct {
	quotas []quota // by link in
	lack   result.Reason
}

func (c compiler) batching(p *nodePlan) *batchingPlan {
	plan := &batchingPlan{lack: result.Missing}
	for _, i := range p.feeders {
		l := &c.Model.Links[i]
		size, least, at := l.Take, l.Min, c.inLink(i, "take")
		if p.Collect.Rule == model.Batch {
			size, least, at, plan.lack = p.Collect.Size, p.Collect.Min, inNode(p.Node, "collect.size"), result.Filling
		}
		q := quota{formula: c.live(trait.LiveCount(size), at), least: unlimited, supply: c.supplyOf(i)}
		if q.formula == nil {
			q.most = countOf(size.Number())
		}
		if least != nil {
			q.least = *least
		} else if math.IsInf(size.Number(), 1) && p.Collect.After == nil {
			q.least = 1
		}
		plan.quotas = append(plan.quotas, q)
	}
	return plan
}

// farthestSupply is how many nodes are searched for the reason why a part is missing.
const farthestSupply = 64

func (c compiler) supplyOf(link int) []int {
	nodes := []int{c.links[link].from}
	for i := 0; i < len(nodes) && len(nodes) < farthestSupply; i++ {
		for _, in := range c.graph.In(c.nodes[nodes[i]].ID) {
			if from := c.links[in].from; from != c.links[link].to && !slices.Contains(nodes, from) {
				nodes = append(nodes, from)
			}
		}
	}
	return nodes
}

type batching struct {
	*batchingPlan
	*collector
	byValue map[float64]*lot
	lots    []*lot // in use or spare
	spares  []*lot
	index   *btree.BTreeG[*offer] // of those from ranked lines
}

func (p *batchingPlan) build(c *collector) rule {
	b := &batching{batchingPlan: p, collector: c, byValue: map[float64]*lot{}}
	b.index = btree.NewG(indexDegree, func(x, y *offer) bool {
		order := cmp.Or(cmp.Compare(x.value, y.value), cmp.Compare(x.link.inAt, y.link.inAt))
		return order < 0 || order == 0 && x.standing.isBefore(y.standing)
	})
	for _, q := range p.quotas {
		if q.formula != nil {
			c.sim.watch(q.formula, b.reviewAll)
		}
	}
	if c.node.drawsOnFiles {
		c.files = newFiles(b)
	}
	return b
}

func (b *batching) mayBeShort() bool {
	return b.node.Collect.After != nil || slices.ContainsFunc(b.quotas, func(q quota) bool { return q.least != unlimited })
}

func (b *batching) reviewAll() {
	for _, l := range b.lots {
		if l.count > 0 {
			b.noteChange(l)
		}
	}
}

func (b *batching) couldChange() bool {
	return slices.ContainsFunc(b.quotas, func(q quota) bool { return q.formula.mayComeToHold() })
}

func (b *batching) lotFor(value float64) *lot {
	l := b.byValue[value]
	if l != nil {
		return l
	}
	if len(b.spares) == 0 {
		b.lots = append(b.lots, &lot{of: b, lines: make([]offerList, len(b.quotas))})
		b.spares = append(b.spares, b.lots[len(b.lots)-1])
	}
	l, b.spares = b.spares[len(b.spares)-1], b.spares[:len(b.spares)-1]
	b.byValue[value] = l
	return l
}

func (b *batching) gather(o *offer) {
	l := b.lotFor(o.value)
	line := &l.lines[o.link.inAt]
	line.insertBehind(b.aheadOf(o, line), o)
	if o.in, l.count = l, l.count+1; o.overdue {
		l.overdue++
	}
	b.noteChange(l)
}

// aheadOf finds the offer that a new one stands behind, or nil.
func (b *batching) aheadOf(o *offer, line *offerList) (ahead *offer) {
	if isIndexed(o) {
		b.index.DescendLessOrEqual(o, func(other *offer) bool {
			if other.value == o.value && other.link == o.link {
				ahead = other
			}
			return false
		})
		b.index.ReplaceOrInsert(o)
		return ahead
	}
	if o.link.from.lifo {
		return nil
	}
	return line.last
}

// isIndexed reports whether an offer can come to stand anywhere in its line.
func isIndexed(o *offer) bool {
	return o.link.from.ranked || o.link.from.fickle || o.link.from.perPlace
}

func (b *batching) scatter(o *offer) {
	l, _ := o.in.(*lot)
	b.withdraw(l)
	if l.lines[o.link.inAt].remove(o); isIndexed(o) {
		b.index.Delete(o)
	}
	if l.count--; o.overdue {
		l.overdue--
	}
	if l.count == 0 {
		delete(b.byValue, o.value)
		b.spares = append(b.spares, l)
	}
	b.noteChange(l)
}

func (b *batching) isLeftOver(t tracer, o *offer) bool {
	l, _ := o.in.(*lot)
	_, sets := l.scarcest()
	waiting := l.lines[o.link.inAt].count
	placed := min(waiting, sets*min(waiting, l.wanted(o.link.inAt)))
	return t.dice != nil && l.overdue == 0 && t.fork(placed, waiting-placed) == 1
}

// lacking looks back along the link that is short, for the reason why nothing comes down it.
func (b *batching) lacking(t tracer, o *offer) obstacle {
	l, _ := o.in.(*lot)
	at, _ := l.shortOn()
	if at == none {
		at, _ = l.scarcest()
	}
	found := obstacle{owner: b.node.owner, reason: b.lack, via: b.node.feeders[at], atWork: true}
	for _, i := range b.quotas[at].supply[1:] {
		n := &b.sim.nodes[i]
		if n.exclusive && !n.isOpen() || n.shutBy != nil {
			return found.because(t.whyClosed(n))
		}
	}
	return found
}
