package roster

import (
	"math"
	"slices"

	"sluice/engine/internal/course"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

const (
	roughRuns  = 2 * fewestRuns // for each roster, while the search is far from its end
	mostRounds = 3              // of trimming; chance could make a close period go up and down for ever
)

// search moves one roster towards the least that meets the goal.
type search struct {
	*lab
	staff, fewest []int // by period
	ample         int   // so many that more cannot help

	// A period's staff bear directly on so many periods before and after it.
	before, after int
}

func newSearch(l *lab, pilot *trial) (*search, error) {
	c, d := l.calendar, demandOn(l.model, l.post)
	count := len(c.periods)
	if slices.Max(pilot.came) == 0 {
		return nil, refusal("nobody comes to %s after the warm-up, so there is nothing to staff", named(l.model, l.goal.Queue))
	}
	periodsIn := func(time float64) int { return int(min(math.Ceil(time/l.goal.Period), float64(count))) }
	s := &search{
		lab: l, staff: make([]int, count), fewest: make([]int, count),
		before: periodsIn(*l.goal.Target), after: max(1, periodsIn(2*d.longest)),
	}
	busiest := slices.Index(pilot.came, slices.Max(pilot.came))
	s.fewest[busiest] = d.team // A model in which nobody ever serves is invalid.
	if c.cycle == 0 && course.Empties(l.model) {
		s.fewest[count-1] = d.team // Somebody must finish with those who are left.
	}
	for i, p := range c.periods {
		s.staff[i] = max(s.fewest[i], d.staffFor(pilot.arrivals(i)/c.rounds(p)/p.length(), l.goal.Share))
	}
	s.ample = min(2*slices.Max(s.staff)+d.team*int(math.Ceil(2*pilot.arrivals(busiest)+20)), model.MaxCount)
	return s, nil
}

func (s *search) run(thorough int) error {
	if err := s.checkReach(thorough); err != nil {
		return err
	}
	if err := s.improve(min(roughRuns, thorough), func(staff int) int { return 1 + staff/16 }); err != nil {
		return err
	}
	return s.improve(thorough, func(int) int { return 1 })
}

// checkReach refuses a goal that no number of staff can meet.
func (s *search) checkReach(runs int) error {
	t, verdicts, err := s.judge(slices.Repeat([]int{s.ample}, len(s.staff)), runs, isDecided)
	if err != nil || slices.Max(verdicts) < seemsToMiss {
		return err
	}
	worst, m := slices.Index(verdicts, slices.Max(verdicts)), s.model
	share := t.share(worst)
	return refusal("no roster for %s meets the target: with %s on duty, it is met for only %s of those who come from %s. "+
		"Something else holds them up, such as places, another resource, breakdowns or a full line further on",
		m.NameOf(s.post.id), phrase.Number(float64(s.ample)),
		phrase.Figure(result.WithinTarget, result.Figure{Mean: share.Mean, HalfWidth: share.HalfWidth}, m.TimeUnit),
		phrase.Clock(m, s.calendar.periods[worst].from))
}

// isDecided reports whether it is clear that all these periods meet the goal, or that one does not.
func isDecided(verdicts []verdict) bool { return slices.Max(verdicts).isClear() }

// improve ends with a roster that meets the goal in every period, on up to so many runs.
func (s *search) improve(runs int, firstCut func(staff int) int) error {
	for round := 0; ; round++ {
		if err := s.raise(runs); err != nil || round == mostRounds {
			return err
		}
		before := slices.Clone(s.staff)
		if err := s.trim(runs, firstCut); err != nil || slices.Equal(before, s.staff) {
			return err
		}
	}
}

// raise adds staff to the periods that miss until none does, faster where they go on missing.
func (s *search) raise(runs int) error {
	added := make([]int, len(s.staff))
	for {
		_, verdicts, err := s.judge(s.staff, runs, isDecided)
		if err != nil {
			return err
		}
		worst, stuck := slices.Max(verdicts), true
		if worst < seemsToMiss || slices.Min(s.staff) == s.ample {
			return nil
		}
		add := func(i int) {
			step := min(1+added[i]/2, s.ample-s.staff[i])
			s.staff[i], added[i], stuck = s.staff[i]+step, added[i]+step, stuck && step == 0
		}
		for i, v := range verdicts {
			if v == worst {
				add(i)
			}
		}
		if stuck { // The cause lies in another period.
			for i := range s.staff {
				add(i)
			}
		}
	}
}

// trim takes staff away until no period can spare one. A cut that fails is halved.
func (s *search) trim(runs int, firstCut func(staff int) int) error {
	cuts := make([]int, len(s.staff))
	for i, staff := range s.staff {
		cuts[i] = min(firstCut(staff), staff-s.fewest[i])
	}
	for slices.Max(cuts) > 0 {
		for _, group := range s.groups() {
			if group = slices.DeleteFunc(group, func(i int) bool { return cuts[i] == 0 }); len(group) == 0 {
				continue
			}
			if err := s.tryCuts(group, cuts, runs); err != nil {
				return err
			}
		}
	}
	return nil
}

// groups divides the periods so that those in a group are far enough apart to
// be cut in one trial. So a week takes no more trials than a day.
func (s *search) groups() [][]int {
	count := len(s.staff)
	stride := min(count, s.before+1+s.after)
	groups := make([][]int, stride)
	for i := range count {
		if i < count-count%stride {
			groups[i%stride] = append(groups[i%stride], i)
		} else {
			groups = append(groups, []int{i}) // In a cycle it is too near the first.
		}
	}
	return groups
}

func (s *search) tryCuts(group, cuts []int, runs int) error {
	fewer := slices.Clone(s.staff)
	for _, i := range group {
		fewer[i] -= cuts[i]
	}
	_, verdicts, err := s.judge(fewer, runs, func(verdicts []verdict) bool {
		return !slices.ContainsFunc(s.blame(group, verdicts), func(v verdict) bool { return !v.isClear() })
	})
	if err != nil {
		return err
	}
	for k, v := range s.blame(group, verdicts) {
		if i := group[k]; v >= seemsToMiss {
			cuts[i] /= 2
		} else {
			s.staff[i], cuts[i] = fewer[i], min(cuts[i], fewer[i]-s.fewest[i])
		}
	}
	return nil
}

// blame gives each cut the worst verdict from its reach up to the next cut's.
// Beyond its reach only a clear miss counts, since a close one is chance.
func (s *search) blame(group []int, verdicts []verdict) []verdict {
	count, worst := len(verdicts), make([]verdict, len(group))
	for k, cut := range group {
		next := group[0] + count
		if k+1 < len(group) {
			next = group[k+1]
		}
		for i := cut - s.before; i < max(next-s.before, cut+s.after+1); i++ {
			if s.calendar.cycle == 0 && (i < 0 || i >= count) {
				continue
			}
			if v := verdicts[(i+count)%count]; i <= cut+s.after || v == clearlyMisses {
				worst[k] = max(worst[k], v)
			}
		}
	}
	return worst
}
