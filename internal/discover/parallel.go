package discover

import (
	"maps"
	"slices"
)

// block is some branches that a case goes down at once. Each lists its activities.
type block [][]int32

// meeting counts the cases that have both of two activities.
type meeting struct {
	cases, matched            int // matched ones have each as often as the other
	overlapped, before, after int // of the matched, by the first of each
}

// concurrency is the share of the cases in which two activities kept to no order.
// It is 0 unless they do overlap, and repeat only together, unlike those of a loop.
func (m meeting) concurrency() float64 {
	const fewest, leastMatched, leastOverlap = 5, 0.8, 0.02
	if m.overlapped < fewest || share(m.matched, m.cases) < leastMatched || share(m.overlapped, m.matched) < leastOverlap {
		return 0
	}
	return share(m.overlapped+2*min(m.before, m.after), m.matched)
}

// findBlocks finds the activities that run side by side within a case.
func (r *record) findBlocks() {
	const leastConcurrency = 0.05
	if !r.isTimed() {
		return
	}
	meetings := r.meetings()
	concurrency := func(a, b int32) float64 { return meetings[[2]int32{min(a, b), max(a, b)}].concurrency() }
	involved := map[int32]bool{}
	for pair, m := range meetings {
		if m.concurrency() >= leastConcurrency {
			involved[pair[0]], involved[pair[1]] = true, true
		}
	}
	r.blocks = blocksAmong(slices.Sorted(maps.Keys(involved)), concurrency, leastConcurrency)
}

// blocksAmong makes a block of each group that concurrency connects. Where no
// branches can be told apart, or the sign is faint, it asks for a stronger one.
func blocksAmong(activities []int32, concurrency func(a, b int32) float64, least float64) (blocks []block) {
	const strong = 0.25
	for _, group := range groupsOf(activities, func(a, b int32) bool { return concurrency(a, b) >= least }) {
		branches := groupsOf(group, func(a, b int32) bool { return concurrency(a, b) < least })
		isStrong := func(a int32) bool {
			return slices.ContainsFunc(group, func(b int32) bool { return concurrency(a, b) >= strong })
		}
		switch {
		case !slices.ContainsFunc(group, isStrong):
		case len(branches) > 1:
			blocks = append(blocks, branches)
		default:
			blocks = append(blocks, blocksAmong(group, concurrency, 2*least)...)
		}
	}
	return blocks
}

// meetings looks at pairs of activities, the lower first, in a sample of the cases.
func (r *record) meetings() map[[2]int32]meeting {
	const mostCases, mostActivities = 2000, 60 // of one case
	all := map[[2]int32]meeting{}
	for _, h := range thinned(r.whole, mostCases) {
		var firsts []*step
		times := map[int32]int{}
		for i := range h.steps {
			if s := &h.steps[i]; times[s.Activity] == 0 && len(firsts) < mostActivities {
				firsts = append(firsts, s)
			}
			times[h.steps[i].Activity]++
		}
		for i, a := range firsts {
			for _, b := range firsts[i+1:] {
				pair := [2]int32{min(a.Activity, b.Activity), max(a.Activity, b.Activity)}
				all[pair] = all[pair].with(a, b, times[a.Activity] == times[b.Activity])
			}
		}
	}
	return all
}

// with counts a case in which a starts no later than b.
func (m meeting) with(a, b *step, matched bool) meeting {
	if m.cases++; !matched {
		return m
	}
	switch m.matched++; {
	case b.Start < a.End:
		m.overlapped++
	case a.Activity < b.Activity:
		m.before++
	default:
		m.after++
	}
	return m
}
