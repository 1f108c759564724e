package table

import (
	"cmp"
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
// takes its date from a column of dates. The error may be a [*Question] or [BadCells].
func (c *Column) Moments(o Options) (Values, Origin, error) {
	columns, err := settleClocks(o.Answers, c)
	if err != nil {
		return Values{}, 0, err
	}
	c, dates := columns[0].dated()
	if columns[0] = c; dates != nil {
		columns = append(columns, dates.filledDown())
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
	if c.Form == Clocks {
		moments.Notes = append(moments.Notes, mendAfternoons(moments.Numbers)...)
	}
	const year1980 = 315532800
	origin, note := Calendar, ""
	switch {
	case dates != nil:
		note = fmt.Sprintf("The dates are those of column %q.", dates.Name)
		passMidnight(moments, dates, columns[1])
	case c.Form == Clocks:
		origin, note = Midnight, spreadOverDays(moments.Numbers)
	case c.holdsSerials() && o.Unit == model.Day:
		note = "The numbers are taken as a spreadsheet's dates."
		for i, seconds := range moments.Numbers {
			moments.Numbers[i] = seconds + float64(c.sheet.epoch)
		}
	case c.Form == Numbers && slices.Min(moments.Numbers) > year1980:
		note = "The numbers are taken as Unix times, in UTC."
	case c.Form == Numbers:
		origin = RunStart
	}
	if note != "" {
		moments.Notes = append(moments.Notes, note)
	}
	return moments, origin, nil
}

// Until reads the time from this column to another, in the unit to. Times of
// day may pass midnight, or each have a column of dates. The error may be a
// [*Question] or [BadCells].
func (c *Column) Until(end *Column, to model.TimeUnit, o Options) (Values, error) {
	columns, err := settleClocks(o.Answers, c, end)
	if err != nil {
		return Values{}, err
	}
	form := columns[0].Form
	if form != columns[1].Form || c == end {
		return Values{}, cmp.Or(c.firstUnsaved(), end.firstUnsaved(),
			fmt.Errorf("%q and %q must be two columns of dates, of times of day or of numbers", c.Name, end.Name))
	}
	if begins, ends := columns[0].dateColumn(), columns[1].dateColumn(); begins != nil && ends != nil && begins.index != ends.index {
		columns = append(columns, begins.filledDown(), ends.filledDown())
	}
	read, err := momentReader(columns, o, true)
	if err != nil {
		return Values{}, err
	}
	return scan(columns, o, read, func(ends []float64) (float64, error) {
		seconds := ends[1] - ends[0]
		switch {
		case len(ends) > 2:
			seconds += ends[3] - ends[2]
		case form == Timestamps: // far from 0, a float64 blurs the fractions of a second
			seconds = math.Round(seconds*1e6) / 1e6
		case form == Clocks && seconds < -secondsPerDay/2:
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
func momentReader(columns []*Column, o Options, utc bool) (cellReader, error) {
	if columns[0].Form == Numbers {
		return offsetReader(columns, o)
	}
	dates := dateReader{}
	order, err := settleDates(columns, dates, o.Answers)
	return func(text string, i int) (float64, error) {
		s, ok := splitStamp(text)
		if utc {
			s.seconds -= s.offset
		}
		if columns[i].Form == Clocks {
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
func offsetReader(columns []*Column, o Options) (cellReader, error) {
	decimals := make([]int, len(columns))
	for i, c := range columns {
		var err error
		if decimals[i], err = settleDecimal(c, o.Answers); err != nil {
			return nil, err
		}
	}
	return func(text string, i int) (float64, error) {
		v, unit, err := readDuration(text, decimals[i], HoursMinutes, o.Unit)
		if unit == secondsPerDay { // a fraction of a day is rarely exact
			return math.Round(v*unit*100) / 100, err
		}
		return v * unit, err
	}, nil
}
