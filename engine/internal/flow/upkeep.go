package flow

import "sluice/engine/kernel"

// upkeep is a timer for something that happens to no entity: a change of shift,
// a failure, the end of a clean-up. Such things may go on for ever, so they do
// not by themselves keep a draining run going.
type upkeep struct {
	timer  kernel.Timer
	sim    *Sim
	change func()
}

func (s *Sim) newUpkeep(rank int32, change func()) *upkeep {
	u := &upkeep{sim: s, change: change}
	u.timer.Label = kernel.Label{ID: int32(len(s.upkeep)), Rank: rank, Tag: upkeepFalls}
	s.upkeep = append(s.upkeep, u)
	return u
}

func (u *upkeep) set(at kernel.Time) {
	if u.sim.Set(&u.timer, at); at <= kernel.MaxTime {
		u.sim.drain.upkeepDue++
	}
}

func (u *upkeep) cancel() {
	if u.isSet() && u.at() <= kernel.MaxTime {
		u.sim.drain.upkeepDue--
	}
	u.sim.Cancel(&u.timer)
}

func (u *upkeep) isSet() bool     { return u.timer.IsSet() }
func (u *upkeep) at() kernel.Time { return u.timer.At() }

// doUpkeep follows the firing of a timer. All the changes of capacity that are
// due at one instant are one event.
func (s *Sim) doUpkeep(t *kernel.Timer) {
	s.drain.upkeepEvents++
	for {
		s.drain.upkeepDue--
		s.upkeep[t.ID].change()
		s.countChange()
		if t.Rank >= stayRank {
			return
		}
		if t = s.Peek(); t == nil || t.At() > s.Now() || t.Rank >= stayRank {
			return
		}
		s.Fire(t)
	}
}

// alarms is upkeep of which any number may be under way, each about something else.
type alarms[T any] struct {
	sim    *Sim
	rank   int32
	ring   func(T)
	spares []*alarm[T]
}

type alarm[T any] struct {
	*upkeep
	about T
}

func newAlarms[T any](s *Sim, rank int32, ring func(T)) *alarms[T] {
	return &alarms[T]{sim: s, rank: rank, ring: ring}
}

func (all *alarms[T]) setAfter(delay kernel.Time, about T) {
	if len(all.spares) == 0 {
		a := new(alarm[T])
		a.upkeep = all.sim.newUpkeep(all.rank, func() {
			all.spares = append(all.spares, a)
			all.ring(a.about)
		})
		all.spares = append(all.spares, a)
	}
	a := all.spares[len(all.spares)-1]
	all.spares, a.about = all.spares[:len(all.spares)-1], about
	a.set(all.sim.Now() + delay)
}
