package flow

import (
	"fmt"

	"sluice/engine/internal/random"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/internal/fields"
)

// timePlan is a model.Time, compiled. The zero value stands for none.
type timePlan struct {
	random.Laws
	key      random.Key
	formulas []*live // one for all, or by type with nil for a law; nil if there are none
}

// time compiles a Time, which may be nil. A type that it leaves out can come
// only past a condition, and then stops the run.
func (c compiler) time(t *model.Time, at origin) timePlan {
	p := c.partialTime(t, at)
	for i, entityType := range c.types {
		if t == nil || t.ByType == nil {
			break
		}
		if _, has := t.ByType[entityType.ID]; !has {
			p.byType(len(c.types))[i] = &live{work: func(v *values) float64 {
				stopOn(v.sim.errorf("%s has no %s for type %q, and entity %d has come there; give it one",
					at.owner, at.field, entityType.ID, v.entity.number))
				return 0
			}}
		}
	}
	return p
}

// partialTime compiles a Time that is 0 for the types that it leaves out.
func (c compiler) partialTime(t *model.Time, at origin) timePlan {
	p := timePlan{Laws: random.NewLaws(t, c.types), key: at.key}
	switch {
	case t == nil:
	case t.ByType == nil && t.Formula != "":
		p.formulas = []*live{c.liveTime(t.Formula, at)}
	case t.ByType != nil:
		for i, entityType := range c.types {
			if text := t.ByType[entityType.ID].Formula; text != "" {
				p.byType(len(c.types))[i] = c.liveTime(text, at.within(entityType.ID))
			}
		}
	}
	return p
}

func (p *timePlan) byType(types int) []*live {
	if p.formulas == nil {
		p.formulas = make([]*live, types)
	}
	return p.formulas
}

func (c compiler) liveTime(text model.Formula, at origin) *live {
	term, _ := fields.Parse(string(text), at.reads)
	return c.liveTerm(string(text), term, at)
}

// drawer draws one Time in one replication.
type drawer struct {
	random.Sampler
	formulas []*live
	sim      *Sim
}

func (s *Sim) drawer(p timePlan) drawer {
	return drawer{random.NewSampler(p.Laws, s.streamNamed(p.key)), p.formulas, s}
}

// formulaFor is nil if the entity's draw is from a law. The entity may be nil.
func (d *drawer) formulaFor(e *entity) *live {
	switch len(d.formulas) {
	case 0:
		return nil
	case 1:
		return d.formulas[0]
	}
	return d.formulas[e.typ]
}

func (d *drawer) fromLaw(e *entity) float64 {
	switch {
	case !d.Exist():
		return 0
	case e == nil:
		return d.Draw(0)
	}
	return d.Draw(int(e.typ))
}

// number is a draw that may be negative.
func (d *drawer) number(e *entity) float64 {
	if f := d.formulaFor(e); f != nil {
		return d.sim.value(f, e)
	}
	return d.fromLaw(e)
}

const (
	mostRedraws = 1000
	halfTick    = 0.5 / float64(kernel.Unit)
)

// time is a draw that is not negative.
func (d *drawer) time(e *entity) float64 {
	f := d.formulaFor(e)
	if f == nil {
		return d.fromLaw(e)
	}
	drawn := d.sim.value(f, e)
	for tries := 0; drawn < 0 && f.redraws && tries < mostRedraws; tries++ {
		drawn = d.sim.value(f, e)
	}
	if drawn < -halfTick {
		d.sim.refuse(f, e, fmt.Sprintf("gives %.10g, which is negative", drawn))
	}
	return max(0, drawn)
}

// durations draws one of a node's times. If it reads nothing it is drawn in
// batches, which is cheaper and gives the same values.
type durations struct {
	unused uint // at the start of the batch
	batch  random.Batch
	drawer
}

func (s *Sim) durations(p timePlan) durations { return durations{drawer: s.drawer(p)} }

// next draws for an entity, which is nil where there is none.
func (d *durations) next(e *entity) kernel.Time {
	if d.unused == 0 {
		d.refill(e)
	}
	d.unused--
	return d.batch[d.unused%random.BatchSize]
}

// refill stays out of line, so that next is small enough to be inlined.
//
//go:noinline
func (d *durations) refill(e *entity) {
	if !d.SameForAll() || d.formulas != nil {
		d.batch[0], d.unused = kernel.FromUnits(d.time(e)), 1
		return
	}
	d.Fill(&d.batch)
	d.unused = random.BatchSize
}
