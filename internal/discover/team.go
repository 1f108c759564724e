package discover

import (
	"math"
	"slices"
	"sort"
)

// team is servers who can stand in for each other: a pool of staff, or the
// places of one station.
type team struct {
	members []*worker     // none for a station's places
	does    map[int32]int // their steps, by activity
	done    int

	steps        []*step   // that took a server, in the order of their starts
	starts, ends []float64 // of those that took any time, each in order
	slack        float64   // a start this soon after an end follows on from it
	turnaround   float64   // what it takes a server to turn to the next in line

	units  profile // on shift; all 0 if the log cannot tell
	open   calendar
	pauses bool // work stops with the shift
	peak   int  // the most at work at once
	queues bool // steps were seen to wait for that many
	added  int  // units beyond those seen, without which the model cannot keep up

	full []stretch // when no server was free, in order
}

type stretch struct{ from, to float64 }

func (t *team) isPool() bool { return t.members != nil }

// measure finds how many servers there are, and when. The log lasts for span,
// and its times are rounded to grain.
func (t *team) measure(span, grain float64) {
	slices.SortStableFunc(t.steps, byTime)
	var lengths []float64
	for _, s := range t.steps {
		if s.End > s.Start {
			t.starts, t.ends, lengths = append(t.starts, s.Start), append(t.ends, s.End), append(lengths, s.End-s.Start)
		}
	}
	slices.Sort(t.ends)
	if slices.Sort(lengths); len(lengths) > 0 {
		usual := lengths[len(lengths)/2]
		t.slack = max(usual/100, min(grain, usual/10))
		t.findTurnaround(usual)
	}
	like := t.findShifts()
	t.findUnits(like, span)
	t.findFull()
	t.starts, t.ends = nil, nil
}

// crowding counts starts by how many were then at work.
type crowding struct {
	starts, handovers map[int]int // the second are by those who had waited, as another ended
	all, peak         int
}

func (c *crowding) add(level int, isHandover bool) {
	if c.starts == nil {
		c.starts, c.handovers = map[int]int{}, map[int]int{}
	}
	c.starts[level]++
	if c.all, c.peak = c.all+1, max(c.peak, level); isHandover {
		c.handovers[level]++
	}
}

// limit is the number at work at which others had to wait, or 0 if none is seen.
// A stray few above it are taken for slips in the log.
func (c *crowding) limit() int {
	const stray, fewestHandovers, leastShare = 0.01, 10, 0.03
	above := 0
	for level := c.peak; level > 0 && share(above, c.all) <= stray; level-- {
		if n := c.handovers[level]; n >= fewestHandovers && share(n, c.all) >= leastShare && 4*n >= c.starts[level] {
			return level
		}
		above += c.starts[level]
	}
	return 0
}

// eachStart gives each step that takes time, how many are then at work, and when the last before it ended.
func (t *team) eachStart(take func(s *step, level int, lastEnd float64)) {
	begun, ended, lastEnd := 0, 0, math.Inf(-1)
	for _, s := range t.steps {
		if s.End == s.Start {
			continue
		}
		for ; t.ends[ended] <= s.Start; ended++ {
			lastEnd = t.ends[ended]
		}
		begun++
		take(s, begun-ended, lastEnd)
	}
}

// findTurnaround looks at those who were waiting when a full team freed a server.
// If they nearly all start soon after, though not at once, they were still in a queue.
func (t *team) findTurnaround(usualWork float64) {
	const fewest, soon, slight = 30, 0.5, 0.02
	idle := map[int][]float64{} // by level
	t.eachStart(func(s *step, level int, lastEnd float64) {
		if s.enabled < lastEnd {
			idle[level] = append(idle[level], s.Start-lastEnd)
		}
	})
	top := 0
	for level, gaps := range idle {
		if len(gaps) >= max(fewest, len(t.steps)/30) {
			top = max(top, level)
		}
	}
	if top == 0 {
		return
	}
	gaps := slices.Sorted(slices.Values(idle[top]))
	if most := gaps[len(gaps)*9/10]; gaps[len(gaps)/2] > t.slack && most < soon*usualWork/float64(top) {
		t.slack = max(t.slack, 2*most)
		if usual := mean(slices.DeleteFunc(gaps, func(gap float64) bool { return gap > t.slack })); usual > slight*usualWork {
			t.turnaround = usual
		}
	}
}

