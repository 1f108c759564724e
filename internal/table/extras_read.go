package table

import (
	"cmp"
	"fmt"
	"math"

	"sluice/engine/model"
)

// extra reads one of [Extras.Values].
func (c *Column) extra(arrivals partly, origin Origin, to model.TimeUnit, o Options) (Values, error) {
	if unit, named := c.Unit(); named {
		o.Unit = unit
	} else if origin != RunStart {
		o.Unit = to
	}
	switch c.Meaning() {
	case Duration:
		return c.Durations(to, o)
	case Moment:
		return c.momentsBeside(arrivals, origin, o)
	default:
		return c.numbers(o)
	}
}

func (c *Column) numbers(o Options) (Values, error) {
	decimal, err := settleDecimal(c, o.Answers)
	if err != nil {
		return Values{}, err
	}
	return scan([]*Column{c}, o, func(text string, _ int) (float64, error) {
		if v := readNumber(text); v.exists() {
			return v.under(decimal), nil
		}
		return 0, problem("is not a number")
	}, first)
}

// momentsBeside reads moments that count from the same origin as the arrivals.
func (c *Column) momentsBeside(arrivals partly, origin Origin, o Options) (Values, error) {
	v, own, err := c.Moments(o)
	switch {
	case err != nil:
		return v, err
	case origin == RunStart && own != RunStart, own == RunStart && origin != RunStart, origin == Midnight && own == Calendar:
		holds := map[Origin]string{Calendar: "dates", Midnight: "times of day with no dates", RunStart: "plain numbers"}
		return v, fmt.Errorf("%q has %s and %q has %s, so they cannot be put on one clock: write them alike, or leave out %[1]q",
			c.Name, holds[own], arrivals.column.Name, holds[origin])
	case own == Midnight, own == Calendar && c.hasDatesOf(arrivals.column):
		for i, row := range v.rows {
			if arrival, has := arrivals.at(row); has {
				v.Numbers[i] = c.onDayOf(arrival, v.Numbers[i])
			}
		}
	}
	return v, nil
}

func (c *Column) hasDatesOf(other *Column) bool {
	own := c.dateColumn()
	return own != nil && own.index == cmp.Or(other.dateColumn(), other).index
}

// onDayOf places a time of day near an arrival: a deadline after it, and any other within half a day.
func (c *Column) onDayOf(arrival, clock float64) float64 {
	earliest := arrival - secondsPerDay/2
	if c.namesDeadline() {
		earliest = arrival
	}
	return clock + math.Ceil((earliest-clock)/secondsPerDay)*secondsPerDay
}

func (c *Column) extraNotes() []string {
	if c.DatesOnly() {
		return []string{fmt.Sprintf("A date under %q stands for 00:00 on that day.", c.Name)}
	}
	return nil
}
