package eventlog

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

const (
	day         = 86400
	week        = 7 * day
	firstMonday = 4 * day // of 1970
)

// readTimes gives each row's start and end on one clock. They are NaN where a row has none.
func (c *cleaner) readTimes() (starts, ends []float64, err error) {
	end, err := c.instants(c.columns[End])
	if err != nil {
		return nil, nil, err
	}
	c.log.Dated, c.log.DatesOnly = end.Origin == table.Calendar, end.Origin == table.Calendar
	c.log.Clocked = end.Origin != table.RunStart
	read := []table.Instants{end}
	if c.columns[Start] != nil {
		start, err := c.instants(c.columns[Start])
		if err != nil {
			return nil, nil, err
		}
		if c.columns[End].Form == table.Clocks && !c.columns[End].HasOwnDates(c.columns[Start]) {
			followStarts(end.Seconds, start.Seconds)
			c.log.Dated = start.Origin == table.Calendar
		} else if start.Origin != end.Origin {
			return nil, nil, fmt.Errorf("%q and %q must be two columns of dates, of times of day or of numbers", c.columns[Start].Name, c.columns[End].Name)
		}
		starts, read = start.Seconds, append(read, start)
	}
	for i, column := range read {
		if err := c.checkRange([]*table.Column{c.columns[End], c.columns[Start]}[i], column); err != nil {
			return nil, nil, err
		}
		c.log.DatesOnly = c.log.DatesOnly && !slices.ContainsFunc(column.Seconds, func(t float64) bool { return math.Abs(math.Mod(t, day)) > 0 })
	}
	if c.log.DatesOnly {
		c.note("Times are known only to the day, so the order within a day is that of the rows, and shorter work and waits cannot be seen.")
	} else {
		c.unifyOffsets(read)
	}
	return starts, end.Seconds, nil
}

// checkRange refuses a time so far from the others, such as 1900-01-01 for none, that it would swamp every mean.
func (c *cleaner) checkRange(column *table.Column, read table.Instants) error {
	const farthest = 50 * 365 * day
	some := slices.DeleteFunc(slices.Clone(read.Seconds), math.IsNaN)
	middle := 0.0
	if slices.Sort(some); len(some) > 0 && read.Origin == table.Calendar {
		middle = min(some[len(some)/2], 10_000*365*day)
	}
	var bad table.BadCells
	var rows []int
	for i, t := range read.Seconds {
		if math.Abs(t-middle) > farthest {
			bad = append(bad, table.BadCell{Row: c.sheet.RowNumber(i), Column: column.Name, Text: column.Cell(i), Problem: "is over 50 years from the rest"})
			rows, read.Seconds[i] = append(rows, c.sheet.RowNumber(i)), math.NaN()
		}
	}
	if bad != nil && !c.request.Options.SkipBad {
		return bad
	}
	c.noteRows("Left out as over 50 years from the rest", rows)
	return nil
}

func (c *cleaner) instants(column *table.Column) (table.Instants, error) {
	o, milliseconds := c.request.Options, false
	if unit, named := column.Unit(); column.Form == table.Numbers && o.Unit == "" {
		const year1980 = 315532800
		first, _ := strconv.ParseFloat(column.Cell(0), 64)
		switch {
		case named:
			o.Unit = unit
		case first > year1980:
			o.Unit, milliseconds = model.Second, first > 1000*year1980
		default:
			o.Unit = cmp.Or(c.request.UsualUnit, model.Minute)
			if !column.HoldsMoments() {
				c.note("The times are plain numbers, and are taken as %s.", phrase.UnitName(o.Unit))
			}
		}
	}
	read, err := column.Instants(o)
	for _, note := range read.Notes {
		c.note("%s", note)
	}
	for i := 0; milliseconds && i < len(read.Seconds); i++ {
		read.Seconds[i] /= 1000
	}
	return read, err
}

// followStarts puts each time of day on the day of its start, or past midnight on the next.
func followStarts(ends, starts []float64) {
	for i, start := range starts {
		if !math.IsNaN(start) {
			const slip = day / 4 // an end so little before its start is a mistake
			ends[i] -= day * math.Floor((ends[i]-start+slip)/day)
		}
	}
}

// unifyOffsets moves all times to the commonest offset from UTC, so that the time between any two is true.
func (c *cleaner) unifyOffsets(columns []table.Instants) {
	counts, all := map[float64]int{}, 0
	for _, column := range columns {
		for _, offset := range column.Offsets {
			if !math.IsNaN(offset) {
				counts[offset]++
				all++
			}
		}
	}
	if len(counts) < 2 {
		return
	}
	usual := slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b float64) int { return counts[a] - counts[b] })
	for _, column := range columns {
		for i, offset := range column.Offsets {
			if !math.IsNaN(offset) {
				column.Seconds[i] += usual - offset
			}
		}
	}
	sign, minutes := "+", int(math.Abs(usual))/60
	if usual < 0 {
		sign = "−"
	}
	c.note("The times have %d offsets from UTC. Moved to the commonest, %s%02d:%02d: %s.",
		len(counts), sign, minutes/60, minutes%60, phrase.Count(all-counts[usual], "time", "times"))
}

// rebase counts times from the Monday before the first.
func (c *cleaner) rebase(records []record) {
	first := slices.MinFunc(records, func(a, b record) int { return cmp.Compare(a.Start, b.Start) }).Start
	origin := min(0, week*math.Floor(first/week))
	if c.log.Dated {
		origin = firstMonday + week*math.Floor((first-firstMonday)/week)
	}
	exact := func(t float64) float64 { return math.Round((t-origin)*1e6) / 1e6 } // far from 0, a float64 blurs fractions
	for i := range records {
		records[i].Start, records[i].End = exact(records[i].Start), exact(records[i].End)
	}
}
