package fit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"gonum.org/v1/gonum/stat"

	"sluice/internal/phrase"
	"sluice/internal/table"
)

// A closure is a gap between arrivals for which the doors were shut or no log
// was kept. It is known by the position of the arrival before it.

// mostClosures is how many a day can have: a night and two breaks. More are a
// rhythm of the arrivals themselves, such as that of buses or appointments.
const mostClosures = 3

// closures lists them in order.
func (l Log) closures() []int {
	if l.origin == table.RunStart || l.alwaysOpen {
		return nil
	}
	daily := l.dailyClosures()
	all := slices.Concat(daily, l.oddClosures(daily))
	slices.Sort(all)
	return all
}

func (l Log) gap(i int) float64 { return l.seconds[i+1] - l.seconds[i] }

// openGaps gives the gaps but for some closures, and for those within a party that came together.
func (l Log) openGaps(closures []int) []float64 {
	return slices.DeleteFunc(l.gapsBut(closures), func(gap float64) bool { return gap == 0 })
}

func (l Log) gapsBut(closures []int) []float64 {
	gaps := make([]float64, 0, len(l.seconds))
	for i := range len(l.seconds) - 1 {
		if len(closures) > 0 && closures[0] == i {
			closures = closures[1:]
		} else {
			gaps = append(gaps, l.gap(i))
		}
	}
	return gaps
}

// lull is a time of day at which nobody ever comes.
type lull struct{ middle, length float64 }

// lulls lists the longest first.
func (l Log) lulls() []lull {
	const minute = 60
	var used [day / minute]bool
	for _, s := range l.seconds {
		used[wrap(int(math.Floor(s/minute)), len(used))] = true
	}
	var lulls []lull
	for i := range used {
		n := 0
		for used[i] && !used[(i+1+n)%len(used)] {
			n++
		}
		if n > 0 {
			lulls = append(lulls, lull{(float64(i+1) + float64(n)/2) * minute, float64(n) * minute})
		}
	}
	slices.SortStableFunc(lulls, func(a, b lull) int { return cmp.Compare(b.length, a.length) })
	return lulls
}

// over lists the gaps that span a lull.
func (l Log) over(q lull) (gaps []int) {
	passed := func(i int) float64 { return math.Floor((l.seconds[i] - q.middle) / day) }
	for i := range len(l.seconds) - 1 {
		if l.gap(i) >= q.length && passed(i) != passed(i+1) {
			gaps = append(gaps, i)
		}
	}
	return gaps
}

// dailyClosures finds nights and breaks: the gaps over the few lulls that stand
// out from the rest, and in which chance would have brought many.
func (l Log) dailyClosures() []int {
	const shortest, night, standsOut, usualGaps = 25 * 60, 6 * hour, 1.5, 3
	lulls := append(l.lulls(), lull{})
	longest := l.over(lulls[0])
	for n := min(mostClosures, len(lulls)-1); n > 0 && longest != nil; n-- {
		least := lulls[n-1]
		if least.length < max(shortest, standsOut*lulls[n].length) {
			continue
		}
		var closures []int
		for _, q := range lulls[:n] {
			closures = append(closures, l.over(q)...)
		}
		slices.Sort(closures)
		closures = slices.Compact(closures)
		open, times := l.openGaps(closures), float64(len(l.over(least)))
		if len(open) < max(fewGaps, 2*len(closures)) || times < 2 && least.length < night {
			continue
		}
		mean := stat.Mean(open, nil)
		if len(longest) < 3 && l.gap(longest[0]) < beyondBursts(slices.Max(open), mean) { // it has hardly recurred
			continue
		}
		missed := least.length / mean
		if missed >= usualGaps && times*missed >= 7+math.Log(float64(len(open))) {
			return closures
		}
	}
	return nil
}

// beyondBursts is a gap that chance would not give, judging by the others. The
// further their longest is above their mean, the more they come in bursts.
func beyondBursts(longest, mean float64) float64 { return longest * longest / mean / 2 }

// fewGaps is the least that show what a usual gap is.
const fewGaps = 5

// oddClosures finds weekends, holidays and the time between sessions: a few
// gaps that are far longer than all the other open ones.
func (l Log) oddClosures(known []int) (closures []int) {
	const shortest, standsOut, usualGaps = 45 * 60, 3, 20
	gaps := l.openGaps(known)
	if len(gaps) <= fewGaps || slices.Max(gaps) < shortest {
		return nil
	}
	slices.Sort(gaps)
	most, sum := min(mostClosures*len(l.activeDays())-len(known), len(gaps)/fewGaps), 0.0
	for i, gap := range gaps {
		if len(gaps)-i <= most && gap >= max(shortest, standsOut*gaps[i-1], usualGaps*sum/float64(i), beyondBursts(gaps[i-1], sum/float64(i))) {
			for at := range len(l.seconds) - 1 {
				if _, isKnown := slices.BinarySearch(known, at); l.gap(at) >= gap && !isKnown {
					closures = append(closures, at)
				}
			}
			break
		}
		sum += gap
	}
	return closures
}

// activeDays counts the arrivals of each day that has any, by its number.
func (l Log) activeDays() map[int]int {
	days := map[int]int{}
	for _, s := range l.seconds {
		days[int(math.Floor(s/day))]++
	}
	return days
}

func (l Log) closuresNote(closures []int) string {
	layout := "15:04"
	if l.origin == table.Calendar {
		layout = "Mon 2 Jan 15:04"
	}
	spell := func(i int) string { return time.Unix(int64(l.seconds[i]-thursday), 0).UTC().Format(layout) }
	return fmt.Sprintf("Left out as closed (nights, days off or breaks): %s, the first from %s to %s. "+
		"The rest describe the open hours; for arrivals that stop, use a rate by hour.",
		phrase.Count(len(closures), "gap", "gaps"), spell(closures[0]), spell(closures[0]+1))
}
