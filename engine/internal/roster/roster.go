// Package roster finds the fewest staff in each period that meet a waiting target.
//
// goal.go settles whose roster it is, and calendar.go cuts the run into periods.
// From the square-root rule (estimate.go), search.go adds staff where a period
// misses and takes them away wherever none then does. Every roster runs whole,
// so one period feels the line that another leaves, and all run on the same
// random numbers (trial.go).
package roster

import (
	"encoding/json"
	"math"

	"sluice/engine/internal/crew"
	"sluice/engine/model"
	"sluice/engine/result"
)

// The replications of one roster.
const (
	fewestRuns = 32
	mostRuns   = 8192
	mostEvents = 6_000_000 // in all of them, unless the model asks for more replications
	confirming = 8         // The figures that are shown decide nothing, so they have this many times fewer.
)

// Find looks for the roster of a valid model. It has do carry out all its work.
func Find(m *model.Model, goal result.RosterGoal, do func(crew.Work) error) (*result.Roster, error) {
	goal, err := complete(m, goal)
	if err != nil {
		return nil, err
	}
	l := &lab{model: m, goal: goal, post: postOf(m, goal.Staff), do: do, tried: map[string]*trial{}}
	end, err := l.endOfRun()
	if err != nil {
		return nil, err
	}
	if l.calendar, err = newCalendar(m, l.post.today, goal.Period, end); err != nil {
		return nil, err
	}
	pilot := l.newTrial(l.post.today, m.Run.Seed)
	if err := l.extend(pilot, fewestRuns); err != nil {
		return nil, err
	}
	thorough := max(m.Run.Replications, min(max(fewestRuns, mostEvents/pilot.eventsEach()), mostRuns))
	s, err := newSearch(l, pilot)
	if err == nil {
		err = s.run(thorough)
	}
	if err != nil {
		return nil, err
	}
	return l.confirm(s.staff, max(m.Run.Replications, fewestRuns, thorough/confirming))
}

// confirm runs the roster and today's on the seed after the model's.
func (l *lab) confirm(staff []int, replications int) (*result.Roster, error) {
	shifts, seed := l.calendar.shifts(staff), l.model.Run.Seed+1
	found, today := l.newTrial(shifts, seed), l.newTrial(l.post.today, seed)
	for _, t := range []*trial{found, today} {
		if err := l.extend(t, replications); err != nil {
			return nil, err
		}
	}
	value, err := json.Marshal(shifts)
	r := &result.Roster{
		Goal: l.goal, Set: map[string]json.RawMessage{l.post.path: value}, Repeats: l.calendar.cycle > 0,
		Replications: replications, Runs: l.runs,
	}
	for i, p := range l.calendar.periods {
		period := result.RosterPeriod{
			From: p.from, To: p.to, Arrivals: found.arrivals(i) / l.calendar.rounds(p),
			Found: result.Staffing{Staff: result.Number(staff[i]), WithinTarget: found.share(i)},
			Today: result.Staffing{Staff: finite(meanOver(l.post.today, p)), WithinTarget: today.share(i)},
		}
		hours := result.Number(p.length() * l.model.TimeUnit.Seconds() / model.Hour.Seconds())
		r.StaffHours += period.Found.Staff * hours
		r.StaffHoursToday += period.Today.Staff * hours
		r.Periods = append(r.Periods, period)
	}
	return r, err
}

func finite(v float64) result.Number {
	if math.IsInf(v, 0) {
		return result.Null()
	}
	return result.Number(v)
}
