package table

import (
	"cmp"
	"errors"
	"strings"

	"sluice/engine/model"
)

// Durations reads lengths of time, and gives them in the unit to. The error
// may be a [*Question] or [BadCells].
func (c *Column) Durations(to model.TimeUnit, o Options) (Values, error) {
	c, colon, err := settleColon(c, o.Answers)
	if err != nil {
		return Values{}, err
	}
	decimal, err := settleDecimal(c, o.Answers)
	if err != nil {
		return Values{}, err
	}
	amongTimes := c.Form == Clocks && c.sheet.separator == cellSeparator
	return scan([]*Column{c}, o, func(text string, _ int) (float64, error) {
		v, seconds, err := readDuration(text, decimal, colon, o.Unit)
		switch {
		case err != nil:
			return 0, err
		case amongTimes && v > 0 && v < 1 && readNumber(text).exists():
			return 0, problem("is a plain number among times, and may be a time that has lost its format")
		case seconds == to.Seconds():
			return v, nil
		}
		return v * seconds / to.Seconds(), nil
	}, first)
}

// settleColon decides what 1:30 means, if the user or the heading says. It gives
// the column so spelled, where a spreadsheet or a typist has spelled it otherwise.
func settleColon(c *Column, a Answers) (*Column, Answer, error) {
	named := c.namedColon()
	switch row := c.slipped(); {
	case row >= 0 && a[Colon] == "":
		return nil, "", askColon(c.sheet.RowNumber(row), c.Cell(row))
	case row >= 0:
		c = c.respelled(Clocks, func(text string) string {
			if strings.Count(text, ":") == 2 {
				return strings.TrimSuffix(text, ":00")
			}
			return text
		})
	case named != "" && c.Form == Numbers && !strings.Contains(c.Name, ":"): // 9.05 under "mm.ss"
		c = c.respelled(Clocks, c.likelierStyle().spell)
	}
	return c, cmp.Or(a[Colon], named), nil
}

// errShortClock is the one error of a cell that is not a [problem]: [scan] asks about it.
var errShortClock = errors.New("h:mm or mm:ss")

// readDuration gives a number and the seconds in its unit.
func readDuration(text string, decimal int, colon Answer, plain model.TimeUnit) (v, unit float64, err error) {
	const largest = 1e15
	if strings.HasPrefix(text, "-") && isValue(text[1:]) {
		return 0, 0, problem("is negative")
	}
	if number, unit, ok := splitUnit(text); ok {
		if unit == 0 {
			unit = plain.Seconds()
		}
		if v := readNumber(number).under(decimal); v > largest {
			return 0, 0, problem("is too large")
		} else if v >= 0 {
			return v, unit, nil
		}
	}
	if s, ok := splitStamp(text); ok && s.date == "" {
		switch {
		case !s.short || colon == HoursMinutes:
			return s.seconds, 1, nil
		case colon == MinutesSeconds:
			return s.seconds / 60, 1, nil
		}
		return 0, 0, errShortClock
	}
	if seconds, ok := spelledSeconds(text); ok && seconds <= largest {
		return seconds, 1, nil
	}
	return 0, 0, problem("is not a number or a duration")
}
