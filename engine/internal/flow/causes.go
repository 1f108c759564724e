package flow

import (
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/random"
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// The first replications take the most samples, so that a run of few has enough
// and a run of many is not slowed.
const (
	mostSamples  = 512
	leastSamples = 4
)

// causes finds out why entities wait by following their chains at random
// moments, one in each of equal strata of the window. Moves pay nothing for it.
type causes struct {
	next       kernel.Time
	start, gap kernel.Time // of the present stratum
	each, left int         // strata before the gap doubles, as it must in a run with no set end
	dice       random.Stream

	byNode []outcome.Charges
	round  int
	known  []knownEnd // by owner, so that a sample costs no more for a long chain
	path   []obstacle
}

type knownEnd struct {
	round int
	step  int // in the path being followed, until end is known
	end   obstacle
}

func newCauses(s *Sim) causes {
	p := s.plan
	each := min(mostSamples, max(leastSamples, 2*mostSamples/s.number))
	c := causes{
		start: p.warmup, gap: max(1, (p.horizon-p.warmup+kernel.Time(each-1))/kernel.Time(each)), each: each, left: each,
		dice:   random.NewStream(p.Model.Run.Seed, s.number, 0),
		byNode: make([]outcome.Charges, len(s.nodes)), known: make([]knownEnd, p.Owners.Tracked()),
	}
	if p.horizon == kernel.Never {
		c.gap, c.each = kernel.Unit/1024, max(leastSamples, each/4)
		c.left = c.each
	}
	c.next = c.start + kernel.Time(c.dice.IntN(int(c.gap)))
	return c
}

func (c *causes) sample(s *Sim) {
	c.round++
	t := tracer{s, &c.dice}
	for i := range s.nodes {
		n := &s.nodes[i]
		if n.inside == n.working {
			continue
		}
		if n.waiting > 0 {
			c.charge(n, n.waiting, c.endOfChain(t, t.oneInLine(n)))
		}
		if n.awaiting > 0 {
			c.charge(n, n.awaiting, c.endOfChain(t, n.oneAwaiting()))
		}
		c.charge(n, n.paused, obstacle{owner: n.owner, reason: result.Broken})
		c.charge(n, n.holding, obstacle{owner: n.owner, reason: result.Unwoken})
	}
	c.start += c.gap
	if c.left--; c.left == 0 {
		c.gap, c.left = min(2*c.gap, kernel.MaxTime), c.each
	}
	c.next = c.start + kernel.Time(c.dice.IntN(int(c.gap)))
}

func (c *causes) endOfChain(t tracer, e *entity) (end obstacle) {
	c.path = c.path[:0]
	for {
		end = t.obstacleOf(e)
		known := &c.known[end.owner]
		if end.next == nil {
			break
		}
		if known.round == c.round {
			if end = known.end; known.step != none {
				end = t.closeRing(c.path[known.step:])
			}
			break
		}
		*known = knownEnd{round: c.round, step: len(c.path)}
		c.path, e = append(c.path, end), end.next
	}
	for _, o := range c.path {
		c.known[o.owner].step, c.known[o.owner].end = none, end
	}
	return end
}

func (c *causes) charge(n *node, entities int, cause obstacle) {
	if entities == 0 {
		return
	}
	c.byNode[n.index].Add(outcome.Charge{Node: n.index, Cause: cause.owner, Reason: cause.reason, Amount: float64(entities) * float64(c.gap)})
}

// charges copies what has been sampled. A chain can come round to itself
// without a deadlock, if a way that it did not take leads out.
func (c *causes) charges(deadlocked bool) []outcome.Charge {
	all := slices.Concat(c.byNode...)
	for i := range all {
		if all[i].Reason == result.Deadlocked && !deadlocked {
			all[i].Reason = result.Busy
		}
	}
	return all
}
