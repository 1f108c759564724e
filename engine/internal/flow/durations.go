package flow

import (
	"sluice/engine/internal/random"
	"sluice/engine/kernel"
)

// durations draws one of a node's times. Unless it depends on the type, each is
// drawn one ahead of need, so that the processor need not wait for it.
type durations struct {
	ahead kernel.Time // none if it depends on the type
	random.Sampler
}

func (s *Sim) durations(n *node, laws random.Laws, purpose uint64) durations {
	d := durations{ahead: none, Sampler: random.NewSampler(laws, s.stream(n, purpose))}
	if laws.SameForAll() {
		d.ahead = kernel.FromUnits(d.Draw(0))
	}
	return d
}

func (d *durations) next(kind int16) kernel.Time {
	ahead := d.ahead
	if ahead == none {
		return kernel.FromUnits(d.Draw(int(kind)))
	}
	d.ahead = kernel.FromUnits(d.Draw(0))
	return ahead
}
