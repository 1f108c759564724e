package table

import (
	"fmt"
	"math"
	"slices"

	"sluice/engine/model"
)

// Origin is what moments count from.
type Origin uint8

// The origins.
const (
	Calendar Origin = iota // the start of 1970, for dates
	Midnight               // of the first day, for times of day
	RunStart               // for plain numbers
)

// Moments reads points in time, as seconds on the local clock. A time of day
// takes its date from a column of dates, if the sheet has just one. The error
// may be a [*Question] or [BadCells].
func (c *Column) Moments(o Options) (Values, Origin, error) {
	columns, note := []*Column{c}, ""
	if days := c.dateColumn(); days != nil {
		columns, note = append(columns, days), fmt.Sprintf("The dates are those of column %q.", days.Name)
	}
	read, err := momentReader(columns, o, false)
	if err != nil {
		return Values{}, 0, err
	}
	moments, err := scan(columns, o, read, func(parts []float64) (float64, error) {
		if len(parts) == 1 {
			return parts[0], nil
		}
		return parts[0] + parts[1], nil
	})
	if err != nil {
		return Values{}, 0, err
	}
	const year1980 = 315532800
	origin := Calendar
	switch {
	case c.Kind == Clocks && note == "":
		origin, note = Midnight, spreadOverDays(moments.Numbers)
	case c.holdsSerials() && o.Unit == model.Day:
		note = "The numbers are taken as a spreadsheet's dates."
		for i, seconds := range moments.Numbers {
			moments.Numbers[i] = seconds + float64(serialEpoch.Unix())
		}
	case c.Kind == Numbers && slices.Min(moments.Numbers) > year1980:
		note = "The numbers are taken as Unix times, in UTC."
	case c.Kind == Numbers:
		origin = RunStart
	}
	if note != "" {
		moments.Notes = append(moments.Notes, note)
	}
	return moments, origin, nil
}

// Until reads the time from this column to another, in the unit to. Times of
// day may pass midnight. The error may be a [*Question] or [BadCells].
func (c *Column) Until(end *Column, to model.TimeUnit, o Options) (Values, error) {
	if c.Kind != end.Kind || c == end {
		return Values{}, fmt.Errorf("%q and %q must be two columns of dates, of times of day or of numbers", c.Name, end.Name)
	}
	columns := []*Column{c, end}
	read, err := momentReader(columns, o, true)
	if err != nil {
		return Values{}, err
	}
	return scan(columns, o, read, func(ends []float64) (float64, error) {
		seconds := ends[1] - ends[0]
		if c.Kind == Timestamps { // far from 0, a float64 blurs the fractions of a second
			seconds = math.Round(seconds*1e6) / 1e6
		}
		if c.Kind == Clocks && seconds < -secondsPerDay/2 {
			seconds += secondsPerDay
		}
		if seconds < 0 {
			return 0, problem("is before the start")
		}
		return seconds / to.Seconds(), nil
	})
}

// momentReader settles how some columns are written, and gives the function
// that reads their cells: on the local clock, or else in UTC.
func momentReader(columns []*Column, o Options, utc bool) (func(row, int) (float64, error), error) {
	if columns[0].Kind == Numbers {
		return offsetReader(columns, o)
	}
	dates := dateReader{}
	order, err := settleDates(columns, dates, o.Answers)
	return func(r row, i int) (float64, error) {
		s, ok := splitStamp(r.cell(columns[i].index))
		if utc {
			s.seconds -= s.offset
		}
		if columns[i].Kind == Clocks {
			if !ok || s.date != "" {
				return 0, problem("is not a time of day")
			}
			return s.seconds, nil
		}
		switch date := dates.read(s.date); {
		case !ok || !date.exists() || s.seconds > 2*secondsPerDay:
			return 0, problem("is not a date")
		case !date.has(order):
			return 0, problem("has its day and month in the other order")
		default:
			return date[order] + s.seconds, nil
		}
	}, err
}

// offsetReader reads moments that are written as the time since some start.
func offsetReader(columns []*Column, o Options) (func(row, int) (float64, error), error) {
	decimals := make([]int, len(columns))
	for i, c := range columns {
		var err error
		if decimals[i], err = settleDecimal(c, o.Answers); err != nil {
			return nil, err
		}
	}
	o.Answers = Answers{Colon: HoursMinutes}
	return func(r row, i int) (float64, error) {
		v, unit, err := readDuration(r.cell(columns[i].index), decimals[i], o)
		if unit == secondsPerDay { // a fraction of a day is rarely exact
			return math.Round(v*unit*100) / 100, err
		}
		return v * unit, err
	}, nil
}

// DatesOnly reports whether the column holds dates with no time of day.
func (c *Column) DatesOnly() bool {
	return c.Kind == Timestamps && !slices.ContainsFunc(c.sheet.sample(), func(r row) bool {
		s, _ := splitStamp(r.cell(c.index))
		return s.seconds > 0
	})
}

// dateColumn is the column that dates this one's times of day, or nil.
func (c *Column) dateColumn() *Column {
	dates := slices.DeleteFunc(slices.Clone(c.sheet.Columns), func(other *Column) bool {
		return !other.DatesOnly() || other.Mentions("birth", "born", "dob")
	})
	if c.Kind != Clocks || len(dates) != 1 {
		return nil
	}
	return dates[0]
}

// spreadOverDays begins a new day wherever times of day that are otherwise in
// order go far back, and says what it took them for.
func spreadOverDays(seconds []float64) string {
	const farBack = 3 * 3600
	var newDays []int
	backwards := 0
	for i := 1; i < len(seconds); i++ {
		if seconds[i] < seconds[i-1]-farBack {
			newDays = append(newDays, i)
		} else if seconds[i] < seconds[i-1] {
			backwards++
		}
	}
	if len(newDays) == 0 || 4*(len(newDays)+backwards) > len(seconds) {
		return "There are no dates, so all the times are taken as one day's."
	}
	for i := range seconds {
		day, _ := slices.BinarySearch(newDays, i+1)
		seconds[i] += float64(day) * secondsPerDay
	}
	return fmt.Sprintf("There are no dates, so a new day is taken to begin wherever the time goes back: %d days in all.", len(newDays)+1)
}
