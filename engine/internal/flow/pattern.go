package flow

import (
	"math"
	"slices"

	"sluice/engine/internal/random"
	"sluice/engine/kernel"
	"sluice/engine/model"
)

// pattern gives the times of arrivals that do not come at independent gaps.
type pattern interface {
	// after is the time of the next arrival, given that of the last; or Never.
	after(now kernel.Time) kernel.Time
}

func (s *Sim) patternOf(n *node) pattern {
	draws := s.stream(n, forTimes)
	switch {
	case n.Every != nil:
		return nil
	case n.Rates != nil:
		return newPoisson(n.source.rates, draws)
	case n.Counts != nil && slices.ContainsFunc(n.Counts.Values, func(v float64) bool { return v > 0 }):
		return &blocks{Counts: n.Counts, sim: s, draws: draws, block: none}
	}
	return &replay{n.source.times}
}

type replay struct{ times []kernel.Time }

func (r *replay) after(kernel.Time) kernel.Time {
	if len(r.times) == 0 {
		return kernel.Never
	}
	at := r.times[0]
	r.times = r.times[1:]
	return at
}

// poisson is a Poisson process whose rate follows a schedule. Each arrival
// comes when the area under the rate has grown by an exponential draw, which is
// exact however the rate changes meanwhile.
type poisson struct {
	cursor
	perCycle float64 // the area under one cycle, if the schedule repeats
	draws    random.Stream
}

func newPoisson(rates schedule, draws random.Stream) *poisson {
	p := &poisson{cursor: cursor{schedule: rates}, draws: draws}
	for c := p.cursor; c.cycle == 0 && c.period < kernel.Never; c.next() {
		p.perCycle += c.value() * (c.end() - c.starts[c.step]).Units()
	}
	return p
}

func (p *poisson) after(now kernel.Time) kernel.Time {
	area := p.draws.Exponential()
	if p.period < kernel.Never && area >= p.perCycle {
		cycles := math.Floor(area / p.perCycle)
		if !(cycles*float64(p.period) < float64(kernel.MaxTime)) {
			return kernel.Never
		}
		skipped := kernel.Time(cycles) * p.period
		area, now, p.cycle = max(0, area-cycles*p.perCycle), now+skipped, p.cycle+skipped
	}
	for ; now <= kernel.MaxTime; p.next() {
		end := p.end()
		inStep := p.value() * (end - now).Units()
		if area < inStep {
			return min(now+kernel.FromUnits(area/p.value()), end-1)
		}
		area, now = area-inStep, end
	}
	return kernel.Never
}

// blocks puts a given number of arrivals in each block of time.
type blocks struct {
	*model.Counts
	sim   *Sim
	draws random.Stream

	block       int
	count, came int
	rest        float64 // the share of the block after the last arrival
}

func (b *blocks) after(now kernel.Time) kernel.Time {
	for b.came == b.count {
		stopOn(b.sim.ctx.Err())
		b.block++
		if !b.Repeat && b.block >= len(b.Values) || b.at(0) >= b.sim.plan.horizon || b.at(0) > kernel.MaxTime {
			return kernel.Never
		}
		whole, chance := math.Modf(b.Values[b.block%len(b.Values)])
		b.count, b.came, b.rest = int(min(whole, model.MaxCount)), 0, 1
		if b.draws.Float64() < chance {
			b.count++
		}
	}
	b.came++
	if b.Even {
		return max(now, b.at(float64(b.came)/float64(b.count+1)))
	}
	// The least of the uniform times still to come, so that none need be stored.
	b.rest *= math.Exp(-b.draws.Exponential() / float64(b.count-b.came+1))
	return max(now, min(b.at(1-b.rest), b.at(1)-1))
}

// at is the moment at a share of the way through the present block.
func (b *blocks) at(share float64) kernel.Time {
	return kernel.FromUnits((float64(b.block) + share) * b.Block)
}
