package flow

import (
	"sluice/engine/internal/random"
	"sluice/engine/kernel"
)

const drawnAtOnce = 16

// durations draws one of a node's times. Unless they depend on the type they
// are drawn in batches, which is cheaper and gives the same values.
type durations struct {
	unused uint // at the end of the batch
	batch  [drawnAtOnce]kernel.Time
	random.Sampler
}

func (s *Sim) durations(n *node, laws random.Laws, purpose uint64) durations {
	return durations{Sampler: random.NewSampler(laws, s.stream(n, purpose))}
}

func (d *durations) next(typ int16) kernel.Time {
	if d.unused == 0 {
		d.refill(typ)
	}
	d.unused--
	return d.batch[^d.unused%drawnAtOnce]
}

// refill stays out of line, so that next is small enough to be inlined.
//
//go:noinline
func (d *durations) refill(typ int16) {
	if !d.SameForAll() {
		d.batch[drawnAtOnce-1], d.unused = kernel.FromUnits(d.Draw(int(typ))), 1
		return
	}
	var drawn [drawnAtOnce]float64
	d.Fill(drawn[:])
	for i, units := range &drawn {
		d.batch[i] = kernel.FromUnits(units)
	}
	d.unused = drawnAtOnce
}
