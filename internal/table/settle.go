package table

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// evidence is what the cells of some columns show about a topic.
type evidence struct {
	only   [2]int // how many cells can be read under just that choice
	doubt  string // the first cell that the choices read differently
	row    int
	values readings
}

func gather(columns []*Column, read func(text string) readings) (e evidence) {
	for _, c := range columns {
		for i, r := range c.sheet.rows {
			if text := c.Cell(i); text != "" {
				e.add(text, r.number, read(text))
			}
		}
	}
	return e
}

func (e *evidence) add(text string, row int, values readings) {
	switch {
	case values.differ() && e.doubt == "":
		e.doubt, e.row, e.values = text, row, values
	case values.has(0) && !values.has(1):
		e.only[0]++
	case values.has(1) && !values.has(0):
		e.only[1]++
	}
}

// choice is the one that the cells show, if they agree, or -1.
func (e evidence) choice() int {
	switch {
	case e.only[0] > 0 && e.only[1] == 0:
		return 0
	case e.only[1] > 0 && e.only[0] == 0:
		return 1
	}
	return -1
}

func (e evidence) ask(topic Topic, word func(float64) string) *Question {
	return &Question{topic, e.row, e.doubt, [2]string{word(e.values[0]), word(e.values[1])}}
}

// given is the position among the topic's choices of the user's answer, or -1.
func (a Answers) given(topic Topic) int {
	choices := topic.Choices()
	return slices.Index(choices[:], a[topic])
}

// settleDecimal decides between a decimal point (0) and a decimal comma (1),
// for numbers such as 1,234 that could have either.
func settleDecimal(c *Column, a Answers) (int, error) {
	if choice := a.given(Decimal); choice >= 0 {
		return choice, nil
	}
	read := func(text string) readings {
		number, _, _ := splitUnit(text)
		return readNumber(number)
	}
	e := gather([]*Column{c}, read)
	if e.doubt == "" || e.choice() >= 0 {
		return max(0, e.choice()), nil
	}
	if e.only == [2]int{} {
		if choice := c.usualDecimal(e.doubt); choice >= 0 {
			return choice, nil
		}
		others := slices.DeleteFunc(slices.Clone(c.sheet.Columns), func(other *Column) bool { return other.Form != Numbers })
		if choice := gather(others, read).choice(); choice >= 0 {
			return choice, nil
		}
	}
	return 0, e.ask(Decimal, plainNumber)
}

func plainNumber(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

// usualDecimal accepts a doubtful mark as the decimal one where files of this
// sort always mean it so, and otherwise gives -1.
func (c *Column) usualDecimal(doubt string) int {
	point := strings.Contains(doubt, ".")
	// Among numbers such as 987, 1.234 may well have a point between its thousands.
	someWhole := slices.ContainsFunc(c.sample(), func(text string) bool {
		_, err := strconv.Atoi(text)
		return err == nil
	})
	switch separator := c.sheet.separator; {
	case separator == ';' && !point:
		return 1
	case point && (separator == ',' || separator != ';' && !someWhole):
		return 0
	}
	return -1
}

// dateReader reads each spelling of a date only once.
type dateReader map[string]readings

func (known dateReader) read(date string) readings {
	values, ok := known[date]
	if !ok {
		values = readDate(date)
		known[date] = values
	}
	return values
}

// settleDates decides between day first (0) and month first (1).
func settleDates(columns []*Column, dates dateReader, a Answers) (int, error) {
	if choice := a.given(Dates); choice >= 0 {
		return choice, nil
	}
	e := gather(columns, func(text string) readings {
		if before, _, hasClock := strings.Cut(withColon(text), ":"); hasClock {
			text = strings.TrimRight(before, "0123456789")
		}
		return dates.read(text)
	})
	switch {
	case e.choice() >= 0:
		return e.choice(), nil
	case e.doubt == "" && e.only[1] > e.only[0]:
		return 1, nil
	case e.doubt == "":
		return 0, nil
	}
	return 0, e.ask(Dates, func(v float64) string { return time.Unix(int64(v), 0).UTC().Format("2 January 2006") })
}

// askColon is the question for a duration such as 1:30.
func askColon(number int, text string) *Question {
	parts := strings.Split(text, ":")
	return &Question{Colon, number, text, [2]string{parts[0] + " h " + parts[1] + " min", parts[0] + " min " + parts[1] + " s"}}
}

func askHidden(numbers []int) *Question {
	return &Question{Hidden, numbers[0], listRows(numbers), [2]string{"part of the data", "meant to be left out"}}
}
