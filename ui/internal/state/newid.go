package state

import (
	"sluice/engine/model"
	"sluice/internal/newid"
	"sluice/persist"
)

// followID keeps the results and the studies with a thing whose id has changed.
func (p *Project) followID(c newid.Change) {
	p.runs.followID(c)
	p.studies.Comparison = carried(c, p.studies.Comparison, c.Comparison)
	p.studies.Sweep = carried(c, p.studies.Sweep, c.Sweep)
	p.studies.Search = carried(c, p.studies.Search, c.Search)
	if warmup := &p.studies.Warmup; warmup.Model != nil {
		warmup.Model = c.Model(warmup.Model)
	}
}

func carried[T any](c newid.Change, s persist.Study[T], carry func(*model.Model, T) T) persist.Study[T] {
	if s.Outcome == nil {
		return s
	}
	return persist.Study[T]{Model: c.Model(s.Model), Outcome: new(carry(s.Model, *s.Outcome))}
}

// followID keeps the figures, which still hold. But a node's random numbers come
// from its id, so they pair with no earlier ones, and live results are run again.
func (r *Runner) followID(c newid.Change) {
	if r.shown.result == nil || c.Of == newid.Scenario {
		return
	}
	m := c.Model(r.shown.model)
	r.shown = outcome{result: c.Result(r.shown.result), model: m, worded: c.Model(r.shown.worded), behaviour: m.Behaviour(), carried: true}
	r.before, r.ended = outcome{}, c.Result(r.ended)
}
