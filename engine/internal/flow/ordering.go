package flow

import (
	"github.com/google/btree"

	"sluice/engine/model"
)

// A Queue with order_by keeps its line sorted by a number that each entity gets
// as it becomes ready. So does one that goes by priority, where priorities are
// set or its entities choose their links one by one.

func compileOrdering(c compiler) builder {
	type plan struct {
		queue int
		by    *live // nil for priority
	}
	var plans []plan
	for i := range c.nodes {
		if p := &c.nodes[i]; p.OrderBy != "" || p.Discipline == model.ByPriority && (c.setsPriority || p.sifted) {
			plans = append(plans, plan{i, c.live(p.OrderBy, inNode(p.Node, "order_by"))})
			p.urgent, p.ranked = false, true
		}
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		keys := new(perEntity[float64])
		for _, p := range plans {
			s.nodes[p.queue].ranker = &ordering{sim: s, by: p.by, keys: keys, index: btree.NewG(indexDegree, standing.isBefore)}
		}
	}
}

const indexDegree = 16

// ordering finds a newcomer's place in a line without walking it.
type ordering struct {
	sim   *Sim
	by    *live
	keys  *perEntity[float64]
	index *btree.BTreeG[standing]
}

func (o *ordering) standingOf(e *entity) standing { return standing{*o.keys.of(e), e.order, e} }

func (o *ordering) rank(e *entity) (ahead *entity) {
	if o.by != nil {
		*o.keys.of(e) = o.sim.value(o.by, e)
	} else {
		*o.keys.of(e) = o.sim.priorityOf(e)
	}
	own := o.standingOf(e)
	o.index.DescendLessOrEqual(own, func(other standing) bool {
		ahead = other.entity
		return false
	})
	o.index.ReplaceOrInsert(own)
	return ahead
}

func (o *ordering) drop(e *entity) { o.index.Delete(o.standingOf(e)) }
