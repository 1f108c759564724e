package table

import (
	"slices"
	"strings"
)

// Extras is the columns that say more of each arrival than when it came.
type Extras struct {
	Types  *Column // nil if no column gives the type
	Values []*Column
}

// Meaning is how a column of [Extras.Values] is read.
type Meaning uint8

// The meanings.
const (
	Plain    Meaning = iota // a number
	Duration                // a length of time
	Moment                  // a date or a time of day
)

// Meaning says how a column is read beside that of the arrivals.
func (c *Column) Meaning() Meaning {
	_, hasUnit := unitIn(c.Name)
	isMetres := slices.Contains(words(c.Name), "m") && !c.Mentions("time", "duration")
	switch {
	case c.HoldsMoments(), c.MayHoldMoments(), c.Form == Clocks && c.namesDeadline():
		return Moment
	case c.Form == Clocks, hasUnit && !isMetres, c.namedColon() != "", c.namesDeadline(), slices.ContainsFunc(c.sample(), namesItsUnit):
		return Duration
	}
	return Plain
}

func namesItsUnit(text string) bool {
	return cellForm(text) == Numbers && text != unsaved && !readNumber(text).exists()
}

func (c *Column) namesDeadline() bool {
	return slices.Contains(words(c.Name), "due") || c.Mentions("duedate", "deadline", "promise", "required", "needed")
}

// TimesOrders reports whether the column seems to say when each of a table of orders came.
func (c *Column) TimesOrders() bool {
	isOffset := c.Form == Numbers && c.Mentions("arriv", "releas") && !c.namesDurations()
	ofOrders := func(other *Column) bool {
		return other.Usable() && (other.namesDeadline() || other.Mentions("quantit", "qty"))
	}
	return (c.HoldsMoments() || c.MayHoldMoments() || isOffset) && !c.namesDeadline() && !c.datesAnother() &&
		slices.ContainsFunc(c.sheet.Columns, ofOrders)
}

// datesAnother reports whether the column is read as part of a column of times of day.
func (c *Column) datesAnother() bool {
	return slices.ContainsFunc(c.sheet.Columns, func(other *Column) bool {
		if other.Form != Clocks || other.Meaning() != Moment {
			return false
		}
		dates := other.dateColumn()
		return dates != nil && dates.index == c.index
	})
}

// Beside lists the other columns that could go with arrivals at this one's moments.
func (c *Column) Beside() []*Column {
	return slices.DeleteFunc(slices.Clone(c.sheet.Columns), func(other *Column) bool {
		return other == c || other.Form == empty || other.datesAnother()
	})
}

// UsualExtras chooses among [Column.Beside]. The names are those of the model's types.
func (c *Column) UsualExtras(names []string) Extras {
	beside := c.Beside()
	e := Extras{Types: c.sheet.TypeColumn(names)}
	if e.Types == nil || !slices.ContainsFunc(e.Types.Labels(), among(names)) {
		if at := slices.IndexFunc(beside, (*Column).holdsProducts); at >= 0 {
			e.Types = beside[at]
		}
	}
	if !slices.Contains(beside, e.Types) {
		e.Types = nil
	}
	e.Values = slices.DeleteFunc(beside, func(other *Column) bool {
		isSparse := 2*count(other.sample(), isValue) <= len(other.sample())
		isID := other.isNumbering() && other.Meaning() == Plain && !other.Mentions("quantit", "qty")
		return !other.Usable() || other == e.Types || other.hidden || isID || isSparse
	})
	return e
}

func (c *Column) holdsProducts() bool {
	named := slices.ContainsFunc(words(c.Name), func(word string) bool {
		return strings.HasPrefix(word, "product") && word != "production" || slices.Contains([]string{"item", "sku", "part", "article"}, word)
	})
	return named && c.Form <= Numbers && c.Meaning() == Plain && !c.Mentions("quantit", "qty", "count", "price", "weight") && c.Labels() != nil
}