func (t *team) crowdings(like likeDays) (overall crowding, bySlot []crowding) {
	bySlot = make([]crowding, weekSlots)
	t.eachStart(func(s *step, level int, lastEnd float64) {
		isHandover := s.Start-lastEnd <= t.slack && (s.opens || s.enabled < lastEnd)
		overall.add(level, isHandover)
		bySlot[like.slot(slotOf(s.Start))].add(level, isHandover)
	})
	return overall, bySlot
}

// findUnits believes a limit that made steps wait. Where none did, there are as
// many servers as people in the pool, or as were ever at work at once.
func (t *team) findUnits(like likeDays, span float64) {
	overall, bySlot := t.crowdings(like)
	limit, heads := overall.limit(), t.heads(span)
	t.peak, t.queues = max(1, overall.peak), limit > 0
	if t.queues {
		t.peak = limit
	}
	byHeads := !t.queues && float64(t.peak) <= slices.Max(heads[:])
	var limits, peaks [weekSlots]int
	for i := range limits {
		limits[i], peaks[i] = bySlot[like.slot(i)].limit(), bySlot[like.slot(i)].peak
	}
	spread(&limits, &peaks)
	for i := range t.units {
		switch {
		case t.open.isClosed(i):
		case limits[i] > 0:
			t.units[i] = float64(min(limits[i], t.peak))
		case byHeads:
			t.units[i] = max(1, heads[i%daySlots/2], float64(peaks[i]))
		default:
			t.units[i] = float64(t.peak)
		}
	}
}

// spread carries each limit into the slots beside it, as far as nothing there goes over it.
func spread(limits, peaks *[weekSlots]int) {
	seen := *limits
	for _, direction := range []int{1, weekSlots - 1} {
		limit := 0
		for n := range 2 * weekSlots {
			switch i := n * direction % weekSlots; {
			case seen[i] > 0:
				limit = seen[i]
			case peaks[i] > limit:
				limit = 0
			default:
				limits[i] = max(limits[i], limit)
			}
		}
	}
}

// heads is how many members are on duty in each hour of the day.
func (t *team) heads(span float64) (heads [24]float64) {
	for _, w := range t.members {
		for h, isOn := range w.day() {
			if isOn {
				heads[h] += w.presence(span)
			}
		}
	}
	for h := range heads {
		heads[h] = math.Round(heads[h])
	}
	return heads
}

// findFull finds when every server on shift was at work.
func (t *team) findFull() {
	varies := !t.units.isFlat()
	now, last := max(0, t.steps[0].Start-week), t.steps[len(t.steps)-1].Start+week
	for begun, ended := 0, 0; now < last; {
		next := last
		if begun < len(t.starts) {
			next = min(next, t.starts[begun])
		}
		if ended < len(t.ends) {
			next = min(next, t.ends[ended])
		}
		if varies {
			now = max(now, next-52*week) // so that a stray date costs little
			next = min(next, (math.Floor(now/slotLength)+1)*slotLength)
		}
		if next > now && float64(begun-ended) >= t.units[slotOf(now)] {
			t.addFull(stretch{now, next + t.slack})
		}
		for now = next; begun < len(t.starts) && t.starts[begun] <= now; {
			begun++
		}
		for ended < len(t.ends) && t.ends[ended] <= now {
			ended++
		}
	}
}

func (t *team) addFull(s stretch) {
	if n := len(t.full); n > 0 && s.from <= t.full[n-1].to {
		t.full[n-1].to = s.to
		return
	}
	t.full = append(t.full, s)
}

// lastFree is the last time, up to a start, at which a server was free. It is
// the start itself for a step that did not have to wait.
func (t *team) lastFree(start float64) float64 {
	i := sort.Search(len(t.full), func(i int) bool { return t.full[i].to >= start })
	if i < len(t.full) {
		return min(start, t.full[i].from)
	}
	return start
}
