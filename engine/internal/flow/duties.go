package flow

import (
	"context"

	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// To tell what each server and member of staff did, a replication is run with all
// their places and units numbered, which changes nothing in it, and is looked at
// after each instant.

const (
	mostNumberedToShow = 1000 // a Process or resource with more has no rows
	mostRowsEach       = 50
	mostRows           = 400
	mostSpells         = 50_000
	mostLooks          = 20_000_000 // at a row
)

func (s *Sim) showsDutiesOf(most int) bool { return s.observers.duties && most <= mostNumberedToShow }

// Duties runs a replication, and records it from one time to another. It stops
// sooner at the end of the run, or when it has as much as can be shown.
func Duties(ctx context.Context, p *Plan, number int, from, to kernel.Time) (*result.Duties, error) {
	s := New(p, number, Observers{duties: true})
	r := s.newRegister()
	at := from
	for looks := 0; ; looks += 1 + len(r.rows) {
		if err := s.RunThrough(ctx, at); err != nil {
			return nil, err
		}
		next := to
		if s.outcome != nil {
			to = min(to, s.outcome.End)
			next = to
		} else {
			next = min(next, s.nextEvent())
		}
		if at >= to || r.spells >= mostSpells || looks >= mostLooks {
			r.Replication, r.From, r.To = number, min(from, to).Units(), min(at, to).Units()
			return &r.Duties, nil
		}
		r.look(at, next)
		at = next
	}
}

// register is the duties so far.
type register struct {
	result.Duties
	rows   []subject
	spells int
}

// subject is a place of a node, or else a unit.
type subject struct {
	node  *node
	place *place
	unit  *unit
}

func (s *Sim) newRegister() *register {
	r := new(register)
	for i := range s.nodes {
		if n := &s.nodes[i]; n.seating != nil {
			r.add(n.ID, len(n.seating.places), func(at int) subject { return subject{node: n, place: &n.seating.places[at]} })
		} else if n.Kind == model.Process && n.ceiling != unlimited {
			r.LeftOut += n.ceiling
		}
	}
	for i := range s.plan.Model.Resources {
		if of := &s.depot.resources[i]; of.numbered != nil {
			r.add(of.row.ID, len(of.numbered.units), func(at int) subject { return subject{unit: &of.numbered.units[at]} })
		} else if of.stock == nil {
			r.LeftOut += of.ceiling
		}
	}
	return r
}

func (r *register) add(id string, count int, each func(at int) subject) {
	shown := min(count, mostRowsEach, mostRows-len(r.rows))
	for at := range shown {
		r.rows, r.Rows = append(r.rows, each(at)), append(r.Rows, result.DutyRow{ID: id, Number: at + 1})
	}
	r.LeftOut += count - shown
}

// look notes what holds from one time until the next event.
func (r *register) look(at, next kernel.Time) {
	for i, row := range r.rows {
		if row.unit == nil {
			r.note(i, at, row.node.spellOf(row.place))
			continue
		}
		r.note(i, at, row.unit.spell(at))
		if leaves := at + row.unit.tripLeft(at) - row.unit.lasts; row.unit.loaded && at < leaves && leaves < next {
			r.note(i, leaves, row.unit.spell(leaves))
		}
	}
}

func (r *register) note(row int, at kernel.Time, spell result.Spell) {
	spells := &r.Rows[row].Spells
	if len(*spells) > 0 {
		last := (*spells)[len(*spells)-1]
		if spell.From = last.From; spell == last {
			return
		}
	}
	spell.From = at.Units()
	*spells = append(*spells, spell)
	r.spells++
}

func (n *node) spellOf(p *place) (spell result.Spell) {
	if p.taken && !p.cleaning {
		spell.Entity = p.entity
	}
	downBy := p.downBy
	if n.isDown() {
		downBy = n.halts.machine.whole.downBy
	}
	switch {
	case !n.seating.isOnShift(p) && (!p.taken || !allowsOvertime(n.Overtime)):
		spell.Duty = result.DutyOffShift
	case downBy != nil && downBy.awaitsCrew:
		spell.Duty = result.DutyUnrepaired
	case downBy != nil:
		spell.Duty = result.DutyBroken
	case !p.taken:
		spell.Duty = result.DutyIdle
	case p.cleaning:
		spell.Duty = result.DutyCleaning
	case p.worker == nil:
		spell.Duty = result.DutyBlocked
	case p.worker.detention != nil:
		spell.Duty = result.DutyAwaiting
	case p.worker.activity == result.ChangingOver:
		spell.Duty = result.DutyChanging
	default:
		spell.Duty = result.DutyWorking
	}
	return spell
}

func (u *unit) spell(at kernel.Time) (spell result.Spell) {
	e := u.user
	if e != nil {
		spell.Entity, e = e.number, u.resource.numbered.depot.company.guide(e)
		spell.Node = e.node.ID
	} else if u.service != nil {
		spell.Node = u.service.node.ID
	}
	switch {
	case !u.taken && !u.isOnShift():
		spell.Duty = result.DutyOffShift
	case !u.taken:
		spell.Duty = result.DutyIdle
	case u.cleaning:
		spell.Duty = result.DutyCleaning
	case u.isComing():
		spell.Duty = result.DutyTravelling
	case e != nil && e.activity != result.Working && e.activity != result.ChangingOver:
		spell.Duty = result.DutyBlocked
	case e != nil && e.activity == result.ChangingOver:
		spell.Duty = result.DutyChanging
	case u.loaded && u.lasts > 0 && u.tripLeft(at) <= u.lasts:
		spell.Duty = result.DutyCarrying
	default:
		spell.Duty = result.DutyWorking
	}
	return spell
}
