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
	t := tracer{&c.dice}
	for i := range s.nodes {
		n := &s.nodes[i]
		if n.inside == n.working {
			continue
		}
		for w := range n.allWaits() {
			if size := w.size(); size > 0 {
				end := c.endOfChain(t, w.one(t))
				c.byNode[i].Add(outcome.Charge{
					Node: i, Cause: end.owner, Reason: end.reason, Amount: float64(size) * float64(c.gap), Lacker: end.lacker, Lack: end.lack,
				})
			}
		}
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
				end = closeRing(c.path[known.step:])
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
