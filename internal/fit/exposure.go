package fit

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat"

	"sluice/internal/phrase"
)

// hours holds a number for each hour of a day or a week.
type hours []float64

func (h hours) at(seconds float64) *float64 { return &h[wrap(int(math.Floor(seconds/hour)), len(h))] }

// cover adds to each hour the seconds that a span of time has in it.
func (h hours) cover(from, to float64) {
	for at := roundDown(from, hour); at < to; at += hour {
		*h.at(at) += max(0, min(at+hour, to)-max(at, from))
	}
}

// where adds up the hours in which there were arrivals.
func (h hours) where(arrivals hours) (sum float64) {
	for i, v := range h {
		if arrivals[i] > 0 {
			sum += v
		}
	}
	return sum
}

func (l Log) hourlyRates(days int) (perSecond []float64, notes []string, inSessions bool) {
	arrivals := make(hours, 24*days)
	for _, s := range l.seconds {
		*arrivals.at(s)++
	}
	exposure, notes := l.wholeDays(days)
	// A log of opening hours fills most of its hours. One of short or scattered sessions does not.
	const scattered, full = 2.0 / 3, 0.85
	if watched, sessions := l.sessions(days); watched != nil {
		switch share := watched.where(arrivals) / exposure.where(arrivals); {
		case share < scattered:
			exposure, inSessions = watched, true
			notes = []string{fmt.Sprintf("The log seems to have been kept in %d sessions, for %s hours in all. "+
				"The rates are for that time alone, and stand for the whole of each hour; the time between is taken as not observed.",
				sessions, phrase.Number(watched.where(arrivals)/hour))}
			fillBriefHours(arrivals, exposure)
		case share < full:
			notes = append(notes, fmt.Sprintf("Of the hours that have arrivals, %s lies in long silences, as if closed or not observed. "+
				"The rates count that time, so they are lower than while people come.", phrase.Percent(1-share)))
		}
	}
	unseen := 0
	for i := range arrivals {
		if exposure[i] > 0 {
			arrivals[i] /= exposure[i]
		} else {
			unseen++
		}
	}
	if unseen > 0 {
		notes = append(notes, phrase.Count(unseen, "hour that the log never covers has", "hours that the log never covers have")+
			" no arrivals.")
	}
	return arrivals, notes, inSessions
}

// wholeDays is the time that the log covers if it was kept without a break, on all but its missing days.
func (l Log) wholeDays(cycle int) (exposure hours, notes []string) {
	exposure = make(hours, 24*cycle)
	from, to := l.span()
	missing, missed := l.missingDays(cycle), 0
	for midnight := roundDown(from, day); midnight < to; midnight += day {
		if missing(int(midnight / day)) {
			missed++
		} else {
			exposure.cover(max(midnight, from), min(midnight+day, to))
		}
	}
	if missed > 0 {
		notes = append(notes, phrase.Count(missed, "day with no arrivals is", "days with no arrivals are")+
			" taken as closed or not logged, and left out of the rates.")
	}
	return exposure, notes
}

// sessions is the time that the log covers if it was kept only between its
// closures. It is nil if there are none, or too few arrivals to show the ends.
func (l Log) sessions(cycle int) (exposure hours, count int) {
	closures := l.closures()
	if count = len(closures) + 1; count == 1 || len(l.seconds) < busy*count {
		return nil, 0
	}
	exposure = make(hours, 24*cycle)
	usual, first := stat.Mean(l.openGaps(closures), nil), 0
	for _, last := range append(closures, len(l.seconds)-1) {
		exposure.cover(l.seconds[first], l.seconds[last]+usual)
		first = last + 1
	}
	return exposure, count
}

// fillBriefHours fills up, at the mean rate, the hours that were watched too briefly to have a rate of their own.
func fillBriefHours(arrivals, exposure hours) {
	const least = hour / 4
	rate := arrivals.where(arrivals) / exposure.where(arrivals)
	for i, watched := range exposure {
		if arrivals[i] > 0 && watched < least {
			arrivals[i], exposure[i] = arrivals[i]+rate*(least-watched), least
		}
	}
}

// span is when the log was kept. It reaches out to the whole hour at each end,
// unless so long a silence is unlikely: then it began or ended within the hour.
func (l Log) span() (from, to float64) {
	const neighbours, longSilence = 20, 5 // arrivals; mean gaps
	from, to = roundDown(l.first(), hour), roundDown(l.last(), hour)+hour
	if n := len(l.seconds); n > neighbours {
		if gap := (l.seconds[neighbours] - l.first()) / neighbours; gap > 0 && l.first()-from > longSilence*gap {
			from = l.first() - gap
		}
		if gap := (l.last() - l.seconds[n-1-neighbours]) / neighbours; gap > 0 && to-l.last() > longSilence*gap {
			to = l.last() + gap
		}
	}
	return from, to
}

// busy is the number of arrivals in a day or a session that chance cannot hide.
const busy = 10

// missingDays tells the days on which nobody came although days like them are
// too busy for that to be chance.
func (l Log) missingDays(cycle int) func(dayNumber int) bool {
	active := l.activeDays()
	arrivals, days := make([]int, cycle), make([]int, cycle)
	for number, count := range active {
		arrivals[wrap(number, cycle)] += count
		days[wrap(number, cycle)]++
	}
	return func(number int) bool {
		like := wrap(number, cycle)
		return !l.alwaysOpen && active[number] == 0 && days[like] > 0 && arrivals[like] >= busy*days[like]
	}
}
